from meneuse.cli.declare import POINTS, Command, Failing, argument, assumed, needs, option
from meneuse.cli.games.homebrew import options
from meneuse.cli.games.homebrew.words import BARE_GRIP, ROLL_WORDS, TEST_RULING, USUAL_GRIP, WEAPON, weapon_traits
from meneuse.cli.output import N_, Page, Words, _, _n, capital, damage_text, headed, signed
from meneuse.rules.homebrew.attack import PRECISIONS, Attack, AttackTable, attack, named_weapon
from meneuse.rules.homebrew.damage_die import DamageDie, damage_die
from meneuse.rules.homebrew.weapons import Grip

EFFECTS = assumed(
    N_("Each margin is one attack effect, up to 4."), N_("The text lists four effects without saying how they are won.")
)
CRITICAL = assumed(
    N_("A critical is a hit whose two dice add up to 20."),
    N_("The text speaks of a threshold for a critical success, and never gives it."),
)
PENETRATION = assumed(
    N_("Penetration comes off the target's armour."),
    N_("The text rates crossbows for penetration without defining it."),
)
_PLACES = {
    "vague": N_("a rough area"),
    "precise": N_("a precise location"),
    "specific": N_("one particular spot"),
    "improbable": N_("an unlikely spot"),
}
WORDS: Words = {
    **ROLL_WORDS,
    **_PLACES,
    "miss": N_("miss"),
    "hit": N_("hit"),
    "critical": N_("critical hit"),
    "attack": N_("attack"),
    "damage": N_("damage"),
    "dealt": N_("dealt"),
    "weapon": "",
    "effects": N_("effects"),
    "charge": N_("charge received"),
    "whirled": N_("whirled"),
    "crowded": N_("crowded"),
    "hurried": N_("hurried"),
    "blocked": N_("shield"),
    "armor": N_("armour"),
}


def show(
    page: Page,
    result: Attack,
    weapon: DamageDie | None,
    strength_modifier: int,
    grip: Grip | None,
    composite: bool,
    blocked: int,
    armor: int,
    critical_die: bool,
    reach: bool,
    charge_damage: int,
    whirled: bool,
    crowded: bool,
) -> None:
    arm = named_weapon(weapon, page.tables)
    verdict = capital(page.word(result.outcome))
    if result.outcome != "miss" and result.damage is not None:
        verdict = headed(verdict, damage_text(result.damage))
    page.verdict(verdict, "bad" if result.outcome == "miss" else "good")
    page.steps()
    page.assume(TEST_RULING)
    if result.outcome != "miss":
        _show_effects(page, result, page.tables[AttackTable], critical_die)
        if weapon is None and (blocked or armor or whirled or crowded or charge_damage):
            page.say(_("Give --weapon to count the damage."))
        if arm and arm.penetration and armor:
            page.assume(PENETRATION)
        if weapon and weapon.grip and strength_modifier and not grip and not composite:
            page.assume(USUAL_GRIP if weapon.weapon else BARE_GRIP)
        if arm and arm.kind == "unarmed" and armor:
            page.say(bare_blow(armor))
    if arm and (traits := weapon_traits(arm)):
        page.say(headed(_("Weapon"), ", ".join(traits)) + ".")
    if arm and arm.kind == "spear" and not reach:
        page.say(_("Add --reach until the opponent closes in."))


def bare_blow(armor: int) -> str:
    return _(
        "A bare blow on armour may hurt the striker: mj homebrew unarmed SCORE --armor {armor}, with "
        "their Constitution.",
        armor=armor,
    )


def _show_effects(page: Page, result: Attack, table: AttackTable, critical_die: bool) -> None:
    if result.effects:
        effects = _n("{n} attack effect", "{n} attack effects", result.effects)
        place = page.word(result.location or PRECISIONS[min(result.effects, len(PRECISIONS)) - 1])
        if result.location:
            page.say(_("{effects}: the blow finds {place}.", effects=effects, place=place))
        else:
            bonus = signed(result.effects * table.damage_per_effect)
            page.say(
                _("{effects}: {bonus} damage, or else {place} (--placed).", effects=effects, bonus=bonus, place=place)
            )
        page.assume(EFFECTS)
    if result.outcome == "critical":
        if not critical_die:
            page.say(
                _("The critical's effect may be {dice} of damage instead (--critical-die).", dice=table.critical_damage)
            )
        elif result.damage is None:
            page.say(_("The critical adds {dice} of damage.", dice=table.critical_damage))
        page.assume(CRITICAL)


COMMAND = Command(
    attack,
    show,
    title=N_("Attack"),
    summary=N_("Attack, with effects and damage."),
    details=[
        N_(
            "The difficulty is 16, plus what a dodge or parry added. Each attack effect is +1 damage, or one "
            "step of precision: a rough area, a precise location, one particular spot, an unlikely spot. A "
            "critical adds an effect, or 1D6 of damage. Dice: the two D10, the weapon, then that 1D6."
        )
    ],
    value=N_("miss, hit or critical."),
    examples=[
        "homebrew attack 10 --weapon longsword --str-mod 2",
        "homebrew attack 8 --defence 2 -d 9,3",
        "homebrew attack 12 --weapon longbow --hurried --placed",
        "homebrew attack 10 --weapon 1d8 --whirled --blocked 5",
    ],
    parameters=[
        argument(N_("SCORE"), N_("The skill plus its characteristic."), who=options.OWN_ATTACK),
        option("--mod", N_("Any other modifier.")),
        option("--defence --defense", N_("What a dodge or parry added to the difficulty.")),
        option(
            "--weapon --arme",
            N_("A weapon, or bare dice like 1d8+2."),
            WEAPON,
            through=damage_die,
            who=options.OWN_WEAPON,
        ),
        options.SIZE,
        options.STRENGTH.filled(who=options.OWN_STRENGTH),
        options.GRIP,
        options.COMPOSITE,
        option("--blocked --bloque", N_("The damage that a shield blocked."), POINTS),
        option("--armor --armure", N_("What the target's armour takes off damage."), on=options.TARGET_ARMOR),
        *options.BLOW,
    ],
    checks=[needs("weapon", "size", "strength_modifier", "grip", "composite")],
    from_scene=options.attack_boosts,
    acts=True,
    words=WORDS,
    fails=Failing(("miss",)),
    odds=["damage"],
    errors=options.WEAPON_ERRORS,
    rulings=[TEST_RULING, EFFECTS, CRITICAL, PENETRATION],
    headings=["Le combat", "Effet d’attaque"],
    keywords="effect effet critical critique vicious vicieuse",
    tables=["attack", "resolution"],
)
