"""The words for the effects that a RuneQuest fumble leaves in a scene."""

from meneuse.cli.declare import Vocabulary
from meneuse.cli.output import percent
from meneuse.rules.fight.boosts import FUMBLE

SETBACKS: Vocabulary[str] = Vocabulary(
    {
        FUMBLE: ("fumble", "maladresse", "échec critique"),
        "no-attack": ("no attack", "pas d'attaque"),
        "no-parry": ("no parry", "pas de parade"),
        "no-dodge": ("no dodge", "pas d'esquive"),
        "lost-parry": ("parry lost", "parade perdue"),
        "lost-dodge": ("dodge lost", "esquive perdue"),
        "slowed": ("half speed", "vitesse réduite"),
        "open": ("wide open", "garde ouverte"),
        "armor": ("armour lost", "armure perdue", "armor lost"),
        "shield": ("shield lost", "bouclier perdu"),
        "dropped": ("weapon dropped", "arme lâchée"),
        "broken": ("weapon broken", "arme brisée"),
        "stuck": ("weapon stuck", "arme coincée"),
    }
)


def setback_of(label: str) -> str | None:
    """None for a label that is the user's own."""
    start, *rest = label.split(":")
    key = rest[0] if rest else start
    return key if start == FUMBLE and key in SETBACKS.names else None


def label_text(label: str) -> str:
    if (key := setback_of(label)) is None:
        return label
    return SETBACKS.name(key) + (f" +{percent(label.rpartition(':')[2])}" if key == "open" else "")
