from meneuse.cli.declare import Call, Failing, assumed
from meneuse.cli.games.runequest.views.blows import BLOW_WORDS, CRITICAL_RULING, FLAT_RULING, aimed_line, fumble_line
from meneuse.cli.output import N_, Page, Words, _, capital, headed, listed, metres
from meneuse.rules.dice import Expression
from meneuse.rules.runequest.disarm import Disarm, DisarmTable, Method

_OUTCOMES = {
    "snatched": N_("weapon wrenched away"),
    "knocked-away": N_("weapon sent flying"),
    "dropped": N_("weapon at its holder's feet"),
    "damaged": N_("weapon damaged"),
    "struck": N_("weapon struck"),
    "entangled": N_("entangled, but both keep hold"),
    "intact": N_("weapon unharmed"),
    "held": N_("weapon still in hand"),
    "missed": N_("attack missed"),
    "reversed": N_("the attacker is disarmed"),
}
FAILS = Failing(("entangled", "intact", "held", "missed", "reversed"))
_WEAPONS: dict[Method, str] = {
    "damage": N_("This takes a weapon that cuts or crushes, not one that thrusts like a spear or a dagger."),
    "drop": N_("A spear, club or staff can do this, but no short thrusting weapon such as a dagger."),
    "entangle": N_("This takes a flexible weapon or a rope, and at least a special."),
}
# The two options that settle a hit, then those that only refine it.
OPTIONS: dict[Method, tuple[str, ...]] = {
    "damage": ("damage", "weapon_hp", "bonus", "kind"),
    "drop": ("damage", "target_strength", "bonus", "two_handed"),
    "entangle": ("strength", "target_strength"),
}
HIGH_RANKS = assumed(
    N_("Past 3 ranks of difference, the penalty grows at the same rate."),
    N_("The text stops at 3, and leaves smaller objects to the game master."),
)
TWO_HANDS = assumed(
    N_("The two-handed STR, rounded up, also decides where the weapon falls."),
    N_("The text raises STR for the roll, then compares it with the damage without saying which STR."),
)
WORDS: Words = {
    **BLOW_WORDS,
    **_OUTCOMES,
    "weapon-ranks": N_("weapon's rank"),
    "weapon-damage": N_("loss to the weapon"),
    "weapon-hp": N_("its hit points"),
    "grip": N_("two-handed STR"),
    "pull-back": N_("the target pulls"),
}


def show(
    page: Page,
    result: Disarm,
    how: Method,
    target_sr: int,
    own_sr: int,
    damage: Expression | None,
    two_handed: bool,
    call: Call,
) -> None:
    text = capital(page.word(result.outcome))
    if result.outcome == "damaged":
        left = _("{lost} HP lost, {left} left", lost=result.weapon_damage, left=result.weapon_hp)
        text = headed(text, left)
    elif result.metres:
        text = headed(text, metres(result.metres))
    page.verdict(text, "bad" if FAILS.holds(result) else "good")
    page.steps()
    if result.outcome == "struck":
        options = listed(call.label(name) for name in OPTIONS[how][:2])
        page.say(_("To settle what becomes of it, add {options}.", options=options))
    page.say(
        fumble_line() if result.level == "fumble" else "",
        _(_WEAPONS[how]),
        aimed_line(page.tables) if how != "damage" else "",
    )
    if target_sr - own_sr > page.tables[DisarmTable].last_listed_rank:
        page.assume(HIGH_RANKS)
    if two_handed and result.metres is not None:
        page.assume(TWO_HANDS)
    if damage and how == "drop" and result.level in ("special", "critical"):
        page.assume(FLAT_RULING)
    if damage and how == "damage" and result.level == "critical":
        page.assume(CRITICAL_RULING)
