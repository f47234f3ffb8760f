from meneuse.cli.declare import Command, Failing, flag, option
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.condition_names import STABLE_DC_RULING
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.d20.views.wounds import ERRORS, WOUND_WORDS, at_hp, show_constitution, show_next
from meneuse.cli.output import N_, Page, Tone, Words, _, shows
from meneuse.rules.d20.conditions.dying import Stable
from meneuse.rules.pathfinder.stable import Steadied, stable

WORDS: Words = {
    "disabled": N_("disabled"),
    "stable": N_("stable"),
    "dead": N_("dead"),
    **WOUND_WORDS,
    "hour": N_("hour"),
}


def show(page: Page, result: Stable, con: int, con_loss: int, hours: int | None) -> None:
    tones: dict[str, Tone] = {"disabled": "good", "stable": "neutral", "dead": "bad"}
    page.verdict(at_hp(page.word(result.outcome), result.hp), tones[result.outcome])
    show_constitution(page, con, con_loss)
    show_steps(page)
    if result.outcome == "disabled":
        page.say(
            _(
                "It wakes, with one standard or move action a round; any effort leaves it dying again. If tended "
                "it heals normally, and alone it must roll after a rest."
            )
        )
        show_next(page, "disabled", result.hp, con)
    elif result.outcome == "stable":
        if result.tended:
            page.say(_("Still unconscious, it loses no more hit points."))
        else:
            page.say(_("Still unconscious, it may lose more hit points unless someone helps."))
        show_next(page, "stable", result.hp, con, *["--tended"] * result.tended, f"--hours {hours}")


@shows(Steadied)
def _show_steadied(page: Page, fact: Steadied) -> None:
    page.extend(_("as if tended"), " → ")


_COMMAND = Command(
    stable,
    show,
    title=N_("Waking once stable"),
    summary=N_("Roll each hour for a stable creature, until it wakes or dies."),
    details=[
        N_(
            "Each hour: d20 + its Constitution modifier + its negative hit points, against DC 10, and a "
            "natural 20 succeeds. Tended, it wakes on a success and loses nothing on a failure. "
            "Untended, a failure costs 1 hp, and after a success it counts as tended. Healing is not counted."
        )
    ],
    value=N_("disabled (awake), dead, or stable (still unconscious)."),
    examples=[
        "pf stable --hp -4 --con 14 --tended",
        "pf stable --hp -4 --con 14 --hours 2 -d 5,15",
        "pf stable --hp -6 --con 12 --odds",
    ],
    parameters=[
        options.HIT_POINTS.filled(who=known.hp_while("stable")),
        options.CONSTITUTION,
        flag("--tended --secouru", N_("Someone stabilized it, by Heal or by a spell."), who=known.recovered("tended")),
        option("--hours --heures", N_("Stop after so many hours.")),
    ],
    from_scene=known.con_loss,
    aftermath=options.aftermath,
    words=WORDS,
    fails=Failing(("stable", "dead")),
    odds=["hp"],
    errors=ERRORS,
    rulings=[STABLE_DC_RULING],
    headings=["Stable"],
    keywords="wake réveil conscience unconscious inconscient tended secouru stabilisé",
    tables=["condition"],
)
COMMAND = with_total(_COMMAND, once="hours")
