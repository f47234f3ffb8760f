"""What stands between an attack and a creature's hit points."""
