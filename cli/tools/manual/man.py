"""mj(1), and a page for each command or group under it and for each namesake, in the language in use."""

from collections.abc import Iterable, Mapping, Sequence

from meneuse.cli.completion.commands import early_options
from meneuse.cli.declare.tree import Node
from meneuse.cli.language import N_, _
from meneuse.cli.output import help, layout
from meneuse.cli.reading.kinds import Parameter
from meneuse.cli.reading.shared import VERSION
from meneuse.cli.run.root import ROOT
from meneuse.cli.tools.manual import roff

_INTRODUCTION = (
    N_(
        "mj settles a rule, and shows the verdict with its arithmetic. It rolls the dice, rules on those "
        "rolled at the table, or gives the exact odds."
    ),
    N_(
        "Options go before or after the arguments. Names are read in French or English, whatever their "
        "case, accents or hyphens. A number may be arithmetic (14x5) and carry its unit (7,5m). An "
        "argument - takes its value from standard input."
    ),
)
_WHICH_GAME = N_(
    "This command follows the game: that of --game, else the scene's if the line has --who, --on or --apply, else "
    "that of MJ_GAME, else that of the scene in the folder. With none, or one that has no such rule, it is for "
    "{game}, as on this page."
)
_STATUSES = {
    "0": N_("Answered, even if a roll failed."),
    "1": N_("With -e only: the roll failed."),
    "2": N_("Bad input."),
    "3": N_("More dice are needed."),
    "4": N_("A file could not be read or written."),
    "70": N_("A fault in mj itself."),
    "130, 141": N_("Ctrl-C, or a closed pipe."),
}
_ENVIRONMENT = {
    "MJ_LANG": N_("fr or en: the language, unless --lang is given."),
    "LANGUAGE, LC_ALL, LC_MESSAGES, LANG": N_("The language, without MJ_LANG. English is the default."),
    "MJ_TABLES": N_("A folder of house rules, read after that of --tables."),
    "MJ_SCENE": N_("The scene file, unless --scene is given."),
    "MJ_GAME": N_("The game of a new scene, and of a command that several have, such as mj fall."),
    "NO_COLOR": N_("Turns colour off, if it is not empty."),
    "XDG_CONFIG_HOME": N_("The folder of your settings: ~/.config by default."),
}
_FILES = {
    "./mj-tables/": N_("The house rules of this folder, read after those of MJ_TABLES."),
    "$XDG_CONFIG_HOME/meneuse/tables/": N_("Your own house rules, read last. The first folder that has a table wins."),
    "./mj-scene.toml": N_("The scene, unless another file is named."),
}
_SETUP_ENVIRONMENT = {
    "XDG_DATA_HOME": N_("Where mj setup writes: ~/.local/share by default."),
    "BASH_COMPLETION_USER_DIR": N_("Stands for $XDG_DATA_HOME/bash-completion."),
    "SHELL": N_("The shell that mj setup serves, unless --shell is given."),
}
_SETUP_FILES = {
    "$XDG_DATA_HOME/bash-completion/completions/mj": N_("Completion for bash."),
    "$XDG_DATA_HOME/zsh/site-functions/_mj": N_("Completion for zsh."),
    "$XDG_CONFIG_HOME/fish/completions/mj.fish": N_("Completion for fish."),
    "$XDG_DATA_HOME/meneuse/mj.ps1": N_("Completion for PowerShell."),
    "$XDG_DATA_HOME/man/": N_("These pages, in English and in French."),
}
_EXAMPLE_WIDTH = 66


def pages() -> dict[str, str]:
    """Each page's text, by the name of its file."""
    return {f"{_name(node)}.1": "\n".join(_page(node)) + "\n" for node in (ROOT, *ROOT.children, *_namesakes())}


def _namesakes(bare: Node | None = None) -> list[Node]:
    """Such as `pf fall`: those of one bare command, or else of all."""
    return [node for node in ROOT.walk() if node.namesake and bare in (None, node.namesake)]


def _name(node: Node) -> str:
    return "-".join(["mj", *node.path])


