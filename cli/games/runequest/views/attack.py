from collections.abc import Collection

from meneuse.cli.declare import assumed
from meneuse.cli.games.runequest.views.blows import BLOW_WORDS, aimed_line, defender_fumble_line, fumble_line
from meneuse.cli.games.runequest.views.defence import BROKEN, DEFENCE_WORDS, OUTCOMES, assume_defence, cell_of
from meneuse.cli.games.runequest.views.rolls import HINDRANCES, LEVELS, level_name, location_name
from meneuse.cli.output import N_, Page, Words, _, _n, capital, damage_text, headed, metres, percent, shows
from meneuse.rules.dice import Expression
from meneuse.rules.runequest.attack import (
    TARGET,
    Attack,
    AttackTable,
    Capped,
    Strayed,
)
from meneuse.rules.runequest.check import CheckTable, succeeded
from meneuse.rules.runequest.landing import AimedAtCover, Covered, OutOfReach
from meneuse.rules.runequest.parts import Body

EASY_ONCE = assumed(
    N_("A target both prone and defenceless gives the bonus only once."),
    N_("The text gives +40% for each, and does not say that they add up."),
)
EXCESS_FIRST = assumed(
    N_("The excess over 100 comes off with the modifiers, before divisions."),
    N_("The text counts it in the modified skill, as it does a bonus."),
)
STRAY_RULING = assumed(
    N_("The aim, cover and armour given apply to whoever is hit."),
    N_("The text does not say how a stray shot lands, and nothing is known of the other fighters."),
)
WHOLE_TABLE = assumed(
    N_("If its die reaches nothing in view, a critical rerolls on 1D20."),
    N_("The text has a critical always hit, even where 1D10 or 1D10+10 could never find the target."),
)
ATTACK_DENIED = N_("{who} cannot attack, after a fumble. Let its turn pass, or end that with mj scene clear.")
WORDS: Words = {
    **{level: LEVELS[level] for level in ("critical", "special", "success")},
    "stray": N_("stray shot"),
    **BLOW_WORDS,
    **HINDRANCES,
    **OUTCOMES,
    **DEFENCE_WORDS,
    "target-prone": N_("target on the ground"),
    "target-helpless": N_("defenceless target"),
    "prone": N_("from the ground"),
    "target-moving": N_("moving target"),
    "target-evading": N_("evading target"),
    "melee": N_("into a melee"),
    "victim": N_("who is hit"),
}


def show(
    page: Page,
    result: Attack,
    skill: int,
    vs: int | None,
    dodge: int | None,
    parry: int | None,
    aim: str | None,
    prone: bool,
    ride: int | None,
    target_prone: bool,
    target_helpless: bool,
    target_moving: bool,
    target_evading: bool,
    melee: int,
    exposed: Collection[str] | None,
    damage: Expression | None,
    bonus: Expression | None,
    mount_bonus: Expression | None,
    natural: bool,
    armor: int | None,
    body: Body | None,
    parry_hp: int | None,
    weapon_hp: int | None,
) -> None:
    shot = target_moving or target_evading or melee > 1
    usable, mastery = skill if ride is None else min(skill, ride), page.tables[CheckTable].mastery
    _verdict(page, result)
    page.steps()
    _say_outcome(page, result)
    _say_weapons(page, result, parry_hp, weapon_hp)
    rolled = result.location not in (None, aim)
    wounds = damage is not None and result.victim is not None and not result.covered
    page.say(
        aimed_line(page.tables) if aim else "",
        _("From the ground, the damage bonus is lost.") if prone and wounds and bonus and not natural else "",
        _("Against a creature that is not humanoid, roll the location as usual.")
        if prone and rolled and not body
        else "",
        _(
            "A charge takes a straight run of {distance}, and uses the mount's bonus, not the rider's.",
            distance=metres(page.tables[AttackTable].charge_metres),
        )
        if mount_bonus
        else "",
        _("A rider cannot normally use a two-handed weapon.") if ride is not None and not shot else "",
        _("A target at the attacker's mercy may need no roll, or see mj rq kill.") if target_helpless else "",
        _("An evading target does nothing else, and covers half its move at most.") if target_evading else "",
        _("Nobody shoots while dodging or moving, except from a mount.") if shot else "",
    )
    assume_defence(page, result, natural)
    if target_prone and target_helpless:
        page.assume(EASY_ONCE)
    against = next((one for one in (vs, dodge, parry) if one is not None), None)
    if against is not None and (aim or prone or shot) and max(usable, against) > mastery:
        if vs is not None and usable >= vs:
            page.say(_("To keep the excess, leave out --vs and roll the defence with mj check."))
        if prone or shot:
            page.assume(EXCESS_FIRST)
    if result.victim not in (None, TARGET) and (aim or exposed or armor or body):
        page.say(
            _("Correct the result if this fighter's cover or armour is not the target's.")
            if exposed or armor or body
            else ""
        )
        page.assume(STRAY_RULING)


