"""A page for each lesson, for a day without computers. Its key is the same page, filled in."""
