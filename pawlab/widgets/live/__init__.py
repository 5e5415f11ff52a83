"""Live code: `%%live`, `table.watch` and `table.paint`."""
