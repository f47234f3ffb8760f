"""Stat blocks, as they are copied from a page or a PDF, read into the keys of sheets."""
