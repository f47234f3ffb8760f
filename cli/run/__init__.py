"""Run a line: route it, fill it from the scene, then roll, repeat or weigh its rule."""
