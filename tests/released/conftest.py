collect_ignore = ["v0_1"]  # nbval would take the handed-out lesson for one of ours.
