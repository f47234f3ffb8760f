"""The numbers of an effect as people read them, for the scene and for the actions of the d20 games."""

from meneuse.cli.declare import Vocabulary
from meneuse.cli.output import N_, _, signed
from meneuse.rules.fight.boosts import BONUS_TYPES
from meneuse.rules.fight.effects import Boost

TYPES = Vocabulary(BONUS_TYPES)
_NUMBERS = {
    "attack": N_("attack"),
    "damage": N_("damage"),
    "ac": N_("AC"),
    "saves": N_("saves"),
    "skills": N_("skills"),
    "armor": N_("armour"),
    "strength": N_("Str"),
    "con": N_("Con"),
    "dex": N_("Dex"),
    "intelligence": N_("Int"),
    "wis": N_("Wis"),
    "cha": N_("Cha"),
    "will": N_("Will"),
    "reflex": N_("Reflex"),
}


def boost_details(boost: Boost) -> list[str]:
    numbers = [f"{_(word)} {signed(amount)}" for name, word in _NUMBERS.items() if (amount := getattr(boost, name))]
    return numbers + [TYPES.name(own) if own in TYPES.names else own for own in filter(None, [boost.type])]