def _verdict(page: Page, result: Attack) -> None:
    level = capital(page.word(result.level))
    if result.outcome in ("parried", "dodged"):
        page.verdict(capital(page.word(result.outcome)), "bad")
        return
    if result.location is None:
        page.verdict(level, "bad")
        return
    parts = [location_name(result.location)]
    if result.covered:
        parts = [_("the cover is hit")]
    elif result.damage is not None:
        parts.append(damage_text(result.damage))
    if result.level == "stray":
        parts.insert(0, _("the target") if result.victim == TARGET else _("fighter {n}", n=result.victim))
    text = headed(capital(page.word("hit")) if result.level == "failure" else level, ", ".join(parts))
    defended = _is_defended(result)
    if result.vs and defended:
        text = _("{hit} (defence: {level})", hit=text, level=level_name(result.vs.level))
    page.verdict(text, "neutral" if defended or result.covered or result.level == "stray" else "good")


def _is_defended(result: Attack) -> bool:
    return result.victim == TARGET and result.vs is not None and succeeded(result.vs.level)


def _say_outcome(page: Page, result: Attack) -> None:
    if result.level == "fumble":
        page.say(fumble_line())
    if result.level == "stray":
        page.say(_("Fighter 1 is the target; the others follow in any order agreed."))
    if any(side and side.level == "fumble" for side in (result.vs, result.defence)):
        page.say(defender_fumble_line())
    if _is_defended(result):
        page.say(_("The hit is shown as if undefended, and --apply records none of it."))


def _say_weapons(page: Page, result: Attack, parry_hp: int | None, weapon_hp: int | None) -> None:
    if result.defence and result.outcome is None:
        page.say(_("What exceeds the parrying weapon's hit points passes: give --damage."))
    elif (cell := cell_of(page)) and not cell.lands:
        lost = result.weapon_damage or 0
        text = _n(
            "That damage is the defender's, and the attacking weapon loses {n} hit point.",
            "That damage is the defender's, and the attacking weapon loses {n} hit points.",
            lost,
        )
        page.say(text, _broken(page, lost, weapon_hp))
    elif lost := result.parry_damage or 0:
        text = _n("The parrying weapon loses {n} hit point.", "The parrying weapon loses {n} hit points.", lost)
        page.say(text, _broken(page, lost, parry_hp))


def _broken(page: Page, lost: int, hit_points: int | None) -> str:
    if hit_points is None or lost < hit_points:
        return ""
    page.assume(BROKEN)
    return _("It breaks.")


@shows(Capped)
def _show_cap(page: Page, cap: Capped) -> None:
    page.step(_("capped by Ride"), f"{cap.skill} → {cap.ride}")


@shows(Strayed)
def _show_stray(page: Page, stray: Strayed) -> None:
    page.extend(_("against {chance}", chance=percent(stray.chance)), " ")
    page.extend(_("but within the undivided {chance}", chance=percent(stray.clear)))


@shows(AimedAtCover)
def _show_aim_at_cover(page: Page, fact: AimedAtCover) -> None:
    page.step(_("aimed at"), location_name(fact.location))
    page.extend(_("behind cover"))


@shows(OutOfReach)
def _show_out_of_reach(page: Page, fact: OutOfReach) -> None:
    page.assume(WHOLE_TABLE)


@shows(Covered)
def _show_cover(page: Page, fact: Covered) -> None:
    page.extend(_("behind cover"))
