"""`mj play`: one prompt for the evening. It is a front end to a `Session`, and holds no rule."""
