"""The types of damage, and what a creature's defences do to them."""

from meneuse.cli.declare import Choices, Refusal, Vocabulary
from meneuse.cli.output import N_, _, listed
from meneuse.rules.d20.defences.reduction import PHYSICAL, WEAPONLESS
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
