"""Arguments and options that several RuneQuest commands take."""

from meneuse.cli.declare import BY_NAME, N_, PERCENT, TEXT, Choice, Vocabulary, Whole, argument, flag, option
from meneuse.cli.games.runequest import traits
from meneuse.rules.runequest.check import CheckTable
from meneuse.rules.runequest.damage import DamageKind
from meneuse.rules.runequest.location import Stance
from meneuse.tables import Tables

_KINDS: Vocabulary[DamageKind] = Vocabulary(
    {
        "impale": ("impale", "empalement", "impaling", "empaler", "estoc"),
        "slash": ("slash", "taille", "slashing", "tranchant"),
        "crush": ("crush", "écrasement", "crushing", "contondant"),
    }
)


class _Darkness(Whole):
    def read(self, text: str, tables: Tables) -> int:
        total = tables[CheckTable].total_darkness
        return (
            total
            if text.lower() in ("total", "totale", "totales")
            else Whole(0, total, percentage=True).read(text, tables)
        )


def _stance(prone: bool = False, above: bool = False) -> Stance:
    return "prone" if prone else "above" if above else "standing"


SHARE_ERROR = {"share-too-large": N_("--share must be from 0 to our own excess over 100, which is {excess}.")}
WEAPON_ERRORS = {
    "no-such-weapon": N_("{who} has no weapon “{found}”, only: {weapons}."),
    "unclear-weapon": N_("“{found}” fits several weapons: {weapons}."),
}


SKILL = argument(N_("SKILL"), N_("The natural skill: 65, or 14x5."), PERCENT)
VS = option("--vs --contre", N_("The opponent's natural skill."), PERCENT, on=BY_NAME)
VS_MODIFIER = option("--vs-mod", N_("The opponent's modifier."), PERCENT)
SHARE = option("--share --part", N_("How much of our excess over 100 this opponent loses."), PERCENT.within(0))
DARKNESS = option(
    "--darkness --tenebres --obscurite",
    N_("What darkness costs us: 5 to 70 if partial, 75 if total."),
    _Darkness(0, percentage=True),
)
EARLIER_TRIES = option("--earlier-tries --essais", N_("Times this was already tried in the round: −20% each."))
WITH = option("--with --avec", N_("The weapon, if not the first that is usable."), TEXT, N_("WEAPON"), name="weapon")
BONUS = option("--bonus", N_("The attacker's damage bonus: 1d4."))
WEAPON_KIND = option("--kind --type", N_("The weapon's special: impale, slash (the default) or crush."), Choice(_KINDS))
ARMOR = option("--armor --armure", N_("The target's armour points, magic included."), on=traits.ARMOR)
PRONE = flag("--prone --au-sol", N_("The attacker is on the ground."), who=traits.PRONE, to="stance", through=_stance)
ABOVE = flag("--above --en-selle", N_("A rider strikes down with a one-handed weapon."), to="stance", through=_stance)
