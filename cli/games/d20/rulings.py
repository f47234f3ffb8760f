"""The rulings of an attack and of an area that hold in both d20 games."""

from meneuse.cli.declare import N_, Call, assumed, filled
from meneuse.cli.games.d20.views.condition_names import CONCEALMENT_RULING, PUBLISHED
from meneuse.cli.games.d20.views.defences import HALF_RULING
from meneuse.cli.output import Page
from meneuse.rules.d20.attacks.blow import Dealt

_ORDER = N_("Immunity, save, reduction or resistance, then vulnerability, rounding down.")
ORDER_ASSUMED = assumed(_ORDER, N_("Pathfinder gives no order for them, so it is that of D&D 3.5."))
ORDER_FILLED = filled(_ORDER, PUBLISHED)


def tell_order(page: Page, call: Call) -> None:
    """For a hit whose damage turned on the order of the defences, in the game where that order is assumed."""
    if ORDER_ASSUMED in call.node.command.rulings and any(
        isinstance(one, Dealt) and one.ordered for one in page.record
    ):
        page.assume(ORDER_ASSUMED)


REDUCTION = filled(
    N_(
        "Damage reduction comes once off each weapon hit that lacks what it names, and never off energy; of several, "
        "the best counts. A vulnerability adds half. Temporary hit points are spent first."
    ),
    PUBLISHED,
)
LIFELESS = filled(
    N_(
        "A creature's type and subtypes give it what the table creature-types lists, such as immunities. "
        "Undead and constructs are destroyed at 0 hit points."
    ),
    PUBLISHED,
)
EXCHANGE = [
    REDUCTION,
    filled(
        N_(
            "A weapon's name tells what it passes. The natural attacks of a creature whose own damage reduction yields "
            "to magic count as magic."
        ),
        PUBLISHED,
    ),
    LIFELESS,
    filled(
        N_(
            "Of one type, only the best bonus and the worst penalty count. Dodge, circumstance and untyped ones "
            "add up, but not from the same label."
        ),
        PUBLISHED,
    ),
    filled(N_("Everyone is flat-footed until their first turn of a fight."), PUBLISHED),
    filled(N_("A tie of initiative goes to the higher bonus."), PUBLISHED),
    filled(
        N_(
            "Flanking and a charge each give +2 in melee, and a charge −2 to AC for a round. Striking to subdue with "
            "a lethal weapon is at −4."
        ),
        PUBLISHED,
    ),
    filled(
        N_(
            "A Strength or a Dexterity that is no longer the sheet's changes all that it bears on. Lost Strength "
            "counts 1½ times for a two-handed weapon, not for a crossbow, and otherwise once."
        ),
        PUBLISHED,
    ),
    filled(
        N_(
            "A touch attack ignores armour, shield, natural armour and enhancement bonuses. Dodge bonuses are lost "
            "with the Dexterity bonus."
        ),
        PUBLISHED,
    ),
    filled(
        N_(
            "A night's rest heals a hit point for each hit die, a whole day's twice that, and each hour as much "
            "nonlethal damage. A construct does not heal, nor does an undead with no Intelligence."
        ),
        PUBLISHED,
    ),
]
AREA = [
    filled(
        N_(
            "A save halves the damage. With evasion a Reflex save leaves none, and with improved evasion a failed one "
            "half. Someone helpless has no evasion."
        ),
        PUBLISHED,
    ),
    filled(
        N_("An area is taken to be magical: someone incorporeal takes half, unless it is force or channelled energy."),
        PUBLISHED,
    ),
    REDUCTION,
]
ATTACK = [
    filled(N_("A miss chance is rolled after a hit. Of several, only the highest counts."), PUBLISHED),
    CONCEALMENT_RULING,
    filled(N_("A target with concealment, being invisible or attacked blind, takes no sneak attack dice."), PUBLISHED),
    filled(
        N_("An incorporeal target takes no critical hit and no sneak attack, unless the weapon has ghost touch."),
        PUBLISHED,
    ),
    HALF_RULING,
]
THREAT_RULING = filled(
    N_("A natural 1 misses. A natural 20 hits and threatens a critical hit, which a second hit confirms."), PUBLISHED
)
DAMAGE_RULING = filled(
    N_(
        "A critical hit rolls the damage twice, modifiers included, and sneak attack dice once. Damage "
        "under 1 becomes 1 nonlethal point."
    ),
    PUBLISHED,
)
