"""What each lesson's cells get from `start`: `lessonNN.py` here has a class `Props`.

Lessons that were handed out call these, so their names are as permanent as the public ones.
"""
