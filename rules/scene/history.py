"""What differs between two scenes, as people would tell it."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.scene.state import Scene
from meneuse.rules.scene.summary import sheet
from meneuse.tables import BUILTIN, Tables

__all__ = ["Act", "Change", "changes"]

Value = bool | int | str | list[str] | None


class Change(Struct, frozen=True):
    """`name` is None for the scene itself. Coming and going are changes to `present`.

    A location's field is its id, a skill's is `skill:` and its name, and a weapon's `weapon:` and its name.
    Ability damage and drain are `damage:` and `drain:`, and the ability.
    """

    name: str | None
    field: str
    before: Value
    after: Value


def changes(before: Scene, after: Scene, *, tables: Tables = BUILTIN) -> list[Change]:
    found = list(_differences(None, _of_scene(before), _of_scene(after)))
    old, new = ({combatant.name: combatant for combatant in scene.cast} for scene in (before, after))
    found += [Change(name, "present", True, False) for name in old if name not in new]
    for name, combatant in new.items():
        if name not in old:
            fields = _of_combatant(after, combatant, tables)
            found.append(Change(name, "present", False, True))
            found += [Change(name, field, None, fields[field]) for field in ("hp", "init") if fields[field] is not None]
        elif replace(combatant, waiting=old[name].waiting) != old[name]:
            found += _differences(
                name, _of_combatant(before, old[name], tables), _of_combatant(after, combatant, tables)
            )
    return found


def _differences(name: str | None, before: dict[str, Any], after: dict[str, Any]) -> Iterator[Change]:
    for field in before | after:
        if before.get(field) != after.get(field):
            yield Change(name, field, before.get(field), after.get(field))


def _of_scene(scene: Scene) -> dict[str, Value]:
    turn = scene.turn.name if scene.turn else None
    return {"game": scene.game, "round": scene.round, "turn": turn, "seconds": scene.now.seconds}


def _of_combatant(scene: Scene, combatant: Combatant, tables: Tables) -> dict[str, Value]:
    found = sheet(scene, combatant, tables=tables)
    return {
        "hp": found.hp,
        "max_hp": found.max_hp,
        "temp_hp": found.temp_hp,
        **{str(location): points for location, points in (found.locations or {}).items()},
        "nonlethal": found.nonlethal,
        "status": found.status,
        "tended": combatant.recovery == "tended" and found.status == "stable",
        "conditions": [one.condition for one in found.applied],
        "effects": [one.label for one in found.effects],
        "disabled": list(found.disabled),
        **{f"weapon:{weapon.name}": weapon.hp for weapon in found.weapons},
        "side": found.side,
        "poison": sum(one.damage for one in found.poisons),
        "diseases": list(found.diseases),
        **{f"damage:{ability}": points for ability, points in found.ability_damage.items()},
        **{f"drain:{ability}": points for ability, points in found.ability_drain.items()},
        "ailments": sorted(one.kind for one in found.ailments if one.caught for _ in range(min(one.doses, 100))),
        "burning": bool(found.burning),
        "drowning": found.drowning,
        "points_lost": found.points_lost,
        "init": found.init,
        **found.scores,
        "ac": combatant.ac,
        "armor": found.armor,
        **{f"skill:{skill}": value for skill, value in found.skills.items()},
        "notes": found.notes,
    }


class Act(Struct, frozen=True, kw_only=True):
    """What a log tells of a change. An undo or a redo has the `line` of the change that it is about."""

    kind: Literal["change", "undo", "redo"] = "change"
    command: str = ""
    line: tuple[str, ...] = ()
    seed: int | None = None
    rolls: list[dict[str, Any]] = []
    changes: list[Change] = []
