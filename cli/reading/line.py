"""Split the words of a line between a command's options and arguments."""

import re
import sys
from collections import deque
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.reading.kinds import Kind
from meneuse.cli.reading.numbers import commas_hint
from meneuse.cli.reading.parameters import Parameter
from meneuse.cli.wording.phrases import headed
from meneuse.cli.wording.suggestions import suggestion
from meneuse.rules import RuleError
from meneuse.tables import Tables

STANDARD_INPUT = "-"
_DASHES = ("—", "–", "−", "‒", "―", "‑", "‐")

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


def split_line(words: Sequence[str], own: Sequence[Parameter], shared: Sequence[Parameter], tables: Tables) -> Line:
    line = Line()
    options = {flag: (option, line.shared) for option in shared for flag in option.flags}
    options.update({flag: (option, line.own) for option in own for flag in option.flags})
    waiting = deque(words)
    positional: list[str] = []
    while waiting:
        word = waiting.popleft()
        if word == "--":
            positional.extend(waiting)
            break
        if not is_option(word):
            positional.append(word)
            continue
        flag, equals, value = word.partition("=")
        if flag not in options:
            waiting.extendleft(reversed(_unbundle(word, flag, list(options))))
            continue
        option, texts = options[flag]
        if option.kind is None:
            if equals:
                raise Refusal("usage", _("{option} takes no value.", option=flag))
            texts[option.name] = []
            continue
        if equals:
            waiting.appendleft(value)
        elif not waiting or waiting[0] in options or waiting[0].startswith("--"):
            message = _("{option} needs a value:", option=flag)
            raise Refusal("usage", f"{message} {_as_clause(option)}")
        _add(texts, option, _take_value(option.kind, waiting, tables))
    _assign(line, deque(positional), [argument for argument in own if not argument.flags], tables)
    return line


def _unbundle(word: str, flag: str, known: list[str]) -> list[str]:
    """`-qe` is `-q -e`."""
    flags = [f"-{letter}" for letter in word[1:]]
    if not all(flag in known for flag in flags):
        raise unknown_option(flag, known)
    return flags


def _take_value(kind: Kind, waiting: deque[str], tables: Tables) -> str:
    first = waiting.popleft()
    if not waiting or is_option(waiting[0]):
        return first
    following = list(takewhile(lambda word: word != "--" and not is_option(word), waiting))
    return " ".join([first, *(waiting.popleft() for _more in range(kind.span([first, *following], tables) - 1))])


def _add(texts: dict[str, list[str]], option: Parameter, text: str) -> None:
    if option.kind and option.kind.several:
        texts.setdefault(option.name, []).append(text)
    elif texts.setdefault(option.name, [text]) != [text] and option.name != "lang":
        message = _("{option} is given twice: keep one.", option=option.label)
        raise Refusal("usage", message)


def _assign(line: Line, words: deque[str], arguments: list[Parameter], tables: Tables) -> None:
    for argument in arguments:
        if words and argument.kind:
            count = len(words) if argument.kind.several else argument.kind.span(list(words), tables)
            taken = [words.popleft() for _word in range(count)]
            line.own[argument.name] = taken if argument.kind.several else [" ".join(taken)]
    if words:
        message = _("“{word}” is one argument too many.", word=words[0])
        if "dice" in line.shared and words[0].lstrip("t").isdigit():
            message += " " + commas_hint()
        elif arguments:
            expected = " ".join(argument.label for argument in arguments)
            message += " " + _("The command takes {names}.", names=expected)
        line.surplus = Refusal("usage", message)


def read_parameter(parameter: Parameter, words: list[str], tables: Tables, notes: list[str] | None = None) -> object:
    """Its value, or a refusal that names it. Any remarks on how it was read are added to `notes`."""
    assert parameter.kind
    if STANDARD_INPUT in words and parameter.kind.piped(words):
        from meneuse.cli.reading.piped import piped_words

        place = words.index(STANDARD_INPUT)
        piped = piped_words(parameter.label)
        words = [*words[:place], *(piped if parameter.kind.several else [" ".join(piped)]), *words[place + 1 :]]
    try:
        value = parameter.kind.read_words(words, tables)
    except (Refusal, RuleError) as error:
        raise naming(parameter, error) from None
    if notes is not None:
        notes += parameter.kind.remarks(" ".join(words))
    return value


def is_no_score(parameter: Parameter, words: list[str]) -> bool:
    """Whether it is the books' dash. A hyphen is one too, when no pipe could stand for it."""
    if not parameter.kind or parameter.kind.dash == "text" or len(words) != 1:
        return False
    return words[0].strip() in _DASHES or (words[0] == STANDARD_INPUT and bool(sys.stdin) and sys.stdin.isatty())


def naming(parameter: Parameter, error: Refusal | RuleError) -> Refusal:
    from meneuse.cli.wording.faults import worded

    refusal = error if isinstance(error, Refusal) else worded(error, None)
    refusal.message = headed(parameter.label, refusal.message)
    refusal.details["argument"] = parameter.key
    return refusal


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
