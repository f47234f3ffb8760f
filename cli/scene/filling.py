"""`--who` and `--on`: fill a rule's parameters in from the scene."""

import re
from collections.abc import Mapping, Sequence

from meneuse.cli.command import Command
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output.phrases import either
from meneuse.cli.reading.line import Line
from meneuse.cli.reading.names import fold, suggestion
from meneuse.cli.reading.numbers import BONUS, Whole
from meneuse.cli.reading.parameters import Parameter
from meneuse.cli.reading.shared import Shared
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import scene_file
from meneuse.cli.scene.views import condition_text, status_text, typed
from meneuse.rules import pathfinder
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, Effect, ability_modifier
from meneuse.rules.scene import Combatant, Scene, find, sheet
from meneuse.rules.scene.games import D20_GAMES
from meneuse.rules.scene.sheets import bleeds, conditions_on, negative_levels
from meneuse.tables import Tables

# The names under which a skill that a rule asks for may have been stored.
_SKILLS = (
    "jump saut sauter",
    "ride equitation monte",
    "dodge esquive esquiver",
    "grapple saisie lutte",
    "throw lancer",
    "fortitude vigueur",
    "reflex reflexes reflexe",
    "will volonte",
)
_SCORES = {"for": "str", "tai": "siz", "pou": "pow"}
_SETTABLE = ("hp", "max_hp", "str", "con", "siz", "dex", "pow", "ac", "armor", "hd")


class Party:
    """One combatant, and what a rule may want to know of it. The traits are listed with `Roles`."""

    def __init__(self, scene: Scene, combatant: Combatant, tables: Tables) -> None:
        self.scene, self.combatant, self.tables = scene, combatant, tables
        self.sheet = sheet(scene, combatant, tables=tables)

    def trait(self, name: str) -> object:
        """None if the scene does not know it."""
        sheet, combatant = self.sheet, self.combatant
        kind, _colon, detail = name.partition(":")
        match kind:
            case "skill":
                return self.skill(detail)
            case "save":
                return (
                    None if (bonus := self.skill(detail)) is None else bonus + getattr(self._effect().modifiers, detail)
                )
            case "is":
                return True if detail in sheet.conditions else None
            case "recovery":
                return True if combatant.recovery in detail.split(",") else None
            case "hp" if detail:
                return self._hit_points_while(detail)
            case "location":
                return {str(place): points for place, points in (sheet.locations or {}).items()}.get(detail)
            case "conditions":
                return tuple(map(str, conditions_on(self.scene.game, combatant, self.tables)))
            case "bleeds":
                return bleeds(combatant, self.tables) or None
            case "modifier":
                known = [self.modifier(score) for score in detail.split(",") if score in sheet.scores]
                return max(known) if len(known) == len(detail.split(",")) else None
            case "negative_levels":
                return negative_levels(combatant, self.tables) if combatant.hd else None
            case "ac" if detail:
                return sheet.ac and getattr(sheet.ac, detail)
            case "ac":
                return combatant.ac
            case "hp" | "max_hp" | "armor" | "nonlethal":
                return getattr(sheet, kind)
        return sheet.scores.get(kind)

    def skill(self, name: str) -> int | None:
        key = fold(name)
        spellings = next((names.split() for names in _SKILLS if key in names.split()), [])
        skills = {fold(own): value for own, value in self.sheet.skills.items()}
        return next((skills[one] for one in (key, *spellings) if one in skills), None)

    def modifier(self, score: str) -> int:
        """Of a characteristic that the scene knows, under its conditions."""
        effect = self._effect()
        return ability_modifier({"str": effect.strength, "dex": effect.dexterity}.get(score, self.sheet.scores[score]))

    def _effect(self) -> Effect:
        strength, dexterity = (max(1, self.sheet.scores.get(score, AVERAGE_SCORE)) for score in ("str", "dex"))
        conditions = conditions_on(self.scene.game, self.combatant, self.tables)
        return pathfinder.condition(conditions, strength=strength, dexterity=dexterity, tables=self.tables)

    def named_number(self, text: str, label: str, as_modifier: bool) -> str:
        """`jump`, `dex` or `conx5`, with the number in place of the name."""
        name = re.split(r"\s*[-+x×*/]\s*[0-9]", text)[0]
        for word, rest in ((text, ""), (name, text[len(name) :])):
            value, score = self.skill(word), _SCORES.get(fold(word), fold(word))
            if value is None and score in self.sheet.scores:
                value = self.modifier(score) if as_modifier else self.sheet.scores[score]
            if value is not None:
                return f"{value}{rest}"
        known = [*self.sheet.skills, *self.sheet.scores]
        hint = suggestion(name, known) or (_("Choose {names}.", names=either(known)) if known else "")
        message = _("{name} has no “{skill}” in the scene.", name=self.sheet.name, skill=name)
        raise Refusal("missing-argument", _("{name}: {text}", name=label, text=f"{message} {hint}".strip()))

    def lacks(self, trait: str, parameter: Parameter) -> Refusal:
        message = _(
            "{argument} is missing, and the scene has none for {name}.", argument=parameter.label, name=self.sheet.name
        )
        kind, _colon, detail = trait.partition(":")
        kind = next(
            (score for score in detail.split(",") if kind == "modifier" and score not in self.sheet.scores), kind
        )
        kind = {"location": "hp", "save": "skill"}.get(kind, kind)
        if kind == "skill" or kind in _SETTABLE:
            setting = f"--skill {detail}=N" if kind == "skill" else f"--{kind.replace('_', '-')} N"
            message += " " + _("Give it here, or with {line}.", line=f"mj scene set {typed(self.sheet.name)} {setting}")
        return Refusal("missing-argument", message, argument=parameter.key)

    def _hit_points_while(self, status: str) -> int | None:
        if self.sheet.hp is not None and self.sheet.status != status:
            message = _(
                "This rule is for someone {wanted}, and {name} is {status}.",
                wanted=status_text(status, self.tables),
                name=self.sheet.name,
                status=status_text(self.sheet.status, self.tables),
            )
            raise Refusal("wrong-status", message)
        return self.sheet.hp


