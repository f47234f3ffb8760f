from meneuse.cli.declare import Command, Failing, flag, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.rolls import distance, own_ac
from meneuse.cli.output import N_, Page, Words, _, percent
from meneuse.rules.dnd35.bull_rush import BullRush, BullRushTable, bull_rush
from meneuse.rules.dnd35.contest import Size

WORDS: Words = {
    "pushed": N_("pushed back"),
    "repelled": N_("attacker repelled"),
    **options.CONTEST_WORDS,
    "squares": N_("squares pushed, at most"),
}


def show(page: Page, result: BullRush, size: Size, vs_size: Size) -> None:
    table = page.tables[BullRushTable]
    if result.outcome == "impossible":
        options.show_too_large(page, size, vs_size)
        return
    page.steps()
    far, may_follow = distance(result.squares, page.tables), result.squares > table.squares
    if result.outcome == "repelled":
        page.verdict(_("Attacker driven back {distance}", distance=distance(result.recoil, page.tables)), "bad")
    else:
        verdict = _("Pushed back up to {distance}") if may_follow else _("Pushed back {distance}")
        page.verdict(verdict.format(distance=far), "good")
    if may_follow:
        page.say(
            _(
                "Past {distance} the attacker must follow, and both may provoke attacks of opportunity.",
                distance=distance(table.squares, page.tables),
            )
        )
    if result.provokes:
        page.say(options.opportunity(provokes=True))
    else:
        page.say(_("Entering the defender's square provokes no attack of opportunity."))
    if result.provokes or may_follow:
        page.say(
            _(
                "A bystander's attack of opportunity has a {chance} chance to strike the defender instead.",
                chance=percent(table.stray_percent),
            )
        )
    page.say(own_ac(result.ac_change))


COMMAND = Command(
    bull_rush,
    show,
    title=N_("Bull rush"),
    summary=N_("Drive an opponent back."),
    details=[
        N_(
            "A standard action, or the end of a charge, against a target at most one size larger. Strength "
            "is opposed, at 4 for each size from Medium. The loser goes back 1.5 m; an attacker who follows "
            "pushes 1.5 m more for each 5 points of margin. Dice: the attacker's d20, then the defender's."
        ),
        N_(
            "Entering the target's square provokes an attack of opportunity, unless with Improved Bull Rush, "
            "and so may following. A bystander's has a 25% chance to strike the defender instead."
        ),
    ],
    value=N_("pushed, repelled (the attacker goes back) or impossible."),
    examples=[
        "dnd bull-rush 3 --vs 1",
        "dnd bull-rush 3 --vs 1 --size large -d 12,8",
        "dnd bull-rush 4 --vs 2 --charge --stable --odds",
    ],
    parameters=[
        options.STRENGTH_BONUS,
        option("--vs --contre", N_("The defender's Strength modifier."), metavar=N_("BONUS"), on=known.STR_MODIFIER),
        options.OWN_SIZE,
        options.VS_SIZE,
        options.IMPROVED,
        options.STABLE,
        flag("--charge", N_("At the end of a charge: +2 to the check, -2 to AC.")),
    ],
    acts=True,
    refuses=known.inflicted("bull-rush"),
    words=WORDS,
    fails=Failing(("repelled", "impossible")),
    odds=["squares"],
    rulings=[options.TIE_RULING, options.IMPROVED_RULING, options.STABLE_RULING],
    headings=["Bousculade"],
    keywords="push shove pousser repousser bousculer",
    tables=["bull-rush", "contest", "attack", "grid"],
)
