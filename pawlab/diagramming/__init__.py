"""The exact models behind `pawlab.diagrams`, and how each is drawn. No widget library."""
