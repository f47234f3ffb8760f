"""Fighters for whole fights, made of a few keys."""

from meneuse.rules import fights, games
from meneuse.rules.scene import enlisted

USUAL = {
    "pathfinder": {"hp": 5, "init": 0, "con": 10, "ac": 11, "melee": "club +0 (1d4)"},
    "dnd35": {"hp": 5, "init": 0, "con": 10, "ac": 11, "melee": "club +0 (1d4)"},
    "homebrew": {"hp": 5, "init": 0, "attack": 9, "weapon": "1d4"},
}


def fighter(game, name, **keys):
    data = {key: value for key, value in (USUAL[game] | keys).items() if value is not None}
    return enlisted(name, games.game(game).sheet_type.read(data))


def duel(game, ours, theirs, **options):
    return fights.battle(game, [fighter(game, "Ana", **ours)], [fighter(game, "Bo", **theirs)], **options)
