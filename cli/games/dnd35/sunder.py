from meneuse.cli.declare import BY_NAME, DAMAGE, Call, Choice, Command, Failing, at_most_one, filled, needs, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.options import SIZES
from meneuse.cli.games.d20.views.defences import DAMAGE_WORDS
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.rolls import NATURAL_RULING
from meneuse.cli.output import N_, Page, Words, _, _n, number, shows
from meneuse.rules.dnd35.contest import Size
from meneuse.rules.dnd35.sunder import Absorbed, Sunder, sunder
from meneuse.rules.dnd35.tables import own_tables

WORDS: Words = {
    "broken": N_("object broken"),
    "damaged": N_("object struck"),
    "missed": N_("no hit"),
    **DAMAGE_WORDS,
    **options.CONTEST_WORDS,
    "object-ac": N_("object's AC"),
    "dex": N_("Dex"),
}


def show(page: Page, result: Sunder, object_size: Size | None, hp: int | None, call: Call) -> None:
    show_steps(page)
    no_hardness = "" if call.has("hardness") else _("No hardness was taken off: give --hardness.")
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
        page.verdict(_n("The object takes {n} point of damage", "The object takes {n} damage", result.damage), "good")
        page.say(no_hardness, _("It breaks at 0 hit points."))
    else:
        page.verdict(_("The object is struck, but unharmed"))
    page.say(options.opportunity(result.provokes), _("Worn armour cannot be sundered.") if object_size else "")


@shows(Absorbed)
def _show_hardness(page: Page, absorbed: Absorbed) -> None:
    page.row(_("past hardness {hardness}", hardness=absorbed.hardness), number(absorbed.damage))


COMMAND = Command(
    sunder,
    show,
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
    parameters=[
        options.ATTACK_BONUS,
        option("--vs --contre", N_("The defender's attack bonus."), metavar=N_("BONUS"), on=BY_NAME),
        options.OWN_SIZE,
        options.VS_SIZE,
        options.IMPROVED,
        options.OWN_WEAPON,
        options.VS_WEAPON,
        option(
            "--object --objet",
            N_("Attack the AC of a carried object of this size."),
            Choice(SIZES),
            N_("SIZE"),
            name="object_size",
        ),
        option(
            "--vs-dex-mod",
            N_("The Dexterity modifier of the object's bearer."),
            metavar=N_("MOD"),
            on=known.DEX_MODIFIER,
            only_with="object_size",
        ),
        option("--damage --degats", N_("The attacker's damage, rolled on a hit."), DAMAGE),
        option("--hardness --solidite", N_("The object's hardness.")),
        option("--hp --pr", N_("The object's hit points.")),
    ],
    checks=[
        options.check_attacker,
        *(at_most_one("object_size", name) for name in ("vs", "size", "vs_size", "weapon", "vs_weapon")),
        needs("object_size", "vs_dex_modifier"),
        needs("damage", "hardness", "hp"),
    ],
    from_scene=known.matchup,
    acts=True,
    refuses=known.inflicted("sunder"),
    words=WORDS,
    fails=Failing(("missed",)),
    odds=["damage"],
    errors={
        "one-target": N_("Give --vs for a weapon or shield, or --object for any other carried object."),
        "ranged-sunder": N_("Sundering takes a melee attack. Give another --weapon."),
        "unarmed-defender": N_("An unarmed defender has no weapon to lose. Give another --vs-weapon."),
    },
    rulings=[
        filled(
            N_("Each size below Medium takes 4 off the opposed roll."),
            N_("The text's table gives only the sizes above."),
        ),
        filled(
            N_("Hardness comes off the damage, and the rest off the object's hit points."),
            N_("The text runs the two together."),
        ),
        filled(
            N_("From Fine to Colossal, an object's size adds +8, +4, +2, +1, 0, −1, −2, −4 or −8 to its AC."),
            N_("The text uses the size modifier without giving it."),
        ),
        filled(
            N_("Improved Sunder also serves against a carried object."), N_("The text gives only part of the feat.")
        ),
        filled(N_("A ranged weapon cannot sunder."), N_("The text does not say which weapons may be used.")),
        options.UNARMED_RULING,
        options.TIE_RULING,
        options.IMPROVED_RULING,
        NATURAL_RULING,
    ],
    headings=["Destruction"],
    keywords="break briser casser détruire shield bouclier object objet hardness solidité",
    tables=["sunder", "contest", "d20"],
    own_tables=own_tables,
)
