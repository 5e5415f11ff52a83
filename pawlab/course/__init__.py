"""The list of lessons, finding their folders, and making their editions."""
