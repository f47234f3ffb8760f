"""A fighter's sheet in Pathfinder and D&D 3.5."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import field, to_builtins
from msgspec.structs import asdict

from meneuse.rules.d20.abilities import ABILITIES
from meneuse.rules.d20.ailments.ailment import AilmentKind, Carrying, Cure, Described
from meneuse.rules.d20.sheets.action import Action, NamedAction
from meneuse.rules.d20.sheets.creature_names import (
    CreatureType,
    ManeuverKind,
    Size,
    alignment_id,
    creature_type_id,
    immunity_id,
    size_id,
    subtype_id,
)
from meneuse.rules.d20.sheets.damage_types import known_type, reductions
from meneuse.rules.d20.sheets.strike import Strike, is_named
from meneuse.rules.fight import sheet
from meneuse.rules.fight.boosts import bonus_type_id
from meneuse.rules.fight.rating import Rating, rating_of
from meneuse.rules.names import fold, kebab
from meneuse.tables import BUILTIN, Count, DataError, Positive, Signed, Tables
from meneuse.tables.reading import convert


class Carried(sheet.Keyed, frozen=True, kw_only=True):
    """A poison or a disease of its own, or a listed one with some keys changed."""

    SPELLINGS = {  # noqa: RUF012
        "name": "nom",
        "dc": "dd",
        "effect": "effet",
        "onset": "incubation délai",
        "frequency": "fréquence",
        "cure": "guérison",
    }

    name: str | None = None
    dc: Count | None = None
    effect: str | None = None
    onset: str | None = None
    frequency: str | None = None
    cure: Cure | None = None


class Sheet(sheet.Sheet, frozen=True, kw_only=True):
    """`melee`, `ranged` and `dr` are as the books print them. A creature may lack a score altogether.

    `poison` and `disease` come with those of its attacks that say so. `ac_bonuses` are those that its `ac` holds,
    by type. `cmb_for` and `cmd_against` stand in place of `cmb` and `cmd` for the manoeuvres that they name.
    `traits` and `spells` are as the books print them too, and its numbers already hold its `active_spells`.
    `tactics` names what it tries first in a whole fight.
    """

    SPELLINGS = {  # noqa: RUF012
        **sheet.Sheet.SPELLINGS,
        "cr": "fp challenge_rating facteur_de_puissance",
        "hd": "dv hit_dice dés_de_vie",
        "ac": "ca armor_class classe_d'armure",
        "touch": "contact touch_ac ca_contact ca_de_contact",
        "flat_footed": "pris_au_dépourvu dépourvu surpris flat_footed_ac",
        "fortitude": "vigueur vig fort",
        "reflex": "réflexes réflexe réf",
        "will": "volonté vol",
        "str": "for force strength",
        "dex": "dextérité dexterity",
        "con": "constitution",
        "int": "intelligence",
        "wis": "sag sagesse wisdom",
        "cha": "charisme charisma",
        "bab": "bba base_atk base_attack",
        "grapple": "lutte grp",
        "cmb": "bmo",
        "cmd": "dmd",
        "cmb_for": "bmo_pour",
        "cmd_against": "dmd_contre cmd_vs",
        "ac_bonuses": "bonus_de_ca bonus_ca",
        "size": "taille",
        "subtypes": "sous-types sous-type subtype",
        "speed": "vd vitesse",
        "melee": "corps_à_corps cac",
        "ranged": "distance à_distance",
        "dr": "rd damage_reduction réduction_de_dégâts",
        "resist": "résistances résistance",
        "immune": "immunités immunité immunisé immunities",
        "vulnerable": "vulnérabilités vulnérabilité vulnerabilities",
        "evasion": "esquive_totale",
        "incorporeal": "intangible",
        "poison": "venin venom",
        "disease": "maladie",
        "alignment": "alignement al",
        "sr": "rm spell_resistance résistance_à_la_magie",
        "traits": "trait",
        "feats": "dons don feat",
        "actions": "action",
        "tactics": "tactique tactiques",
        "spells": "sorts sort spell",
        "active_spells": "sorts_actifs active actifs",
    }

    cr: Rating | None = None
    hd: Positive | None = None
    size: Size = "medium"
    type: CreatureType | None = None
    subtypes: tuple[str, ...] = ()
    speed: Count | str | None = None
    ac: Signed | None = None
    touch: Signed | None = None
    flat_footed: Signed | None = None
    ac_bonuses: dict[str, Signed] = field(default_factory=dict)
    fortitude: Signed | None = None
    reflex: Signed | None = None
    will: Signed | None = None
    strength: Count | None = field(default=None, name="str")
    dex: Count | None = None
    con: Count | None = None
    intelligence: Count | None = field(default=None, name="int")
    wis: Count | None = None
    cha: Count | None = None
    bab: Count | None = None
    grapple: Signed | None = None
    cmb: Signed | None = None
    cmd: Signed | None = None
    cmb_for: dict[ManeuverKind, Signed] = field(default_factory=dict)
    cmd_against: dict[ManeuverKind, Signed] = field(default_factory=dict)
    melee: str | None = None
    ranged: str | None = None
    dr: str | None = None
    resist: dict[str, Count] = field(default_factory=dict)
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    evasion: bool | Literal["improved"] = False
    incorporeal: bool = False
    poison: Carried | str | None = None
    disease: Carried | str | None = None
    alignment: Literal["LG", "NG", "CG", "LN", "N", "CN", "LE", "NE", "CE"] | None = None
    sr: Count | None = None
    traits: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    actions: dict[str, Action] = field(default_factory=dict)
    tactics: tuple[str, ...] = ()
    spells: str | None = None
    active_spells: tuple[str, ...] = ()

    @classmethod
    def respelt(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        """A type may have its subtypes in brackets, as the books print it."""
        own = super().respelt(data)
        if isinstance(kind := own.get("type"), str) and (printed := re.fullmatch(r"([^(]+)\((.*)\) *", kind)):
            own["type"], listed = cls.respelt_value("type", printed[1]), own.get("subtypes", [])
            own["subtypes"] = cls.respelt_value("subtypes", printed[2]) + listed if isinstance(listed, list) else listed
        return own

    @classmethod
    def respelt_value(cls, key: str, value: Any) -> Any:
        match key, value:
            case "cr", str() | float():
                if (rating := rating_of(str(value))) is None:
                    raise DataError("bad-rating", found=str(value))
                return rating
            case "size", str():
                return size_id(value) or value
            case "type", str():
                return creature_type_id(value) or value
            case "evasion", str() if fold(value) in ("improved", "amelioree", "superieure", "extraordinaire"):
                return "improved"
            case "alignment", str():
                return alignment_id(value) or value
            case "spells", list() if all(isinstance(line, str) for line in value):
                return "\n".join(value)
            case "traits" | "feats" | "tactics" | "active_spells", str():
                # A trait's own commas are within brackets.
                return [part.strip() for part in re.findall(r"(?:\([^()]*\)|[^,;])+", value) if part.strip()]
            case "actions", dict():
                return {name: _action(name, own) for name, own in value.items()}
            case "poison" | "disease", dict():
                return Carried.respelt(value)
            case "resist", dict():
                return _rekeyed(value, known_type)
            case "cmb_for" | "cmd_against", dict():
                return _rekeyed(value, immunity_id)
            case "ac_bonuses", dict():
                return _rekeyed(value, lambda word: bonus_type_id(word) or kebab(word))
            case "immune" | "vulnerable" | "subtypes", str():
                return cls.respelt_value(key, value.split(","))
            case "immune" | "vulnerable" | "subtypes", list() if all(isinstance(word, str) for word in value):
                return list(dict.fromkeys(filter(None, map(subtype_id if key == "subtypes" else immunity_id, value))))
            case _, str() if key in (*ABILITIES, "cmb", "cmd") and value.strip() in tuple("-\u2013\u2014\u2212"):
                return None
        return super().respelt_value(key, value)

    def check(self, tables: Tables) -> None:
        super().check(tables)
        self.strikes()
        with sheet.under("dr"):
            reductions(self.dr or "")
        for kind, carried in self.carrying():
            from meneuse.rules.d20.ailments.exposure import check_carried

            check_carried(kind, carried, tables)
        if self.spells:
            from meneuse.rules.d20.sheets.spell_lists import spell_lists

            with sheet.under("spells"):
                spell_lists(self.spells)
        self.check_abilities(tables)

    def check_abilities(self, tables: Tables) -> None:
        for name, action in self.actions.items():
            with sheet.under(f"actions.{name}"):
                for part in action.parts:
                    part.terms.check(tables)
                self._check_names(action)
        if self.tactics:
            self._check_tactics(tables)

    def _check_tactics(self, tables: Tables) -> None:
        """One may also name the action of a trait, or a spell."""
        from meneuse.rules.d20.sheets.ability_names import ability_id, name_and_numbers

        known, strikes = (
            ["melee", "ranged", "hold", "escape", *(own.name for own in self.named_actions())],
            self.strikes(),
        )
        granted = [ability_id(name_and_numbers(text)[0]) for text in self.traits]
        for name in self.tactics:
            if ability_id(name) in known + granted or any(is_named(own, name) for own in strikes):
                continue
            from meneuse.rules.d20.sheets.spells import is_listed

            if not is_listed(name, self.spells or "", tables):
                raise DataError("unknown-value", "tactics", found=name, known=known + [own.name for own in strikes])

    def _check_names(self, action: Action) -> None:
        """An action that waited for a weapon which nobody has would never come, and nobody would be told."""
        for name in (name for when in action.terms.when if when.moment == "hit" for name in when.weapons):
            if not any(is_named(strike, name) for strike in self.strikes()):
                raise DataError("unknown-value", "when", found=name, known=[strike.name for strike in self.strikes()])
        pool = action.terms.uses and action.terms.uses.of
        if pool and not any(own.name == pool and own.uses != action.uses for own in self.named_actions()):
            raise DataError("bad-action", "uses", found=action.uses, like="3/day")

    def named_actions(self) -> tuple[NamedAction, ...]:
        if not self.actions:
            return ()
        from meneuse.rules.d20.sheets.ability_names import ability_id

        return tuple(NamedAction(name=ability_id(name), **asdict(own)) for name, own in self.actions.items())

    def carrying(self) -> Carrying:
        both: tuple[tuple[AilmentKind, Carried | str | None], ...] = ("poison", self.poison), ("disease", self.disease)
        return tuple(
            (kind, Described(own) if isinstance(own, str) else Described(**asdict(own)))
            for kind, own in both
            if own is not None
        )

    def strikes(self) -> tuple[Strike, ...]:
        """Those of every routine, melee first."""
        from meneuse.rules.d20.sheets.routines import routines

        found: list[Strike] = []
        for key, text in (("melee", self.melee), ("ranged", self.ranged)):
            with sheet.under(key):
                found += (strike for routine in routines(text or "", ranged=key == "ranged") for strike in routine)
        return tuple(found)

    def shown(self, name: str, game: str, tables: Tables = BUILTIN) -> "Shown":
        return Shown(name=name, game=game, attacks=self.strikes(), **asdict(self))


class Shown(Sheet, frozen=True, kw_only=True):
    """A sheet, with its `attacks` read: melee first."""

    name: str
    game: str
    attacks: tuple[Strike, ...]

    @property
    def value(self) -> str:
        return self.name


def _action(name: str, keys: Any) -> Any:
    """It is read here, since `convert` would not say in which of them a fault is."""
    with sheet.under(name):
        return to_builtins(convert(Action.respelt(keys) if isinstance(keys, dict) else keys, Action))


def _rekeyed(typed: dict[str, Any], key_of: Callable[[str], str]) -> dict[str, Any]:
    found = {}
    for word, points in typed.items():
        if (key := key_of(word)) in found:
            raise DataError("same-key", word, meant=key)
        found[key] = points
    return found
