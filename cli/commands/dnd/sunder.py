from typing import Annotated

from meneuse.cli.kit import (
    BONUS,
    COUNT,
    DICE,
    N_,
    SCORE,
    Call,
    Choice,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    _,
    _n,
    number,
    option,
    shows,
)
from meneuse.cli.views.dnd35 import NATURAL_RULING
from meneuse.cli.views.dnd35_contest import (
    IMPROVED_RULING,
    SIZES,
    TIE_RULING,
    UNARMED_RULING,
    WORDS,
    AttackBonus,
    Improved,
    OwnSize,
    OwnWeapon,
    VsSize,
    VsWeapon,
    opportunity,
)
from meneuse.rules.dice import Expression
from meneuse.rules.dnd35.contest import ContestTable, Size
from meneuse.rules.dnd35.d20 import D20Table
from meneuse.rules.dnd35.sunder import Absorbed, Sunder, SunderTable, sunder


@Command(
    system="dnd35",
    title=N_("Sunder"),
    summary=N_("Strike a weapon, a shield or a carried object."),
    details=[
        N_(
            "A standard action, in place of an attack. Against a weapon or shield (--vs), attack rolls are "
            "opposed, at 4 for each size from Medium, +4 for a two-handed weapon and -4 for a light one. Any "
            "other carried object (--object) has an AC: 10, its size modifier and its bearer's Dexterity "
            "modifier. Worn armour cannot be sundered."
        ),
        N_(
            "Damage past the hardness comes off the object's hit points, and it breaks at 0. The attempt "
            "provokes an attack of opportunity, unless with Improved Sunder. Dice: the attacker's d20, the "
            "defender's if opposed, then the damage."
        ),
    ],
    value=N_("missed, damaged (any hit that does not break it) or broken."),
    examples=[
        "dnd sunder 6 --vs 4 --weapon two-handed",
        "dnd sunder 6 --vs 4 --damage 2d6+6 --hardness 10 --hp 5 -d 15,8,4,5",
        "dnd sunder 6 --object tiny --vs-dex-mod 2 --damage 1d8 --hp 3 --odds",
    ],
    fails=Failing(("missed",)),
    words={
        "broken": N_("object broken"),
        "damaged": N_("object struck"),
        "missed": N_("no hit"),
        **WORDS,
        "object-ac": N_("object's AC"),
        "dex": N_("Dex"),
    },
    odds=["damage"],
    errors={
        "one-target": N_("Give --vs for a weapon or shield, or --object for any other carried object."),
        "ranged-sunder": N_("Sundering takes a melee attack. Give another --weapon."),
        "unarmed-defender": N_("An unarmed defender has no weapon to lose. Give another --vs-weapon."),
    },
    rulings=[
        Ruling(
            "filled",
            N_("Each size below Medium takes 4 off the opposed roll."),
            N_("The text's table gives only the sizes above."),
        ),
        Ruling(
            "filled",
            N_("Hardness comes off the damage, and the rest off the object's hit points."),
            N_("The text runs the two together."),
        ),
        Ruling(
            "filled",
            N_("From Fine to Colossal, an object's size adds +8, +4, +2, +1, 0, −1, −2, −4 or −8 to its AC."),
            N_("The text uses the size modifier without giving it."),
        ),
        Ruling(
            "filled",
            N_("Improved Sunder also serves against a carried object."),
            N_("The text gives only part of the feat."),
        ),
        Ruling("filled", N_("A ranged weapon cannot sunder."), N_("The text does not say which weapons may be used.")),
        UNARMED_RULING,
        TIE_RULING,
        IMPROVED_RULING,
        NATURAL_RULING,
    ],
    headings=["Destruction"],
    keywords="break briser casser détruire shield bouclier object objet hardness solidité",
    tables=[SunderTable, ContestTable, D20Table],
    roles=Roles(on={"vs": "", "vs_dex_modifier": "modifier:dex"}, only_with={"vs_dex_modifier": "object_size"}),
)
def run(
    call: Call,
    bonus: AttackBonus,
    vs: Annotated[int | None, option("--vs --contre", BONUS, N_("The defender's attack bonus."), N_("BONUS"))] = None,
    size: OwnSize = "medium",
    vs_size: VsSize = "medium",
    improved: Improved = False,
    weapon: OwnWeapon = "one-handed",
    vs_weapon: VsWeapon = "one-handed",
    object_size: Annotated[
        Size | None,
        option("--object --objet", Choice(SIZES), N_("Attack the AC of a carried object of this size."), N_("SIZE")),
    ] = None,
    vs_dex_modifier: Annotated[
        int, option("--vs-dex-mod", BONUS, N_("The Dexterity modifier of the object's bearer."), N_("MOD"))
    ] = 0,
    damage: Annotated[
        Expression | None, option("--damage --degats", DICE, N_("The attacker's damage, rolled on a hit."))
    ] = None,
    hardness: Annotated[int, option("--hardness --solidite", COUNT, N_("The object's hardness."))] = 0,
    hp: Annotated[int | None, option("--hp --pr", SCORE, N_("The object's hit points."))] = None,
) -> Plan[Sunder]:
    for opposed in ("vs", "size", "vs_size", "weapon", "vs_weapon"):
        call.at_most_one("object_size", opposed)
    call.needs("object_size", "vs_dex_modifier")
    call.needs("damage", "hardness", "hp")

    def show(page: Page, result: Sunder) -> None:
        page.steps()
        no_hardness = "" if "hardness" in call.given else _("No hardness was taken off: give --hardness.")
        if hp is not None and result.damage:
            page.row(_("object's hit points"), f"{hp} → {result.hp}")
        if result.outcome == "missed":
            page.verdict(_("Missed: the object is unharmed"), "bad")
        elif result.outcome == "broken":
            page.verdict(_("The object is broken"), "good")
            page.say(no_hardness)
        elif result.damage is None:
            page.verdict(_("The object is struck"), "good")
            page.say(_("Roll the damage, less its hardness: it breaks at 0 hit points."))
        elif result.damage:
            page.verdict(
                _n("The object takes {n} point of damage", "The object takes {n} damage", result.damage), "good"
            )
            page.say(no_hardness, _("It breaks at 0 hit points."))
        else:
            page.verdict(_("The object is struck, but unharmed"))
        page.say(opportunity(result.provokes), _("Worn armour cannot be sundered.") if object_size else "")

    return Plan(
        lambda dice: sunder(
            dice,
            bonus,
            vs,
            size=size,
            vs_size=vs_size,
            improved=improved,
            weapon=weapon,
            vs_weapon=vs_weapon,
            object_size=object_size,
            vs_dex_modifier=vs_dex_modifier,
            damage=damage,
            hardness=hardness,
            hp=hp,
            tables=call.tables,
        ),
        show,
    )


@shows(Absorbed)
def _show_hardness(page: Page, absorbed: Absorbed) -> None:
    page.row(_("past hardness {hardness}", hardness=absorbed.hardness), number(absorbed.damage))
