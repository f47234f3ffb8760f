"""The lines that a fumble or a special hit leaves to type."""

from typing import cast

from msgspec.structs import replace

from meneuse.cli.declare import Call
from meneuse.cli.games.runequest.views.setbacks import SETBACKS
from meneuse.cli.output import _, typed
from meneuse.rules.names import kebab
from meneuse.rules.runequest.exchange import Exchange
from meneuse.rules.runequest.fumble import Fumble, Mishap
from meneuse.rules.runequest.specials import Special
from meneuse.rules.runequest.wielding import Side


def with_owed_lines(result: Exchange, call: Call) -> Exchange:
    if result.special and result.special.outcome == "owed":
        result = replace(result, special=replace(result.special, line=_special_line(call, result, result.special)))
    if not any(one.owed for one in result.fumbles):
        return result
    fumbles = (replace(one, line=_owed_line(call, one)) if one.owed else one for one in result.fumbles)
    return replace(result, fumbles=tuple(fumbles))


def hit_line(call: Call, fumble: Fumble, mishap: Mishap) -> str:
    """A sure attack, given the face of its level, rolls the location and counts its armour."""
    if mishap.blow:
        damage, face = [mishap.blow, *["--armor", "0"] * (mishap.damage == "critical")], 50
    elif mishap.damage == "critical":
        damage, face = [_("DICE"), "--bonus", _("DICE"), "--kind", _("KIND")], 1
    else:
        damage, face = ["N" if mishap.damage == "greatest" else _("DICE")], 50
    victim = _named("--on", fumble.who if fumble.who and mishap.hits == "self" else _("ALLY"))
    return _line(call, ["attack", "100", "--damage", *damage, "-d", f"{face},..."], victim)


def clearing_line(call: Call, fumble: Fumble, setback: str) -> str:
    path = ["--scene", call.shared.scene] if call.shared.scene else []
    return " ".join(map(typed, ["mj", "scene", "clear", fumble.who or "", kebab(SETBACKS.name(setback)), *path]))


def is_in_scene(call: Call) -> bool:
    """Fighters taken from their sheets are not, so another line cannot name them."""
    return bool(call.names and call.scene_file)


def _owed_line(call: Call, fumble: Fumble) -> str:
    faces = ["-d", ",".join([*fumble.faces, "..."])] if fumble.faces else []
    weapon = _named("--with", fumble.weapon.name) if fumble.weapon else []
    return _line(
        call, ["fumble", *["--defence"] * fumble.defence, *faces], [*_named("--who", fumble.who or ""), *weapon]
    )


def _special_line(call: Call, result: Exchange, special: Special) -> str:
    faces = ["-d", ",".join([*special.faces, "..."])] if special.faces else []
    attacker, defender = (cast("Side", call.derived[role]).fighter for role in ("attacker", "defender"))
    if special.kind == "slash":
        own = [str(result.damage), *["--con", str(defender.con)] * (not is_in_scene(call))]
        return _line(call, ["slash", *own, *faces], _named("--who", result.defender))
    own = [str(attacker.weapons[result.weapon_slot].skill)] * (not is_in_scene(call))
    return _line(call, ["impale", *own, *faces], [*_named("--who", result.attacker), *_named("--with", result.weapon)])


def _named(option: str, name: str) -> list[str]:
    return [f"{option}={name}"] if name.startswith("-") else [option, name]


def _line(call: Call, words: list[str], in_scene: list[str]) -> str:
    if is_in_scene(call):
        words = [*words, *in_scene, "-a", *(["--scene", call.shared.scene] if call.shared.scene else [])]
    return " ".join(map(typed, ["mj", "rq", *words, *(["--tables", call.shared.tables] if call.shared.tables else [])]))
