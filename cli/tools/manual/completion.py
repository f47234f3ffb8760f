"""A completion script is the grammar, as two functions of data, two readers, then the shell's own driver."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

from meneuse.cli.tools.manual.grammar import Grammar, Place, Row
from meneuse.cli.tools.manual.shells import Shell, quoted

_NOTICE = "# Completion for mj, written by `mj completion {shell}` from its commands and tables. Do not edit.\n"

# The words to put in each of some variables, as lines of words.
Settings = Mapping[str, Sequence[Iterable[str]]]


def script(shell: Shell, grammar: Grammar) -> str:
    places = {name: _place(place) for name, place in grammar.places.items()}
    menus = {name: _menu(rows, shell) for name, rows in grammar.menus.items()}
    parts = [
        "#compdef mj\n" * (shell == "zsh") + _NOTICE.format(shell=shell),
        _function("__mj_place", places, shell),
        _function("__mj_menu", menus, shell),
        _reader("game", shell),
        _reader("names", shell, "random"),
        _driver(f"mj.{shell}"),
    ]
    return "\n".join(parts)


def _driver(name: str) -> str:
    return (Path(__file__).with_name("drivers") / name).read_text("utf-8")


def _reader(name: str, shell: Shell, *more: str) -> str:
    """The three shells run the same `sh`, on which none of the user's options has any effect."""
    source = _driver("line.sh") + _driver(f"{name}.sh")
    program = "".join(_driver(f"{part}.awk") for part in (name, *more))
    run = f"command sh -c {quoted(source, shell)} sh {quoted(program, shell)}"
    if shell == "fish":
        return f"function __mj_{name}\n  {run} $argv\nend\n"
    return f'__mj_{name}() {{\n  {run} "$@"\n}}\n'


def _place(place: Place) -> Settings:
    return {
        "menus": [place.options],
        "takes": [chain(*place.takes.items())],
        "slots": [place.arguments],
        "steps": [chain(*place.steps.items())],
        "games": [chain(*place.games.items())],
    }


def _menu(rows: Sequence[Row], shell: Shell) -> Settings:
    if shell == "bash":
        return {"usual": [chain(*(row.words for row in rows))], "spare": [chain(*(row.spare for row in rows))]}
    return {"rows": [(" ".join(row.words), " ".join(row.spare), row.english, row.french) for row in rows]}


def _function(name: str, cases: Mapping[str, Settings], shell: Shell) -> str:
    """It sets its caller's variables, for the case that its argument names."""
    if shell == "fish":
        lines = [f"function {name} --no-scope-shadowing", "  switch $argv[1]"]
        for case, settings in cases.items():
            lines.append(f"    case {case}")
            for variable, words in settings.items():
                lines.append(f"      set {variable} " + " \\\n        ".join(_spelt(words, shell)))
        lines += ["  end", "end"]
    else:
        lines = [f"{name}() {{", "  case $1 in"]
        for case, settings in cases.items():
            lines.append(f"    {case})")
            for variable, words in settings.items():
                lines.append(f"      {variable}=(" + "\n        ".join(_spelt(words, shell)) + ")")
            lines[-1] += " ;;"
        lines += ["  esac", "}"]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _spelt(lines: Sequence[Iterable[str]], shell: Shell) -> list[str]:
    return [" ".join(quoted(word, shell) for word in line) for line in lines]
