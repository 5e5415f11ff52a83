"""Every patch of another program, each with its reason. Layers above hand them callbacks.

The one that cannot be here is kernel/pawlab_after_restart.py, which runs before pawlab is imported.
"""
