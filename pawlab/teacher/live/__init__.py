"""`pawlab class`: the server of a live class. The learner's side is in workbook/syncing/."""
