from meneuse.cli.kit import N_, Call, Command, Plan, Topic
from meneuse.cli.views.indecises import BELOW_TARGET, TARGET_RULING, WORDS, Modifiers, Target, check_target, show_total
from meneuse.rules.indecises.test import Test, test


@Command(
    system="indecises",
    title=N_("The d100 test"),
    summary=N_("Roll a d100 with its modifiers."),
    details=[
        N_(
            "Two d10 give the tens and the units, and modifiers apply to the die. How well it goes depends "
            "on the difficulty, the characteristic and the skill, by thresholds that are lost."
        )
    ],
    value=N_("the modified d100."),
    examples=["indecises test +10", "indecises test +10 --target 65 -d 55"],
    fails=BELOW_TARGET,
    words=WORDS,
    odds=["success"],
    rulings=[TARGET_RULING],
    headings=["Les règles Indécises"],
    keywords="percentile pourcentage",
    topics=[
        Topic(
            name="destiny",
            title=N_("Destiny"),
            summary=N_(
                "Every character has 9 Destiny points, played or not; animals have none unless magical. What "
                "they buy is lost."
            ),
            headings=("Le Destin",),
            keywords="fate points destins",
        )
    ],
)
def run(call: Call, modifiers: Modifiers = (), target: Target = None) -> Plan[Test]:
    check_target(call, target)
    return Plan(
        lambda dice: test(dice, sum(modifiers), target=target),
        lambda page, result: show_total(page, result.total, result.success, target),
    )
