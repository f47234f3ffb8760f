"""What the facts of an ability make of it: the keys of an action, or the text of a trait."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from meneuse.rules.d20.sheets.action_texts import Harm
from meneuse.rules.statblocks.d20.clauses import Facts


class Form(NamedTuple):
    """`keys` name their facts in braces. A `plain` form has no rule of its own, so it also takes any plain effect.

    A `usual` fact stands for one that is not printed. One that no key names must be as usual, or be among `moot`.
    `words` are those with which prose retells the common rule, and `kind` is that of damage printed with none.
    """

    keys: Mapping[str, Any] = {}
    usual: Facts = {}  # noqa: RUF012
    moot: str = ""
    words: str = ""
    kind: str = ""
    plain: bool = False


_HIT, _AREA = "hit: {weapons}", "{feet} ft {shape}"
_AROUND = {"shape": "radius"}
_FEAR = ["fear", "mind-affecting"]
_FREELY = "hit hits then attempt try without provoking opportunity melee"
_EMITS = """
    emit release unleash let loose out breathe exhale spit howl roar shriek screech scream wail bellow shrill terrible
    blast cloud flash pulse wave spark flame light emettre liberer cracher souffler exhaler pousser hurler rugir cri
    hurlement rugissement terrifiant nuage eclair onde etincelle flamme lumiere
