from meneuse.cli.declare import MODIFIERS, N_, Command
from meneuse.cli.games.indecises import options, traits
from meneuse.cli.games.indecises.views import attack as view
from meneuse.cli.games.indecises.views.rolls import BELOW_TARGET, TARGET_RULING
from meneuse.rules.indecises.attack import attack

COMMAND = Command(
    attack,
    view.show,
    title=N_("Attack and location"),
    summary=N_("Attack, then place the hit."),
    details=[
        N_(
            "Situations add up, on the d100 and on the d10 that places the hit. That d10 is rolled unless "
            "the attack missed its --target, and is held to 1–10. A 10 is the spot aimed at, and the GM "
            "reads lower numbers as further from it."
        ),
        view.AIMED,
        view.SURPRISE,
    ],
    value=N_("the modified d100."),
    examples=["indecises attack +10 --target 60", "indecises attack --ranged --situation aimed,moving -d 50,9"],
    parameters=[
        MODIFIERS,
        options.RANGED,
        options.SITUATION,
        options.TARGET,
    ],
    checks=[options.check_target],
    from_scene=traits.attack_boosts,
    acts=True,
    words=view.WORDS,
    fails=BELOW_TARGET,
    odds=["success", "location"],
    errors=options.RANGED_ONLY,
    rulings=[TARGET_RULING, view.NAMES, view.HALF_COVER],
    headings=["Localisation", "50% de couverture", "Tir visé", "Modificateur de situation", "Surprise !"],
    keywords="cover couverture couvert aimed visé surprise moving mouvement situation",
    tables=["attack"],
)
