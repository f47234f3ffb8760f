"""The stat blocks of Pathfinder and D&D 3.5.

`layout` cuts a printed text into entries of labelled fields, and `hero_lab` and `obsidian` make such entries from their
files. `reader` then hands each field to the module of its subject.
"""
