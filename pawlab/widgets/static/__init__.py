"""What runs in the page: scripts and style sheets, with no build step."""
