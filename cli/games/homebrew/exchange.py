from meneuse.cli.declare import MODIFIERS, N_, Choice, Command, Failing, Vocabulary, flag, option
from meneuse.cli.declare.fighters import FIGHTERS, contenders
from meneuse.cli.games.homebrew import options
from meneuse.cli.games.homebrew.views import exchange as view
from meneuse.cli.games.homebrew.views.attack import CRITICAL, EFFECTS, PENETRATION
from meneuse.cli.games.homebrew.views.defend import HOW, LONGER, SKILLS
from meneuse.cli.games.homebrew.views.rolls import TEST_RULING
from meneuse.cli.games.homebrew.views.weapons import BARE_GRIP, USUAL_GRIP, WEAPON_BEGUN
from meneuse.rules.homebrew.exchange import exchange

_DEFENCES = Vocabulary({**HOW.words, "none": ("none", "aucune", "aucun", "rien")})

COMMAND = Command(
    exchange,
    view.show,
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
    words={**view.WORDS, "value": N_("damage")},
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
    rulings=[TEST_RULING, view.TIES, LONGER, SKILLS, EFFECTS, CRITICAL, PENETRATION, USUAL_GRIP, BARE_GRIP],
    tables=["defend", "attack", "resolution", "weapons"],
)
