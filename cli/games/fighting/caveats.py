"""What an answer about a fight takes for granted."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import shorten
from typing import Any

from meneuse.cli.declare import Call
from meneuse.cli.declare.fighters import Camps
from meneuse.cli.games.owed import ROLLS
from meneuse.cli.output import _, headed, listed, name_among, typed
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.fight.battle import Battle
from meneuse.rules.fight.game import Contender
from meneuse.rules.names import fold
from meneuse.rules.scene import Combatant
from meneuse.rules.scene.naming import band_name

_LONGEST_NOTE = 60


def caveats(call: Call, camps: Camps, battle: Battle) -> list[str]:
    game, cast = battle.fray.game, list(zip((*camps.ours, *camps.theirs), battle.cast, strict=True))
    notes = [_("Plain tactics: no magic, no movement, no surprise, no flight.")]
    if camps.game == "runequest":
        notes.append(_("The fumble table is left out, with any attack or defence that it has cost."))
    if out := [f"{one.name} ({_cause_text(call, now.down)})" for one, now in cast if now.down]:
        notes.append(_("Down from the start: {names}.", names=listed(out)))
    fighting = [(one, Contender(game, *one.read_by(game))) for one, now in cast if not now.down]
    if held := [one.name for one, now in cast if not now.dead and (one.effects or {*one.held} - {"flat-footed"})]:
        notes.append(_("Conditions and effects last the whole fight: {names}.", names=listed(held)))
    if slow := dict.fromkeys(
        band_name(one.name) for one, now in fighting if battle.rolls(one.name) and now.fighter.init_bonus is None
    ):
        notes.append(_("With no init on a sheet, initiative is at +0: {names}.", names=listed(slow)))
    ignored: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for one, now in fighting:
        ignored[band_name(one.name)] |= {fold(thing): thing for thing in _ignored(battle, one, now)}
    if parts := [f"{name} ({', '.join(things.values())})" for name, things in ignored.items() if things]:
        notes.append(headed(_("Left out"), _("; ").join(parts)) + ".")
    return notes


def _cause_text(call: Call, cause: str) -> str:
    """What is no status of the game's is a condition."""
    if cause in (words := call.node.command.words):
        return _(str(words[cause]))
    return name_among(call.tables[ConditionTable].conditions[cause].names, cause)


def _ignored(battle: Battle, one: Combatant, now: Contender[Any, Any]) -> Iterator[str]:
    """An import keeps in the notes all that it does not rule on."""
    yield from (_("reloading") if thing == "reloading" else thing for thing in battle.fray.ignored(now))
    yield from (_(ROLLS[debt.roll]) for debt in now.game.owed(now.fighter, now.health))
    yield from [_(ROLLS["poison"])] * any(poison.due for poison in one.poisons)
    lines = str(one.extra.get("notes") or "").splitlines()
    yield from filter(None, (shorten(line, _LONGEST_NOTE, placeholder="…") for line in lines))


def line_of(call: Call, *more: str) -> str:
    """The same fight, with other dice."""
    words = ["mj", "fight", *str(call.given.get("sides", "")).split(), *["--focus"] * call.has("focus")]
    options = {"--first": call.given.get("first"), "--scene": call.shared.scene, "--tables": call.shared.tables}
    words += (word for flag, value in options.items() if value is not None for word in (flag, str(value)))
    return " ".join(map(typed, [*words, *more]))
