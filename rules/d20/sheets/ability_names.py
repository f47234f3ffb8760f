"""The names of the actions, traits and feats that the books print, in both languages."""

import re
from collections.abc import Mapping
from functools import cache

from meneuse.rules.names import fold, kebab

# Each id has its English name, its French name, then other spellings.
Names = Mapping[str, tuple[str, ...]]

ACTIONS: Names = {
    "attach": ("attach", "fixation"),
    "bleed": ("bleed", "saignement"),
    "blood-drain": ("blood drain", "absorption de sang"),
    "breath-weapon": ("breath weapon", "souffle", "breath"),
    "bright-light": ("bright light", "lumière vive"),
    "burn": ("burn", "combustion"),
    "channel-energy": (
        "channel energy", "canalisation d'énergie", "channel positive energy", "channel negative energy",
        "canalisation d'énergie positive", "canalisation d'énergie négative",
    ),
    "constrict": ("constrict", "constriction"),
    "crush": ("crush", "écrasement"),
    "death-throes": ("death throes", "dernier souffle", "explosion finale"),
    "distraction": ("distraction", "distraction"),
    "energy-drain": ("energy drain", "absorption d'énergie"),
    "escape": ("escape", "se libérer", "libérer"),
    "fear-aura": ("fear aura", "aura de terreur"),
    "fire-aura": ("fire aura", "aura de feu"),
    "frightful-presence": ("frightful presence", "présence terrifiante"),
    "gaze": ("gaze", "regard"),
    "grab": ("grab", "étreinte", "improved grab"),
    "hold": ("hold", "prise"),
    "lay-on-hands": ("lay on hands", "imposition des mains"),
    "paralysis": ("paralysis", "paralysie"),
    "pull": ("pull", "attirer"),
    "push": ("push", "repousser"),
    "rend": ("rend", "éventration"),
    "stench": ("stench", "puanteur"),
    "swallow-whole": ("swallow whole", "engloutissement"),
    "tail-sweep": ("tail sweep", "balayage de la queue", "balayage avec la queue"),
    "trample": ("trample", "piétinement"),
    "trip": ("trip", "croc-en-jambe"),
    "web": ("web", "toile", "webs", "toiles"),
}  # fmt: skip
# Each is read by the module of that name in `traits/`. A grade or a kind of another is in `GRADES` too.
TRAITS: Names = {
    "bravery": ("bravery", "courage", "bravoure"),
    "channel-resistance": ("channel resistance", "résistance à la canalisation", "turn resistance"),
    "critical-focus": ("Critical Focus", "Don pour les critiques"),
    "diehard": ("Diehard", "Dur à cuire"),
    "fast-healing": ("fast healing", "guérison accélérée"),
    "ferocity": ("ferocity", "férocité"),
    "fortification": ("fortification", "défense"),
    "greater-rage": ("greater rage", "rage de grand berserker", "rage supérieure", "grande rage"),
    "improved-uncanny-dodge": ("improved uncanny dodge", "esquive instinctive supérieure"),
    "light-blindness": ("light blindness", "aveuglé par la lumière", "aveuglée par la lumière"),
    "light-sensitivity": ("light sensitivity", "sensibilité à la lumière", "sensible à la lumière"),
    "mighty-rage": ("mighty rage", "rage de maître berserker"),
    "orc-ferocity": ("orc ferocity", "férocité orque"),
    "pounce": ("pounce", "bond"),
    "powerful-charge": ("powerful charge", "charge puissante"),
    "rage": ("rage", "rage", "rage de berserker"),
    "rake": ("rake", "pattes arrière", "pattes arrières"),
    "regeneration": ("regeneration", "régénération"),
    "rock-throwing": ("rock throwing", "lancer de rochers", "lancer de rocher", "jet de rochers"),
    "save-bonus": ("saves", "sauvegardes"),
    "smite-evil": ("smite evil", "châtiment du Mal"),
    "sneak-attack": ("sneak attack", "attaque sournoise"),
    "uncanny-dodge": ("uncanny dodge", "esquive instinctive"),
}
GRADES = {
    "bravery": "save-bonus",
    "channel-resistance": "save-bonus",
    "greater-rage": "rage",
    "mighty-rage": "rage",
    "improved-uncanny-dodge": "uncanny-dodge",
    "light-blindness": "light-sensitivity",
}
# Those that always count are traits. The others are rows of each game's table of abilities.
FEATS: Names = {
    "cleave": ("Cleave", "Enchaînement"),
    "combat-expertise": ("Combat Expertise", "Expertise du combat", "expertise"),
    "critical-focus": TRAITS["critical-focus"],
    "deadly-aim": ("Deadly Aim", "Viser"),
    "diehard": TRAITS["diehard"],
    "great-cleave": ("Great Cleave", "Succession d'enchaînements"),
    "greater-vital-strike": ("Greater Vital Strike", "Frappe décisive supérieure"),
    "improved-vital-strike": ("Improved Vital Strike", "Science de la frappe décisive"),
    "manyshot": ("Manyshot", "Feu nourri"),
    "point-blank-shot": ("Point-Blank Shot", "Tir à bout portant"),
    "power-attack": ("Power Attack", "Attaque en puissance"),
    "rapid-shot": ("Rapid Shot", "Tir rapide"),
    "vital-strike": ("Vital Strike", "Frappe décisive"),
}
NAMES: Names = {**ACTIONS, **TRAITS, **FEATS}


def ability_id(name: str) -> str:
    """A name that the books do not have is kept as a word."""
    return _ids().get(fold(name)) or kebab(name)


def name_and_numbers(text: str) -> tuple[str, str]:
    """`regeneration 5 (fire)` as it is printed, in two."""
    name, *numbers = re.split(r"(?=[-+]? ?[0-9(])", text, maxsplit=1)
    return name, "".join(numbers)


@cache
def _ids() -> dict[str, str]:
    return {fold(name): key for key, names in NAMES.items() for name in (key, *names)}
