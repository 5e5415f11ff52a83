"""Write a page for a day without computers. Its key is the same page, filled in.

A lesson's worksheet.py has a function `sheet`, which returns a `Sheet`. Lengths are in millimeters,
and the page is 180 across.

Example:
    >>> from pawlab.worksheets import Sheet, blank, table
    >>> play, work = [table(["Try", 1, 2, 3], ["My roll"])], [f"P(6) = {blank('1/6')}"]
    >>> page = Sheet("Tom needs a six.", "Will he get it?", blank(), play, work, "Is he due?", "No")
"""

from pawlab.support.signatures import hide_annotations as _hide_annotations
from pawlab.worksheets.figures import beside, listing, number_line, sample_space, table, tree
from pawlab.worksheets.sheet import Sheet
from pawlab.worksheets.writing import blank

__all__ = ["Sheet", "beside", "blank", "listing", "number_line", "sample_space", "table", "tree"]

_hide_annotations(globals()[name] for name in __all__)
