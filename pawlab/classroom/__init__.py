"""The class's side: handing out, sharing, pooling, marking and printing. Private."""
