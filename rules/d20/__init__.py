"""What Pathfinder and D&D 3.5 share, in rooms by subject. Each room imports only from those listed before it.

`conditions`, `ailments`, `sheets`, `defences`, `fighters`, then `hazards` and `attacks`.
"""
