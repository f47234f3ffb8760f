"""The views of what any rule's record holds: rolls, sums and rounds."""

from meneuse.cli.language import _
from meneuse.cli.output.faces import faces, is_sifted
from meneuse.cli.output.page import Page, Working, shows, sum_text
from meneuse.cli.wording.phrases import number
from meneuse.rules.dice import Roll
from meneuse.rules.facts import Added, Round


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
        total if shown == total else f"{shown} → {total}" if is_sifted(roll) else f"{shown} = {total}",
    )


@shows(Working)
def _show_working(page: Page, step: Working) -> None:
    from meneuse.cli.output.working import working

    worked, rolls = step.worked, step.rolls
    shown, total = working(worked.expression, rolls), number(worked.total)
    expression = str(worked.expression).removesuffix(f" {worked.expression.label}")
    label = _roll_label(page, worked.purpose, expression) if rolls else page.word(worked.purpose)
    page.step(label, total if shown == total else f"{shown} {'→' if any(c in shown for c in '<>=≤≥') else '='} {total}")


@shows(Added)
def _show_sum(page: Page, added: Added) -> None:
    page.step(page.word(added.purpose), sum_text(page, added.terms))


@shows(Round)
def _show_round(page: Page, fact: Round) -> None:
    page.rounds += 1
    name = _("round") if fact.unit == "round" else page.word(fact.unit)
    page.begin_round(f"{name} {page.rounds}")
