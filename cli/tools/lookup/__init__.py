"""`mj rule`: everything that can be looked up, and how words find it."""
