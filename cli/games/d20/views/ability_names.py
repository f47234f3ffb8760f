"""The name of an action, a trait or a feat, and of what an action comes to."""

from meneuse.cli.language import N_, current
from meneuse.rules.d20.sheets.ability_names import NAMES

OUTCOMES = {
    "affected": N_("affected"),
    "saved": N_("save made"),
    "missed": N_("miss"),
    "resisted": N_("resisted"),
    "immune": N_("immune"),
    "owed": N_("roll owed"),
}


def ability_name(key: str) -> str:
    """A sheet's own action goes by its key."""
    return NAMES[key][current() == "fr"] if key in NAMES else key
