"""The widget that tables, replays and reviews are all shown in."""
