from collections.abc import Collection
from typing import Any

from meneuse.cli.declare import (
    BY_NAME,
    DAMAGE,
    MODIFIERS,
    N_,
    PERCENT,
    Call,
    Command,
    Failing,
    Known,
    Refusal,
    _,
    at_most_one,
    flag,
    needs,
    option,
)
from meneuse.cli.games.runequest import options, traits
from meneuse.cli.games.runequest.places import check_places
from meneuse.cli.games.runequest.situation import MOUNT_BONUS, SITUATION, STANCES
from meneuse.cli.games.runequest.views import attack as view
from meneuse.cli.games.runequest.views.attack import EASY_ONCE, EXCESS_FIRST, STRAY_RULING, WHOLE_TABLE
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS, CRITICAL_RULING, SPECIAL_RULING
from meneuse.cli.games.runequest.views.defence import DEFENCE_RULINGS
from meneuse.cli.games.runequest.views.rolls import FAILED_ROLL, LEVELS_RULING, LOCATIONS_RULING
from meneuse.rules.runequest.attack import Attack, attack
from meneuse.rules.runequest.parts import Body
from meneuse.rules.runequest.setbacks import is_denied


def _from_scene(who: Known[Any] | None, on: Known[Any] | None) -> dict[str, object]:
    return traits.blow(who, on) | ({"earlier_defences": on.standing.defences} if on else {})


def _refuse(who: Known[Any] | None, on: Known[Any] | None) -> None:
    if who and is_denied(who.health, "attack"):
        raise Refusal("attack-denied", _(view.ATTACK_DENIED, who=who.standing.name))


def _check_defence(call: Call) -> None:
    if call.has("parry_damage") and not call.has("natural"):
        needs("weapon_hp", "parry_damage")(call)
    if not call.has("dodge") and not call.has("parry"):
        needs("vs", "vs_modifier", "share")(call)
    if call.has("vs") and call.has("damage"):
        message = _("The damage depends on the defence: give --dodge, or --parry and --parry-hp, in place of --vs.")
        raise Refusal("usage", message)
    if call.has("vs"):
        call.notes.append(_("The defence is left out, since --vs does not say which it is: see --dodge and --parry."))


def _check_places(call: Call, aim: str | None, exposed: Collection[str] | None, body: Body | None) -> None:
    check_places([aim, *(exposed or ())], body, call.names.get("on"))


def _fails(result: Attack) -> bool:
    return result.outcome != "hit" if result.outcome else result.level in (*FAILED_ROLL.values, "stray")


COMMAND = Command(
    attack,
    view.show,
    title=N_("Attacks"),
    summary=N_("Strike or shoot, with location and damage."),
    details=[
        N_(
            "The skill is capped by --ride and halved by --aim. Modifiers, darkness, earlier tries and +40 "
            "for an easy target come next. The result is halved for each of --prone, --target-moving and "
            "--target-evading, then divided by --melee, always rounding up."
        ),
        N_(
            "Dice: the attack, the defence, who a stray shot hits, the location, the weapon, the bonus. With "
            "--dodge, or --parry and --parry-hp, the damage is what gets past that defence. A bare --vs is "
            "rolled and shown, and takes no --damage."
        ),
    ],
    value=N_("critical, special, success, stray, failure or fumble."),
    examples=[
        "rq attack 70 +10 --aim head",
        "rq attack 60 --damage 1d8+1 --bonus 1d4 --armor 3",
        "rq attack 120 --vs 75 -d 50,56,12",
        "rq attack 60 --damage 1d8+1 --parry 50 --parry-hp 8",
        "rq attack 80 --melee 4 --target-moving",
        "rq attack 60 --exposed head,right-arm --damage 1d6+1 --kind impale",
        "rq attack 90 --ride 60 --above --damage 1d10+1 --mount-bonus 2d6",
    ],
    parameters=[
        options.SKILL,
        MODIFIERS,
        option(
            "--vs --contre", N_("The natural skill of a defence that is only rolled and shown."), PERCENT, on=BY_NAME
        ),
        option("--dodge --esquive", N_("The target's Dodge."), PERCENT, N_("SKILL"), on=BY_NAME),
        option("--parry --parade", N_("The skill of the target's parry."), PERCENT, N_("SKILL"), on=BY_NAME),
        option("--parry-hp --pv-parade", N_("The hit points of the weapon that parries.")),
        option(
            "--parry-damage --degats-parade", N_("Its damage, bonus included, for a parry that strikes back."), DAMAGE
        ),
        option("--weapon-hp --pv-arme", N_("The hit points of the attacking weapon.")),
        options.VS_MODIFIER,
        options.SHARE,
        *SITUATION,
        option("--damage --degats", N_("The weapon's damage: 1d8+1."), DAMAGE),
        options.BONUS,
        MOUNT_BONUS,
        options.WEAPON_KIND,
        flag("--natural --naturelle", N_("A fist, kick or claw, which keeps its bonus on the ground.")),
        options.ARMOR,
    ],
    checks=[
        at_most_one("vs", "dodge", "parry"),
        needs("parry", "parry_hp", "parry_damage"),
        needs("parry_hp", "parry"),
        needs("parry_damage", "weapon_hp"),
        at_most_one("natural", "weapon_hp"),
        _check_defence,
        _check_places,
        needs("damage", "bonus", "mount_bonus", "kind", "armor"),
        *STANCES,
    ],
    refuses=_refuse,
    from_scene=_from_scene,
    acts=True,
    words=view.WORDS,
    fails=Failing(test=_fails, text=N_("failure, fumble or stray, or with --dodge or --parry, no hit")),
    odds=["location", "damage", "outcome"],
    errors={**BLOW_ERRORS, **options.SHARE_ERROR},
    rulings=[
        LEVELS_RULING,
        LOCATIONS_RULING,
        SPECIAL_RULING,
        CRITICAL_RULING,
        EASY_ONCE,
        EXCESS_FIRST,
        STRAY_RULING,
        WHOLE_TABLE,
        *DEFENCE_RULINGS,
    ],
    keywords="hit strike frapper toucher shoot tir tirer parry parade impale empalement",
    tables=["attack", "aim", "damage", "check", "location", "defence"],
)
