"""Which game a bare `fall` is of, and what people are told of that."""

import os
import re

from msgspec.structs import replace

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.games import GAME_NAME, GAMES
from meneuse.cli.language import _
from meneuse.cli.reading.line import split_line
from meneuse.cli.reading.shared import GAME, ON, WHO, Shared, option_value
from meneuse.cli.wording.phrases import headed

_APPLY = r"--apply|--appliquer|-[qeh]*a[qeh]*d?"


def named_game(call: Call) -> str | None:
    typed = (option_value(call.words, flag) for flag in GAME.flags)
    return _read(next((name for name in typed if name is not None), None), GAME.label, call)


def usual_game(call: Call) -> str | None:
    return _read(os.environ.get("MJ_GAME", "").strip() or None, "MJ_GAME", call)


def _read(name: str | None, source: str, call: Call) -> str | None:
    try:
        return None if name is None else str(GAME_NAME.read(name, call.tables))
    except Refusal as refusal:
        refusal.message = headed(source, refusal.message)
        raise


def choose(call: Call) -> None:
    """The call's node becomes that of `--game`, else of the scene that the line uses, else of `MJ_GAME`."""
    usual, named = call.node, named_game(call)
    game = named or _played(call) or usual_game(call)
    if game is None or game == usual.system:
        return
    titles = {"game": _(GAMES[game].title), "owner": _(usual.section.title)}
    own = usual.by_system.get(game)
    if own is None:
        call.notes.append(_("{game} has no such rule: this one is borrowed from {owner}.", **titles))
    elif not named and _is_plainly_of(usual, own, call):
        line = f"mj {own.command.examples[0]}"
        call.notes.append(_("This line is for {owner}. For {game}: {line}", **titles, line=line))
    else:
        call.node = own


def _played(call: Call) -> str | None:
    options = call.words[: call.words.index("--")] if "--" in call.words else call.words
    if not any(word.partition("=")[0] in (*WHO.flags, *ON.flags) or re.fullmatch(_APPLY, word) for word in options):
        return None
    from meneuse.cli.scene.files import scene_file
    from meneuse.cli.scene.place import scene_path

    early = replace(call, shared=Shared(scene=option_value(call.words, "--scene") or call.shared.scene))
    if not os.path.lexists(scene_path(early)):
        return None
    call.scene_file = scene_file(early)
    return scene_file(early).read().game


def _is_plainly_of(usual: Node, own: Node, call: Call) -> bool:
    """Such a line was written before the other game had the rule, and must keep its meaning."""
    try:
        line = split_line(call.words, usual.command.parameters, usual.shared_options, call.tables)
        if line.may_have_range:
            from meneuse.cli.reading.ranges import take_range

            take_range(line, usual.command.parameters)
    except Refusal:
        return False
    if line.surplus:
        return False
    flags = {flag for parameter in own.command.parameters for flag in parameter.flags}
    only_ours = any(one.flags and one.label not in flags for one in map(usual.command.by_name.__getitem__, line.own))
    return only_ours or bool(usual.command.plainly and usual.command.plainly(line))


def tell_other_scene(call: Call) -> None:
    """For a command that follows the game, or that the scene's game has too."""
    from meneuse.cli.scene.place import scene_game

    game = scene_game(call)
    if game not in GAMES or game == call.node.system:
        return
    node, own = call.node, (entry.name for group in GAMES[game].entries for entry in group.entries)
    if node.by_system or node.namesake or node.entry.name in own:
        titles = {"game": _(GAMES[game].title), "owner": _(call.node.section.title)}
        if not any(titles["game"] in note for note in call.notes):
            call.notes.append(_("This answer is for {owner}, and the scene here is for {game}.", **titles))
