"""What a fighter does on its turn: an attack with its riders, or an action. A whole fight chooses among them.

An `Act` is one action on one target, which `settle.py` rules on. A `Clash` brings acts one after another, for a hit's
riders (`exchange.py`) and for an action that is chosen (`use.py`) alike.
"""
