from meneuse.cli.declare import MODIFIERS, N_, PERCENT, Command, Failing, argument, skill
from meneuse.cli.games.runequest.views import mount as view
from meneuse.rules.runequest.mount import mount

COMMAND = Command(
    mount,
    view.show,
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
    words=view.WORDS,
    fails=Failing(("calmed", "bolted")),
    keywords="ride monte horse cheval warhorse destrier bolt emballer",
)
