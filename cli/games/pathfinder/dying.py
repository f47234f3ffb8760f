from meneuse.cli.declare import Command, Failing, filled, flag, option
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.condition_names import PUBLISHED
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.d20.views.wounds import ERRORS, WOUND_WORDS, at_hp, show_constitution, show_next
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.d20.conditions.dying import Dying
from meneuse.rules.pathfinder.dying import dying

WORDS: Words = {"stable": N_("stable"), "dying": N_("dying"), "dead": N_("dead"), **WOUND_WORDS}


def show(page: Page, result: Dying, con: int, con_loss: int, rounds: int | None, bleeding: bool) -> None:
    page.verdict(at_hp(page.word(result.outcome), result.hp), "good" if result.outcome == "stable" else "bad")
    show_constitution(page, con, con_loss)
    show_steps(page)
    if bleeding:
        page.say(_("While it bleeds, each check fails without a roll. For the bleed's own damage: mj pf bleed."))
    if result.outcome == "stable":
        page.say(_("It stays unconscious, and rolls again each hour. Without help, it may still lose hit points."))
        show_next(page, "stable", result.hp, con)
    elif result.outcome == "dying":
        page.say(_("It rolls again on its next turn, unless a Heal check or a healing spell stabilizes it."))
        show_next(page, "dying", result.hp, con, *["--bleeding"] * bleeding, f"--rounds {rounds}")


_COMMAND = Command(
    dying,
    show,
    title=N_("Dying"),
    summary=N_("Roll for a dying creature until it is stable or dead."),
    details=[
        N_(
            "On each of its turns, from the round it fell: d20 + its Constitution modifier + its negative "
            "hit points, against DC 10. Success or a natural 20 makes it stable, and failure costs 1 hp."
        )
    ],
    value=N_("stable, dead, or dying (--rounds ran out)."),
    examples=[
        "pf dying --hp -3 --con 14",
        "pf dying --hp -3 --con 14 --rounds 1 -d 10",
        "pf dying --hp -8 --con 12 --odds",
    ],
    parameters=[
        options.HIT_POINTS.filled(who=known.hp_while("dying")),
        options.CONSTITUTION,
        option("--rounds", N_("Stop after so many rounds.")),
        flag("--bleeding --saigne", N_("It also bleeds, and so fails without a roll."), who=known.BLEEDING),
    ],
    from_scene=known.con_loss,
    aftermath=options.aftermath,
    words=WORDS,
    fails=Failing(("dying", "dead")),
    odds=["hp"],
    errors=ERRORS,
    rulings=[filled(N_("The check of someone dying who also bleeds fails without a roll."), PUBLISHED)],
    headings=["Mourant"],
    keywords="agonie agonisant stabilize stabiliser death mort negative hp pv négatifs",
    tables=["condition"],
)
COMMAND = with_total(_COMMAND, once="rounds")
