"""The scene, for its own commands and for the rule commands' `--who`, `--on` and `--apply`."""
