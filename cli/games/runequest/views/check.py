from meneuse.cli.games.runequest.views.rolls import HINDRANCES, ROLL_WORDS, level_name, level_verdict
from meneuse.cli.output import N_, Page, Tone, Words, _, capital
from meneuse.rules.runequest.check import Check, Opposition

_OUTCOMES = {"win": N_("win"), "tie": N_("tie"), "none": N_("no winner"), "loss": N_("loss")}
_TONES: dict[Opposition, Tone] = {"win": "good", "tie": "neutral", "none": "neutral", "loss": "bad"}
WORDS: Words = {
    **ROLL_WORDS,
    **_OUTCOMES,
    **HINDRANCES,
    "check": N_("test"),
    "opponent": N_("opponent"),
    "vs-chance": N_("opponent's chance"),
}


def show(page: Page, result: Check) -> None:
    if result.vs and result.outcome:
        verdict = _(
            "{outcome}: {ours} against {theirs}",
            outcome=capital(page.word(result.outcome)),
            ours=level_name(result.level),
            theirs=level_name(result.vs.level),
        )
        page.verdict(verdict, _TONES[result.outcome])
    else:
        level_verdict(page, result.level)
    page.steps()
