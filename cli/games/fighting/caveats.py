"""What an answer about a fight takes for granted."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import shorten
from typing import Any

from meneuse.cli.declare import Call
from meneuse.cli.declare.fighters import Camps
from meneuse.cli.games.fighting import told
from meneuse.cli.output import _, headed, listed, typed
from meneuse.rules.fight.battle import Battle
from meneuse.rules.fight.game import Contender
from meneuse.rules.names import fold
from meneuse.rules.scene import Combatant
from meneuse.rules.scene.naming import band_name

_LONGEST_NOTE = 60


def caveats(call: Call, camps: Camps, battle: Battle) -> list[str]:
    """What an answer about a fight takes for granted."""
    combat, cast = battle.combat, list(zip((*camps.ours, *camps.theirs), battle.cast, strict=True))
    notes = [_("Plain tactics: no magic, no movement, no surprise, no flight.")]
    if camps.game == "runequest":
        notes.append(_("The fumble table is left out."))
    if out := [f"{one.name} ({told.cause_text(call, cause)})" for one in battle.cast if (cause := combat.down(one))]:
        notes.append(_("Down from the start: {names}.", names=listed(out)))
    fighting = [(combatant, one) for combatant, one in cast if not combat.down(one)]
    if slow := dict.fromkeys(
        band_name(one.name)
        for combatant, one in fighting
        if battle.rolls_initiative(one.name) and combat.game.fighter(combatant).init_bonus is None
    ):
        notes.append(_("With no init on a sheet, initiative is at +0: {names}.", names=listed(slow)))
    if ill := [
        one.name
        for _stored, one in fighting
        if any(own.attacks and own.due < combat.longest for own in one.timers.diseases)
    ]:
        notes.append(_("What a disease takes during the fight changes no skill or bonus: {names}.", names=listed(ill)))
    ignored: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for combatant, one in fighting:
        ignored[band_name(one.name)] |= {fold(thing): thing for thing in _ignored(battle, combatant, one)}
    if parts := [f"{name} ({', '.join(things.values())})" for name, things in ignored.items() if things]:
        notes.append(headed(_("Left out"), _("; ").join(parts)) + ".")
    return notes


def _ignored(battle: Battle, combatant: Combatant, one: Contender[Any, Any]) -> Iterator[str]:
    """An import keeps in the notes all that it does not rule on."""
    yield from (_("reloading") if thing == "reloading" else thing for thing in battle.combat.ignored(one))
    yield from (told.roll_name(owed) for owed in one.owed if owed.lacks)
    lines = str(combatant.extra.get("notes") or "").splitlines()
    yield from filter(None, (shorten(line, _LONGEST_NOTE, placeholder="…") for line in lines))


def line_of(call: Call, *more: str) -> str:
    """The same fight, with other dice."""
    words = ["mj", "fight", *str(call.given.get("sides", "")).split(), *["--focus"] * call.has("focus")]
    options = {"--first": call.given.get("first"), "--scene": call.shared.scene, "--tables": call.shared.tables}
    words += (word for flag, value in options.items() if value is not None for word in (flag, str(value)))
    return " ".join(map(typed, [*words, *more]))
