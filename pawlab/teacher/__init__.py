"""The teacher's side: handing out, marking, the report, printing, a site and a live class."""
