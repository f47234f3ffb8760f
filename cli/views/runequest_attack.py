"""The circumstances of a RuneQuest attack: their rulings, and what a lookup says of each."""

from meneuse.cli.kit import N_, Ruling, Topic
from meneuse.rules.runequest.aim import AimTable
from meneuse.rules.runequest.attack import AttackTable

EASY_ONCE = Ruling(
    "assumed",
    N_("A target both prone and defenceless gives the bonus only once."),
    N_("The text gives +40% for each, and does not say that they add up."),
)
EXCESS_FIRST = Ruling(
    "assumed",
    N_("The excess over 100 comes off with the modifiers, before divisions."),
    N_("The text counts it in the modified skill, as it does a bonus."),
)
STRAY_RULING = Ruling(
    "assumed",
    N_("The aim, cover and armour given apply to whoever is hit."),
    N_("The text does not say how a stray shot lands, and nothing is known of the other fighters."),
)
WHOLE_TABLE = Ruling(
    "assumed",
    N_("If its die reaches nothing in view, a critical rerolls on 1D20."),
    N_("The text has a critical always hit, even where 1D10 or 1D10+10 could never find the target."),
)

TOPICS = (
    Topic(
        name="aimed-blows",
        title=N_("Aimed blows"),
        summary=N_(
            "Name a location and wait for rank 12: the skill is halved, modifiers come after, and a hit "
            "lands there. Several aimed blows go in the order of their usual strike ranks, then highest DEX "
            "first. Melee and missile attacks may be aimed; spells may not."
        ),
        headings=("Coups Ciblés",),
        keywords="aim viser visé called shot",
        example="rq attack 70 --aim head",
        tables=(AimTable,),
    ),
    Topic(
        name="defenceless-targets",
        title=N_("Defenceless or unconscious targets"),
        summary=N_("Attacks on them gain 40%. Someone wholly at the attacker's mercy often calls for no roll at all."),
        headings=("Opposants Sans Défense ou Inconscients",),
        keywords="defenseless unconscious inconscient",
        example="rq attack 40 --target-helpless",
        tables=(AttackTable,),
    ),
    Topic(
        name="ground-fighting",
        title=N_("Fighting on the ground"),
        summary=N_(
            "Someone on the ground attacks at half chance, parries as usual, and is attacked at +40%. Only "
            "natural weapons keep the damage bonus. Locations are rolled on 1D10 against a humanoid, and as "
            "usual against anything else."
        ),
        headings=("Combattre au sol",),
        keywords="prone terre renversé",
        example="rq attack 70 --prone",
        tables=(AttackTable,),
    ),
    Topic(
        name="mounted-combat",
        title=N_("Mounted combat"),
        summary=N_(
            "A rider may fight or cast, with weapon skills capped by Ride and normally no two-handed weapon. "
            "Shooting from a moving mount costs nothing more. A charge, often with a lance, is a straight "
            "run of at least 20 m, and uses the mount's damage bonus in place of the rider's. Striking down "
            "one-handed, a rider rolls 1D10+10 for the location. Someone on foot with a one-handed weapon "
            "rolls as usual, but from the flank a location on the rider's far side means the mount's nearest "
            "quarter, fore or hind."
        ),
        headings=("Combat Monté",),
        keywords="rider cavalier horse cheval charge lance flank flanc",
        example="rq attack 90 --ride 60 --above",
        tables=(AttackTable,),
    ),
    Topic(
        name="moving-targets",
        title=N_("Shooting at a moving target"),
        summary=N_(
            "Movement straight towards or away from the shooter changes nothing; any other halves the "
            "chance. Evading halves it too, and both may apply. Someone who evades does nothing else, and "
            "covers half their move at most."
        ),
        headings=("Tirer sur des Cibles Mouvantes",),
        keywords="evade éviter missile projectile",
        example="rq attack 80 --target-moving --target-evading",
        tables=(AttackTable,),
    ),
    Topic(
        name="cover",
        title=N_("Targets behind cover"),
        summary=N_(
            "The chance does not change, but a hit on a hidden location strikes the cover. A critical "
            "rerolls the location until it is one in view. The same goes for melee across a wall, a fence or "
            "a barricade."
        ),
        headings=("Tirer sur des Cibles à Couvert",),
        keywords="couverture abri wall mur meurtrière rempart barricade",
        example="rq attack 60 --exposed head,right-arm",
    ),
    Topic(
        name="shooting-into-melee",
        title=N_("Shooting into a melee"),
        summary=N_(
            "The chance is divided by the number of fighters, and specials and criticals follow that lower "
            "chance. A roll that would have hit without the division strikes one of the fighters at random: "
            "an ally, perhaps, or the target after all."
        ),
        headings=("Tirer dans une Mêlée",),
        keywords="stray perdu ally allié",
        example="rq attack 80 --melee 4",
    ),
    Topic(
        name="shooting-on-the-move",
        title=N_("Shooting on the move"),
        summary=N_("Nobody shoots while dodging or moving, except from a mount."),
        headings=("Tirer en se Déplaçant",),
        keywords="running courir déplacement",
    ),
)
