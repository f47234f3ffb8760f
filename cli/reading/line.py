"""A command's parameters as a Typer command, which splits the words of a line between them."""

import inspect
import re
from collections import deque
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any, cast

import typer
from msgspec import Struct
from typer.core import TyperCommand

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.reading.kinds import Kind, Parameter
from meneuse.cli.reading.numbers import commas_hint
from meneuse.cli.wording.phrases import suggestion
from meneuse.tables import Tables

# A number or an expression may start with a minus: -20, -1d4, -d4, -(1+2), -max(1,2).
_OPTION = re.compile(r"-(?:-.|(?![dD][0-9%fF]|(?:min|max|floor|ceil|round)\()[a-zA-Z?])", re.DOTALL)


class Line(Struct):
    """The words of each parameter that was given, by its name.

    `surplus` is about words that fit nowhere. It waits until the others are read, since a fault there explains it.
    """

    own: dict[str, list[str]] = {}
    shared: dict[str, list[str]] = {}
    surplus: Refusal | None = None

    @property
    def may_have_range(self) -> bool:
        """Other lines are spared the import of what reads one."""
        return any(".." in word for words in self.own.values() for word in words)


def is_option(word: str) -> bool:
    return word.startswith("-") and _OPTION.match(word) is not None


def has_flag(words: Sequence[str], flags: Sequence[str]) -> bool:
    """For the flags that are needed before the line can be read."""
    return any(word in flags for word in takewhile("--".__ne__, words))


class LineCommand(TyperCommand):
    """Typer's parser gives each parameter its words. They become values later, once the scene has filled the gaps.

    A context's `obj` has the line's `tables`, since a name of several words may be one of a house rule.
    """

    own: Sequence[Parameter]
    options: dict[str, Parameter]
    # By the names that Typer knows them under, with whether each is the command's own.
    declared: dict[str, tuple[Parameter, bool]]

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.params["line"] = self.split(args, ctx.obj.tables)
        return []

    def invoke(self, ctx: Any) -> Line:
        return cast(Line, ctx.params["line"])

    def split(self, words: Sequence[str], tables: Tables) -> Line:
        try:
            given, _extra, _order = self._parser.parse_args(self._for_typer(words, tables))
        except typer.TyperException as error:
            raise unknown_option(getattr(error, "option_name", ""), list(self.options)) from None
        line, positional = Line(), given.pop("words")
        for name, texts in given.items():
            option, is_own = self.declared[name]
            (line.own if is_own else line.shared)[option.name] = _once(option, texts) if option.kind else []
        _assign(line, deque(positional or ()), [argument for argument in self.own if not argument.flags], tables)
        return line

    @cached_property
    def _parser(self) -> Any:
        """It is kept, since making it takes as long as all the rest of a batch's line."""
        return self.make_parser(typer.Context(self))

    def _for_typer(self, words: Sequence[str], tables: Tables) -> list[str]:
        """Typer would take `-1d4+3` for options, and only one word of `--while à terre` for the value."""
        waiting, named, positional = deque(words), list[str](), list[str]()
        while waiting and (word := waiting.popleft()) != "--":
            if not is_option(word):
                positional.append(word)
                continue
            flag, equals, value = word.partition("=")
            flags = flags_in(flag)
            if flag[1] != "-" and not self.options.keys() >= set(flags):
                raise unknown_option(flag, list(self.options))  # Typer would read `-dice` as `-d ice`
            if not (option := self.options.get(flags[-1])) or not option.kind:
                if option and equals:
                    raise Refusal("usage", _("{option} takes no value.", option=flag))
                named.append(word)
                continue
            if equals:
                waiting.appendleft(value)
            elif not waiting or waiting[0] in self.options or waiting[0].startswith("--"):
                message = _("{option} needs a value:", option=flags[-1])
                raise Refusal("usage", f"{message} {_as_clause(option)}")
            named += [flag, _take_value(option.kind, waiting, tables)]
        return [*named, "--", *positional, *waiting]


def line_command(name: str, own: Sequence[Parameter], shared: Sequence[Parameter], summary: str = "") -> LineCommand:
    """Typer makes a command from a function's signature. An option of the command's own wins over a shared one."""
    options = {flag: option for option in (*shared, *own) for flag in option.flags}
    declared: dict[str, tuple[Parameter, bool]] = {}
    taken = [_keyword("words", list[str], typer.Argument(None))]
    for place, option in enumerate((*shared, *own)):
        if flags := [flag for flag in option.flags if options[flag] is option]:
            declared[key := f"option_{place}"] = option, place >= len(shared)
            info = typer.Option(None, *flags, help=option.help, metavar=option.metavar or None)
            taken.append(_keyword(key, list[str] if option.kind else bool, info))

    def takes(**_given: object) -> None: ...

    takes.__signature__ = inspect.Signature(taken)  # type: ignore[attr-defined]
    app = typer.Typer(add_completion=False)
    app.command(name, cls=LineCommand, help=summary, add_help_option=False)(takes)
    command = cast(LineCommand, typer.main.get_command(app))
    command.own, command.options, command.declared = own, options, declared
    return command


def flags_in(flag: str) -> list[str]:
    """`-qe` is `-q` and `-e`."""
    return [flag] if flag.startswith("--") else [f"-{letter}" for letter in flag[1:]]


def _keyword(name: str, annotation: object, default: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _take_value(kind: Kind, waiting: deque[str], tables: Tables) -> str:
    first = waiting.popleft()
    if not waiting or is_option(waiting[0]):
        return first
    following = list(takewhile(lambda word: word != "--" and not is_option(word), waiting))
    return " ".join([first, *(waiting.popleft() for _more in range(kind.span([first, *following], tables) - 1))])


def _once(option: Parameter, texts: list[str]) -> list[str]:
    if option.kind and option.kind.several:
        return texts
    if len(set(texts)) > 1 and option.name != "lang":
        raise Refusal("usage", _("{option} is given twice: keep one.", option=option.label))
    return texts[:1]


def _assign(line: Line, words: deque[str], arguments: list[Parameter], tables: Tables) -> None:
    for argument in arguments:
        if words and argument.kind:
            count = len(words) if argument.kind.several else argument.kind.span(list(words), tables)
            taken = [words.popleft() for _word in range(count)]
            if taken:
                line.own[argument.name] = taken if argument.kind.several else [" ".join(taken)]
    if words:
        message = _("“{word}” is one argument too many.", word=words[0])
        if "dice" in line.shared and words[0].lstrip("t").isdigit():
            message += " " + commas_hint()
        elif arguments:
            expected = " ".join(argument.label for argument in arguments)
            message += " " + _("The command takes {names}.", names=expected)
        line.surplus = Refusal("usage", message)


def unknown_option(flag: str, known: list[str]) -> Refusal:
    message = _("There is no option {option} here.", option=flag)
    hint = suggestion(flag, known) or _("--help lists the options.")
    return Refusal("unknown-option", f"{message} {hint}")


def missing(parameter: Parameter) -> Refusal:
    name = f"{parameter.label} {_(parameter.metavar)}" if parameter.flags else parameter.label
    message = _("{name} is missing:", name=name)
    return Refusal("missing-argument", f"{message} {_as_clause(parameter)}", argument=parameter.key)


def _as_clause(parameter: Parameter) -> str:
    text = _(parameter.help)
    return text[0].lower() + text[1:] if text[1:2].islower() or text[1:2] in "' " else text
