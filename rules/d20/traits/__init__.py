"""What a creature has that is no action. Each is a module that overrides the moments of `Trait` at which it counts."""
