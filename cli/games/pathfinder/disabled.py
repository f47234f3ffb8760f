from meneuse.cli.declare import Command, Failing
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.d20.views.wounds import ERRORS, WOUND_WORDS, at_hp, show_constitution, show_next
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.pathfinder.disabled import Rest, disabled

WORDS: Words = {"recovering": N_("recovering"), "worse": N_("worse"), "dead": N_("dead"), **WOUND_WORDS}


def show(page: Page, rest: Rest, hp: int, con: int, con_loss: int) -> None:
    hours = page.tables[ConditionTable].figures.disabled_rest_hours
    page.verdict(at_hp(page.word(rest.outcome), rest.hp), "good" if rest.outcome == "recovering" else "bad")
    if hp == 0:
        page.say(_("At 0 hp it heals normally, with no check."))
        return
    show_constitution(page, con, con_loss)
    show_steps(page)
    if rest.outcome == "recovering":
        page.say(
            _(
                "It now heals normally, and no longer loses hit points by itself. It stays disabled until it is "
                "above 0 hp."
            )
        )
    elif rest.outcome == "worse":
        page.say(
            _(
                "It stays awake, and rolls again after {hours} h of rest. If someone tends it, it heals with no roll.",
                hours=hours,
            )
        )
        show_next(page, "disabled", rest.hp, con)


COMMAND = Command(
    disabled,
    show,
    title=N_("Recovering alone"),
    summary=N_("Rest a disabled creature that nobody tends."),
    details=[
        N_(
            "Below 0 hp, after 8 hours of rest: d20 + its Constitution modifier + its negative hit points, "
            "against DC 10. Success starts its natural healing, and failure costs 1 hp. Tended, or at 0 hp, "
            "it heals with no roll."
        )
    ],
    value=N_("recovering, worse or dead."),
    examples=["pf disabled --hp -4 --con 14", "pf disabled --hp -4 --con 14 -d 12"],
    parameters=[options.HIT_POINTS.filled(who=known.hp_while("disabled")), options.CONSTITUTION],
    from_scene=known.con_loss,
    aftermath=options.aftermath,
    words=WORDS,
    fails=Failing(("worse", "dead")),
    errors={**ERRORS, "not-disabled": N_("A disabled creature has 0 hp or less: --hp is too high.")},
    headings=["Hors de combat"],
    keywords="rest repos recovery récupération guérison healing alone seul",
    tables=["condition"],
)
