from meneuse.cli.declare import N_, Command, flag
from meneuse.cli.output import Page, _, signed
from meneuse.rules.dnd35.two_weapons import TwoWeapons, two_weapons


def show(page: Page, result: TwoWeapons, light: bool, feat: bool) -> None:
    page.verdict(_("Main hand {main}, off hand {off}", main=signed(result.main_hand), off=signed(result.off_hand)))
    page.row(_("off-hand weapon"), _("light, or a double weapon") if light else _("not light"))
    page.row(_("Two-Weapon Fighting feat"), _("yes") if feat else _("no"))
    page.say(
        _("The off hand gives one extra attack, in a full attack only."),
        "" if light else _("A double weapon counts as --light."),
        _("Thrown weapons follow the same rules."),
    )


COMMAND = Command(
    two_weapons,
    show,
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
    parameters=[
        flag("--light --legere --double", N_("A light weapon in the off hand, or a double weapon.")),
        flag("--feat --don", N_("With the Two-Weapon Fighting feat.")),
    ],
    headings=["Combat à deux armes"],
    keywords="dual wield off hand main directrice secondaire double weapon arme double",
    tables=["two-weapons"],
)
