from typing import Annotated

from meneuse.cli.kit import N_, SKILL, Call, Command, Failing, Page, Plan, Roles, Tone, _, argument, capital
from meneuse.cli.views.runequest import WORDS
from meneuse.cli.views.runequest_options import Modifiers
from meneuse.rules.runequest.mount import Mount, MountOutcome, mount

_TONES: dict[MountOutcome, Tone] = {"steady": "good", "calmed": "neutral", "bolted": "bad"}


@Command(
    system="runequest",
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
    fails=Failing(("calmed", "bolted")),
    words={
        **WORDS,
        "steady": N_("mount steady"),
        "calmed": N_("mount calmed"),
        "bolted": N_("the mount bolts"),
        "ride": N_("Ride"),
        "calming": N_("Ride, to calm it"),
    },
    keywords="ride monte horse cheval warhorse destrier bolt emballer",
    roles=Roles(who={"ride": "skill:ride"}),
)
def run(
    call: Call,
    ride: Annotated[int, argument(N_("RIDE"), SKILL, N_("The rider's Ride skill."))],
    modifiers: Modifiers = (),
) -> Plan[Mount]:
    return Plan(lambda dice: mount(dice, ride, sum(modifiers), tables=call.tables), show)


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
