from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import DICE, N_, SCORE, Call, Command, Failing, Page, Plan, Roles, Ruling, _, _n, capital, option
from meneuse.cli.views.runequest_blow import BLOW_WORDS, FLAT_RULING, aimed_line, fumble_line
from meneuse.cli.views.runequest_options import Armor, Bonus, Modifiers, Skill
from meneuse.rules.dice import Expression
from meneuse.rules.runequest.aim import AimTable
from meneuse.rules.runequest.resist import Matched
from meneuse.rules.runequest.stun import Stun, StunTable, stun
from meneuse.rules.runequest.wake import WakeTable

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage

_ACTIVE = Ruling(
    "assumed",
    N_("The damage past armour is the active value; with none, no roll."),
    N_("The text makes the head's hit points active, but then a harder blow would stun less."),
)
_HARMLESS = Ruling(
    "assumed",
    N_("A blow that fails to stun deals no damage."),
    N_("The text only gives the damage of one that stuns."),
)


def _record(stage: "Stage", result: Stun) -> None:
    stage.subject.hurt(result.damage, result.location)
    stage.subject.become("unconscious", when=result.outcome == "stunned")
    stage.subject.become("prone", when=result.target_prone)


@Command(
    system="runequest",
    title=N_("Knocking out"),
    summary=N_("Knock someone out with a blow to the head."),
    details=[
        N_(
            "The flat or the haft of a weapon is aimed at the head, at half skill. Its damage past armour "
            "and magic is matched against the head's hit points. A success drops the target unconscious, "
            "with only 1 damage to the head."
        )
    ],
    value=N_("missed, stunned or conscious."),
    examples=[
        "rq stun 80 --damage 1d8+1 --bonus 1d4 --head-hp 5",
        "rq stun 80 --damage 1d8+1 --head-hp 5 --armor 2 -d 40,7,55",
    ],
    fails=Failing(("missed", "conscious")),
    words={
        **BLOW_WORDS,
        "stunned": N_("knocked out"),
        "conscious": N_("still conscious"),
        "missed": N_("attack missed"),
        "head-hp": N_("head HP"),
    },
    rulings=[_ACTIVE, _HARMLESS, FLAT_RULING],
    headings=["Assommer"],
    keywords="knockout subdue étourdir assommement",
    tables=[StunTable, AimTable],
    roles=Roles(on={"head_hp": "location:head", "armor": "armor"}, record=_record),
)
def run(
    call: Call,
    skill: Skill,
    modifiers: Modifiers = (),
    *,
    damage: Annotated[Expression, option("--damage --degats", DICE, N_("The weapon's damage: 1d8+1."))],
    head_hp: Annotated[int, option("--head-hp --pv-tete", SCORE, N_("The hit points of the target's head."))],
    bonus: Bonus = None,
    armor: Armor = 0,
) -> Plan[Stun]:
    tables = call.tables

    def show(page: Page, result: Stun) -> None:
        text = capital(page.word(result.outcome))
        if result.outcome == "stunned":
            hurt = _n("{n} point to the head", "{n} points to the head", result.damage)
            text = _("{name}: {text}", name=text, text=hurt)
        page.verdict(text, "good" if result.outcome == "stunned" else "bad")
        page.steps()
        if result.outcome == "stunned":
            page.say(
                _(
                    "The target falls at once. At the end of each later round, CON×{times} wakes it: mj rq wake.",
                    times=tables[WakeTable].con_multiplier,
                )
            )
        elif result.outcome == "conscious" and not any(isinstance(fact, Matched) for fact in page.record):
            page.say(_("No damage gets through."))
        elif result.outcome == "conscious":
            page.assume(_HARMLESS)
        page.say(fumble_line() if result.level == "fumble" else "", aimed_line(tables))
        if result.outcome != "missed":
            page.assume(_ACTIVE)
        if result.level in ("special", "critical"):
            page.assume(FLAT_RULING)

    return Plan(
        lambda dice: stun(
            dice, skill, sum(modifiers), damage=damage, head_hp=head_hp, bonus=bonus, armor=armor, tables=tables
        ),
        show,
    )
