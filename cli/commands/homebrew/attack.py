from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import (
    BONUS,
    COUNT,
    N_,
    Call,
    Choice,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    Topic,
    _,
    _n,
    argument,
    capital,
    flag,
    option,
    signed,
)
from meneuse.cli.views.homebrew import BARE_GRIP, GRIPS, USUAL_GRIP, WEAPON, weapon_traits
from meneuse.cli.views.homebrew_resolution import TEST_RULING, WORDS
from meneuse.rules.homebrew.attack import PRECISIONS, Attack, AttackTable, attack
from meneuse.rules.homebrew.damage_die import damage_die
from meneuse.rules.homebrew.resolution import ResolutionTable
from meneuse.rules.homebrew.weapons import Grip, WeaponTable

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage

_EFFECTS = Ruling(
    "assumed",
    N_("Each margin is one attack effect, up to 4."),
    N_("The text lists four effects without saying how they are won."),
)
_CRITICAL = Ruling(
    "assumed",
    N_("A critical is a hit whose two dice add up to 20."),
    N_("The text speaks of a threshold for a critical success, and never gives it."),
)
_PENETRATION = Ruling(
    "assumed",
    N_("Penetration comes off the target's armour."),
    N_("The text rates crossbows for penetration without defining it."),
)
_PLACES = {
    "vague": N_("a rough area"),
    "precise": N_("a precise location"),
    "specific": N_("one particular spot"),
    "improbable": N_("an unlikely spot"),
}


def _record(stage: "Stage", result: Attack) -> None:
    weapon = stage.tables[WeaponTable].weapons.get(stage.arguments.get("weapon", ""))
    stage.subject.hurt(result.damage, nonlethal=weapon is not None and weapon.harm == "temporary")


