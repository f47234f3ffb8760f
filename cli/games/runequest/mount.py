from meneuse.cli.declare import MODIFIERS, PERCENT, Command, Failing, argument, skill
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Tone, Words, _, capital
from meneuse.rules.runequest.mount import Mount, MountOutcome, mount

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


COMMAND = Command(
    mount,
    show,
    title=N_("Mounts in battle"),
    summary=N_("Keep control of an untrained mount."),
    details=[
        N_(
            "A mount not trained for battle does not fight, and calls for a Ride roll each round and at each "
            "of its wounds. After a failure, the whole next round goes to a second roll to calm it. It bolts "
            "if that fails or is not tried."
        ),
        N_(
            "A trained war mount fights by itself and needs no roll, which leaves its rider free, even for "
            "active spells."
        ),
    ],
    value=N_("steady, calmed or bolted."),
    examples=["rq mount 50", "rq mount 50 -d 51,50"],
    parameters=[argument(N_("RIDE"), N_("The rider's Ride skill."), PERCENT, who=skill("ride")), MODIFIERS],
    words=WORDS,
    fails=Failing(("calmed", "bolted")),
    keywords="ride monte horse cheval warhorse destrier bolt emballer",
)
