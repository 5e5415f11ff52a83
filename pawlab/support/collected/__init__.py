"""Reading what a school's platform hands over: folders, zips and Office files."""
