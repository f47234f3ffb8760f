from meneuse.cli.declare import MODIFIERS, N_, Command, Failing, filled, needs
from meneuse.cli.games.runequest import options
from meneuse.cli.games.runequest.views import check as view
from meneuse.cli.games.runequest.views.rolls import LEVELS_RULING
from meneuse.rules.runequest.check import check

COMMAND = Command(
    check,
    view.show,
    title=N_("Skill rolls"),
    summary=N_("Roll d100 under a skill, alone or opposed."),
    details=[
        N_(
            "The chance is the natural skill plus its modifiers. In an opposed roll, our die comes first, and the "
            "better level wins if it is at least a success. What the best natural skill has over 100 comes off "
            "both chances; bonuses give no such excess."
        ),
        N_("--darkness and --earlier-tries hinder our side alone; give the opponent's penalties with --vs-mod."),
    ],
    value=N_("critical, special, success, failure or fumble; with --vs, win, loss, tie or none."),
    examples=["check 65", "check 65 -20 -d 42", "check 14x5", "check 90 --darkness 75", "check 120 --vs 75"],
    parameters=[
        options.SKILL,
        MODIFIERS,
        options.VS,
        options.VS_MODIFIER,
        options.SHARE,
        options.DARKNESS,
        options.EARLIER_TRIES,
    ],
    checks=[needs("vs", "vs_modifier", "share")],
    words=view.WORDS,
    fails=Failing(("failure", "fumble", "loss", "tie", "none")),
    errors=options.SHARE_ERROR,
    rulings=[
        LEVELS_RULING,
        filled(
            N_("In an opposed roll the better level wins; equal successes tie, and two failures leave no winner."),
            N_("The text calls for opposed rolls without defining them."),
        ),
    ],
    keywords="d100 percentile critical critique special spéciale opposed opposé mastery 100",
    tables=["check"],
)
