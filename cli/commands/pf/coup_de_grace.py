from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import (
    BONUS,
    DICE,
    N_,
    SCORE,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    _,
    argument,
    number,
    option,
)
from meneuse.cli.views.pathfinder import condition_name
from meneuse.cli.views.pathfinder_rolls import (
    DAMAGE_RULING,
    DAMAGE_WORDS,
    SAVE_RULING,
    Multiplier,
    Sneak,
    damage_text,
    show_steps,
)
from meneuse.cli.views.pathfinder_wounds import ERRORS, at_hp, show_next
from meneuse.rules.dice import Expression
from meneuse.rules.pathfinder.attack import AttackTable
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.coup_de_grace import CoupDeGrace, coup_de_grace
from meneuse.rules.pathfinder.status import status

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage


def _record(stage: "Stage", result: CoupDeGrace) -> None:
    stage.subject.hurt(result.damage, nonlethal=result.nonlethal)
    stage.subject.become("dead", when=result.saved is False)


@Command(
    system="pathfinder",
    title=N_("Coup de grace"),
    summary=N_("Finish off a helpless creature."),
    details=[
        N_(
            "It is a sure critical hit. A victim that outlives the damage dies unless it makes a Fortitude "
            "save, DC 10 + the damage. Dice: the damage, the sneak attack, then the save."
        ),
        N_("It takes a melee weapon, or a bow or crossbow from an adjacent square (1.5 m)."),
    ],
    value=N_("dead or alive."),
    examples=[
        "pf coup-de-grace 1d8+2 --hp 30 --con 12 --fortitude 5",
        "pf coup-de-grace 1d8+2 --hp 30 --con 12 --fortitude 5 -d 3,4,16",
        "pf coup-de-grace 1d6 --hp 40 --con 16 --fortitude 12 --multiplier 3 --sneak 2d6",
    ],
    fails=Failing(("alive",)),
    words={"dead": N_("dead"), "alive": N_("alive"), **DAMAGE_WORDS, "dc": N_("DC"), "fortitude": N_("Fortitude")},
    odds=["damage"],
    errors=ERRORS,
    rulings=[DAMAGE_RULING, SAVE_RULING],
    headings=["Sans défense"],
    keywords="helpless achever finish execute kill tuer asleep endormi",
    tables=[AttackTable, ConditionTable],
    roles=Roles(on={"hp": "hp", "con": "con", "fortitude": "save:fortitude"}, record=_record),
)
def run(
    call: Call,
    damage: Annotated[Expression, argument(N_("DICE"), DICE, N_("The weapon's usual damage: 1d8+3."))],
    hp: Annotated[int, option("--hp --pv", BONUS, N_("The victim's current hit points."))],
    con: Annotated[int, option("--con", SCORE, N_("The victim's Constitution score."))],
    fortitude: Annotated[
        int, option("--fortitude --vigueur", BONUS, N_("The victim's Fortitude bonus, with any penalties."))
    ],
    multiplier: Multiplier = None,
    sneak: Sneak = None,
) -> Plan[CoupDeGrace]:
    tables = call.tables

    def show(page: Page, result: CoupDeGrace) -> None:
        if result.saved:
            verdict = at_hp(page.word("alive"), result.hp)
        else:
            verdict = _("Dead of the wound") if result.saved is None else _("Dead of the shock")
        page.verdict(
            _("{name}: {text}", name=verdict, text=damage_text(result.damage, result.nonlethal)),
            "bad" if result.saved else "good",
        )
        show_steps(page, tables)
        left = f"{number(hp)} → {number(result.hp)}"
        if result.saved is None:
            left = _("{hp}, dead at {limit}", hp=left, limit=number(-con))
        elif result.saved and result.hp <= 0:
            left += ", " + condition_name(status(result.hp, con).status, tables)
        page.row(_("hit points"), left)
        page.say(
            _(
                "This full-round action provokes an attack of opportunity. It does not work on a creature immune "
                "to critical hits."
            )
        )
        if result.saved and result.hp < 0:
            show_next(page, "dying", result.hp, con)

    return Plan(
        lambda dice: coup_de_grace(dice, damage, hp, con, fortitude, multiplier=multiplier, sneak=sneak, tables=tables),
        show,
    )
