"""Arguments and options that several RuneQuest commands take."""

from collections.abc import Sequence
from typing import Annotated

from meneuse.cli.kit import COUNT, DICE, MODIFIERS, N_, PERCENT_BONUS, SKILL, Whole, Words, argument, option
from meneuse.rules.dice import Expression
from meneuse.rules.runequest.check import CheckTable
from meneuse.tables import Tables


class _Darkness(Whole):
    def read(self, text: str, tables: Tables) -> int:
        total = tables[CheckTable].total_darkness
        return (
            total
            if text.lower() in ("total", "totale", "totales")
            else Whole(0, total, percentage=True).read(text, tables)
        )


Skill = Annotated[int, argument(N_("SKILL"), SKILL, N_("The natural skill: 65, or 14x5."))]
Modifiers = Annotated[
    Sequence[int], argument(N_("MODIFIER"), MODIFIERS, N_("Bonuses and penalties, each with its sign."))
]
Vs = Annotated[int | None, option("--vs --contre", SKILL, N_("The opponent's natural skill."))]
VsModifier = Annotated[int | None, option("--vs-mod", PERCENT_BONUS, N_("The opponent's modifier."))]
Share = Annotated[
    int | None, option("--share --part", SKILL, N_("How much of our excess over 100 this opponent loses."))
]
Darkness = Annotated[
    int,
    option(
        "--darkness --tenebres --obscurite",
        _Darkness(0, percentage=True),
        N_("What darkness costs us: 5 to 70 if partial, 75 if total."),
    ),
]
EarlierTries = Annotated[
    int, option("--earlier-tries --essais", COUNT, N_("Times this was already tried in the round: −20% each."))
]
Bonus = Annotated[Expression | None, option("--bonus", DICE, N_("The attacker's damage bonus: 1d4."))]
Armor = Annotated[int, option("--armor --armure", COUNT, N_("The target's armour points, magic included."))]

SHARE_ERROR = {"share-too-large": N_("--share must be from 0 to our own excess over 100, which is {excess}.")}
HINDRANCES: Words = {"darkness": N_("darkness"), "earlier-tries": N_("earlier tries")}
