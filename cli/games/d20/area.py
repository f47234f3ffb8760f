"""`mj area`, in either d20 game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from meneuse.cli.declare import DICE, N_, Call, Choice, Command, Refusal, argument, flag, option
from meneuse.cli.declare.fighters import TARGETS, TOTALS_HINT
from meneuse.cli.declare.rulings import Ruling
from meneuse.cli.games.d20 import rulings
from meneuse.cli.games.d20.exchange import state_text
from meneuse.cli.games.d20.exchange_view import massive_text, no_body_text
from meneuse.cli.games.d20.save import KINDS, show_save
from meneuse.cli.games.d20.views.defences import DAMAGE_TYPES, DEFENCES, TYPES
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, checks_in, terms_text, workings
from meneuse.cli.output import Page, _, damage_text, headed, listed, typed
from meneuse.rules.d20.attacks.area import Area, Reached, area
from meneuse.rules.d20.defences.reduction import is_ordered
from meneuse.rules.d20.defences.save import SaveKind
from meneuse.rules.d20.rolls import Risked
from meneuse.rules.dice import Expression, Roll


def _check(damage: Expression) -> None:
    if "[" in str(damage):
        raise Refusal("usage", _("Give the type of the damage with --type, and each type on its own line."))


def _show(page: Page, result: Area, call: Call, dc: int, save: SaveKind, types: Sequence[str]) -> None:
    page.verdict(headed(damage_text(result.rolled), _("{save} DC {dc}", save=KINDS.name(save), dc=dc)))
    rolled = next(workings(page.record), ("", "0"))[1]
    page.row(listed(map(TYPES.name, types)) or _("damage"), f"{rolled} = {result.rolled}")
    checks = checks_in(page.record)
    reached = (entry for entry in page.record if isinstance(entry, Reached))
    risks = _risks(page.record)
    for one in result.targets:
        if one.saved is None or one.damage is None:
            page.row(one.name, _("save owed") if one.owed else _("already dead"))
            continue
        fact = next(reached)
        assert fact.damage
        show_save(page, one.name, *next(checks), fact)
        if risk := next(risks):
            page.extend(risk, _("; "))
        changes = terms_text(page, fact.damage.terms[1:])
        page.extend(f"{result.rolled}{changes} = " * bool(changes) + damage_text(one.damage), _("; "))
        if one.status != "ok":
            page.extend(state_text(one.status, False, page))
        if is_ordered(fact.damage) and rulings.ORDER_ASSUMED in call.node.command.rulings:
            page.assume(rulings.ORDER_ASSUMED)
    page.say(*(massive_text(one.name, one.fortitude_dc) for one in result.targets))
    if (owing := [typed(one.name) for one in result.targets if one.owed]) and not call.may.ask:
        totals = ",".join(f"{name}=N" for name in owing)
        line = f"mj owed {totals}" if call.shared.apply else totals
        page.note(_("Give the players' totals with: {line}", line=line))
    if not types:
        page.note(_("With no --type, the damage meets no immunity, resistance or vulnerability."))


def _risks(record: Sequence[object]) -> Iterator[str]:
    """For each target, what its lack of a body has done."""
    text = ""
    for roll, fact in pairwise(record):
        if isinstance(roll, Roll) and isinstance(fact, Risked):
            text = no_body_text(roll, fact)
        elif isinstance(fact, Reached):
            yield text
            text = ""


def command(own_rulings: Sequence[Ruling], tables: Sequence[str], **more: Any) -> Command:
    return Command(
        area,
        _show,
        title=N_("Damage to an area"),
        summary=N_("Damage to several fighters, who each save."),
        details=[
            N_(
                "The damage is rolled once, then each target's save in the order of the cast; the dead roll nothing. "
                "A save halves it, and then it meets each one's defences against its --type."
            ),
            N_(
                "A player owes that save, unless the line has its total: ana=17, bo=nat1. With -a, their damage waits "
                "for mj owed, and until then their value is null. --odds and --times roll for everybody."
            ),
        ],
        value=N_("the hit points that each target loses."),
        examples=["area 3d6 gobelin --dc 14 --type fire -a", "area 2d6 ogre,gob1 --dc 13 --save fortitude --negates"],
        parameters=[
            argument(N_("DAMAGE"), N_("The dice, or a number."), DICE),
            TARGETS,
            option("--dc --dd", N_("The DC of the save.")),
            option("--save --sauvegarde", N_("Which save; Reflex unless given."), Choice(KINDS), N_("SAVE")),
            option("--type", N_("The type of the damage, like fire."), DAMAGE_TYPES, N_("TYPE"), name="types"),
            flag("--negates --annule", N_("A save leaves no damage at all.")),
        ],
        checks=[_check],
        errors=TOTALS_HINT,
        words={**KINDS.words, **DEFENCES, "damage": N_("damage"), "base": ""},
        rulings=[*rulings.AREA, SAVE_RULING, *own_rulings],
        keywords="fireball boule evasion",
        tables=tables,
        **more,
    )
