"""The d20, risks and damage, as the commands of both games show them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from meneuse.cli.declare import filled
from meneuse.cli.games.d20.views.condition_names import PUBLISHED, SOURCES, condition_name, source_name
from meneuse.cli.output import N_, Page, _, listed, number, percent, shows, sum_text
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.d20.rolls import Checked, Risked
from meneuse.rules.dice import Expression, Roll
from meneuse.rules.dice.base import Announced, Worked
from meneuse.rules.facts import LABELLED, Added, Term

UNPRINTED = N_("The text does not cover this, and the game's reference document does.")
SAVE_RULING = filled(N_("A natural 1 fails a save, and a natural 20 makes it."), PUBLISHED)
_OWN_BONUSES = ("attack-bonus", "save-bonus", "cmb", "bonus", "concentration-bonus")


class _Step(Struct, frozen=True):
    """A step of the record, worded with what its neighbour or the tables know."""

    label: str
    text: str


def show_steps(page: Page, first_round: int = 1) -> None:
    """`page.steps()`, with each d20 added to its modifiers, and the conditions in each sum named."""
    steps: list[object] = []
    announced = any(
        isinstance(one, Checked) and one.announced and one.announced.total is not None for one in page.record
    )
    for entry in page.record:
        if isinstance(entry, Checked) and entry.announced:
            steps.append(_Step(_("announced"), check_text(None, entry)))
        elif isinstance(entry, Checked):
            roll = steps.pop()
            assert isinstance(roll, Roll)
            word, text = page.word(roll.purpose), check_text(roll.total, entry)
            steps.append(_Step(f"{word}, d20", f"{word} {text}" if roll.purpose == "second-save" else text))
        elif isinstance(entry, Added) and announced and entry.purpose in _OWN_BONUSES:
            note_terms_counted(page, entry.terms[1:])
        elif isinstance(entry, Added):
            steps += [_Step(page.word(entry.purpose), named_sum(page, entry.terms))] * (len(entry.terms) > 1)
        else:
            steps.append(entry)
    record, page.record = page.record, steps
    page.steps(first_round)
    page.record = record


def checks_in(record: Sequence[object]) -> Iterator[tuple[int | None, Checked]]:
    """Each d20 against a number, with its face unless it was announced."""
    for before, fact in pairwise([None, *record]):
        if isinstance(fact, Checked):
            yield before.total if isinstance(before, Roll) and not fact.announced else None, fact


def workings(record: Sequence[object]) -> Iterator[tuple[str, str]]:
    """The purpose of each roll, and its faces within its expression."""
    from meneuse.cli.output.working import working

    found: list[tuple[str, Expression, list[Roll]]] = []
    for entry in record:
        if isinstance(entry, Roll):
            found.append((entry.purpose, entry.dice, [entry]))
        elif isinstance(entry, Worked):
            start = len(found) - entry.rolls
            found[start:] = [(entry.purpose, entry.expression, [rolls[0] for *_rest, rolls in found[start:]])]
    return ((purpose, working(expression, rolls)) for purpose, expression, rolls in found)


def announced_text(said: Announced) -> str:
    if said.total is None:
        return _("critical hit") if said.critical else _("natural {face}", face=said.natural)
    sum_so_far = f"{number(said.total - said.added)} {'−' if said.added < 0 else '+'} {abs(said.added)} = "
    return sum_so_far * bool(said.added) + number(said.total)


def check_text(face: int | None, check: Checked, named: str = "") -> str:
    """`named` are its modifiers, as `terms_text` writes them."""
    total = (face or 0) + sum(check.modifiers)
    added = named or "".join(f" {'−' if amount < 0 else '+'} {abs(amount)}" for amount in check.modifiers if amount)
    text = announced_text(check.announced) if check.announced else f"{face}{added} = {number(total)}" if added else face
    if check.against_ac:
        text = _("{total} against AC {ac}", total=text, ac=number(check.target))
    else:
        text = _("{total} against DC {dc}", total=text, dc=number(check.target))
    outcome = _("success") if check.success else _("failure")
    if not check.announced and check.success != (total >= check.target):
        outcome += " " + _("(natural {face})", face=face)
    return f"{text}, {outcome}"


def note_terms_counted(page: Page, terms: Iterable[Term], whose: str = "") -> None:
    """What an announced total is taken to hold, so that the game master can ask."""
    names = dict.fromkeys(filter(None, (term_name(page, term) for term in terms if term.amount)))
    if names:
        note = _("Taken as counted in what was announced: {names}.", names=listed(names))
        page.note(f"{whose} · {note}" if whose else note)


def terms_text(page: Page, terms: Sequence[Term]) -> str:
    """` + 2 (flanking) − 2 (shaken)`."""
    named = ((term.amount, term_name(page, term)) for term in terms)
    return "".join(f" {'−' if n < 0 else '+'} {abs(n)}" + f" ({name})" * bool(name) for n, name in named)


def named_sum(page: Page, terms: Sequence[Term]) -> str:
    return sum_text(page, [Term(LABELLED + term_name(page, term), term.amount) for term in terms])


def term_name(page: Page, term: Term) -> str:
    known = term.source in SOURCES or term.source in page.tables[ConditionTable].conditions
    if known:
        return source_name(term, page.tables)
    if (word := page.word(term.source)) != term.source.removeprefix(LABELLED):
        return word
    from meneuse.cli.games.d20.views.ability_names import ability_name

    return ability_name(word)


def show_conditions(page: Page, label: str, conditions: Sequence[str]) -> None:
    if conditions:
        page.row(label, listed(condition_name(key, page.tables) for key in conditions))


def effort_text(hp_lost: int, fighter: Fighter | None = None) -> str:
    """Empty for a creature that is not disabled. A trait may keep it from dying."""
    if not hp_lost:
        return ""
    if fighter and fighter.at("status"):
        return _("It then loses {hp} hp for the effort.", hp=hp_lost)
    return _("Disabled, it then loses {hp} hp for the effort and is dying, unless this healed it.", hp=hp_lost)


def ask_for_score(page: Page, option: str) -> None:
    page.note(_("Counted from a score of 10: give {options} for the real one.", options=option))


@shows(_Step)
def _show_step(page: Page, step: _Step) -> None:
    page.step("" if page.in_round else step.label, step.text)


@shows(Risked)
def _show_risk(page: Page, risk: Risked) -> None:
    page.extend(_("against a risk of {chance}", chance=percent(risk.chance)), " ")
    page.extend(_("failure") if risk.failed else _("risk avoided"))
