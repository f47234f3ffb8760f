"""The name of each roll that a scene may call for, and the line that makes it."""

from meneuse.cli.games.common import GROUPS
from meneuse.cli.output import N_, Words, _, percent
from meneuse.rules.d20.abilities import NAMES
from meneuse.rules.fight.game import Owed
from meneuse.rules.limits import MAX_ROUNDS

ROLLS = {
    "dying": N_("dying"),
    "stable": N_("stable"),
    "bleed": N_("bleeding"),
    "confusion": N_("confusion"),
    "poison": N_("poison"),
    "disease": N_("disease"),
    "burn": N_("on fire"),
    "save": N_("Fortitude save"),
    "massive-damage": N_("save against massive damage"),
    "negative-level": N_("save against a negative level"),
    "fumble": N_("fumble table"),
    "slash": N_("to stay conscious"),
    "impale": N_("to free the weapon"),
}
TESTS = {
    "fortitude": N_("Fortitude"),
    "reflex": N_("Reflex"),
    "will": N_("Will"),
    "constitution": N_("Constitution check"),
    "stabilize": N_("to stabilize"),
    "resistance": N_("resistance"),
}
# The dice of the owed rolls, as a prompt or a lack of faces names them.
DICE_WORDS: Words = {
    **TESTS,
    "second-save": N_("another save"),
    "bleeding": N_("bleed"),
    "behaviour": N_("behaviour"),
    "onset": N_("onset"),
    "duration": N_("duration"),
    **{str(ability): names for ability, names in NAMES.items()},
}
# The line of any other makes all the rolls at once.
ONE_BY_ONE = ("bleed", "confusion", "save")
_COUNTS = {"dying": "--rounds", "stable": "--hours", "burn": "--rounds"}


def owed_name(owed: Owed) -> str:
    """`Reflex`, or `Fortitude (poison)`."""
    test, cause = (
        _(TESTS.get(owed.test or "", "")),
        _(ROLLS.get(owed.about or "" if owed.roll == "save" else owed.roll, "")),
    )
    return f"{test} ({cause})" if test and cause and owed.roll != "save" else cause or test


def owed_text(owed: Owed) -> str:
    """`Fortitude DC 13 (poison)`."""
    name, bracket, cause = owed_name(owed).partition(" (")
    if owed.dc is not None:
        name = _("{save} DC {dc}", save=name, dc=owed.dc)
    elif owed.die == "1d100":
        name += ", d100" + ("" if owed.chance is None else " " + _("against {chance}", chance=percent(owed.chance)))
    return name + bracket + cause


def owed_line(owed: Owed, who: list[str], con: int | None, bleeds: bool) -> list[str]:
    """What the scene does not know is left in capitals, to fill in. Someone `bleeds` if it still has the dice."""
    times, group = str(min(owed.times, MAX_ROUNDS)), GROUPS[owed.system]
    count = [_COUNTS[owed.roll], times] if owed.roll in _COUNTS else []
    match group, owed.roll:
        case "rq", "poison":
            own = [str(owed.about), *who, *["--doses", times] * (owed.times > 1)]
        case "rq", "burn":
            own = ["--burning", *(["--location", owed.about] if owed.about else []), *who, *count]
        case _, "save":
            own = ["fortitude", "--against", str(owed.about), *who]
        case "pf", "dying" | "stable":
            own = [*who, *count, *["--con", "N"] * (con is None)]
        case _, "bleed":
            return ["mj", group, owed.roll, *[_("DICE")] * (not bleeds), *who]
        case _:
            own = [*who, *count]
    return ["mj", group, owed.roll, *own, *([f"--{owed.lacks}", "N"] if owed.lacks else [])]
