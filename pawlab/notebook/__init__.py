"""The lesson that is open in this kernel: whose it is, what it asks, and its answers."""
