"""Each kind of file into tables."""
