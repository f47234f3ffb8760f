"""Show the record of a rule: its rolls, and the facts that it noted between them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from meneuse.cli.language import _, _n
from meneuse.cli.output.page import Page
from meneuse.cli.output.phrases import number
from meneuse.rules.dice import Pool, Roll
from meneuse.rules.dice.base import Worked
from meneuse.rules.dice.pool import Die
from meneuse.rules.facts import Added, Round, Term

Fact = TypeVar("Fact")

MOST_FACES = 50

_VIEWS: dict[type, Callable[[Page, Any], None]] = {}


def shows(kind: type[Fact]) -> Callable[[Callable[[Page, Fact], None]], Callable[[Page, Fact], None]]:
    """Register the view of one type of fact."""

    def register(view: Callable[[Page, Fact], None]) -> Callable[[Page, Fact], None]:
        _VIEWS[kind] = view
        return view

    return register


def replay(page: Page) -> None:
    """The rolls of one expression make one step."""
    steps: list[Any] = []
    for entry in page.record:
        if isinstance(entry, Worked):
            start = len(steps) - entry.rolls
            steps[start:] = [(entry, steps[start:])]
        else:
            steps.append(entry)
    for step in steps:
        if isinstance(step, tuple):
            _show_worked(page, *step)
        else:
            _VIEWS[type(step)](page, step)


def _roll_label(page: Page, purpose: str, dice: object) -> str:
    name = page.word(purpose)
    if page.in_round:
        return name
    return f"{name}, {dice}" if name else str(dice)


@shows(Roll)
def _show_roll(page: Page, roll: Roll) -> None:
    shown, total = faces(roll), number(roll.total)
    dice = f"d{roll.dice.sides}" if str(roll.dice) in ("1d100", "1d20") else roll.dice
    page.step(
        _roll_label(page, roll.purpose, dice),
        total if shown == total else f"{shown} → {total}" if _is_sifted(roll) else f"{shown} = {total}",
    )


def _is_sifted(roll: Roll) -> bool:
    """Whether the total is anything but the sum of what is shown."""
    return roll.dice.traits.successes is not None


def _show_worked(page: Page, worked: Worked, rolls: Sequence[Roll]) -> None:
    from meneuse.cli.output.working import working

    shown, total = working(worked.expression, rolls), number(worked.total)
    expression = str(worked.expression).removesuffix(f" {worked.expression.label}")
    label = _roll_label(page, worked.purpose, expression) if rolls else page.word(worked.purpose)
    page.step(label, total if shown == total else f"{shown} {'→' if any(c in shown for c in '<>=≤≥') else '='} {total}")


def faces(roll: Roll, most: int = MOST_FACES) -> str:
    """`2 + 5 + 6`. A dropped die is in brackets, `1→4` was rerolled, and `6!2` exploded."""
    if not roll.faces:
        return number(roll.total)
    dice = roll.dice._explain(roll.faces)
    shown = [_die(die, roll.dice, len(dice) > 1) for die in dice[:most]]
    if len(dice) > most:
        shown.append("… " + _n("{n} more", "{n} more dice", len(dice) - most))
    return (", " if _is_sifted(roll) else " + ").join(shown).replace("+ −", "− ")


def _die(die: Die, pool: Pool, among_others: bool) -> str:
    traits = pool.traits
    text, rerolled = "", False
    for face in die.faces[: min(len(die.faces) - 1, MOST_FACES)]:
        reroll = traits.reroll and traits.reroll.holds(pool._worth(face)) and not (rerolled and traits.reroll_once)
        rerolled = bool(reroll)
        text += number(face) + ("→" if reroll else "!")
    text += ("…" if len(die.faces) > MOST_FACES + 1 else "") + number(die.faces[-1])
    folded = any(face > pool.sides for face in die.faces)
    if folded or (die.value in (traits.floor, traits.ceiling) and die.value != die.faces[-1]):
        text += f"→{number(die.value)}"
    if not die.kept:
        return f"({text})"
    return f"{text}*" if among_others and traits.successes and traits.successes.holds(die.value) else text


@shows(Added)
def _show_sum(page: Page, added: Added) -> None:
    page.step(page.word(added.purpose), sum_text(page, added.terms))


def sum_text(page: Page, terms: Sequence[Term]) -> str:
    """`65 − 20 (darkness) = 45`. A source whose word is empty goes without saying."""
    text = ""
    for term in terms:
        text += f" {'−' if term.amount < 0 else '+'} {abs(term.amount)}" if text else number(term.amount)
        text += f" ({name})" if (name := page.word(term.source)) else ""
    return f"{text} = {number(sum(term.amount for term in terms))}" if len(terms) > 1 else text


@shows(Round)
def _show_round(page: Page, fact: Round) -> None:
    page.rounds += 1
    name = _("round") if fact.unit == "round" else page.word(fact.unit)
    page.begin_round(f"{name} {page.rounds}")
