"""The checks of the project's JavaScript."""
