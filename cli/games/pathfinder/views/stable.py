from meneuse.cli.games.pathfinder.views.rolls import show_steps
from meneuse.cli.games.pathfinder.views.wounds import WOUND_WORDS, at_hp, show_constitution, show_next
from meneuse.cli.output import N_, Page, Tone, Words, _, shows
from meneuse.rules.pathfinder.stable import Stable, Steadied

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
