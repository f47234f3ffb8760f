from meneuse.cli.declare import Call, Command, Known, Role, assumed, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.views.defences import DAMAGE_WORDS
from meneuse.cli.games.d20.views.rolls import ask_for_score, show_steps
from meneuse.cli.output import N_, Page, Words, _, capital, damage_text, headed
from meneuse.rules.d20.abilities import losses
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.pathfinder.confusion import Confused, confusion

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


def _strength(one: Role[Fighter]) -> int | None:
    usual = one.fighter.strength
    return usual and max(1, usual - losses(one.counted).get("str", 0))


COMMAND = Command(
    confusion,
    show,
    title=N_("Confusion"),
    summary=N_("Roll what a confused creature does this round."),
    details=[
        N_(
            "On a d100: 01–25 it acts normally, 26–50 it babbles, 51–75 it deals itself 1d8 + its Strength "
            "bonus, and 76–100 it attacks the nearest creature. One that was attacked strikes back instead."
        )
    ],
    value=N_("acts, babbles, self-harm or attacks."),
    examples=["pf confusion", "pf confusion --str 16 -d 75,5"],
    parameters=[option("--str", N_("Its Strength score; 10 unless given."), who=Known(_strength))],
    from_scene=known.sides,
    words=WORDS,
    odds=["damage"],
    rulings=[NO_PENALTY],
    headings=["Confus"],
    keywords="confused confus insanity aliénation babble babille",
    tables=["condition"],
)
