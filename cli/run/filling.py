"""`--who` and `--on`: fill a rule's parameters in from the scene."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.parameters import FRENCH_SCORES
from meneuse.cli.declare.traits import BY_NAME, Known, Trait
from meneuse.cli.errors import Refusal, lacking
from meneuse.cli.games import GAMES
from meneuse.cli.language import _
from meneuse.cli.reading.line import Line
from meneuse.cli.reading.numbers import Whole
from meneuse.cli.reading.parameters import Parameter
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import scene_file
from meneuse.cli.scene.views import typed
from meneuse.cli.wording.phrases import either, headed
from meneuse.cli.wording.suggestions import suggestion
from meneuse.rules import games
from meneuse.rules.fight.game import Fighter
from meneuse.rules.names import fold, match_key, name_key
from meneuse.rules.scene import Combatant, Scene, find, sheet

_SCORES = {french: score for score, french in FRENCH_SCORES.items()}


def fill(call: Call, line: Line) -> None:
    """What the line gives wins."""
    command = call.node.command
    names = {role: name for role, name in (("who", call.shared.who), ("on", call.shared.on)) if name is not None}
    affected = "on" if command.targets else "who"
    if call.shared.apply and affected not in names:
        raise lacking("--apply", f"--{affected}")
    scene = scene_file(call).read()
    known = {role: _known(call, line, scene, _only(scene, name, role)) for role, name in names.items()}
    call.names = {role: one.sheet.name for role, one in known.items()}
    for own in command.parameters:
        one, trait = (known.get("on"), own.on) if own.on else (known.get("who"), own.who)
        if one is None:
            continue
        if own.name in line.own:
            text = " ".join(line.own[own.name])
            if isinstance(own.kind, Whole) and text[:1].isalpha():
                line.own[own.name] = [_named_number(one, text, own.label, own.kind.is_bonus)]
            elif trait and trait.overridden and (note := trait.overridden(one)):
                call.notes.append(note)
        elif trait and trait is not BY_NAME and (not own.only_with or command.by_name[own.only_with].name in line.own):
            if (value := trait.read(one)) is not None:
                call.filled[own.name] = value
            elif own.required:
                raise _unknown(one, trait, own)


def _only(scene: Scene, name: str, role: str) -> Combatant:
    with worded():
        first, *others = find(scene, name)
    if others:
        raise Refusal("usage", _("{option} takes one combatant, like {name}.", option=f"--{role}", name=first.name))
    return first


def _known(call: Call, line: Line, scene: Scene, combatant: Combatant) -> Known[Any]:
    tables = call.tables
    fighter, health = combatant.read_by(games.game(call.node.system or scene.game, tables))
    standing, conditions = sheet(scene, combatant, tables=tables), games.game(scene.game, tables).conditions
    counted = conditions.counted(health.conditions, standing.status)
    return Known(fighter, health, standing, conditions, counted, partial(_skill, standing.skills), line.own, tables)


def _skill(skills: Mapping[str, int], name: str) -> int | None:
    alike = (names.split() for game in GAMES.values() for names in game.skills)
    spellings = next((names for names in alike if fold(name) in names), [])
    by_key = {name_key(own): value for own, value in skills.items()}
    return next((by_key[key] for one in (name, *spellings) if (key := match_key(one, by_key))), None)


def _named_number(one: Known[Fighter], text: str, label: str, is_bonus: bool) -> str:
    """`jump`, `dex` or `conx5`, with the number in place of the name."""
    name, scores = re.split(r"\s*[-+x×*/]\s*[0-9]", text)[0], one.sheet.scores
    for word, rest in ((text, ""), (name, text[len(name) :])):
        value, score = one.skill(word), _SCORES.get(fold(word), fold(word))
        if value is None and score in scores:
            value = one.fighter.modifier(score, scores[score], one.counted, one.tables) if is_bonus else scores[score]
        if value is not None:
            return f"{value}{rest}"
    known = [*one.sheet.skills, *scores]
    hint = suggestion(name, known) or (_("Choose {names}.", names=either(known)) if known else "")
    message = _("{name} has no “{skill}” in the scene.", name=one.sheet.name, skill=name)
    raise Refusal("missing-argument", headed(label, f"{message} {hint}".strip()))


def _unknown(one: Known[Any], trait: Trait[Any], own: Parameter) -> Refusal:
    message = _("{argument} is missing, and the scene has none for {name}.", argument=own.label, name=one.sheet.name)
    if setting := trait.setting if isinstance(trait.setting, str) else trait.setting(one):
        message += " " + _("Give it here, or with {line}.", line=f"mj scene set {typed(one.sheet.name)} {setting}")
    return Refusal("missing-argument", message, argument=own.key)
