"""The words of an effect's numbers and types."""

from meneuse.cli.declare import N_, Vocabulary, _
from meneuse.cli.output import signed
from meneuse.rules.fight.boosts import BONUS_TYPES, BOOSTED
from meneuse.rules.fight.effects import Boost

TYPES = Vocabulary(BONUS_TYPES)
_NUMBERS = {
    "attack": N_("attack"),
    "damage": N_("damage"),
    "ac": N_("AC"),
    "saves": N_("saves"),
    "skills": N_("skills"),
    "armor": N_("armour"),
}


def boost_details(boost: Boost) -> list[str]:
    numbers = [f"{_(_NUMBERS[name])} {signed(amount)}" for name in BOOSTED if (amount := getattr(boost, name))]
    return numbers + [TYPES.name(own) if own in TYPES.names else own for own in filter(None, [boost.type])]
