"""Patches of the kernel in a browser. teacher/site/kernel.py applies them."""
