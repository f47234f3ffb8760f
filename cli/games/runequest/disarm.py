from meneuse.cli.declare import (
    MODIFIERS,
    Call,
    Choice,
    Command,
    Failing,
    Refusal,
    Vocabulary,
    assumed,
    filled,
    flag,
    needs,
    option,
)
from meneuse.cli.games.runequest import known, options
from meneuse.cli.games.runequest.views import blows
from meneuse.cli.games.runequest.views.rolls import fumble_line
from meneuse.cli.output import N_, Page, Words, _, capital, headed, listed, metres
from meneuse.rules.dice import Expression
from meneuse.rules.runequest.disarm import Disarm, DisarmTable, Method, disarm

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
    **blows.BLOW_WORDS,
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
        blows.ground_line(page) if call.has("bonus") and result.outcome != "missed" else "",
        _(_WEAPONS[how]),
        blows.aimed_line(page.tables) if how != "damage" else "",
    )
    if target_sr - own_sr > page.tables[DisarmTable].last_listed_rank:
        page.assume(HIGH_RANKS)
    if two_handed and result.metres is not None:
        page.assume(TWO_HANDS)
    if damage and how == "drop" and result.level in ("special", "critical"):
        page.assume(blows.FLAT_RULING)
    if damage and how == "damage" and result.level == "critical":
        page.assume(blows.CRITICAL_RULING)


_METHODS: Vocabulary[Method] = Vocabulary(
    {
        "damage": ("damage", "endommager", "break", "briser"),
        "drop": ("drop", "faire lâcher", "lâcher"),
        "entangle": ("entangle", "enchevêtrer"),
    }
)


def _check(how: Method, call: Call) -> None:
    for name in (name for names in OPTIONS.values() for name in names):
        if call.has(name) and name not in OPTIONS[how]:
            message = _("{option} does nothing with --how {how}.", option=call.label(name), how=how)
            raise Refusal("usage", message)


COMMAND = Command(
    disarm,
    show,
    title=N_("Disarming"),
    summary=N_("Damage a weapon, knock it away or entangle it."),
    details=[
        N_(
            "Each strike rank that the target's weapon has above ours costs 10%. For another object the game "
            "master sets the rank: the smaller, the higher. Without the options that its method needs, only "
            "the attack is rolled."
        ),
        N_(
            "damage (--damage, --weapon-hp): the weapon loses whatever damage passes its current hit points. "
            "No thrusting weapon can do it."
        ),
        N_(
            "drop (--damage, --target-str): an aimed blow with the flat, whose damage must overcome the "
            "holder's STR, ×1.5 with two hands. The weapon falls at their feet if STR is the greater, or "
            "else 1D3 m away. No short thrusting weapon can do it."
        ),
        N_(
            "entangle (--str, --target-str): an aimed special with a flexible weapon or a rope, then STR "
            "against STR to pull the weapon free. If that fails, the target tries the same on ours."
        ),
    ],
    value=N_(
        "missed, or struck if only the attack is rolled; damaged or intact; knocked-away, dropped or "
        "held; snatched, entangled or reversed (we lose ours)."
    ),
    examples=[
        "rq disarm 70 --how damage --target-sr 2 --damage 2d6+2 --weapon-hp 8",
        "rq disarm 90 --how drop --target-sr 2 --own-sr 1 --damage 1d8+1 --target-str 11",
        "rq disarm 90 --how entangle --target-sr 0 --str 14 --target-str 12 -d 5,40",
    ],
    parameters=[
        options.SKILL,
        MODIFIERS,
        option("--how --methode", N_("The method: damage, drop or entangle."), Choice(_METHODS)),
        option("--target-sr --ra-cible", N_("The strike rank of the target's weapon.")),
        option("--own-sr --ra", N_("The strike rank of our weapon; 0 by default.")),
        options.WEAPON_DAMAGE,
        options.BONUS,
        options.WEAPON_KIND,
        option("--weapon-hp --pv-arme", N_("The current hit points of the target's weapon.")),
        option("--str", N_("The attacker's STR."), who=known.STR),
        option("--target-str", N_("The target's STR."), on=known.STR),
        flag("--two-handed --deux-mains", N_("The target holds its weapon in both hands.")),
    ],
    checks=[_check, needs("damage", "bonus", "kind", "two_handed")],
    from_scene=known.fighters,
    acts=True,
    natural_skills=True,
    words=WORDS,
    fails=FAILS,
    errors=blows.BLOW_ERRORS,
    rulings=[
        HIGH_RANKS,
        TWO_HANDS,
        blows.FLAT_RULING,
        blows.SPECIAL_RULING,
        blows.CRITICAL_RULING,
        filled(
            N_("The weapons that cannot damage another are the thrusting ones."),
            N_("The text says “for striking only”, but its examples are the spear and the dagger."),
        ),
        filled(
            N_("A weapon drops only if the resistance roll is won; STR then decides where it lands."),
            N_("The text calls both the blow and the resistance roll “the attack”."),
        ),
    ],
    headings=["Désarmer"],
    keywords="désarmement whip fouet rope corde break briser",
    tables=["disarm", "aim"],
)
