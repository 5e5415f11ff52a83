"""Both games on paper. Pages are measured in millimetres from their top left."""
