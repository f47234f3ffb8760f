from collections.abc import Sequence
from fractions import Fraction

from meneuse.cli.declare import (
    METRES,
    MODIFIERS,
    PERCENT,
    Call,
    Command,
    Failing,
    assumed,
    at_most_one,
    needs,
    option,
)
from meneuse.cli.declare.fighters import FIGHTERS, contenders
from meneuse.cli.games.indecises import attack, dodge, options
from meneuse.cli.games.indecises.attack import HALF_COVER, NAMES
from meneuse.cli.games.indecises.dodge import WHOLE_METRES
from meneuse.cli.games.indecises.options import TARGET_RULING
from meneuse.cli.output import N_, Page, Words, _, headed, metres, number, sum_text
from meneuse.rules.dice import Roll
from meneuse.rules.facts import Added
from meneuse.rules.indecises.attack import Situation
from meneuse.rules.indecises.exchange import Exchange, exchange, is_ranged
from meneuse.rules.indecises.fighter import Contender

DODGE = assumed(
    N_("The dodge is a test of its own, made unless the attack missed."),
    N_("The fragments give its penalties, but not how it is weighed against the attack."),
)
WORDS: Words = {
    **attack.WORDS,
    **dodge.WORDS,
    "status": N_("status"),
    "ok": N_("fit"),
    "down": N_("down"),
    "dead": N_("dead"),
}


def show(
    page: Page,
    result: Exchange,
    call: Call,
    attacker: Contender,
    defender: Contender,
    ranged: bool,
    melee: bool,
    situations: Sequence[Situation],
    target: int | None,
    distance: Fraction | int | None,
) -> None:
    dodge_row = _take_dodge(page) if result.dodge and result.dodge.modifier is not None else ""
    attack.show(page, result, is_ranged(attacker.fighter, ranged, melee, distance), situations, target)
    _show_verdict(page, result, attacker, defender)
    if result.dodge and distance is not None:
        outcome = {True: _("success"), False: _("failure"), None: ""}[result.dodge.success]
        too_near = _("From {distance}, there is no time to react.", distance=metres(distance))
        page.row(_("dodge"), ", ".join(filter(None, [dodge_row, outcome])) if dodge_row else too_near)
        if dodge_row:
            page.assume(DODGE)
        if distance.denominator > 1:
            page.assume(WHOLE_METRES)
    elif distance is not None and defender.unable:
        page.row(_("dodge"), _("none: cannot act"))
    down = [one.name for one in (attacker, defender) if one.status == "down"]
    page.say(*(_("{name} was already down: the text does not say what that allows.", name=name) for name in down))
    if call.shared.apply:
        page.say(_("This game's damage is lost, so nothing is recorded: use mj scene hurt."))


def _take_dodge(page: Page) -> str:
    """Take the dodge off the end of the record, and give its arithmetic."""
    start, roll = [(place, entry) for place, entry in enumerate(page.record) if isinstance(entry, Roll)][-1]
    last, page.record = page.record[-1], page.record[:start]
    return sum_text(page, last.terms) if isinstance(last, Added) else number(roll.total)


def _show_verdict(page: Page, result: Exchange, attacker: Contender, defender: Contender) -> None:
    names, total = {"who": attacker.name, "target": defender.name}, number(result.total)
    if result.dodge and result.dodge.success:
        page.verdict(headed(_("{target} dodges {who}", **names), total), "bad")
    elif result.success is False:
        page.verdict(headed(_("{who} misses {target}", **names), total), "bad")
    elif result.success and not (result.dodge and result.dodge.success is None and result.dodge.modifier is not None):
        page.verdict(headed(_("{who} hits {target}", **names), total), "good")
    else:
        page.verdict(headed(_("{who} attacks {target}", **names), total))


COMMAND = Command(
    exchange,
    show,
    title=N_("Attack and dodge"),
    summary=N_("One attack, and the dodge of a missile."),
    details=[
        N_(
            "As mj indecises attack, with the modifier and the target of the attacker's sheet. With --from it is a "
            "missile, which the target tries to dodge unless it missed. Dice: the d100, the d10, then the dodge. "
            "Damage is lost, so nothing is recorded."
        )
    ],
    value=N_("the modified d100."),
    examples=["attack ogre +10", "attack ana g1 --from 7 --situation aimed -d 50,9,62"],
    parameters=[
        FIGHTERS,
        MODIFIERS,
        options.RANGED,
        options.IN_MELEE,
        options.SITUATION,
        options.TARGET,
        option("--from --depuis", N_("How far the missile flies, in metres."), METRES, name="distance"),
        option("--vs-mod", N_("A modifier to the target's defence.")),
        option("--vs-target --vs-seuil", N_("The total that the dodge needs."), PERCENT),
    ],
    checks=[
        options.check_target,
        needs("distance", "vs_modifier", "vs_target"),
        at_most_one("melee", "ranged"),
        at_most_one("melee", "distance"),
    ],
    from_scene=contenders,
    acts=True,
    targets=True,
    words=WORDS,
    fails=Failing(test=lambda result: not result.hit, text=N_("a total below --target, or a dodge")),
    odds=["status", "success", "location"],
    errors=options.RANGED_ONLY,
    rulings=[TARGET_RULING, DODGE, NAMES, HALF_COVER, WHOLE_METRES],
    tables=["attack", "dodge"],
)
