from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import (
    DICE,
    N_,
    SCORE,
    SKILL,
    Call,
    Choice,
    Choices,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    _,
    _n,
    capital,
    flag,
    metres,
    option,
    percent,
    shows,
)
from meneuse.cli.views.runequest import FAILED_ROLL, LEVELS, LEVELS_RULING, LOCATIONS, LOCATIONS_RULING, level_name
from meneuse.cli.views.runequest_attack import EASY_ONCE, EXCESS_FIRST, STRAY_RULING, TOPICS, WHOLE_TABLE
from meneuse.cli.views.runequest_blow import (
    BLOW_ERRORS,
    BLOW_WORDS,
    CRITICAL_RULING,
    SPECIAL_RULING,
    WeaponKind,
    aimed_line,
    fumble_line,
)
from meneuse.cli.views.runequest_options import (
    HINDRANCES,
    SHARE_ERROR,
    Armor,
    Bonus,
    Darkness,
    EarlierTries,
    Modifiers,
    Share,
    Skill,
    VsModifier,
)
from meneuse.rules.dice import Expression
from meneuse.rules.runequest.aim import AimTable
from meneuse.rules.runequest.attack import (
    TARGET,
    AimedAtCover,
    Attack,
    AttackTable,
    Capped,
    Covered,
    OutOfReach,
    Strayed,
    attack,
)
from meneuse.rules.runequest.check import CheckTable, succeeded
from meneuse.rules.runequest.damage import DamageTable
from meneuse.rules.runequest.location import Location, LocationTable, Stance

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage


def _record(stage: "Stage", result: Attack) -> None:
    if result.victim == 1:
        stage.subject.hurt(result.damage, result.location)


@Command(
    system="runequest",
    title=N_("Attacks"),
    summary=N_("Strike or shoot, with location and damage."),
    details=[
        N_(
            "The skill is capped by --ride and halved by --aim. Modifiers, darkness, earlier tries and +40 "
            "for an easy target come next. The result is halved for each of --prone, --target-moving and "
            "--target-evading, then divided by --melee, always rounding up."
        ),
        N_(
            "Dice: the attack, the defence, who a stray shot hits, the location, the weapon, the bonus. The "
            "defence is rolled and shown, but what it stops is left to the table."
        ),
    ],
    value=N_("critical, special, success, stray, failure or fumble."),
    examples=[
        "rq attack 70 +10 --aim head",
        "rq attack 60 --damage 1d8+1 --bonus 1d4 --armor 3",
        "rq attack 120 --vs 75 -d 50,56,12",
        "rq attack 80 --melee 4 --target-moving",
        "rq attack 60 --exposed head,right-arm --damage 1d6+1 --kind impale",
        "rq attack 90 --ride 60 --above --damage 1d10+1 --mount-bonus 2d6",
    ],
    fails=Failing((*FAILED_ROLL.values, "stray")),
    words={
        **{level: LEVELS[level] for level in ("critical", "special", "success")},
        "stray": N_("stray shot"),
        **BLOW_WORDS,
        **HINDRANCES,
        "target-prone": N_("target on the ground"),
        "target-helpless": N_("defenceless target"),
        "prone": N_("from the ground"),
        "target-moving": N_("moving target"),
        "target-evading": N_("evading target"),
        "melee": N_("into a melee"),
        "victim": N_("who is hit"),
    },
    odds=["location", "damage"],
    errors={**BLOW_ERRORS, **SHARE_ERROR},
    rulings=[
        LEVELS_RULING,
        LOCATIONS_RULING,
        SPECIAL_RULING,
        CRITICAL_RULING,
        EASY_ONCE,
        EXCESS_FIRST,
        STRAY_RULING,
        WHOLE_TABLE,
    ],
    keywords="hit strike frapper toucher shoot tir tirer parry parade impale empalement",
    tables=[AttackTable, AimTable, DamageTable, CheckTable, LocationTable],
    topics=TOPICS,
    roles=Roles(
        who={"prone": "is:prone"},
        on={"vs": "", "armor": "armor", "target_prone": "is:prone", "target_helpless": "is:helpless"},
        record=_record,
    ),
)
def run(
    call: Call,
    skill: Skill,
    modifiers: Modifiers = (),
    vs: Annotated[int | None, option("--vs --contre", SKILL, N_("The natural skill of the parry or dodge."))] = None,
    vs_modifier: VsModifier = None,
    share: Share = None,
    aim: Annotated[
        Location | None,
        option("--aim --viser", Choice(LOCATIONS), N_("Wait for rank 12 and aim at this location."), N_("LOCATION")),
    ] = None,
    darkness: Darkness = 0,
    earlier_tries: EarlierTries = 0,
    prone: Annotated[bool, flag("--prone --au-sol", N_("The attacker is on the ground."))] = False,
    ride: Annotated[int | None, option("--ride --monte", SKILL, N_("A mounted attacker's Ride skill."))] = None,
    above: Annotated[bool, flag("--above --en-selle", N_("A rider strikes down with a one-handed weapon."))] = False,
    target_prone: Annotated[bool, flag("--target-prone --cible-au-sol", N_("The target is on the ground."))] = False,
    target_helpless: Annotated[
        bool, flag("--target-helpless --cible-sans-defense", N_("The target is defenceless or unconscious."))
    ] = False,
    target_moving: Annotated[
        bool,
        flag("--target-moving --cible-mouvante", N_("The target of a shot moves, and not straight closer or away.")),
    ] = False,
    target_evading: Annotated[
        bool, flag("--target-evading --cible-evitant", N_("The target of a shot weaves as it moves."))
    ] = False,
    melee: Annotated[int, option("--melee", SCORE, N_("Shoot into a melee of so many fighters."))] = 1,
    exposed: Annotated[
        Sequence[Location],
        option(
            "--exposed --expose",
            Choices(LOCATIONS),
            N_("The only locations that cover leaves in view."),
            N_("LOCATION"),
        ),
    ] = (),
    damage: Annotated[Expression | None, option("--damage --degats", DICE, N_("The weapon's damage: 1d8+1."))] = None,
    bonus: Bonus = None,
    mount_bonus: Annotated[
        Expression | None, option("--mount-bonus --bonus-monture", DICE, N_("In a charge, the mount's damage bonus."))
    ] = None,
    kind: WeaponKind = "slash",
    natural: Annotated[
        bool, flag("--natural --naturelle", N_("A fist, kick or claw, which keeps its bonus on the ground."))
    ] = False,
    armor: Armor = 0,
) -> Plan[Attack]:
    call.needs("vs", "vs_modifier", "share")
    call.needs("damage", "bonus", "mount_bonus", "kind", "armor")
    for mounted in ("above", "mount_bonus"):
        call.at_most_one("prone", mounted)
    stance: Stance = "prone" if prone else "above" if above else "standing"
    tables = call.tables
    shot = target_moving or target_evading or melee > 1
    usable, mastery = skill if ride is None else min(skill, ride), tables[CheckTable].mastery

    def show(page: Page, result: Attack) -> None:
        _verdict(page, result)
        page.steps()
        _say_outcome(page, result)
        rolled = result.location not in (None, aim)
        wounds = damage is not None and result.victim is not None and not result.covered
        page.say(
            aimed_line(tables) if aim else "",
            _("From the ground, the damage bonus is lost.") if prone and wounds and bonus and not natural else "",
            _("Against a creature that is not humanoid, roll the location as usual.") if prone and rolled else "",
            _(
                "A charge takes a straight run of {distance}, and uses the mount's bonus, not the rider's.",
                distance=metres(tables[AttackTable].charge_metres),
            )
            if mount_bonus
            else "",
            _("A rider cannot normally use a two-handed weapon.") if ride is not None and not shot else "",
            _("A target at the attacker's mercy may need no roll, or see mj rq kill.") if target_helpless else "",
            _("An evading target does nothing else, and covers half its move at most.") if target_evading else "",
            _("Nobody shoots while dodging or moving, except from a mount.") if shot else "",
        )
        if wounds and result.level == "critical":
            page.assume(CRITICAL_RULING)
        if target_prone and target_helpless:
            page.assume(EASY_ONCE)
        if vs is not None and (aim or prone or shot) and max(usable, vs) > mastery:
            if usable >= vs:
                page.say(_("To keep the excess, leave out --vs and roll the defence with mj check."))
            if prone or shot:
                page.assume(EXCESS_FIRST)
        if result.victim not in (None, TARGET) and (aim or exposed or armor):
            page.say(
                _("Correct the result if this fighter's cover or armour is not the target's.")
                if exposed or armor
                else ""
            )
            page.assume(STRAY_RULING)

    return Plan(
        lambda dice: attack(
            dice,
            skill,
            sum(modifiers),
            vs=vs,
            vs_modifier=vs_modifier or 0,
            share=share,
            ride=ride,
            aim=aim,
            darkness=darkness,
            earlier_tries=earlier_tries,
            stance=stance,
            target_prone=target_prone,
            target_helpless=target_helpless,
            target_moving=target_moving,
            target_evading=target_evading,
            melee=melee,
            exposed=exposed or None,
            damage=damage,
            bonus=bonus,
            mount_bonus=mount_bonus,
            natural=natural,
            kind=kind,
            armor=armor,
            tables=tables,
        ),
        show,
    )


