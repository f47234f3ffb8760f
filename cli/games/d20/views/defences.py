"""The types and sources of damage, and what a creature's defences do to them."""

from meneuse.cli.declare import Choice, Choices, Refusal, Vocabulary, filled
from meneuse.cli.output import N_, Words, _, listed
from meneuse.rules.d20.defences.reduction import PHYSICAL, WEAPONLESS, Source
from meneuse.rules.d20.sheets.damage_types import NAMES
from meneuse.tables import Tables

TYPES = Vocabulary(NAMES)
DEFENCES = {
    "no-body": N_("incorporeal target"),
    "rolled": "",
    "immunity": N_("immunity"),
    "incorporeal": N_("incorporeal target"),
    "swarm": N_("swarm"),
    "save": N_("save made"),
    "evasion": N_("evasion"),
    "reduction": N_("damage reduction"),
    "resistance": N_("energy resistance"),
    "vulnerability": N_("vulnerability"),
}
DAMAGE_WORDS: Words = {
    "damage": N_("damage"),
    "sneak-attack": N_("sneak attack"),
    "extra": N_("extra damage"),
    "total-damage": N_("total damage"),
    "least": N_("least damage"),
    **DEFENCES,
    "base": "",
}


class _DamageTypes(Choices):
    """One energy, or all that one weapon is: `slashing,silver,magic`."""

    def read(self, text: str, tables: Tables) -> tuple[object, ...]:
        types = tuple(dict.fromkeys(map(str, super().read(text, tables))))
        kinds = [TYPES.name(key) for key in types if key in WEAPONLESS | PHYSICAL]
        if len(kinds) > 1 and not WEAPONLESS.isdisjoint(types):
            message = _(
                "{types} meet different defences. Give the damage of each on its own line.", types=listed(kinds)
            )
            raise Refusal("bad-value", message)
        return types


DAMAGE_TYPES = _DamageTypes(TYPES)

_SOURCES: Vocabulary[Source] = Vocabulary(
    {
        "mundane": ("mundane", "ordinaire", "nonmagical", "non magique"),
        "magic": ("magic", "magique", "magical", "magie", "spell", "sort", "supernatural", "surnaturel"),
        "force": ("force", "force", "incorporeal", "intangible"),
        "ghost-touch": ("ghost touch", "spectrale", "spectral", "arme spectrale"),
    }
)
SOURCE_MEANINGS: dict[Source, str] = {
    "mundane": N_("nonmagical attack"),
    "magic": N_("magic weapon, spell, spell-like or supernatural effect"),
    "force": N_("force effect, incorporeal attacker or effect"),
    "ghost-touch": N_("ghost touch weapon"),
}
SOURCE = Choice(_SOURCES, lambda source, tables: _(SOURCE_MEANINGS[source]))
WEAPON_SOURCES = Choices(
    Vocabulary({**{key: names for key, names in NAMES.items() if key not in WEAPONLESS}, **_SOURCES.names})
)
HALF_RULING = filled(
    N_("Halved damage rounds down."), N_("The text does not say how to round, and the game rounds down.")
)
