from meneuse.cli.declare import MODIFIERS, Call, Choice, Command, Failing, Vocabulary, assumed, flag, option
from meneuse.cli.declare.fighters import FIGHTERS, contenders
from meneuse.cli.games.homebrew import attack, defend, options
from meneuse.cli.games.homebrew.attack import CRITICAL, EFFECTS, PENETRATION
from meneuse.cli.games.homebrew.defend import LONGER, SKILLS
from meneuse.cli.games.homebrew.words import BARE_GRIP, HOW, TEST_RULING, USUAL_GRIP, WEAPON_BEGUN, weapon_traits
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, headed, number, signed, sum_text
from meneuse.cli.output.faces import faces
from meneuse.rules.dice import Roll
from meneuse.rules.homebrew.exchange import DEFENCES, Defended, Exchange, exchange
from meneuse.rules.homebrew.fighter import Contender
from meneuse.rules.homebrew.resolution import Tested
from meneuse.rules.homebrew.weapons import Weapon, WeaponTable

TIES = assumed(
    N_("Of equal scores, the least hindered: else dodge, parry, block."),
    N_("The text leaves the choice of a defence to the target."),
)
WORDS: Words = {
    **defend.WORDS,
    **attack.WORDS,
    "status": N_("status"),
    "outcome": N_("outcome"),
    "ok": N_("fit"),
    "down": N_("down"),
    "dead": N_("dead"),
}
_FOR_A_DEFENCE = {
    **dict.fromkeys(("vs_modifier", "vs_reach", "initiative_gap"), DEFENCES),
    "length_gap": ("parry",),
    **dict.fromkeys(("shield", "flail"), ("block",)),
}


def show(page: Page, result: Exchange, call: Call, attacker: Contender, defender: Contender, length_gap: int) -> None:
    arm = page.tables[WeaponTable].weapons.get(result.weapon or "")
    _show_verdict(page, result, attacker, defender)
    if result.defence:
        _show_test(page, result.defence.how, _gain(result.defence))
    elif "defence" not in call.given or defender.unable:
        page.row(_("defence"), _("none: cannot act") if defender.unable else _("none: no score to defend with"))
    effects = _n("{n} attack effect", "{n} attack effects", result.effects) if result.effects else ""
    _show_test(page, "attack", _("failure") if result.outcome == "miss" else effects)
    page.steps()
    if result.location:
        page.say(_("The blow finds {place}.", place=page.word(result.location)))
    _show_standing(page, result, call, attacker, defender)
    if arm:
        _remind(page, result, call, arm, defender)
    _show_left_out(page, result, call, attacker, defender)
    _assume(page, result, call, arm, attacker, defender, length_gap)


def _show_verdict(page: Page, result: Exchange, attacker: Contender, defender: Contender) -> None:
    names = {"who": attacker.name, "target": defender.name}
    if result.outcome == "miss":
        page.verdict(_("{who} misses {target}", **names), "bad")
        return
    text = _("{who} hits {target}", **names) if result.outcome == "hit" else _("{who} crits {target}", **names)
    page.verdict(headed(text, damage_text(result.damage, result.nonlethal)), "good")


def _show_test(page: Page, purpose: str, gain: str) -> None:
    """One row for the first test of the record, which it takes out."""
    end, test = next((place, entry) for place, entry in enumerate(page.record) if isinstance(entry, Tested))
    rolled = ", ".join(faces(roll).replace(" + ", ", ") for roll in page.record[:end] if isinstance(roll, Roll))
    page.record = page.record[end + 1 :]
    total = _(
        "{total} against {difficulty}", total=sum_text(page, test.total.terms), difficulty=number(test.difficulty)
    )
    page.row(
        page.word(purpose), ", ".join(filter(None, [f"{rolled.replace('(', '').replace(')', '')} → {total}", gain]))
    )


def _gain(defence: Defended) -> str:
    if not defence.success:
        return _("failure")
    if defence.how == "block":
        return _n("{n} point of damage blocked", "{n} damage blocked", defence.blocked)
    return _("difficulty {difficulty}", difficulty=signed(defence.difficulty_added))


def _show_standing(page: Page, result: Exchange, call: Call, attacker: Contender, defender: Contender) -> None:
    down = [one.name for one in (attacker, defender) if one.status == "down"]
    page.say(
        *(_("{name} was already down: the text does not say what that allows.", name=name) for name in down),
        _("{name} is down.", name=defender.name)
        if result.status == "down" != defender.status and not call.shared.apply
        else "",
    )


def _remind(page: Page, result: Exchange, call: Call, arm: Weapon, defender: Contender) -> None:
    armor = defender.fighter.protection(defender.health, page.tables)
    if arm.kind == "unarmed" and armor and result.outcome != "miss":
        page.say(attack.bare_blow(armor))
    if arm.kind == "spear" and not call.has("reach"):
        page.say(_("Add --reach until the opponent closes in."))
    if arm.reload or arm.harm == "mixed":
        page.say(headed(_("Weapon"), ", ".join(weapon_traits(arm))) + ".")


