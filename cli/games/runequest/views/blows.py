"""A blow's chance and damage, as the RuneQuest attack and manoeuvres show them."""

from meneuse.cli.declare import assumed, filled
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, number, shows
from meneuse.rules.runequest.aim import Divided
from meneuse.rules.runequest.damage import Nil
from meneuse.rules.runequest.time import TimeTable
from meneuse.tables import Tables

BLOW_WORDS: Words = {
    **ROLL_WORDS,
    "attack": N_("attack"),
    "aimed": N_("aimed blow"),
    "defence": N_("defence"),
    "vs-chance": N_("opponent's chance"),
    "weapon": N_("weapon"),
    "bonus": N_("bonus"),
    "extra": N_("extra damage"),
    "rolled": "",
    "crush": N_("crush"),
    "armor": N_("armour"),
    "greatest-damage": N_("greatest damage"),
    "metres": N_("metres"),
    "str": N_("STR"),
    "dex": N_("DEX"),
    "siz-dex": N_("SIZ+DEX"),
}
BLOW_ERRORS = {
    "missing-value": N_("{name} is needed too."),
    "endless-damage": N_(
        "A critical deals the greatest damage, and {expression} has none. Use dice that do not explode."
    ),
}

SPECIAL_RULING = filled(
    N_(
        "A special rolls an impaling or slashing weapon twice; a crushing one adds the greatest damage "
        "bonus, if that is above 0."
    ),
    N_("The text mentions specials and impales without giving their damage."),
)
CRITICAL_RULING = assumed(
    N_("A critical deals a special's greatest damage, and ignores armour."),
    N_("The text does not say what a critical hit deals."),
)
FLAT_RULING = assumed(
    N_("The flat of a weapon rolls plain damage, whatever the level."),
    N_("The text gives such a blow no special or critical effect."),
)


def aimed_line(tables: Tables) -> str:
    return _(
        "Aimed blows land on rank {rank}, in the order of their usual ranks, then highest DEX first.",
        rank=tables[TimeTable].round_ranks,
    )


def fumble_line() -> str:
    return _("Roll on the fumble table: mj rq fumble.")


def defender_fumble_line() -> str:
    return _("The defender rolls on the fumble table: mj rq fumble.")


@shows(Nil)
def _show_nil(page: Page, fact: Nil) -> None:
    page.extend("0", " → ")


@shows(Divided)
def _show_division(page: Page, cut: Divided) -> None:
    page.step(page.word(cut.source), f"{number(cut.before)} ÷ {cut.divisor} = {number(cut.after)}")
