"""What Tab may offer at each point of a line, as data that the three scripts follow alike."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from msgspec import Struct

from meneuse.cli import language
from meneuse.cli.declare.fighters import FIGHTERS
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.games import GAME_NAME, GAMES
from meneuse.cli.language import _
from meneuse.cli.reading.kinds import Kind, Parameter
from meneuse.cli.reading.shared import GAME, SHARED, VERSION
from meneuse.cli.run.root import ROOT
from meneuse.rules import RuleError
from meneuse.rules.names import fold, kebab
from meneuse.tables import Tables

# A slot says what fills a word: one of these, "file", "folder", or a menu's name, with a comma after it for a list.
# Or else it is `live:` and the kind of names that the scripts read from the user's files.
NOTHING, OPTIONS = "nothing", "options"

_PLAIN = re.compile(r"[a-z0-9][a-z0-9/-]*")
_LONGEST_SUMMARY = 200


class Row(Struct, frozen=True):
    """Words that share a summary. The `spare` ones are offered only when no other word of the menu fits."""

    words: tuple[str, ...]
    spare: tuple[str, ...]
    english: str
    french: str


class Place(Struct, frozen=True):
    """A group or a command.

    `options` are menus, and `takes` has the slot of each flag that takes a value. `arguments` are slots, the last of
    which repeats. `steps` has the place that a first argument leads to. For a command that follows the game,
    `games` has the place that stands for it in each other game, by the folded spellings of that game.
    """

    options: list[str]
    takes: dict[str, str]
    arguments: list[str]
    steps: dict[str, str]
    games: dict[str, str] = {}


class Grammar:
    """A line starts at the place `mj`. A menu that serves several places is named after the first."""

    def __init__(self, tables: Tables) -> None:
        self.places: dict[str, Place] = {}
        self.menus: dict[str, tuple[Row, ...]] = {}
        self._tables = tables
        self._names: dict[tuple[Row, ...], str] = {}
        self._add(ROOT, "mj")

    def _add(self, node: Node, name: str) -> None:
        if node.is_group:
            self._add_group(node, name)
            return
        others = {system: own for system, own in node.by_system.items() if own is not node}
        games = {fold(word): f"{name}.{system}" for system in others for word in (system, *GAMES[system].spellings)}
        self._add_command(node, name, games)
        for system, own in others.items():
            self._add_command(own, f"{name}.{system}", {})

    def _add_group(self, group: Node, name: str) -> None:
        steps = {"help": name, "aide": name} | _steps(group.children, name)
        options, takes = self._options(name, [] if group.path else [VERSION], early_options(group), self._tables)
        self.places[name] = Place(options, takes, [self._commands(group, name), NOTHING], steps)
        for child in group.children:
            self._add(child, f"{name}.{child.entry.name}")

    def _add_command(self, node: Node, name: str, games: dict[str, str]) -> None:
        parameters, own_tables = node.command.parameters, node.command.own_tables
        tables = own_tables(self._tables) if own_tables else self._tables
        arguments = [parameter for parameter in parameters if not parameter.flags]
        options, takes = self._options(name, [own for own in parameters if own.flags], node.shared_options, tables)
        if [argument.metavar for argument in arguments] == ["COMMAND"]:
            self._add_naming(ROOT, name, options, takes)
            return
        slots = [self._slot(argument, name, tables) for argument in arguments]
        slots = [OPTIONS if s == NOTHING and not a.required else s for s, a in zip(slots, arguments, strict=True)]
        if arguments and arguments[0].name == FIGHTERS.name:
            slots.insert(0, slots[0])
        if not (arguments and arguments[-1].kind and arguments[-1].kind.several):
            slots.append(OPTIONS)
        self.places[name] = Place(options, takes, slots, {}, games)

    def _add_naming(self, group: Node, name: str, options: list[str], takes: dict[str, str]) -> None:
        """For an argument that is itself a command: `schema trip` is refused, and `schema dnd trip` is not."""
        groups = [child for child in group.children if child.is_group]
        self.places[name] = Place(options, takes, [self._commands(group, name), OPTIONS], _steps(groups, name))
        for child in groups:
            self._add_naming(child, f"{name}.{child.entry.name}", options, takes)

    def _commands(self, group: Node, place: str) -> str:
        return self._menu(f"{place}:commands", map(_command_row, group.children))

    def _options(
        self, place: str, own: Sequence[Parameter], shared: Sequence[Parameter], tables: Tables
    ) -> tuple[list[str], dict[str, str]]:
        parts = {"options": own, "shared": shared}
        menus = [self._menu(f"{place}:{part}", map(_option_row, found)) for part, found in parts.items() if found]
        slots = [(option, self._slot(option, place, tables)) for option in (*shared, *own) if option.kind]
        return menus, {flag: slot for option, slot in slots for flag in option.flags}

    def _slot(self, parameter: Parameter, place: str, tables: Tables) -> str:
        kind = GAME_NAME if parameter is GAME else parameter.kind
        assert kind
        if kind.path:
            return kind.path
        if kind.live:
            return f"live:{kind.live},"
        rows = _value_rows(kind, tables)
        label = parameter.flags[0] if parameter.flags else f"_{parameter.key}"
        return self._menu(f"{place}:{label}", rows) + "," * kind.several if rows else NOTHING

    def _menu(self, name: str, rows: Iterable[Row]) -> str:
        menu = tuple(rows)
        name = self._names.setdefault(menu, name)
        self.menus[name] = menu
        return name


def early_options(group: Node) -> list[Parameter]:
    """Those that may come before the name of one of its commands."""
    taken = {option for node in group.walk() for option in node.shared_options}
    return [option for option in SHARED if option in taken]


def _steps(nodes: Sequence[Node], place: str) -> dict[str, str]:
    return {
        spelling: f"{place}.{node.entry.name}"
        for node in nodes
        for name in (node.entry.name, *node.entry.aliases)
        for spelling in (name, kebab(name))
    }


def _command_row(node: Node) -> Row:
    name, aliases = node.entry.name, [kebab(alias) for alias in node.entry.aliases]
    # An alias that only lengthens the name would stop Tab short of the space after it.
    words = (name, *(alias for alias in aliases[:1] if not alias.startswith(name)))
    spare = tuple(dict.fromkeys(alias for alias in aliases if alias not in words))
    return Row(words, spare, *_summaries(partial(_, node.summary)))


def _option_row(option: Parameter) -> Row:
    long = tuple(flag for flag in option.flags if flag.startswith("--"))
    return Row(long, tuple(flag for flag in option.flags if flag not in long), *_summaries(partial(_, option.help)))


def _value_rows(kind: Kind, tables: Tables) -> list[Row]:
    """A house rule's names may be any text: they are respelt, and left out if the command could not read that."""
    found: dict[str, list[str]] = {}
    for code in language.LANGUAGES:
        with language.speaking(code):
            for offer in kind.offers(tables):
                word = offer.word if _PLAIN.fullmatch(offer.word) else kebab(offer.word)
                found.setdefault(word, []).append(_one_line(offer.summary))
    words = [word for word in found if word and _is_read(word, kind, tables)]
    alike = groupby(words, lambda word: (found[word][0], found[word][-1]))
    return [Row(tuple(group), (), *summaries) for summaries, group in alike]


def _is_read(word: str, kind: Kind, tables: Tables) -> bool:
    try:
        kind.read_words([word], tables)
    except (Refusal, RuleError):
        return False
    return True


def _summaries(speak: Callable[[], str]) -> list[str]:
    texts = []
    for code in language.LANGUAGES:
        with language.speaking(code):
            texts.append(_one_line(speak()))
    return texts


def _one_line(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_SUMMARY])
    return " ".join(printable.split())
