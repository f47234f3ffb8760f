"""Two fighters with round numbers, to which each test adds the one ability that it is about."""

from tests.support import play, result, write_sheets

# With +10 against AC 15 a 5 hits, and with saves of +0 and a CMB of +5 against 15, the face is all that matters.
USUAL = {
    "hp": "50", "hd": "5", "init": "0", "str": "10", "dex": "10", "con": "10", "ac": "15", "touch": "10", "bab": "4",
    "fortitude": "0", "reflex": "0", "will": "0", "cmb": "5", "cmd": "15", "melee": '"bite +10 (1d6)"',
}  # fmt: skip


def table(name, lines):
    """A key that is given with no value is left out."""
    own = dict(map(str.strip, line.split("=", 1)) for line in lines.splitlines() if line.strip())
    return f"[{name}]\n" + "".join(f"{key} = {value}\n" for key, value in (USUAL | own).items() if value)


def meet(beast="", kel="", game="pathfinder", **others):
    cast = {"Beast": beast, "Kel": kel, **others}
    write_sheets(f'game = "{game}"\n' + "".join(table(name, lines) for name, lines in cast.items()))
    play(f"scene new --game {game} --force", f"scene add {','.join(cast)}")


def shown(name, *keys):
    found = result(f"scene show {name}")
    return found[keys[0]] if len(keys) == 1 else tuple(found[key] for key in keys)


def owed():
    return [(one["name"], one["roll"], one["dc"]) for one in result("scene owed")["owed"]]


def outcomes(line):
    return [one["outcome"] for one in result(line)["targets"]]


def begin(first, second):
    """It is the turn of the `first`, in round 1."""
    play(f"scene set {first} --init 20", f"scene set {second} --init 10", "scene next")