@Command(
    system="homebrew",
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
    fails=Failing(("miss",)),
    words={
        **WORDS,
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
    },
    odds=["damage"],
    errors={
        "not-a-bow": N_("--composite is for a bow."),
        "no-size-row": N_("{dice} has no row in the size table, whose rows are {rows}."),
        "hurried-needs-bow": N_("--hurried needs a bow as --weapon; a crossbow cannot be hurried."),
        "not-a-spear": N_("--reach and --charge-damage are for a spear, or for bare dice."),
        "not-a-flail": N_("--whirled and --crowded are for a flail: give its dice as --weapon."),
    },
    rulings=[TEST_RULING, _EFFECTS, _CRITICAL, _PENETRATION],
    headings=["Le combat", "Effet d’attaque"],
    keywords="effect effet critical critique vicious vicieuse",
    tables=[AttackTable, ResolutionTable],
    topics=[
        Topic(
            name="spears",
            title=N_("Spears"),
            summary=N_(
                "A spear has +1 to attack or to defence until the opponent closes in, unless the opponent has "
                "reach too, or is of a larger size. Set against a charge, it adds damage for the target's speed; "
                "the text gives no figure."
            ),
            headings=("Les lances",),
            keywords="reach allonge réception charge pike pique",
            example="homebrew attack 10 --weapon pike --reach",
        ),
        Topic(
            name="flails",
            title=N_("Flails"),
            summary=N_(
                "A shield has −2 against a flail, without special training. Whirled for a round, it deals +1; "
                "against a trained opponent who stays close, −1."
            ),
            headings=("Les fléaux",),
            keywords="whirl tournoyer",
            example="homebrew attack 10 --weapon 1d8 --whirled",
        ),
        Topic(
            name="reloading",
            title=N_("Reloading"),
            summary=N_(
                "A bow takes a round between shots, or shoots at once at −2 if short and −3 if long. A light, "
                "medium or heavy crossbow takes 1, 2 or 3 rounds, and has as much penetration."
            ),
            headings=("Les arcs",),
            keywords="bow arc crossbow arbalète reload recharger penetration",
            example="homebrew attack 10 --weapon longbow --hurried",
        ),
    ],
    roles=Roles(on={"armor": "armor"}, record=_record),
)
def run(
    call: Call,
    score: Annotated[int, argument(N_("SCORE"), BONUS, N_("The skill plus its characteristic."))],
    modifier: Annotated[int, option("--mod", BONUS, N_("Any other modifier."))] = 0,
    defence: Annotated[
        int, option("--defence --defense", COUNT, N_("What a dodge or parry added to the difficulty."))
    ] = 0,
    weapon: Annotated[str | None, option("--weapon --arme", WEAPON, N_("A weapon, or bare dice like 1d8+2."))] = None,
    size: Annotated[int, option("--size --taille", BONUS, N_("Steps of size, from -2 to +4."))] = 0,
    strength_modifier: Annotated[
        int, option("--str-mod", BONUS, N_("The Strength modifier, -2 or more."), N_("MOD"))
    ] = 0,
    grip: Annotated[
        Grip | None, option("--grip --prise", Choice(GRIPS), N_("How it is held, if not as usual."), N_("GRIP"))
    ] = None,
    composite: Annotated[bool, flag("--composite", N_("A composite bow, which adds Strength as if thrown."))] = False,
    blocked: Annotated[int, option("--blocked --bloque", COUNT, N_("The damage that a shield blocked."))] = 0,
    armor: Annotated[int, option("--armor --armure", COUNT, N_("What the target's armour takes off damage."))] = 0,
    placed: Annotated[bool, flag("--placed --localiser", N_("Spend the effects on location, not on damage."))] = False,
    critical_die: Annotated[bool, flag("--critical-die", N_("A critical adds 1D6 of damage, not an effect."))] = False,
    vicious: Annotated[
        bool, flag("--vicious --vicieuse", N_("A vicious weapon, whose critical comes 1 sooner."))
    ] = False,
    reach: Annotated[bool, flag("--reach --allonge", N_("A spear keeps the opponent at its point."))] = False,
    charge_damage: Annotated[
        int, option("--charge-damage", COUNT, N_("What the GM adds for a spear set against a charge."))
    ] = 0,
    whirled: Annotated[bool, flag("--whirled --moulinet", N_("A flail whirled for a round."))] = False,
    crowded: Annotated[
        bool, flag("--crowded --serre", N_("A flail against a trained opponent who stays close."))
    ] = False,
    hurried: Annotated[bool, flag("--hurried --precipite", N_("A bow shot without its round of reloading."))] = False,
) -> Plan[Attack]:
    tables = call.tables
    call.needs("weapon", "size", "strength_modifier", "grip", "composite")
    die = (
        None
        if weapon is None
        else damage_die(
            weapon, size, strength_modifier=strength_modifier, grip=grip, composite=composite, tables=tables
        )
    )
    arm = tables[WeaponTable].find(die.weapon) if die and die.weapon else None

    def show(page: Page, result: Attack) -> None:
        verdict = capital(page.word(result.outcome))
        if result.outcome != "miss" and result.damage is not None:
            verdict = _("{name}: {text}", name=verdict, text=_n("{n} point of damage", "{n} damage", result.damage))
        page.verdict(verdict, "bad" if result.outcome == "miss" else "good")
        page.steps()
        page.assume(TEST_RULING)
        if result.outcome != "miss":
            _show_effects(page, result, tables[AttackTable], critical_die)
            if die is None and (blocked or armor or whirled or crowded or charge_damage):
                page.say(_("Give --weapon to count the damage."))
            if arm and arm.penetration and armor:
                page.assume(_PENETRATION)
            if die and die.grip and strength_modifier and not grip and not composite:
                page.assume(USUAL_GRIP if die.weapon else BARE_GRIP)
            if arm and arm.kind == "unarmed" and armor:
                page.say(
                    _(
                        "A bare blow on armour may hurt the striker: mj homebrew unarmed SCORE --armor {armor}, with "
                        "their Constitution.",
                        armor=armor,
                    )
                )
        if arm and (traits := weapon_traits(arm)):
            page.say(_("{name}: {text}", name=_("Weapon"), text=", ".join(traits)) + ".")
        if arm and arm.kind == "spear" and not reach:
            page.say(_("Add --reach until the opponent closes in."))

    return Plan(
        lambda dice: attack(
            dice,
            score,
            die,
            modifier=modifier,
            defence=defence,
            blocked=blocked,
            armor=armor,
            placed=placed,
            critical_die=critical_die,
            vicious=vicious,
            reach=reach,
            charge_damage=charge_damage,
            whirled=whirled,
            crowded=crowded,
            hurried=hurried,
            tables=tables,
        ),
        show,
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
        page.assume(_EFFECTS)
    if result.outcome == "critical":
        if not critical_die:
            page.say(
                _("The critical's effect may be {dice} of damage instead (--critical-die).", dice=table.critical_damage)
            )
        elif result.damage is None:
            page.say(_("The critical adds {dice} of damage.", dice=table.critical_damage))
        page.assume(_CRITICAL)
