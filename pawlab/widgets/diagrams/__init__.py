"""The diagrams: a presenter for each, and the one widget that shows them."""
