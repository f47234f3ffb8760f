"""`mj fight`, as all the games share it. Each adds only how its own turn is told."""
