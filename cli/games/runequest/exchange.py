from collections.abc import Collection

from meneuse.cli.declare import (
    MODIFIERS,
    N_,
    TEXT,
    Call,
    Choice,
    Command,
    Failing,
    Vocabulary,
    option,
)
from meneuse.cli.declare.fighters import FIGHTERS, contenders
from meneuse.cli.errors import clash
from meneuse.cli.games.runequest import options
from meneuse.cli.games.runequest.places import check_places
from meneuse.cli.games.runequest.situation import MOUNT_BONUS, SITUATION, STANCES
from meneuse.cli.games.runequest.views import exchange as view
from meneuse.cli.games.runequest.views import fumble, specials
from meneuse.cli.games.runequest.views.attack import ATTACK_DENIED, EASY_ONCE, EXCESS_FIRST, STRAY_RULING, WHOLE_TABLE
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS, CRITICAL_RULING, SPECIAL_RULING
from meneuse.cli.games.runequest.views.defence import DEFENCE_RULINGS
from meneuse.cli.games.runequest.views.fumble_lines import with_owed_lines
from meneuse.cli.games.runequest.views.rolls import LEVELS_RULING, LOCATIONS_RULING
from meneuse.cli.games.runequest.views.wounds import (
    DERIVED_RULING,
    ORDER_RULING,
    REST_RULING,
    SAME_ROUND,
    SKILL_RULING,
    UP_RULING,
    WOUNDS_RULING,
)
from meneuse.rules.runequest.exchange import Chosen, exchange
from meneuse.rules.runequest.wielding import Side

_DEFENCES: Vocabulary[Chosen] = Vocabulary(
    {
        "parry": ("parry", "parade", "parer"),
        "dodge": ("dodge", "esquive", "esquiver"),
        "none": ("none", "aucune", "aucun"),
    }
)


def _check_places(defender: Side, aim: str | None, exposed: Collection[str] | None) -> None:
    check_places([aim, *(exposed or ())], defender.fighter.body, defender.name)


def _check_defence(call: Call, defence: Chosen | None) -> None:
    idle = {"dodge": ["parry_with"], "none": ["parry_with", "vs_modifier", "share"]}.get(defence or "", [])
    if defence and (labels := [call.label(name) for name in idle if call.has(name)]):
        raise clash(f"--defence {_DEFENCES.name(defence)}", labels[0])


COMMAND = Command(
    exchange,
    view.show,
    title=N_("Attack against parry or dodge"),
    summary=N_("One blow: the attack, the parry or dodge, and the wound."),
    details=[
        N_(
            "The attacker strikes with its first usable weapon. The target defends with its best chance, and of "
            "equals with the weapon that has the most hit points; each earlier defence in the round costs it "
            "20%. Someone who cannot act has no defence. The chance is built as in mj rq attack."
        ),
        N_(
            "Dice: the attack, the defence, the location if the attacker rolls damage, then the weapon and the "
            "bonus of whoever rolls it."
        ),
        N_(
            "Then come those of mj rq fumble, for the attacker and then the defender if they fumbled, and last those "
            "of mj rq slash or mj rq impale. If given dice stop short of these, the answer stands and the roll is "
            "owed. --odds leaves the fumble table out."
        ),
    ],
    value=N_("the hit points that the target loses."),
    examples=[
        "attack ogre",
        "attack ogre ana --parry-with shield -d 30,70,19,6,2,3",
        "attack g1 +10 --aim head --defence dodge --odds",
    ],
    parameters=[
        FIGHTERS,
        MODIFIERS,
        options.WITH,
        option("--defence --defense", N_("The target's defence, if not its best."), Choice(_DEFENCES), N_("DEFENCE")),
        option("--parry-with --parer-avec", N_("The weapon that the target parries with."), TEXT, N_("WEAPON")),
        options.VS_MODIFIER,
        options.SHARE,
        *SITUATION,
        MOUNT_BONUS,
    ],
    checks=[*STANCES, _check_places, _check_defence],
    from_scene=contenders,
    acts=True,
    completes=with_owed_lines,
    tells_changes=True,
    targets=True,
    words={**fumble.WORDS, **view.WORDS, "value": N_("damage")},
    fails=Failing(test=lambda result: result.outcome != "hit", text=N_("the blow is not a hit")),
    odds=["status", "outcome", "location"],
    errors={
        **BLOW_ERRORS,
        **options.SHARE_ERROR,
        **options.WEAPON_ERRORS,
        **fumble.ERRORS,
        "attack-denied": ATTACK_DENIED,
        "parry-denied": N_("{who} cannot parry, after a fumble. Choose no parry, or end that with mj scene clear."),
        "dodge-denied": N_("{who} cannot dodge, after a fumble. Choose no dodge, or end that with mj scene clear."),
        "weapon-fumbled": N_("{who} has lost {weapon} in a fumble. mj scene clear gives it back."),
        "no-usable-weapon": N_("All the weapons of {who} are broken, dropped or out of use."),
        "weapon-stuck": N_("{who} cannot use {weapon}, which is stuck in a wound: see mj rq impale."),
        "weapon-broken": N_("{who} cannot use {weapon}, which is broken."),
        "weapon-dropped": N_("{who} cannot use {weapon}: the location that wields it is out of use."),
        "does-not-parry": N_("{weapon} does not parry: that takes a weapon with hp, neither natural nor missile."),
        "nothing-parries": N_("{who} has nothing to parry with: that takes a usable weapon with skill and hp."),
    },
    rulings=[
        *DEFENCE_RULINGS,
        view.MISSILE,
        view.NO_PARRY,
        WOUNDS_RULING,
        SAME_ROUND,
        DERIVED_RULING,
        ORDER_RULING,
        REST_RULING,
        UP_RULING,
        SKILL_RULING,
        *specials.RULINGS.values(),
        LEVELS_RULING,
        LOCATIONS_RULING,
        SPECIAL_RULING,
        CRITICAL_RULING,
        EASY_ONCE,
        EXCESS_FIRST,
        STRAY_RULING,
        WHOLE_TABLE,
        *fumble.RULINGS,
    ],
    keywords="exchange échange wound blessure",
    tables=["defence", "wounds", "derived", "body", "attack", "aim", "damage", "check", "location", "specials"],
)
