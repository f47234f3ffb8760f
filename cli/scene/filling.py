"""`--who` and `--on`: fill a rule's parameters in from the scene."""

import re
from collections.abc import Mapping, Sequence

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output.phrases import either
from meneuse.cli.reading.line import Line
from meneuse.cli.reading.names import fold, suggestion
from meneuse.cli.reading.numbers import Whole
from meneuse.cli.reading.parameters import Parameter
from meneuse.cli.reading.shared import Shared
from meneuse.cli.roles import Roles
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import scene_file
from meneuse.cli.scene.views import status_text, typed
from meneuse.rules import pathfinder
from meneuse.rules.scene import Combatant, Scene, find, sheet
from meneuse.rules.scene.sheets import conditions_on, negative_levels, put_on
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
                effect = pathfinder.condition(
                    conditions_on(self.scene.game, combatant, self.tables), tables=self.tables
                )
                return None if (bonus := self.skill(detail)) is None else bonus + getattr(effect.modifiers, detail)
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
                return (
                    tuple(
                        one.detail for one in put_on(combatant, self.tables) if not isinstance(one.detail, int | None)
                    )
                    or None
                )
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

    def named_number(self, text: str, label: str) -> str:
        """`jump`, `dex` or `conx5`, with the number in place of the name."""
        name = re.split(r"\s*[-+x×*/]\s*[0-9]", text)[0]
        for word, rest in ((text, ""), (name, text[len(name) :])):
            value = self.skill(word)
            value = self.sheet.scores.get(_SCORES.get(fold(word), fold(word))) if value is None else value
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


def fill(line: Line, shared: Shared, parameters: Sequence[Parameter], roles: Roles, tables: Tables) -> dict[str, str]:
    """What the line gives wins. Returns the names of the parties, as the scene spells them."""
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
            _fill_one(line, parameter, traits.get(parameter.name, ""), parties[role])
    return {role: party.sheet.name for role, party in parties.items()}


def _party(scene: Scene, name: str, label: str, tables: Tables) -> Party:
    with worded():
        found = find(scene, name)
    if len(found) > 1:
        message = _("{option} takes one combatant, like {name}.", option=label, name=found[0].name)
        raise Refusal("usage", message)
    return Party(scene, found[0], tables)


def _fill_one(line: Line, parameter: Parameter, trait: str, party: Party) -> None:
    if parameter.name in line.own:
        words = line.own[parameter.name]
        if isinstance(parameter.kind, Whole) and words[0][:1].isalpha():
            line.own[parameter.name] = [party.named_number(words[0], parameter.label)]
    elif trait:
        trait = re.sub(r"\{(\w+)\}", lambda other: " ".join(line.own.get(other[1], ())), trait)
        if (value := party.trait(trait)) is not None:
            line.filled[parameter.name] = value
        elif parameter.required:
            raise party.lacks(trait, parameter)
