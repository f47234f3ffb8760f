from meneuse.cli.output import Page, _, signed
from meneuse.rules.dnd35.two_weapons import TwoWeapons


def show(page: Page, result: TwoWeapons, light: bool, feat: bool) -> None:
    page.verdict(_("Main hand {main}, off hand {off}", main=signed(result.main_hand), off=signed(result.off_hand)))
    page.row(_("off-hand weapon"), _("light, or a double weapon") if light else _("not light"))
    page.row(_("Two-Weapon Fighting feat"), _("yes") if feat else _("no"))
    page.say(
        _("The off hand gives one extra attack, in a full attack only."),
        "" if light else _("A double weapon counts as --light."),
        _("Thrown weapons follow the same rules."),
    )
