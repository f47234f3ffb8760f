from typing import Annotated

from meneuse.cli.kit import N_, SCORE, Call, Command, Page, Plan, Roles, Ruling, _, capital, option
from meneuse.cli.views.pathfinder_rolls import DAMAGE_WORDS, ask_for_score, damage_text, show_steps
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, ConditionTable
from meneuse.rules.pathfinder.confusion import Confused, confusion

_NO_PENALTY = Ruling(
    "assumed",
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


@Command(
    system="pathfinder",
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
    words={
        "acts": N_("acts normally"),
        "babbles": N_("babbles"),
        "self-harm": N_("hurts itself"),
        "attacks": N_("attacks the nearest creature"),
        "behaviour": N_("behaviour"),
        **DAMAGE_WORDS,
    },
    odds=["damage"],
    rulings=[_NO_PENALTY],
    headings=["Confus"],
    keywords="confused confus insanity aliénation babble babille",
    tables=[ConditionTable],
    roles=Roles(who={"strength": "str"}, record=lambda stage, result: stage.subject.hurt(result.damage)),
)
def run(
    call: Call,
    strength: Annotated[int, option("--str", SCORE, N_("Its Strength score; 10 unless given."))] = AVERAGE_SCORE,
) -> Plan[Confused]:
    def show(page: Page, result: Confused) -> None:
        verdict = capital(page.word(result.behaviour))
        if result.behaviour == "self-harm":
            verdict = _("{name}: {text}", name=verdict, text=damage_text(result.damage))
            if not call.knows("strength"):
                ask_for_score(page, "--str")
            elif strength < AVERAGE_SCORE:
                page.assume(_NO_PENALTY)
        page.verdict(verdict, "good" if result.behaviour == "acts" else "bad")
        show_steps(page, call.tables)
        page.say(_(_FOLLOW_UPS[result.behaviour]))
        page.say(
            _(
                "If it was attacked, ignore this roll: it goes for its last attacker, until that one is dead or "
                "out of sight."
            )
        )

    return Plan(lambda dice: confusion(dice, strength=strength, tables=call.tables), show)
