"""What Pathfinder and D&D 3.5 share, in rooms by subject. Each room imports only from those listed before it.

`conditions`, `ailments`, `sheets`, `defences`, `fighters`, then `hazards` and `attacks`.

The ids of the shared tables begin with `pathfinder/`, and `rules/dnd35/tables.py` says which ones 3.5 replaces.
"""
