"""Turn what a d20 block names, and the prose about it, into a sheet's traits and actions."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count, product
from typing import Any, NamedTuple

from meneuse.rules.d20.attacks.arms import arm_of
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.sheets.ability_names import ACTIONS, FEATS, GRADES, NAMES, TRAITS, ability_id, name_and_numbers
from meneuse.rules.d20.sheets.action import Action
from meneuse.rules.d20.sheets.action_texts import Harm, harms_of
from meneuse.rules.d20.sheets.creature_names import SIZES
from meneuse.rules.d20.sheets.damage_types import ENERGIES, type_id
from meneuse.rules.d20.sheets.strike import Strike, is_named, singular
from meneuse.rules.d20.traits.reading import read_trait
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.names import fold, kebab, words_of
from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20 import forms
from meneuse.rules.statblocks.d20.abilities import MOST_ABILITIES, Ability
from meneuse.rules.statblocks.d20.attacks import rule_on_riders, strikes_of
from meneuse.rules.statblocks.d20.clauses import Facts, facts_of, merged
from meneuse.rules.statblocks.d20.forms import Form
from meneuse.rules.statblocks.d20.layout import Entry, Field
from meneuse.rules.statblocks.d20.text import folded, items
from meneuse.tables import DataError, Tables
from meneuse.tables.loader import counterpart
from meneuse.tables.reading import convert

_LONGEST_PIECE = 240
_MANEUVERS = ("grab", "trip", "attach", "push", "pull")
_RESPELLINGS = (
    # In a block that is all on one line, the next heading follows the last ability.
    (r"(?i) (?:tactics|tactiques?)$", ""),
    (r"(?i)^(\+\d+ (?:vs\.?|against|contre) .+)$", r"saves \1"),
    (r"(?i)^([-+]\d+) (turn resistance)$", r"\2 \1"),
    (r"(?i)^(\d+%) chance to negate critical hits and sneak attacks$", r"fortification (\1)"),
)
_BLEED = r"\d+(?:d\d+)? (?:bleed|saignement)|(?:bleed|saignement) \d+(?:d\d+)?"
_RESISTANCE = r"(?:sr|rm|pr|(?:resist )?spell resistance|resistance a la magie):? \(?(\d{1,3})\)?\.?"
# Prose that is not understood and has one of these may take away from the common rule, and not only add to it.
_LIMITS = (
    r"\b(?:only|unless|except|instead|rather|not|no|as long as|so long as|seulement|uniquement|sauf|lieu|ne|tant)\b"
)
# These have a reader and a rule of their own.
_AILMENT = "poison|venom|venin|toxi|disease|maladie|fever|fievre"
_NUMBERS = r"\dd\d|\b(?:dc|dd) ?\d"
_OF_A_TRAIT = {"weapons", "count", "damage", "bonus", "past", "feet", "shape"}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_SIZE_BONUS = dict(zip(SIZES, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))
# A dragon's dice by its size, and how far they reach in feet.
_DRAGONS = {
    "crush": {"huge": ("2d8", 10), "gargantuan": ("4d6", 10), "colossal": ("4d8", 15)},
    "tail-sweep": {"gargantuan": ("2d6", 30), "colossal": ("2d8", 40)},
}


class _Named(NamedTuple):
    """An ability as a line lists it. `key` is its id, or else its name as one word."""

    key: str
    name: str
    numbers: str = ""
    aura: bool = False


@lru_cache(maxsize=1024)
def _named(piece: str) -> _Named:
    text = piece[:_LONGEST_PIECE]
    for pattern, instead in _RESPELLINGS:
        text = re.sub(pattern, instead, text)
    text, aura = re.subn(r"(?i)^auras?:? (?=[^\W\d])", "", text)
    name, numbers = name_and_numbers(text)
    keys = [ability_id(own) for own in (f"{name} aura", f"aura {name}", f"aura de {name}") if aura]
    return _Named(next((key for key in keys if key in ACTIONS), ability_id(name)), name.strip(), numbers, bool(aura))


def is_known(piece: str) -> bool:
    return (key := _named(piece).key) in NAMES or key in ("fast-swallow", "engloutissement-rapide")


def read_specials(
    entry: Entry,
    written: list[Ability],
    creatures: Sequence[tuple[str | None, Draft, list[Field]]],
    game: str,
    tables: Tables,
) -> list[Ability]:
    """Take what is understood off each creature's `unread`, and give back the prose that was not."""
    listed = Counter(key for _, draft, _ in creatures for key in {_named(piece).key for piece in draft.unread})
    left = written
    for name, draft, fields in creatures:
        reader = _Reader(name or "", draft, game, tables, {key for key, owners in listed.items() if owners > 1})
        reader.raging = any(re.search(r"-2 rage|rage -2", folded(own.text)) for own in fields if own.key == "ac")
        reader.read_feats(fields)
        left = reader.read(written[:MOST_ABILITIES], unlisted=not entry.table)
    return left


