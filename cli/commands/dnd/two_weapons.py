from typing import Annotated

from meneuse.cli.kit import N_, Answer, Call, Command, Page, _, flag, signed
from meneuse.rules.dnd35.two_weapons import TwoWeapons, TwoWeaponsTable, two_weapons


@Command(
    system="dnd35",
    title=N_("Two-weapon fighting"),
    summary=N_("The penalties for a weapon in each hand."),
    details=[
        N_(
            "The off hand gives one extra attack, in a full attack only. Main and off hand are at -6 and "
            "-10; at -4 and -8 with a light off-hand weapon; at -4 and -4 with the feat; at -2 and -2 with "
            "both. A double weapon's second end is light. Thrown weapons follow the same rules."
        )
    ],
    value=N_("the main hand's penalty, then the off hand's."),
    examples=["dnd two-weapons", "dnd two-weapons --light --feat"],
    headings=["Combat à deux armes"],
    keywords="dual wield off hand main directrice secondaire double weapon arme double",
    tables=[TwoWeaponsTable],
)
def run(
    call: Call,
    light: Annotated[
        bool, flag("--light --legere --double", N_("A light weapon in the off hand, or a double weapon."))
    ] = False,
    feat: Annotated[bool, flag("--feat --don", N_("With the Two-Weapon Fighting feat."))] = False,
) -> Answer[TwoWeapons]:
    def show(page: Page, result: TwoWeapons) -> None:
        page.verdict(_("Main hand {main}, off hand {off}", main=signed(result.main_hand), off=signed(result.off_hand)))
        page.row(_("off-hand weapon"), _("light, or a double weapon") if light else _("not light"))
        page.row(_("Two-Weapon Fighting feat"), _("yes") if feat else _("no"))
        page.say(
            _("The off hand gives one extra attack, in a full attack only."),
            "" if light else _("A double weapon counts as --light."),
            _("Thrown weapons follow the same rules."),
        )

    return Answer(two_weapons(light=light, feat=feat, tables=call.tables), show)
