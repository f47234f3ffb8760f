"""Beast casts, and Kel is its usual target. Every DC is 15, and a touch hits on a 6."""

from tests.abilities.creatures import meet
from tests.support import result, value


def caster(*rows, heading="Wizard Spells Prepared (CL 5th)", more=""):
    lines = ", ".join(f'"{line}"' for line in (heading, *rows))
    return f"int = 16\nwis = 14\ncha = 12\nspells = [{lines}]\n{more}"


def stage(kel="", beast="", game="pathfinder", **others):
    meet(beast, kel, game, **others)


def line(text, level=5):
    return f"cast {text} --who beast --free --level {level} --dc 15"


def cast(text, level=5):
    """It is recorded."""
    return result(line(text, level) + " -a")


def lost(text, level=5):
    return value(line(text, level))


def detail(name, key):
    return result(f"scene show {name}")["details"][key]


def effects(name):
    return [own["label"] for own in result(f"scene show {name}")["effects"]]
