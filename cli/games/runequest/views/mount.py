from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Tone, Words, _, capital
from meneuse.rules.runequest.mount import Mount, MountOutcome

_TONES: dict[MountOutcome, Tone] = {"steady": "good", "calmed": "neutral", "bolted": "bad"}
WORDS: Words = {
    **ROLL_WORDS,
    "steady": N_("mount steady"),
    "calmed": N_("mount calmed"),
    "bolted": N_("the mount bolts"),
    "ride": N_("Ride"),
    "calming": N_("Ride, to calm it"),
}


def show(page: Page, result: Mount) -> None:
    page.verdict(capital(page.word(result.outcome)), _TONES[result.outcome])
    page.steps()
    page.say(
        _("The second roll takes the rider's whole next round; without it, the mount bolts.")
        if result.outcome != "steady"
        else "",
        _("Roll again each round, and whenever the mount is hurt.") if result.outcome != "bolted" else "",
        _("A trained war mount needs no roll."),
    )
