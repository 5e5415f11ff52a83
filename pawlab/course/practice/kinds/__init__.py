"""The kinds of practice question, by topic. `catalog.py` gives them to lessons."""
