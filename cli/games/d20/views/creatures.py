"""The words of a sheet and of the table of creature types, in the language in force."""

from meneuse.cli.language import _, current
from meneuse.rules.d20.sheets.creature_names import IMMUNITIES, SIZES, SUBTYPES, TYPES
from meneuse.rules.d20.sheets.damage_types import NAMES
from meneuse.rules.fight.boosts import BONUS_TYPES
from meneuse.rules.fight.game import Immunity

_ENGLISH = {"nonlethal": "nonlethal damage"}


def creature_word(key: str) -> str:
    if names := NAMES.get(key):
        return names[current() == "fr"]
    french = {**SUBTYPES, **SIZES, **TYPES, **IMMUNITIES}.get(key) if current() == "fr" else None
    return french[0] if french else _ENGLISH.get(key, key.replace("-", " "))


def bonus_word(key: str) -> str:
    return BONUS_TYPES[key][current() == "fr"] if key in BONUS_TYPES else key.replace("-", " ")


def cause_text(row: str) -> str:
    return ", ".join(map(creature_word, row.split()))


def immune_text(name: str, immunity: Immunity) -> str:
    cause = cause_text(immunity.cause) if immunity.cause else _("its sheet")
    return _("{name} is immune to {what} ({cause}).", name=name, what=creature_word(immunity.to), cause=cause)
