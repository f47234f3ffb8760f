from typing import Any

from meneuse.cli.declare import N_, Command, Trait, flag, needs, option
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.views import drown as view
from meneuse.rules.runequest.drown import drown


def _surprised_pow(pow: int, surprised: bool = False) -> int | None:
    return pow if surprised else None


_LIFE: Trait[Any] = Trait(lambda one: one.itself.fatal_damage("chest"))

COMMAND = Command(
    drown,
    view.show,
    title=N_("Drowning and asphyxiation"),
    summary=N_("Hold a breath, then drown."),
    details=[
        N_(
            "Round 1 is free. Rounds 2 to 5 roll CON×5, the next three ×4, ×3 and ×2, and rounds 9 to 15 ×1. The "
            "round that fails deals 1D8 to the chest, and so does each later one unless CON×1 succeeds. Someone "
            "taken by surprise first needs POW×5 to draw breath."
        )
    ],
    value=N_("the damage to the chest."),
    examples=[
        "drown --con 12",
        "drown --con 12 --rounds 4 -d 61,3,12,13,8",
        "drown --con 12 --from 6 --rounds 1",
        "drown --con 12 --surprised --pow 10",
    ],
    parameters=[
        option("--con", N_("The victim's CON."), who=traits.CON),
        option("--hp --pv", N_("The victim's hit points, to stop at death."), who=_LIFE),
        option("--rounds", N_("Rounds to play; by default, until breath fails.")),
        option("--from --depuis", N_("Resume at this round."), metavar=N_("ROUND"), name="first_round"),
        flag("--drowning --sans-souffle", N_("Breath has already failed.")),
        flag("--surprised --surpris", N_("Plunged in without warning; needs --pow.")),
        option(
            "--pow",
            N_("The victim's POW."),
            to="surprised_pow",
            through=_surprised_pow,
            who=traits.POW,
            only_with="surprised",
        ),
    ],
    checks=[needs("pow", "surprised")],
    first_round=lambda first_round: first_round,
    words=view.WORDS,
    odds=["failed_round", "dead_round"],
    errors={"late-surprise": N_("--surprised starts an immersion, so it does not go with --from or --drowning.")},
    rulings=[view.LATE_ROUNDS, view.NO_FLOOR],
    headings=["Noyade et Asphyxie"],
    keywords="suffocation breath souffle apnée water eau immersion noyer",
    tables=["drown"],
)
