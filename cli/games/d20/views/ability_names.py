"""The name of an action, a trait or a feat, of its rolls, and of what an action comes to."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from meneuse.cli.declare import Call, Refusal
from meneuse.cli.language import N_, Words, _, current
from meneuse.cli.wording.phrases import typed
from meneuse.rules import RuleError
from meneuse.rules.d20.abilities import NAMES as SCORES
from meneuse.rules.d20.sheets.ability_names import NAMES
from meneuse.rules.d20.sheets.damage_types import NAMES as ENERGIES
from meneuse.rules.names import fold
from meneuse.tables import Tables
from meneuse.tables.loader import builtin_data

OUTCOMES = {
    "affected": N_("affected"),
    "saved": N_("save made"),
    "missed": N_("miss"),
    "resisted": N_("resisted"),
    "immune": N_("immune"),
    "owed": N_("roll owed"),
}
# The rolls of an action, and the terms of their sums.
ACTION_WORDS: Words = {
    "attack": N_("attack roll"),
    "attack-bonus": N_("attack bonus"),
    "ac": N_("AC"),
    "touch-ac": N_("touch AC"),
    "miss-chance": N_("miss chance"),
    "confirmation": N_("confirmation"),
    "fortification": NAMES["fortification"],
    "maneuver": N_("manoeuvre"),
    "cmb": N_("CMB"),
    "cmd": N_("CMD"),
    "attacker": N_("attacker"),
    "defender": N_("defender"),
    "escape-artist": N_("Escape Artist"),
    "spell-resistance": N_("spell resistance"),
    "averted": N_("eyes averted"),
    "fortitude": N_("Fortitude"),
    "reflex": N_("Reflex"),
    "will": N_("Will"),
    "damage": N_("damage"),
    "level": N_("negative levels"),
    "healing": N_("healing"),
    "temp-hp": N_("temporary hp"),
    "duration": N_("duration"),
    "recharge": N_("recharge"),
    "flanking": N_("flanking"),
    "charge": N_("charging"),
    "defensive": N_("on the defensive"),
    "power": N_("Power Attack"),
    "one-limb": N_("one limb"),
    "against": N_("against this"),
    "image": N_("images"),
    "pool": N_("images"),
    "penalty": N_("penalty"),
    "caster-level": N_("caster level check"),
    "no-body": N_("incorporeal target"),
    "empowered": N_("more for this spell"),
    "lessened": N_("less for this target"),
    "concentration": N_("concentration check"),
    "concentration-bonus": N_("concentration bonus"),
    "verbal-failure": N_("deafness"),
    "dc": N_("DC"),
    "spell-level": N_("spell level"),
    "smother": N_("rolling on the ground"),
    **{str(ability): names for ability, names in SCORES.items()},
}


def ability_name(key: str) -> str:
    """A sheet's own action goes by its key. An effect has the id of its ability as its label, or its spell's name."""
    if key in NAMES:
        return NAMES[key][current() == "fr"]
    if key == "rage-ended":
        return _("rage ended")
    name, _bracket, energy = key.removesuffix(")").partition(" (")
    if current() != "fr" or not (french := _french_spells().get(name) if name else None):
        return key
    return french + (f" ({ENERGIES[energy][1] if energy in ENERGIES else energy})" if energy else "")


@cache
def _french_spells() -> dict[str, str]:
    """The names alone, with no rule loaded."""
    return {name: row["french"] for name, row in builtin_data("pathfinder/spells")["spells"].items()}


def spell_name(name: str, tables: Tables) -> str:
    """From any of its names, and for the spells of a house rule too."""
    from meneuse.rules.d20.sheets.spells import SpellTable

    table = tables[SpellTable]
    return table.names(table.ids.get(fold(name), name))[current() == "fr"]


def choice_name(key: str | None, tables: Tables) -> str:
    from meneuse.rules.d20.sheets.spells import SpellTable

    french = tables[SpellTable].choices.get(key or "") if current() == "fr" else None
    return french[0] if french else key or ""


def use_line(action: str, who: str, whom: str | None, call: Call) -> str:
    """It is the same in both languages. A name may look like an option."""
    path, targets = ["--scene", call.shared.scene] if call.shared.scene else [], [whom] if whom else []
    if any(name.startswith("-") for name in (who, *targets)):
        return " ".join(map(typed, ["mj", "use", action, f"--who={who}", *path, "--apply", "--", *targets]))
    return " ".join(map(typed, ["mj", "use", action, *targets, "--who", who, *path, "--apply"]))


@contextmanager
def naming_abilities(messages: Mapping[str, str]) -> Iterator[None]:
    """Word those errors of a rule whose details hold the ids of abilities."""
    try:
        yield
    except RuleError as error:
        if error.code not in messages:
            raise
        ids = {key: ability_name(str(own)) for key, own in error.details.items() if key in ("action", "feat", "found")}
        known = ", ".join(map(ability_name, error.details.get("known", ()))) or _("nothing")
        raise Refusal(error.code, _(messages[error.code], **error.details | ids | {"known": known})) from None