def _page(node: Node) -> list[str]:
    summary = _(node.summary if node.path else help.TAGLINE).removesuffix(".")
    installs = node.name in ("", "setup")
    body = _overview() if not node.path else _group(node) if node.is_group else _command(node)
    return [
        r".\" Written from the commands of mj. Do not edit.",
        *roff.title(_name(node), _("Manual of mj")),
        *roff.section(_("Name"), [roff.escaped(f"{_name(node)} - {summary}")]),
        *roff.section(_("Synopsis"), [roff.bold(help.usage(node))]),
        *body,
        *roff.section(_("Examples"), _examples(help.examples(node))),
        *roff.section(_("Exit status"), _terms(_statuses(node))),
        *roff.section(_("Environment"), _terms(_ENVIRONMENT | (_SETUP_ENVIRONMENT if installs else {}))),
        *roff.section(_("Files"), _terms(_FILES | (_SETUP_FILES if installs else {}))),
        *roff.section(_("See also"), roff.references(map(_name, _related(node)))),
    ]


def _overview() -> list[str]:
    commands = [
        line for part in help.command_sections(ROOT) for line in roff.subsection(part.title, roff.terms(part.rows))
    ]
    return [
        *roff.section(_("Description"), roff.paragraphs(*map(_, _INTRODUCTION), *help.descriptions(ROOT))),
        *roff.section(_("Commands"), commands),
        *_shared(ROOT, [*early_options(ROOT), VERSION]),
    ]


def _group(group: Node) -> list[str]:
    texts = [_(group.summary), *help.descriptions(group)]
    if group.entry.default:
        texts.append(_("Typed alone, it runs {line}.", line=f"mj {group.name} {group.entry.default}"))
    shared = dict.fromkeys([*early_options(group), *(o for node in group.walk() for o in node.shared_options)])
    return [
        *roff.section(_("Description"), [*roff.paragraphs(*texts), *_index(group)]),
        *roff.section(_("Commands"), [line for node in group.walk() for line in _member(node)]),
        *_shared(group, shared),
    ]


def _index(group: Node) -> list[str]:
    return roff.terms(row for part in help.command_sections(group) for row in part.rows)


def _member(node: Node) -> list[str]:
    fails = node.command.fails
    failing = [_("-e exits with 1 on: {values}.", values=fails.describe())] if fails else []
    lines = [
        roff.bold(help.usage(node)),
        *roff.paragraphs(_(node.summary), *help.descriptions(node), *failing),
        *roff.terms(row for part in help.own_sections(node) for row in part.rows),
        *roff.indented(_("Examples"), _examples(node.command.examples)),
    ]
    return roff.subsection(f"mj {node.name}", lines)


def _command(node: Node) -> list[str]:
    own = [line for part in help.own_sections(node) for line in roff.section(part.title, roff.terms(part.rows))]
    return [
        *roff.section(_("Description"), roff.paragraphs(_(node.summary), *help.descriptions(node))),
        *roff.section(_("Which game"), _which_game(node) if node.by_system else []),
        *own,
        *_shared(node, node.shared_options),
    ]


def _which_game(bare: Node) -> list[str]:
    return [
        *roff.paragraphs(_(_WHICH_GAME, game=_(bare.section.title)), _("These name their game:")),
        *roff.terms((f"mj {node.name}", _(node.section.title)) for node in _namesakes(bare)),
    ]


def _shared(node: Node, options: Iterable[Parameter]) -> list[str]:
    hint = [_("A command's --help lists those that it takes.")] * node.is_group
    rows = [(help.spelling(option), help.explanation(option, node)) for option in options]
    return roff.section(_("Shared options"), [*roff.paragraphs(*hint), *roff.terms(rows)])


def _examples(examples: Sequence[str]) -> list[str]:
    # Continued as a shell continues a line, so that it can still be pasted.
    texts = [" \\\n  ".join(layout.wrap(f"mj {example}", _EXAMPLE_WIDTH)) for example in examples]
    return roff.code(line for text in texts for line in text.split("\n"))


def _statuses(node: Node) -> dict[str, str]:
    commands = [inner.command for inner in node.walk()]
    possible = {"1": any(command.fails for command in commands), "3": any(command.rolls for command in commands)}
    return {status: text for status, text in _STATUSES.items() if possible.get(status, True)}


def _terms(messages: Mapping[str, str]) -> list[str]:
    return roff.terms((term, _(message)) for term, message in messages.items())


def _related(node: Node) -> list[Node]:
    if not node.path:
        return list(ROOT.children)
    if node.namesake:
        group = next(group for group in ROOT.children if node in group.children)
        near = [group, node.namesake, *_namesakes(node.namesake)]
    else:
        members = [inner for inner in node.children if inner.namesake]
        near = [*_namesakes(node), *members, *(other for other in ROOT.children if other.section == node.section)]
    return [ROOT, *(other for other in near if other != node)]
