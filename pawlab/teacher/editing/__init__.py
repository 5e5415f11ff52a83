"""A teacher's own lessons: making one, finding its mistakes, and adding it to the course."""
