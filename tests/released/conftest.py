collect_ignore = ["v0_1", "edd79cd"]  # nbval would take their notebooks for ours.
