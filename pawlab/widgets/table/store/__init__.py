"""A table's store of games. In a lesson it is in the workbook, and anywhere else in a folder."""
