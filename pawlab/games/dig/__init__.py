"""DIG: carry bones to bowls whose worth changes as the yard shrinks."""
