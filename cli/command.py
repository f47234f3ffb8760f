"""What a command module declares: its function, and everything that help, lookups and schemas say of it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from types import UnionType
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, Union, get_args, get_origin

import typer
from msgspec import Struct

from meneuse.cli.errors import Refusal, clash
from meneuse.cli.language import Words, _
from meneuse.cli.lore import Ruling, Topic
from meneuse.cli.roles import Roles
from meneuse.tables import Table, Tables

if TYPE_CHECKING:
    from meneuse.cli.output.page import Page
    from meneuse.cli.output.terminal import Terminal
    from meneuse.cli.reading.parameters import Parameter
    from meneuse.cli.reading.shared import Shared
    from meneuse.cli.tree import Node
    from meneuse.rules.dice import Dice, Expression


class Result(Protocol):
    @property
    def value(self) -> object: ...


R = TypeVar("R", bound=Result)


class Plan(Struct, Generic[R], frozen=True):
    """A rule with all its arguments but the dice, and the view of its result.

    If the value is just the total of some dice, `total_of` names them, and repetitions skip the rule.
    """

    rule: Callable[[Dice], R]
    show: Callable[[Page, R], None]
    total_of: Expression | None = None


class Answer(Struct, Generic[R], frozen=True):
    """A result that is already there, and its view. A command with `own_dice` adds their record and seed."""

    result: R
    show: Callable[[Page, R], None]
    record: list[object] = []
    seed: int | None = None


class Printout(Struct, Generic[R], frozen=True):
    """A result whose `text` is a file's, and so is written as it is. With `json`, that stands for the envelope."""

    result: R
    text: str
    json: object = None

    def show(self, page: Page, result: R) -> None:
        page.verbatim(self.text)


class Job(Struct, frozen=True):
    """Work that writes its own output, and gives the exit status."""

    run: Callable[[Terminal], int]


class Call(typer.Context):
    """What a command's function is told besides its own arguments.

    `given` are the parameters that the line has, and `filled` those that the scene supplied.
    """

    node: Node
    words: Sequence[str]
    tables: Tables
    shared: Shared
    parameters: Mapping[str, Parameter]
    given: Collection[str]
    filled: Collection[str]

    def knows(self, name: str) -> bool:
        return name in self.given or name in self.filled

    def needs(self, needed: str, *dependants: str) -> None:
        """Refuse a parameter that would do nothing without another. Names are those of the function's parameters."""
        for name in dependants:
            if name in self.given and not self.knows(needed):
                first, second = self.parameters[name].label, self.parameters[needed].label
                raise Refusal("usage", _("{first} needs {second}.", first=first, second=second))

    def at_most_one(self, *names: str) -> None:
        labels = [self.parameters[name].label for name in names if name in self.given]
        if len(labels) > 1:
            raise clash(labels[0], labels[1])


class Failing(Struct, frozen=True):
    """When `-e` gives the exit status 1: on one of some values, or else on a test that `text` describes."""

    values: tuple[str, ...] = ()
    test: Callable[[Any], bool] | None = None
    text: str = ""

    def holds(self, result: Result) -> bool:
        return self.test(result) if self.test else result.value in self.values

    def describe(self) -> str:
        return _(self.text) or ", ".join(self.values)


class Command:
    """Decorates a command's function: `@Command(...)`, then `def run(call: Call, …) -> Plan[Result]`.

    - `title` names the rule, `summary` is one line, `details` are paragraphs, and `value` says what the value is.
    - `examples` are lines to type, less their `mj`. A test runs them.
    - `words` word the ids in the record and the value. A chart keeps their order.
    - `odds` are the fields of the result, besides the value, that `--odds` reports; each needs a word.
    - `errors` word the rule's own `RuleError` codes.
    - `writes` is for a command that may write a file, which a batch must be allowed to do.
    - `own_dice` is for one that rolls as it makes a change, and so has neither odds nor repetition.
    - `uses_scene` gives `--scene` to a command that is no game's rule.
    - `roles` say what `--who` and `--on` fill in, and what `--apply` records.
    - `headings`, `keywords` and `tables` are as in `Topic`.
    """

    function: Callable[..., Any]

    def __init__(
        self,
        *,
        system: str | None = None,
        title: str = "",
        summary: str,
        details: Sequence[str] = (),
        value: str = "",
        examples: Sequence[str],
        fails: Failing | None = None,
        words: Words | None = None,
        odds: Sequence[str] = (),
        errors: Mapping[str, str] | None = None,
        rulings: Sequence[Ruling] = (),
        headings: Sequence[str] = (),
        keywords: str = "",
        tables: Sequence[type[Table]] = (),
        topics: Sequence[Topic] = (),
        writes: bool = False,
        own_dice: bool = False,
        uses_scene: bool = False,
        roles: Roles | None = None,
    ) -> None:
        self.system = system
        self.title = title
        self.summary = summary
        self.details = details
        self.value = value
        self.examples = examples
        self.fails = fails
        self.words = words or {}
        self.odds = odds
        self.errors = errors or {}
        self.rulings = rulings
        self.headings = headings
        self.keywords = keywords
        self.tables = tables
        self.topics = topics
        self.writes = writes
        self.own_dice = own_dice
        self.uses_scene = uses_scene or system is not None
        self.roles = roles or Roles()

    def __call__(self, function: Callable[..., Any]) -> Command:
        self.function = function
        return self

    @cached_property
    def outcomes(self) -> tuple[Any, ...]:
        """Each `Plan[…]`, `Answer[…]`, `Printout[…]` or `Job` that the function may return."""
        returned = self.function.__annotations__["return"]
        origin: object = get_origin(returned)
        return get_args(returned) if origin in (Union, UnionType) else (returned,)

    @cached_property
    def rolls(self) -> bool:
        return any(get_origin(outcome) is Plan for outcome in self.outcomes)
