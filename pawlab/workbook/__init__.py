"""Everything that a learner does, saved as it happens. See docs/formats/workbook.md."""