def fill(
    line: Line, shared: Shared, parameters: Sequence[Parameter], command: Command, tables: Tables
) -> dict[str, str]:
    """What the line gives wins. Returns the names of the parties, as the scene spells them."""
    roles = command.roles
    recorded_on = "who" if roles.on is None else "on"
    if shared.apply and getattr(shared, recorded_on) is None:
        raise Refusal("usage", _("{first} needs {second}.", first="--apply", second=f"--{recorded_on}"))
    scene = scene_file(shared, tables).read()
    names = {"who": shared.who, "on": shared.on}
    parties = {role: _party(scene, name, f"--{role}", tables) for role, name in names.items() if name is not None}
    for parameter in parameters:
        role = "on" if parameter.name in (roles.on or ()) else "who"
        needed = roles.only_with.get(parameter.name)
        if role in parties and (needed is None or needed in line.own or parameter.name in line.own):
            traits: Mapping[str, str] = getattr(roles, role)
            _fill_one(line, parameter, traits.get(parameter.name, ""), parties[role], command.system in D20_GAMES)
    return {role: party.sheet.name for role, party in parties.items()}


def _party(scene: Scene, name: str, label: str, tables: Tables) -> Party:
    with worded():
        found = find(scene, name)
    if len(found) > 1:
        message = _("{option} takes one combatant, like {name}.", option=label, name=found[0].name)
        raise Refusal("usage", message)
    return Party(scene, found[0], tables)


def _fill_one(line: Line, parameter: Parameter, trait: str, party: Party, d20: bool) -> None:
    if parameter.name in line.own:
        words = line.own[parameter.name]
        if isinstance(parameter.kind, Whole) and words[0][:1].isalpha():
            line.own[parameter.name] = [party.named_number(words[0], parameter.label, d20 and parameter.kind is BONUS)]
        elif trait == "conditions" and party.sheet.conditions:
            names = ", ".join(condition_text(key, party.tables) for key in party.sheet.conditions)
            line.notes.append(
                _(
                    "The line's conditions stand in place of those of {name} in the scene: {conditions}.",
                    name=party.sheet.name,
                    conditions=names,
                )
            )
    elif trait:
        trait = re.sub(r"\{(\w+)\}", lambda other: " ".join(line.own.get(other[1], ())), trait)
        if (value := party.trait(trait)) is not None:
            line.filled[parameter.name] = value
        elif parameter.required:
            raise party.lacks(trait, parameter)
