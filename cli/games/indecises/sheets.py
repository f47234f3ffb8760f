"""A sheet of Les règles Indécises, for people."""

from meneuse.cli.output import Page, _, number, signed
from meneuse.rules.indecises.details import Details
from meneuse.rules.indecises.details import details as details
from meneuse.rules.indecises.sheet import IndecisesSheet

FAULTS: dict[str, str] = {}


def show(page: Page, shown: IndecisesSheet) -> None:
    rows = {
        _("hit points"): shown.hp,
        _("initiative"): None if shown.init is None else signed(shown.init),
        _("ranged attack") if shown.ranged else _("attack"): signed(shown.attack),
        _("dodge"): signed(shown.dodge),
        _("total to reach"): None if shown.target is None else number(shown.target),
        _("skills"): ", ".join(f"{name} {number(score)}" for name, score in shown.skills.items()),
        _("notes"): shown.notes,
    }
    for label, text in rows.items():
        if text not in (None, ""):
            page.row(label, str(text))


def details_rows(page: Page, now: Details) -> list[tuple[str, str]]:
    target = "" if now.target is None else number(now.target)
    return [(_("attack"), signed(now.attack)), (_("dodge"), signed(now.dodge)), (_("total to reach"), target)]


def template() -> str:
    return _(
        "# attack = 10      # added to the d100 of an attack\n"
        "# dodge = 5        # added to the d100 of a dodge\n"
        "# target = 60      # the total to reach, since the game's own is lost\n"
        "# ranged = true    # if it usually shoots\n"
        "# hp = 12          # for the scene alone: the game's damage is lost\n"
    )