def _show_left_out(page: Page, result: Exchange, call: Call, attacker: Contender, defender: Contender) -> None:
    how, target = result.defence and result.defence.how, defender.fighter
    if idle := [call.label(name) for name, hows in _FOR_A_DEFENCE.items() if call.has(name) and how not in hows]:
        page.note(_("No effect on this defence: {options}.", options=", ".join(idle)))
    if target.block is not None and not (target.shield or call.has("shield") or call.has("defence") or defender.unable):
        page.note(_("{name} has no shield, and so cannot block.", name=target.name))
    hindered = attacker.health.conditions or (defender.health.conditions and not defender.unable)
    if hindered or any(boost.ac for boost in defender.health.boosts):
        page.note(_("Conditions and AC have no numbers in this game: add a modifier."))


def _assume(
    page: Page,
    result: Exchange,
    call: Call,
    arm: Weapon | None,
    attacker: Contender,
    defender: Contender,
    length_gap: int,
) -> None:
    target, hit, how = defender.fighter, result.outcome != "miss", result.defence and result.defence.how
    usable = [one for one in DEFENCES if one != "block" or target.shield or call.has("shield")]
    tied = how and not call.has("defence") and [getattr(target, one) for one in usable].count(getattr(target, how)) > 1
    gripped = attacker.fighter.str_mod and not call.has("grip") and not call.has("composite")
    rests_on = {
        TEST_RULING: True,
        TIES: tied,
        LONGER: how == "parry" and length_gap < 0 and length_gap % 2,
        SKILLS: how and any(boost.skills for boost in defender.health.boosts),
        EFFECTS: result.effects,
        CRITICAL: result.outcome == "critical",
        PENETRATION: hit and arm and arm.penetration and target.protection(defender.health, page.tables),
        USUAL_GRIP if arm else BARE_GRIP: hit and gripped and not (arm and arm.kind in ("bow", "crossbow")),
    }
    for ruling, holds in rests_on.items():
        if holds:
            page.assume(ruling)


_DEFENCES = Vocabulary({**HOW.words, "none": ("none", "aucune", "aucun", "rien")})

COMMAND = Command(
    exchange,
    show,
    title=N_("Defence and attack"),
    summary=N_("One blow: the target's defence, then the attack."),
    details=[
        N_(
            "The target rolls first, with its best score unless --defence chooses. A block needs a shield, and "
            "someone who cannot act has no defence. The lead in initiative is read in the scene. The text sorts "
            "no weapon by length: give --length-gap. Dice: two D10 to defend, two to attack, then the weapon."
        )
    ],
    value=N_("the hit points that the target loses."),
    examples=["attack ogre", "attack ogre ana --defence block -d 8,3,9,2,5,4", "attack g1 --with dagger --placed"],
    parameters=[
        FIGHTERS,
        MODIFIERS,
        option("--with --avec", N_("A weapon, or bare dice like 1d8+2."), WEAPON_BEGUN, name="weapon"),
        option("--defence --defense", N_("The target's defence, if not its best."), Choice(_DEFENCES), N_("DEFENCE")),
        option("--vs-mod", N_("A modifier to the target's defence.")),
        flag("--vs-reach --vs-allonge", N_("The target's spear keeps the attacker at its point.")),
        options.SHIELD,
        options.INITIATIVE_GAP,
        options.LENGTH_GAP,
        options.FLAIL,
        options.SIZE,
        options.GRIP,
        options.COMPOSITE,
        *options.BLOW,
    ],
    from_scene=contenders,
    acts=True,
    targets=True,
    words={**WORDS, "value": N_("damage")},
    fails=Failing(test=lambda result: result.outcome == "miss", text=N_("a miss")),
    odds=["status", "outcome"],
    errors={
        **options.WEAPON_ERRORS,
        "hurried-needs-bow": N_("--hurried is for a bow; a crossbow cannot be hurried."),
        "not-a-flail": N_("--whirled and --crowded are for a flail: give its dice after --with."),
        "unknown-weapon": N_("“{weapon}” is not in the table of weapons. Give another, or dice, after --with."),
        "several-weapons": N_("“{found}” fits several weapons: {weapons}."),
        "other-weapon": N_("“{found}” is no weapon. {who} has {own}; mj dmg-die lists the others."),
    },
    rulings=[TEST_RULING, TIES, LONGER, SKILLS, EFFECTS, CRITICAL, PENETRATION, USUAL_GRIP, BARE_GRIP],
    tables=["defend", "attack", "resolution", "weapons"],
)
