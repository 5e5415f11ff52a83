"""Results that are typed in as rows, such as "Mia, 14"."""
