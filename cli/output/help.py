"""`--help`, for a command or a group."""

from collections.abc import Sequence

from msgspec import Struct

from meneuse.cli import language
from meneuse.cli.declare.call import Call
from meneuse.cli.declare.tree import Node
from meneuse.cli.language import N_, _
from meneuse.cli.output import layout
from meneuse.cli.output.page import Page, Prose, Row, Verbatim
from meneuse.cli.reading.choices import Choice
from meneuse.cli.reading.kinds import Parameter
from meneuse.cli.reading.line import has_flag
from meneuse.cli.reading.shared import DICE_OPTIONS, EXIT_STATUS, SCENE_OPTIONS, SHARED, VERSION
from meneuse.cli.version import __version__
from meneuse.cli.wording.phrases import either, headed, listed
from meneuse.rules.names import kebab
from meneuse.tables import BUILTIN

TAGLINE = N_("Settle tabletop rules from the shell.")
EXAMPLES = ("fall 7 --jump 50", "poison 12 --con 14 -d 42", "condition à terre secoué --ac 16")

_MOST_CHOICES = 12


class Listing(Struct, frozen=True):
    title: str
    rows: list[tuple[str, str]]


def usage(node: Node) -> str:
    if node.is_group:
        return " ".join(["mj", *node.path, _("COMMAND"), "…"])
    parameters = node.command.parameters
    shown = [spelling(p) if p.required else f"[{spelling(p)}]" for p in parameters if not p.flags]
    needed = [f"{p.label} {_(p.metavar)}" for p in parameters if p.flags and p.required]
    return " ".join(["mj", *node.path, *shown, *needed, "[options]"])


def spelling(parameter: Parameter) -> str:
    if not parameter.flags:
        return parameter.label + ("…" if parameter.kind and parameter.kind.several else "")
    return f"{', '.join(parameter.flags)} {_(parameter.metavar)}".strip()


def explanation(parameter: Parameter, node: Node) -> str:
    if parameter is EXIT_STATUS and not node.is_group and node.command.fails:
        return _("Exit with status 1 on: {values}.", values=node.command.fails.describe())
    text = _(parameter.help)
    if isinstance(parameter.kind, Choice):
        own_tables = None if node.is_group else node.command.own_tables
        vocabulary = parameter.kind.vocabulary(own_tables(BUILTIN) if own_tables else BUILTIN)
        if len(vocabulary.names) <= _MOST_CHOICES:
            french = language.current() == "fr"
            names = [kebab(vocabulary.name(key)) if french else key for key in vocabulary.names]
            text += " " + _("Values: {names}.", names=either(names))
    return text


def descriptions(node: Node) -> list[str]:
    if node.is_group:
        bare = _("The verbs of mj scene work without it too: mj next, mj hurt ogre 7, mj show, mj undo.")
        return [bare] if node.verbs or node.entry.bare else []
    command = node.command
    paragraphs = [_(paragraph) for paragraph in command.details]
    if verb := node.verb:
        paragraphs.append(_("Followed by the name of one of the cast, it is {line}.", line=f"mj {verb.name}"))
    if command.value:
        paragraphs.append(_("Value: {value}", value=_(command.value)))
    if node.entry.aliases:
        names = either(" ".join(["mj", *node.path[:-1], alias]) for alias in node.entry.aliases)
        paragraphs.append(_("In French: {names}.", names=names))
    return paragraphs


def own_sections(node: Node) -> list[Listing]:
    parameters = node.command.parameters
    arguments = _section(_("Arguments"), [parameter for parameter in parameters if not parameter.flags], node)
    if node.variants:
        return [arguments, *_by_game(list(node.variants.values()))]
    return [arguments, _section(_("Options"), [parameter for parameter in parameters if parameter.flags], node)]


def _by_game(variants: Sequence[Node]) -> list[Listing]:
    """Each option once, under the games that have it."""
    games: dict[tuple[str, str], list[str]] = {}
    for node in variants:
        for row in own_sections(node)[1].rows:
            games.setdefault(row, []).append(_(node.section.title))
    sections: dict[str, Listing] = {}
    for row, titles in games.items():
        title = _("Options") if len(titles) == len(variants) else headed(_("Options"), listed(titles))
        sections.setdefault(title, Listing(title, [])).rows.append(row)
    return list(sections.values())


def shared_sections(node: Node) -> list[Listing]:
    options = SHARED if node.is_group else node.shared_options
    return [
        _section(_("Dice"), [option for option in options if option in DICE_OPTIONS], node),
        _section(_("Scene"), [option for option in options if option in SCENE_OPTIONS], node),
        _section(_("General"), [option for option in options if option not in DICE_OPTIONS + SCENE_OPTIONS], node),
    ]


def command_sections(group: Node) -> list[Listing]:
    sections: dict[str, Listing] = {}
    for node in group.children:
        title = _("Commands") if group.path else _(node.section.title)
        names = [node.entry.name, *node.entry.aliases[: language.current() == "fr"]]
        row = (", ".join(names) + " …" * node.is_group, _(node.summary))
        sections.setdefault(title, Listing(title, [])).rows.append(row)
    return list(sections.values())


def examples(node: Node) -> Sequence[str]:
    if not node.path:
        return EXAMPLES
    return [child.command.examples[0] for child in node.children[:3]] if node.is_group else node.command.examples


def _section(title: str, parameters: Sequence[Parameter], node: Node) -> Listing:
    return Listing(title, [(spelling(parameter), explanation(parameter, node)) for parameter in parameters])


def write_help(call: Call) -> int:
    terminal = call.surroundings.out
    if has_flag(call.words, VERSION.flags):
        terminal.write(f"mj {__version__}\n")
    else:
        layout.show(_help_page(call.node, terminal.width), terminal)
    return 0


def _help_page(node: Node, width: int) -> Page:
    page, blank = Page(), Verbatim("\n")
    page.heading(usage(node))
    page.blocks.append(Prose(_(node.summary if node.path else TAGLINE), indent=0))
    for text in descriptions(node):
        page.blocks += [blank, Prose(text, indent=0)]
    sections = command_sections(node) if node.is_group else [*own_sections(node), *shared_sections(node)]
    for section in (section for section in sections if section.rows):
        page.blocks += [blank, Prose(section.title, "bold", 0), *(Row(*row) for row in section.rows)]
    if node.is_group:
        page.blocks += [blank, Prose(_("Add --help to a command for its options."), indent=0)]
    page.blocks += [blank, Prose(_("Examples"), "bold", 0)]
    for example in examples(node):
        # Continued as a shell continues a line, so that it can still be pasted.
        page.verbatim("  " + " \\\n    ".join(layout.wrap(f"mj {example}", width - 6)))
    return page
