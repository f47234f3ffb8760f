"""Many lines in one process."""