def _verdict(page: Page, result: Attack) -> None:
    level = capital(page.word(result.level))
    if result.location is None:
        page.verdict(level, "bad")
        return
    parts = [LOCATIONS.name(result.location)]
    if result.covered:
        parts = [_("the cover is hit")]
    elif result.damage is not None:
        parts.append(_n("{n} point of damage", "{n} damage", result.damage))
    if result.level == "stray":
        parts.insert(0, _("the target") if result.victim == TARGET else _("fighter {n}", n=result.victim))
    text = _("{name}: {text}", name=level, text=", ".join(parts))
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
    if result.vs and result.vs.level == "fumble":
        page.say(_("The defender rolls on the fumble table."))
    if _is_defended(result):
        page.say(_("The hit is shown as if undefended: the table rules on what the parry or dodge stops."))


@shows(Capped)
def _show_cap(page: Page, cap: Capped) -> None:
    page.step(_("capped by Ride"), f"{cap.skill} → {cap.ride}")


@shows(Strayed)
def _show_stray(page: Page, stray: Strayed) -> None:
    page.extend(_("against {chance}", chance=percent(stray.chance)), " ")
    page.extend(_("but within the undivided {chance}", chance=percent(stray.clear)))


@shows(AimedAtCover)
def _show_aim_at_cover(page: Page, fact: AimedAtCover) -> None:
    page.step(_("aimed at"), LOCATIONS.name(fact.location))
    page.extend(_("behind cover"))


@shows(OutOfReach)
def _show_out_of_reach(page: Page, fact: OutOfReach) -> None:
    page.assume(WHOLE_TABLE)


@shows(Covered)
def _show_cover(page: Page, fact: Covered) -> None:
    page.extend(_("behind cover"))
