from meneuse.cli.declare import Command, Failing, filled, flag, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.save import KINDS
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.defences import DEFENCES
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, UNPRINTED, show_steps
from meneuse.cli.output import N_, Page, Words, _, _n, capital, headed
from meneuse.rules.d20.hazards.burn import Burn, burn

WORDS: Words = {**KINDS.words, **DEFENCES, "damage": N_("damage")}


def show(page: Page, result: Burn, smother: bool) -> None:
    damage = _n("{n} point of fire damage", "{n} fire damage", result.damage)
    if result.dead:
        page.verdict(headed(capital(_("dead")), damage), "bad")
    elif result.burning:
        page.verdict(headed(_("On fire"), damage), "bad")
    else:
        page.verdict(headed(_("The fire is out"), damage) if result.damage else _("Unhurt"), "good")
    show_steps(page)
    if result.burning:
        page.say(
            _("It saves again next round. Enough water puts it out with no roll."),
            "" if smother else _("Rolling on the ground helps: --smother."),
        )


_COMMAND = Command(
    burn,
    show,
    title=N_("Fire"),
    summary=N_("Catch fire, and burn until a save succeeds."),
    details=[
        N_(
            "A DC 15 Reflex save, or 1D6 and it is on fire; then the same each round, until a success. In a scene, "
            "each round's damage meets the victim's defences against fire, and one left burning owes the next save."
        )
    ],
    value=N_("the damage."),
    examples=["pf burn --reflex 4", "pf burn --reflex 2 --smother --rounds 1 -d 5,3", "pf burn --reflex 4 --odds"],
    parameters=[
        option("--reflex --reflexes", N_("Its Reflex bonus."), metavar=N_("BONUS"), who=known.REFLEX),
        option("--rounds", N_("Stop after so many rounds.")),
        flag("--smother --etouffer", N_("It rolls on the ground, or the flames are smothered: +4.")),
    ],
    from_scene=lambda who, on: (
        {"defences": who.fighter.stat_block.defences.under(who.health.boosts), "fatal": who.native.fatal_damage()}
        if who
        else {}
    ),
    words=WORDS,
    fails=Failing(test=lambda result: result.burning, text=N_("something still burns")),
    rulings=[filled(N_("Fire deals 1D6 each round, until a DC 15 Reflex save."), UNPRINTED), SAVE_RULING],
    tables=["burn"],
)
COMMAND = with_total(_COMMAND, "reflex", naturals_decide=True, once="rounds")