"""
_SHOVE = {"when": _HIT, "largest": 0}
_ENERGY_AURA = Form({"when": "near", "area": _AREA, "damage": "{damage}"}, _AROUND, "each", "surrounded aura")

PLAIN = Form(words=_EMITS, plain=True)
# The prose of a loss that an attack prints, which may give it a save.
LOSS = Form({"when": _HIT}, plain=True)
ACTIONS: Mapping[str, Form] = {
    "attach": Form({"when": _HIT, "maneuver": "attach"}),
    "bleed": Form({"when": _HIT, "condition": "bleed:{dice}"}, moot="each"),
    "blood-drain": Form({"when": "holding", "damage": "{damage}"}, moot="each"),
    "breath-weapon": Form({"area": _AREA}, {"save": "reflex", "leaves": "half"}, "kind", _EMITS, plain=True),
    "burn": Form(
        {"when": [_HIT, "struck: natural"], "save": "reflex {dc} partial", "damage": "{damage}", "ongoing": "{damage}"}
        | {"lasts": "1d4r", "escape": "reflex {dc}"},
        {"save": "reflex"},
        kind="fire",
    ),
    "channel-energy": Form(
        {"area": "30 ft burst", "heal": "{dice}", "damage": "{dice} {energy}", "save": "will {dc} half"}
        | {"uses": "{uses}", "tags": ["channel"]},
        {"save": "will", "leaves": "half", "feet": 30},
    ),
    "constrict": Form(
        {"when": "grapple", "damage": "{damage}"},
        {},
        "weapons",
        "grapple check automatic extra tail queue",
        "bludgeoning",
    ),
    "crush": Form(
        {"area": _AREA, "save": "reflex {dc}", "damage": "{damage}", "condition": "pinned", "largest": -3},
        {"save": "reflex", **_AROUND},
        kind="bludgeoning",
    ),
    "death-throes": Form(
        {"when": "death", "area": _AREA},
        _AROUND,
        words=f"{_EMITS} when killed slain destroyed die explode body dealing lorsqu quand meurt tue detruit explose",
        plain=True,
    ),
    "distraction": Form(
        {"when": _HIT, "save": "fortitude {dc}", "condition": "nauseated", "lasts": "1r", "only": ["living"]},
        {"save": "fortitude", "leaves": "or", "condition": "nauseated", "lasts": "1r"},
        words="begins turn swarm space square",
    ),
    "energy-aura": _ENERGY_AURA,
    "energy-drain": Form(
        {"when": _HIT, "damage": "{damage}", "escape": "fortitude {dc}"},
        {"save": "fortitude"},
        "feeds",
        "gain remove negative level each such bestowed",
        "level",
    ),
    "fear-aura": Form({"when": "near", "area": _AREA, "tags": _FEAR}, {"save": "will", **_AROUND}, "each", plain=True),
    "fire-aura": _ENERGY_AURA,
    "frightful-presence": Form(
        {"when": "near", "area": _AREA, "save": "will {dc}", "condition": "shaken", "weak": "4 hd: panicked"}
        | {"lasts": "{lasts}", "only": ["fewer hd"], "tags": _FEAR, "spares": "24h"},
        {"save": "will", "lasts": "5d6r", **_AROUND},
    ),
    "gaze": Form({"when": "near", "area": _AREA, "tags": ["gaze"]}, _AROUND, plain=True),
    "grab": Form(
        {"when": _HIT, "maneuver": "grapple"},
        words=f"{_FREELY} start grapple if win check establishe hold constrict rake swallow following round",
    ),
    "lay-on-hands": Form({"attack": "touch {touch}", "heal": "{dice}", "damage": "{dice} positive", "uses": "{uses}"}),
    "paralysis": Form(
        {"when": _HIT, "save": "fortitude {dc}", "condition": "paralyzed", "lasts": "{lasts}", "tags": ["paralysis"]},
        {"save": "fortitude", "leaves": "or", "condition": "paralyzed"},
        words="those",
    ),
    "pull": Form(_SHOVE | {"maneuver": "pull"}, moot="feet"),
    "push": Form(_SHOVE | {"maneuver": "push"}, moot="feet"),
    "rend": Form(
        {"when": "{count} hits: {weapons}", "damage": "{damage}"},
        {"count": 2},
        moot="bonus",
        words="if hit latche onto body tear flesh automatically extra additional",
    ),
    "stench": Form(
        {"when": "near", "area": _AREA, "save": "fortitude {dc}", "condition": "sickened", "lasts": "{lasts}"}
        | {"only": ["living"], "tags": ["poison"], "spares": "24h"},
        {"save": "fortitude", "leaves": "or", "condition": "sickened", "feet": 30, **_AROUND},
    ),
    "swallow-whole": Form(
        {"maneuver": "grapple", "largest": -1, "ongoing": "{damage}", "inside": {"ac": "{ac}", "hp": "{hp}"}},
        moot="each weapons",
        words="try grabbed making grapple check swallowed gizzard stomach cut way out using light slashing or piercing"
        " weapon",
    ),
    "tail-sweep": Form(
        {"area": "{feet} ft half circle", "save": "reflex {dc} half", "damage": "{damage}", "largest": -4},
        {"save": "reflex", "leaves": "half"},
        kind="bludgeoning",
    ),
    "trample": Form(
        {"save": "reflex {dc} half", "damage": "{damage}", "largest": -1},
        {"save": "reflex", "leaves": "half"},
        kind="bludgeoning",
    ),
    "trip": Form({"when": _HIT, "maneuver": "trip"}, words=f"{_FREELY} if fail making touch or cannot react"),
    "web": Form(
        {"attack": "ranged touch {bonus}", "condition": "entangled", "escape": "str {burst}", "largest": 1}
        | {"uses": "8/day"},
        moot="dc hp",
        words="ranged touch distance contact",
    ),
}
# The forms that 3.5 has in their place.
OLDER: Mapping[str, Form] = {
    "distraction": ACTIONS["distraction"]._replace(
        keys={**ACTIONS["distraction"].keys, "when": "near", "area": "5 ft"}, moot="weapons"
    ),
    "frightful-presence": ACTIONS["frightful-presence"]._replace(usual={"save": "will", "lasts": "4d6r", **_AROUND}),
    "lay-on-hands": Form({"attack": "touch {touch}", "damage": "0 positive", "uses": "{uses}"}),
}
# A trait has a `text` if its numbers may be in its prose.
TRAITS: Mapping[str, Form] = {
    "ferocity": Form(words="such tenacious combatant continue fight without penalty even while disabled or dying"),
    "light-sensitivity": Form(words="dazzled bright sunlight or daylight spell"),
    "pounce": Form(words="if when charge full including rake"),
    "powerful-charge": Form(
        {"text": "powerful charge ({weapons} {bonus}, {dice})"},
        {"weapons": "", "bonus": ""},
        words="when charge addition normal benefit hazard allow beast single bonus",
    ),
    "rake": Form({"text": "rake (2 claws {bonus}, {dice})"}, words="bonus melee"),
    "regeneration": Form({"text": "{printed} ({past})"}),
    "rock-throwing": Form(words="increment thrown"),
}

# Any action may have these, and a plain one those that follow.
_COMMON = ("largest", "only", "tags", "spares", "uses", "recharge", "free")
_PLAIN = {"when": "{when}", "area": _AREA, "save": "{save} {dc} {leaves}", "damage": "{damage}"}
_PLAIN |= {"condition": "{condition}", "lasts": "{lasts}"}
# A form that has a place for the second fact also has one for the first.
_ALSO = {"damage": "dice", "hit": "weapons"}
_LASTING = ("prone", "petrified", "fatigued", "exhausted")


def action_of(form: Form, printed: Facts, derived: Facts) -> dict[str, Any] | None:
    """None if a fact is missing, or if one was `printed` that the form has no place for."""
    facts = form.usual | derived | printed
    given = derived.keys() | printed.keys()
    more = {key: text for key, text in _PLAIN.items() if form.plain and not given.isdisjoint(_named(text))}
    keys = {**form.keys, **more, **form.keys}
    placed = {*_named(str(keys)), *form.moot.split(), *_COMMON, "many"}
    placed |= {own for own, wanted in _ALSO.items() if wanted in placed}
    # What a moment sets off is not chosen, though the books call a grab a free action.
    placed |= {"chosen"} if "when" not in keys or "maneuver" in keys else set()
    if any(form.usual.get(name) != printed[name] for name in printed.keys() - placed):
        return None
    if form.plain and not _is_whole(facts, printed):
        return None
    try:
        action = filled(keys, facts, facts.get("kind", form.kind))
    except KeyError:
        return None
    for key in (key for key in _COMMON if key in facts and not (key == "free" and "when" in keys)):
        action[key] = sorted({*keys.get(key, ()), *facts[key]}) if isinstance(facts[key], set) else facts[key]
    return {key: value for key, value in action.items() if value != "permanent"}


def _is_whole(facts: Facts, printed: Facts) -> bool:
    """Whether a plain effect does something, says how long that lasts, and leaves no doubt of what a save avoids."""
    condition, harms, leaves = facts.get("condition"), facts.get("damage", ()), facts.get("leaves")
    if not condition:
        # Only a Reflex save against hit point damage goes without saying that it halves.
        assumed = leaves == "half" and "leaves" not in printed
        unusual = facts.get("save") != "reflex" or any(harm.of != "hp" for harm in harms)
        return bool(harms) and "lasts" not in facts and not (assumed and unusual)
    sure = leaves in ("or", "partial") or (leaves == "negates" and not harms)
    return sure and ("lasts" in facts or condition in _LASTING)


def filled(keys: Mapping[str, Any], facts: Facts, kind: str = "") -> dict[str, Any]:
    """The keys with their facts written in. One that is missing is a `KeyError`."""
    harms: tuple[Harm, ...] = facts.get("damage", ())
    texts = {name: "" if name == "leaves" and own in ("or", "negates") else own for name, own in facts.items()}
    texts |= {"damage": " plus ".join(_worded(harm, kind) for harm in harms)} if harms else {}
    texts |= {"dice": harms[0].dice} if len(harms) == 1 and harms[0] == Harm(harms[0].dice) else {}

    def fill(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: fill(own) for key, own in value.items()}
        if isinstance(value, list):
            return [*map(fill, value)]
        if isinstance(value, str) and re.fullmatch(r"\{\w+\}", value):
            return texts[value[1:-1]]
        return value.format_map(texts).removesuffix(" radius").strip() if isinstance(value, str) else value

    return {key: fill(value) for key, value in keys.items()}


def _worded(harm: Harm, kind: str) -> str:
    what = (" ".join(harm.types) or kind) if harm.of == "hp" else harm.of
    return f"{harm.dice} {what}{' drain' * harm.drain}".strip()


def _named(text: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", text)