class _Reader:
    """One creature. Prose about a name that is `shared` may give the numbers of another in the same table."""

    def __init__(self, name: str, draft: Draft, game: str, tables: Tables, shared: set[str]) -> None:
        self.name, self.draft, self.older, self.tables, self.shared = name, draft, game == "dnd35", tables, shared
        self.strikes = strikes_of(draft)
        self.raging = False
        self.actions: dict[str, dict[str, Any]] = {}

    def read_feats(self, fields: Sequence[Field]) -> None:
        """3.5 also lists some among a creature's options, where they would be unread."""
        lines = (own.text for own in fields if re.fullmatch("feats|dons?", folded(own.label)))
        names = [own for line in lines for item in items(line) for own in (item, item.strip().partition("\n")[0])]
        keys = [ability_id(re.sub(r"(?<=[a-zé]) ?\(?B\)?$", "", name.strip())) for name in (*names, *self.draft.unread)]
        if feats := [key for key in keys if key in FEATS]:
            rows = self.tables[counterpart(AbilitiesTable, "dnd35") if self.older else AbilitiesTable].feats
            had = [key for key in feats if key in (*rows, "diehard") or (key == "critical-focus" and not self.older)]
            self.draft.keys |= {"feats": list(dict.fromkeys(had))} if had else {}
            self.draft.unread = [piece for piece in self.draft.unread if ability_id(piece) not in had]

    def read(self, written: list[Ability], *, unlisted: bool) -> list[Ability]:
        """The lines' abilities come first, then the attacks' riders, then any that only the prose has."""
        weapons = tuple(f"{strike.name} (" for strike in self.strikes if strike.riders)
        lines = {piece: _named(piece) for piece in self.draft.unread if not piece.startswith(weapons)}
        riders = {(named := _named(rider)).key: named for strike in self.strikes for rider in strike.riders}
        listed = {named.key for named in lines.values()}
        prose = {ability: _key_of(ability, listed | riders.keys()) for ability in written}
        by_key = {key: ability for ability, key in prose.items()}
        others = [riders.get(key) or _Named(key, own.title) for key, own in by_key.items() if key in riders or unlisted]
        others += [own for key, own in riders.items() if "(" in own.numbers and key in ACTIONS and key not in by_key]
        # A crush takes the DC of the breath.
        every = [*sorted(lines.items(), key=lambda pair: pair[1].key in _DRAGONS)]
        every += [("", named) for named in others if named.key not in listed]
        done, twice = set[str](), Counter(prose.values())
        for piece, named in every:
            ability = by_key.get(named.key)
            if len(piece) > _LONGEST_PIECE or twice[named.key] > 1:
                continue
            taken, whole = self._take(piece, named, ability)
            if taken and piece:
                self.draft.unread = [own for own in self.draft.unread if own != piece]
            if taken and ability and whole:
                done.add(named.key)
            elif taken and ability:
                self.draft.leave(ability.title)
        left = [ability for ability, key in prose.items() if key not in done]
        self._swallow_fast()
        rule_on_riders(self.draft, self.strikes, lambda rider: self._is_ruled(rider, left))
        self._hold_back(left)
        # A manoeuvre needs no action, so what its prose adds would go untold.
        self.draft.unread += [own.title for own in left if prose[own] in (riders.keys() - listed) & {*_MANEUVERS}]
        self.draft.keys |= {"actions": self.actions} if self.actions else {}
        return left

    def _take(self, piece: str, named: _Named, ability: Ability | None) -> tuple[bool, bool]:
        """Whether the ability was written, and whether all of its prose was understood."""
        if found := re.fullmatch(_RESISTANCE, folded(piece)):
            return self.draft.keys.setdefault("sr", int(found[1])) == int(found[1]), False
        form = self._form(named)
        if form is forms.PLAIN and (not ability or re.search(_AILMENT, named.key)):
            return False, False
        said, rest = self._prose(ability, named, form)
        if re.search(_LIMITS, rest):
            return False, False
        own_numbers = said.keys() & {"dc", "bonus", "hp", *["damage"] * (not named.numbers)}
        if re.search(_NUMBERS, rest) or (named.key in self.shared and own_numbers):
            said, rest = {}, rest or "shared"
        if named.key == "powerful-charge" and re.search(r"\+\d", rest) and not re.search("[a-z]{2}", named.numbers):
            return False, False  # its prose has the attack's own bonus
        if named.key in TRAITS:
            taken = bool(piece or not rest) and self._trait(named, form, said)
            return taken, taken and not rest and self._agrees(said)
        if form is forms.PLAIN and any(self._losses(strike, said) for strike in self.strikes):
            form = forms.LOSS
        printed = self._facts(named.numbers, {}, named, form)
        # Only what has a common rule, and is listed, may be written while some of its prose is not understood.
        ruled = (not form.plain or named.key == "breath-weapon") and bool(piece or self._bearers(named, {}))
        if printed is None or (rest and not ruled and form is not forms.LOSS):
            return False, False
        if said and (both := merged(printed, said)) is not None and self._action(named, form, both):
            return True, not rest
        return ruled and self._action(named, form, printed), not (said or rest)

    def _form(self, named: _Named) -> Form:
        if named.key in TRAITS:
            return forms.TRAITS.get(GRADES.get(named.key, named.key), Form())
        words = words_of(named.name)
        key = "gaze" if {"gaze", "regard"} & {*words} else named.key
        if named.aura and type_id("".join(word for word in words if word not in ("aura", "de", "d"))) in ENERGIES:
            key = "energy-aura"
        return (forms.OLDER.get(key) if self.older else None) or forms.ACTIONS.get(key, forms.PLAIN)

    def _facts(self, text: str, before: Facts, named: _Named, form: Form) -> Facts | None:
        idle = {*singular(self.name), *singular(named.name), *form.words.split(), *("each", "such") * self.older}
        weapons = {word for strike in self.strikes for word in singular(_weapon(strike))}
        return facts_of(text.strip(), before, idle, weapons, self.tables) if text else before

    def _prose(self, ability: Ability | None, named: _Named, form: Form) -> tuple[Facts, str]:
        """The facts of the sentences that are understood, and the other sentences, folded."""
        facts: Facts = {}
        rest = []
        for sentence in ability.own_sentences() if ability else ():
            if (more := self._facts(sentence, facts, named, form)) is None:
                rest.append(folded(sentence))
            facts = more or facts
        return facts, ". ".join(rest)

    def _trait(self, named: _Named, form: Form, said: Facts) -> bool:
        printed = f"{named.name.lower()} {named.numbers.strip()}".strip()
        texts = [printed] * (named.key != "regeneration" or bool(re.search("(?i)[a-z]", named.numbers)))
        if GRADES.get(named.key, named.key) == "rage" and self.raging:
            texts = [f"{named.name.lower()} ({named.numbers.strip(' ()')}, raging)".replace("(, ", "(")]
        with suppress(KeyError):
            facts = form.usual | said | {"printed": printed} | self._weapons(said.get("weapons", set()))
            told = re.sub(r"(?<=\()[ ,]+| (?=,)", "", forms.filled(form.keys, facts)["text"])
            texts[:0] = [told] * (named.numbers.strip().lower() in told)
        for text in texts:
            with suppress(DataError):
                read_trait(text)
                self.draft.list_under("traits", text)
                return True
        return False

    def _agrees(self, said: Facts) -> bool:
        """Whether the trait that was last written has all that its prose said."""
        text = self.draft.keys["traits"][-1]
        return said.keys() <= _OF_A_TRAIT and all(harm.dice in text for harm in said.get("damage", ()))

    def _action(self, named: _Named, form: Form, printed: Facts) -> bool:
        printed, derived = dict(printed), self._derived(named, printed)
        hits = self._bearers(named, printed)
        # In 3.5 every drain feeds whoever deals it, so the prose need not be kept.
        if self.older and any(harm.drain for harm in printed.get("damage", ())):
            printed.pop("feeds", None)
        if named.key in _MANEUVERS and hits and not printed:
            return True
        # An action comes with every attack of the name that it gives, even a second bite that does not print it.
        if any(own not in hits and is_named(own, _weapon(hit)) for hit in hits for own in self.strikes):
            return False
        riders = (_named(rider) for own in hits for rider in own.riders)
        if any(own.key == named.key and fold(own.numbers) not in ("", fold(named.numbers)) for own in riders):
            return False
        if words := printed.get("weapons"):
            printed |= self._weapons(words, hits)
        else:
            able = [own for own in self.strikes if own.count > 1 or named.key != "rend"]
            derived |= _joined(hits or (able if len({_stem(own) for own in able}) == 1 else []))
        weapons = (derived | printed).get("weapons", "")
        if named.key == "rend":
            kinds = arm_of(weapons, self.tables, {}).types
            form = form._replace(kind=" ".join(kind for kind in _PHYSICAL if kind in kinds) or "slashing")
        if form is forms.PLAIN:
            form = self._moment(named, printed, bool(hits))
        if (named.key in _DRAGONS or (named.key == "frightful-presence" and self.older)) and not self._is_dragon():
            return False
        action = None if named.key == "rend" and "," in weapons else forms.action_of(form, printed, derived)
        return action is not None and self._add(named.key, action)

    def _add(self, name: str, action: dict[str, Any]) -> bool:
        """Each is checked apart, so that one which a sheet would refuse costs no other."""
        try:
            convert(Action.respelt(action), Action).terms.check(self.tables)
        except DataError:
            return False
        if action != self.actions.get(name):
            keys = (name if number == 1 else f"{name}-{number}" for number in count(1))
            self.actions[next(key for key in keys if key not in self.actions)] = action
        return True

    def _is_dragon(self) -> bool:
        return self.draft.keys.get("type") == "dragon"

    def _moment(self, named: _Named, facts: Facts, rides: bool) -> Form:
        """The form of an ability that has no rule, by what sets it off. With nothing sure, it lacks its `when`."""
        around = {"shape": "radius"}
        dealt = {own for strike in self.strikes for own in (strike.damage, *(extra.dice for extra in strike.extras))}
        # Prose often retells the damage that an attack already prints.
        retold = any(harm.dice in dealt and harm.of == "hp" for harm in facts.get("damage", ()))
        if (rides or (facts.get("hit") and "weapons" in facts)) and not (retold or {"feet", "chosen"} & facts.keys()):
            return forms.LOSS
        if named.aura and not {"chosen", "hit"} & facts.keys():
            return forms.PLAIN._replace(keys={"when": "near", "area": "{feet} ft {shape}"}, usual=around, moot="each")
        if not rides and "chosen" in facts and "hit" not in facts and {"many", "shape"} & facts.keys():
            return forms.PLAIN._replace(keys={"area": "{feet} ft {shape}"}, usual=around)
        return forms.PLAIN._replace(keys={"when": "{when}"})

    def _derived(self, named: _Named, printed: Facts) -> Facts:
        """The facts that the rules take from the rest of the block."""
        keys = self.draft.keys
        strength = ability_modifier(keys["str"]) if "str" in keys else None
        match named.key:
            case "breath-weapon" if "uses" not in printed:
                return {"recharge": "1d4r"}
            case "channel-energy":
                paladin = any(_named(own).key == "lay-on-hands" for own in (*self.draft.unread, *self.actions))
                energy = re.search("positive|negative", folded(named.name))
                uses = "2 lay-on-hands" if paladin else "cha" in keys and f"{3 + ability_modifier(keys['cha'])}/day"
                return ({"energy": energy[0]} if energy else {}) | ({"uses": uses} if uses else {})
            case "trample" if strength is not None and "hd" in keys:
                return {"dc": 10 + keys["hd"] // 2 + strength}
            case "lay-on-hands" if "bab" in keys and strength is not None:
                return {"touch": f"{keys['bab'] + strength + _SIZE_BONUS[keys.get('size', 'medium')]:+}"}
            case "web" if "dc" in printed:
                return {"burst": printed["dc"] + 4}
            case "crush" | "tail-sweep" if strength and keys.get("size") in _DRAGONS[named.key]:
                dice, feet = _DRAGONS[named.key][keys["size"]]
                breath = re.search(r"\d+", self.actions.get("breath-weapon", {}).get("save", ""))
                own = {"damage": (Harm(f"{dice}{strength * 3 // 2:+}"),), "feet": feet}
                return own | ({"dc": int(breath[0])} if breath else {})
        return {}

    def _weapons(self, words: set[str], hits: Sequence[Strike] = ()) -> Facts:
        """The attacks that some words name, with those that print the ability."""
        whole = [own for own in self.strikes if {*_stem(own)} <= words]
        rest = words.difference(*map(_stem, whole))
        return _joined([*hits, *whole, *(own for own in self.strikes if not rest.isdisjoint(_stem(own)))])

    def _bearers(self, named: _Named, facts: Facts) -> list[Strike]:
        """The attacks that print the ability, by its name or by the loss that it deals."""
        keys = {own: [_named(rider).key for rider in own.riders] for own in self.strikes}
        return [own for own in self.strikes if named.key in keys[own] or self._losses(own, facts)]

    def _losses(self, strike: Strike, facts: Facts) -> bool:
        return "damage" in facts and any(_loss(rider) == facts["damage"] for rider in strike.riders)

    def _hold_back(self, left: list[Ability]) -> None:
        """A loss that may have a save must not be dealt as it stands, nor an action draw on one that is unread."""
        doubtful = {
            own for strike in self.strikes for own in strike.riders if _loss(own) and not self._is_ruled(own, left)
        }
        for key, rider in product(("melee", "ranged"), sorted(doubtful)):
            if key in self.draft.keys:
                self.draft.keys[key] = self.draft.keys[key].replace(rider, f"{rider} (see notes)")
        for name in [name for name, own in self.actions.items() if own.get("uses") == "2 lay-on-hands"]:
            if "lay-on-hands" not in self.actions:
                del self.actions[name]
                self.draft.leave(name.replace("-", " "))

    def _swallow_fast(self) -> None:
        fast = [own for own in self.draft.unread if kebab(own) in ("fast-swallow", "engloutissement-rapide")]
        if fast and "swallow-whole" in self.actions:
            self.actions["swallow-whole"]["free"] = True
            self.draft.unread.remove(fast[0])

    def _is_ruled(self, rider: str, left: list[Ability]) -> bool:
        """A loss is not, if prose that was not understood may give it a save."""
        named = _named(rider)
        if loss := _loss(rider):
            doubts = (folded(" ".join(own.own_sentences())) for own in left)
            replaced = any(harms_of(own.get("damage", "")) == loss for own in self.actions.values())
            return replaced or not any(loss[0].dice in text and re.search(r"\b(?:dc|dd)\b", text) for text in doubts)
        bare = named.key in _MANEUVERS and not named.numbers
        return bare or "when" in self.actions.get(named.key, ()) or bool(re.fullmatch(_BLEED, folded(rider)))


def _key_of(ability: Ability, listed: set[str]) -> str:
    """A wrapped line may have cut its title short, so the longest name that the block lists wins."""
    words = words_of(ability.before)
    ends = (ability_id(" ".join(words[start:])) for start in range(len(words) + 1 - len(words_of(ability.title))))
    return next((key for key in ends if key in listed), ability_id(ability.title))


def _loss(rider: str) -> tuple[Harm, ...]:
    harms = harms_of(rider[:_LONGEST_PIECE]) or ()
    return harms if all(harm.of != "hp" for harm in harms) else ()


def _weapon(strike: Strike) -> str:
    """Its name, without the numbers and signs that an action's `when` would take for a list."""
    return " ".join(re.findall(r"[^\W\d]+(?:['-][^\W\d]+)*", strike.name.lower()))


def _stem(strike: Strike) -> tuple[str, ...]:
    return tuple(singular(_weapon(strike)))


def _joined(strikes: Sequence[Strike]) -> Facts:
    names = {_stem(strike): _weapon(strike) for strike in strikes}
    return {"weapons": ", ".join(names.values())} if names else {}
