import re
from collections.abc import Sequence
from typing import Any

from meneuse.cli.declare import N_, Call, Command, Failing, Known, Refusal, Role, _, argument, at_most_one, option
from meneuse.cli.errors import lacking
from meneuse.cli.output import Page, Tone, capital, number
from meneuse.cli.reading.dice import Notation
from meneuse.rules import RuleError, dice
from meneuse.rules.dice.annotated import unlabelled
from meneuse.rules.dice.expression import parts
from meneuse.rules.dice.nodes import Comparison
from meneuse.rules.dice.pool import FOLDED_SIDES
from meneuse.rules.roll import Outcome, roll
from meneuse.rules.versus import Versus, versus, versus_odds
from meneuse.tables import Tables

_OPERAND = r"[0-9({]|[dD][0-9%fF]|(?:min|max|floor|ceil|round)\("
_TONES: dict[str, Tone] = {"win": "good", "tie": "neutral", "loss": "bad"}


class _Joined(Notation):
    several = True
    dash = "text"

    def read(self, text: str, tables: Tables) -> dice.Expression:
        return dice.parse(text)

    def piped(self, words: Sequence[str]) -> bool:
        """After an operand, as in `2d6 - 1`, it is a minus."""
        place = words.index("-")
        return place == 0 or words[place - 1][-1:] in "+*x×/("


class _Opposing(_Joined):
    several = False

    def span(self, words: Sequence[str], tables: Tables) -> int:
        """All of `1d12 + 2 axe`, or its end would join our side. It stops where ours begins: `--vs 1d12 2d6`."""
        starts = (place for place in range(1, min(len(words), 100)) if re.match(_OPERAND, words[place]))
        ends = (end for end in (len(words), *starts) if _is_whole(" ".join(words[:end])))
        return next(ends, len(words))


def _is_whole(text: str) -> bool:
    try:
        return bool(re.fullmatch(r"\S+\.\.\S+", text) or dice.parse(text))
    except RuleError:
        return False


def _uncounted(one: Role[object]) -> str:
    own = one.native
    if not one.counted or own.game.check_change(own.fighter, own.health, "") is not None:
        return ""
    return _("{name} has conditions, which reach a characteristic here but no skill or roll.", name=one.name)


_SKILLS: Known[Any] = Known(lambda one: None, overridden=_uncounted, hindered=True)


def _roll(
    dice: dice.Dice, expression: dice.Expression, dc: int | None = None, vs: dice.Expression | None = None
) -> Outcome | Versus:
    return roll(dice, expression, dc=dc) if vs is None else versus(dice, expression, vs)


def _check(call: Call, expression: dice.Expression, dc: int | None, vs: dice.Expression | None) -> None:
    if call.shared.exit_status and dc is None and vs is None and not _is_test(expression):
        raise Refusal("usage", _("-e needs --dc N, --vs, or a comparison like 1d20ge15."))
    if call.shared.on is not None and vs is None:
        raise lacking("--on", "--vs")


def _total_of(expression: dice.Expression, dc: int | None, vs: dice.Expression | None) -> dice.Expression | None:
    return expression if dc is None and vs is None else None


def _weigh(call: Call, expression: dice.Expression, vs: dice.Expression | None) -> "dice.Distribution[str] | None":
    return None if vs is None else versus_odds(expression, vs, given=call.shared.dice or "")


def _fails(result: Outcome | Versus) -> bool:
    if isinstance(result, Versus):
        return result.outcome != "win"
    return result.total == 0 if result.success is None else not result.success


def show(
    page: Page, result: Outcome | Versus, expression: dice.Expression, dc: int | None, vs: dice.Expression | None
) -> None:
    total = _labelled(result.total, result.label)
    if isinstance(result, Versus):
        outcome, theirs = capital(page.word(result.outcome)), _labelled(result.vs_total, result.vs_label)
        verdict = _("{outcome}: {ours} against {theirs}", outcome=outcome, ours=total, theirs=theirs)
        page.verdict(verdict, _TONES[result.outcome])
    elif dc is None:
        page.verdict(total)
    elif result.success:
        page.verdict(_("Success: {total} against DC {dc}", total=total, dc=number(dc)), "good")
    else:
        page.verdict(_("Failure: {total} against DC {dc}", total=total, dc=number(dc)), "bad")
    page.steps()
    for side in filter(None, [expression, vs]):
        _warn_of_lookalikes(page, side)


