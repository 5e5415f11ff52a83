"""What happens around each cell of a lesson."""
