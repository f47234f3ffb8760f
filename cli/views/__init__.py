"""Words and views that several commands of one game share."""