def _labelled(total: int, label: str | None) -> str:
    return " ".join(filter(None, [number(total), label]))


def _is_test(expression: dice.Expression) -> bool:
    inner = unlabelled(expression)
    return isinstance(inner, Comparison) or (isinstance(inner, dice.Pool) and inner.traits.successes is not None)


def _warn_of_lookalikes(page: Page, expression: dice.Expression) -> None:
    for node in parts(expression):
        if isinstance(node, dice.Pool) and node.sides in FOLDED_SIDES and node.traits.kind == "fair":
            page.note(
                _(
                    "This d{sides} is fair; the homebrew's folded die is {count}d{sides}w.",
                    count=node.count,
                    sides=node.sides,
                )
            )
        elif isinstance(node, Comparison) and _is_bare_pool(node.left):
            notation = f"{node.left}cs{node.relation}{node.right}"
            page.note(_("This compares the total. To count the dice that match: '{notation}'.", notation=notation))


def _is_bare_pool(node: dice.Expression) -> bool:
    return isinstance(node, dice.Pool) and node.count > 1 and not node.traits.successes


COMMAND = Command(
    _roll,
    show,
    title=N_("Dice notation"),
    summary=N_("Roll any dice."),
    details=[
        N_(
            "Dice: 3d6, d20, d%, 4dF, (1d4)d6. Arithmetic: + - x /, brackets, min(a,b), max(a,b); / rounds down, "
            "but is exact inside floor(), ceil() and round(). {1d20,2d10}kh1 keeps among totals."
        ),
        N_(
            "Words after the expression are its label, and any term may carry a note: 1d8+3 slashing + 1d6 fire. "
            "adv or dis, right after the expression, takes the better or worse of two d20. With --who, a skill "
            "or a characteristic stands for its number: 1d20+stealth."
        ),
        N_(
            "After a group: kh3, kl1, dh1 and dl1 keep or drop the highest or lowest; e explodes, and a adds a "
            "separate die; ro1 rerolls once and r1 as often as needed; mi2 and ma5 bound each die; csge8 counts "
            "the dice of 8 or more, and f1 takes one away for each 1; w folds a d5, d7, d9 or d11."
        ),
        N_(
            "lt, le, gt and ge compare, and give 1 or 0. The signs < <= > >= ! and * work too, but a shell takes "
            "them for its own unless they are in single quotes."
        ),
        N_(
            "--vs rolls a second expression after ours, and the higher total wins. Skills named in it are those of "
            "--on, or else of --who."
        ),
    ],
    value=N_("the total; with --vs, win, tie or loss."),
    examples=[
        "roll 3d6+2",
        "roll 4d6kh3 -d 1,6,3,5",
        "roll 1d20+6 --dc 15 --odds",
        "roll 1d20+5 adv",
        "roll 2d6 --vs 1d12 --odds",
        "roll 5d10csge8",
        "roll '(1d4)d6*10'",
    ],
    parameters=[
        argument(N_("EXPRESSION"), N_("Dice, like 3d6+2."), _Joined(), who=_SKILLS),
        option("--dc --dd", N_("The total needed to succeed.")),
        option("--vs --contre", N_("The opponent's dice, or a number."), _Opposing(), who=_SKILLS, on=_SKILLS),
    ],
    fails=Failing(test=_fails, text=N_("a total below --dc, a tie or a loss against --vs, or else a total of 0")),
    words={
        "roll": "",
        "opponent": N_("opponent"),
        "success": N_("success"),
        "win": N_("win"),
        "tie": N_("tie"),
        "loss": N_("loss"),
    },
    odds=["success"],
    keywords="dice dés notation explode explosion keep garder reroll relance advantage avantage",
    checks=[at_most_one("dc", "vs"), _check],
    total_of=_total_of,
    weighs=_weigh,
)
