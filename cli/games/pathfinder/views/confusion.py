from meneuse.cli.declare import Call, assumed
from meneuse.cli.games.pathfinder.views.rolls import DAMAGE_WORDS, ask_for_score, show_steps
from meneuse.cli.output import N_, Page, Words, _, capital, damage_text, headed
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE
from meneuse.rules.pathfinder.confusion import Confused

NO_PENALTY = assumed(
    N_("A Strength penalty does not lessen this damage."),
    N_("The text adds the Strength bonus, and says nothing of a penalty."),
)
_FOLLOW_UPS = {
    "acts": "",
    "babbles": N_("It does nothing else this round."),
    "self-harm": N_("It uses whatever it holds. If it cannot, it only babbles."),
    "attacks": N_(
        "Friend or foe, but not its own familiar; only that creature draws its attacks of opportunity. "
        "If it cannot attack, it only babbles."
    ),
}
WORDS: Words = {
    "acts": N_("acts normally"),
    "babbles": N_("babbles"),
    "self-harm": N_("hurts itself"),
    "attacks": N_("attacks the nearest creature"),
    "behaviour": N_("behaviour"),
    **DAMAGE_WORDS,
}


def show(page: Page, result: Confused, strength: int, call: Call) -> None:
    verdict = capital(page.word(result.behaviour))
    if result.behaviour == "self-harm":
        verdict = headed(verdict, damage_text(result.damage))
        if not call.knows("strength"):
            ask_for_score(page, "--str")
        elif strength < AVERAGE_SCORE:
            page.assume(NO_PENALTY)
    page.verdict(verdict, "good" if result.behaviour == "acts" else "bad")
    show_steps(page)
    page.say(_(_FOLLOW_UPS[result.behaviour]))
    page.say(
        _(
            "If it was attacked, ignore this roll: it goes for its last attacker, until that one is dead or "
            "out of sight."
        )
    )
