from meneuse.cli.declare import N_, Command, Failing, argument, option
from meneuse.cli.games.d20 import attack as shared
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.exchange import SWING_WORDS
from meneuse.cli.games.d20.options import VS_WHILE
from meneuse.cli.games.d20.rulings import ATTACK, DAMAGE_RULING, ORDER_ASSUMED, REDUCTION, THREAT_RULING
from meneuse.cli.games.d20.totals import with_total
from meneuse.rules.pathfinder.attack import attack

_COMMAND = Command(
    attack,
    shared.show,
    title=N_("Attacks under conditions"),
    summary=N_("Attack, with the conditions of both sides."),
    details=[
        N_(
            "Give the usual bonus, AC and damage: the conditions change them. Dice: the d20, then after a "
            "hit the d100 of a miss chance (low misses), the d20 that confirms a threat, the damage, the "
            "sneak attack, and last what follows plus in the damage, which is never multiplied."
        ),
        N_(
            "The AC is taken to hold the whole Dex modifier and no dodge bonus. Unless the weapon is on the sheet of "
            "--who, lost Strength counts once in melee damage: adjust the dice yourself for two hands, a bow or a "
            "thrown weapon."
        ),
        shared.AGAINST_DEFENCES,
    ],
    value=N_("miss, hit or critical."),
    examples=[
        "pf attack 5 --ac 16 --while shaken --vs-while prone",
        "pf attack 7 --ac 18 --while invisible --vs-dex 16 --damage 1d6+1 --sneak 2d6",
        "pf attack 5 --ac 16 --while blinded --damage 1d8+3 --threat 19 --odds",
        "pf attack 5 --ac 16 --while sickened --damage 1d8+3 -d 20,13,4,5",
    ],
    parameters=[
        argument(N_("BONUS"), N_("The usual attack bonus."), who=known.USUAL),
        option("--ac --ca", N_("The target's usual AC."), on=known.AC),
        shared.RANGED,
        *shared.WHILE,
        VS_WHILE,
        shared.VS_DEXTERITY,
        *shared.WEAPON,
    ],
    checks=shared.CHECKS,
    from_scene=known.sides,
    acts=True,
    words=SWING_WORDS,
    fails=Failing(("miss",)),
    errors=shared.ERRORS,
    odds=["damage"],
    rulings=[THREAT_RULING, ATTACK[0], DAMAGE_RULING, *ATTACK[1:], REDUCTION, ORDER_ASSUMED],
    keywords="hit toucher critical critique ac ca miss chance camouflage concealment sneak sournoise",
    tables=["attack", "condition"],
)
COMMAND = with_total(_COMMAND, "bonus")
