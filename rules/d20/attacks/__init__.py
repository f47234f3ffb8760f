"""The one way to strike, which `mj attack`, each game's `attack`, a coup de grace and a whole fight all take.

Two fighters make a `Matchup`. With the attacker's `Tactics` it gives a `Plan`, whose `Blow`s hold all that is known
before the dice. A blow, once rolled, is a `Swing`. The weapon is a sheet's (`arms.py`) or a line's (`attack.py`).
"""
