"""The commands, options and words that Pathfinder and D&D 3.5 share."""
