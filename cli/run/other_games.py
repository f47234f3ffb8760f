"""A line that its game cannot read may have been meant for another that has the same command."""

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import BAD_INPUT, Refusal
from meneuse.cli.games.common import GROUPS
from meneuse.cli.language import _
from meneuse.cli.reading.ranges import take_range
from meneuse.cli.reading.shared import GAME
from meneuse.cli.reading.values import STANDARD_INPUT, read_parameter
from meneuse.cli.run.root import ROOT
from meneuse.cli.wording.phrases import listed, typed
from meneuse.rules import RuleError


def add_both_lines(call: Call, refusal: Refusal) -> None:
    """The other game's line is the one that was typed, if that game can read it."""
    own, words = call.node, _without_game(call)
    games = (own.namesake or own).by_system
    others = [node for system, node in games.items() if system != own.system]
    if refusal.status != BAD_INPUT or not others:
        return
    if _reads(own, words, call):  # so a check refused it, and would in a game that has the same ones
        others = [node for node in others if node.command.checks is not own.command.checks]
    if reader := next((node for node in others if _reads(node, words, call)), None):
        lines = {own: _example(own), reader: [reader.entry.name, *map(typed, words)]}
    elif own.by_system and own.system != "runequest" and "runequest" in games:
        lines = {node: _example(node) for node in (own, games["runequest"])}
    else:
        return
    for node, line in lines.items():
        whole = " ".join(["mj", GROUPS[str(node.system)], *line])
        refusal.advice.append(_("For {game}: {line}", game=_(node.section.title), line=whole))


def name_owners(call: Call, refusal: Refusal) -> None:
    """For a command that goes by its fighters' game, and an option that only other games have."""
    general = ROOT.child(call.node.path[0])
    for flag in (word.partition("=")[0] for word in call.words if refusal.code == "unknown-option"):
        owners = [node for node in general.variants.values() if flag in node.parser.options] if general else []
        if owners and call.node not in owners:
            titles = {"games": listed(_(node.section.title) for node in owners), "game": _(call.node.section.title)}
            refusal.message = _("{option} is for {games}, not {game}.", option=flag, **titles)


def _example(node: Node) -> list[str]:
    words = node.command.examples[0].split()
    return words[words.index(node.entry.name) :]


def _without_game(call: Call) -> list[str]:
    pairs = zip(["", *call.words], call.words, strict=False)
    return [word for before, word in pairs if before not in GAME.flags and word.partition("=")[0] not in GAME.flags]


def _reads(node: Node, words: list[str], call: Call) -> bool:
    """Whether the words fit its parameters. Those that the scene may fill in can be missing."""
    command = node.command
    tables = command.own_tables(call.tables.plain) if command.own_tables else call.tables.plain
    try:
        line = node.parser.split(words, tables)
        if line.may_have_range:
            take_range(line, command.parameters)
        for own in command.parameters:
            from_scene = (own.who and "who" in line.shared) or (own.on and "on" in line.shared)
            if own.name not in line.own and own.is_required(line.own) and not from_scene:
                return False
            if own.kind and own.name in line.own and STANDARD_INPUT not in line.own[own.name]:
                read_parameter(own, line.own[own.name], tables, call.surroundings)
    except (Refusal, RuleError):
        return False
    return line.surplus is None
