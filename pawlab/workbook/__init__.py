"""Everything that a learner does, saved as it happens. docs/workbook.md has the formats."""
