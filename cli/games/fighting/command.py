"""What each game's `fight` declares."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from meneuse.cli.declare import N_, Call, Command, Failing, Refusal, _, assumed, filled
from meneuse.cli.declare.fighters import FIRST, FOCUS, SIDES, Camps
from meneuse.cli.declare.rulings import Ruling
from meneuse.cli.errors import clash
from meneuse.cli.games.fighting import told
from meneuse.cli.games.fighting.caveats import caveats, line_of
from meneuse.cli.output import Words
from meneuse.rules import RuleError, fights
from meneuse.rules.dice import Dice, Distribution
from meneuse.rules.fight.battle import Battle, Fight, Outcome

_NOT_EXACT = {
    "no-duel": N_("Exact odds are for one against one. Estimate these with: {line}"),
    "no-exact-fights": N_("This game's fights have no exact odds. Estimate them with: {line}"),
    "on-the-clock": N_(
        "A duration, a poison or an owed roll bears on this duel, so it has no exact odds. Estimate them with: {line}"
    ),
    "endless-blow": N_("Damage with no greatest value has no exact odds in a fight. Estimate them with: {line}"),
    "odds-too-costly": N_("These exact odds would take too long. Estimate them with: {line}"),
}
_PLAIN = N_("No text says how a whole fight is fought, so the tactics are the plainest.")
_RULINGS = (
    assumed(N_("Whoever cannot attack for 100 rounds, or has no weapon left, is down."), _PLAIN),
    assumed(
        N_("What is on someone in the scene lasts a whole round for each of its turns that it has left."),
        N_("Initiative is rolled afresh, so the turn on which it would end is another."),
    ),
    assumed(
        N_("Someone confused strikes back at its last attacker. If it rolls, the nearest creature is an enemy."),
        N_("A fight has no map."),
    ),
    assumed(N_("Allies who tie in initiative act in the order named."), N_("Only a tie with an enemy needs a die.")),
    assumed(N_("With no init on its sheet, a fighter rolls at +0."), _PLAIN),
    filled(N_("A fight is a draw when nobody can hurt anybody, or after 100 rounds."), _PLAIN),
)


def _check(call: Call) -> None:
    """Each of many fights has its own dice, and the odds are those of a whole one."""
    shared = call.shared
    if (shared.odds or shared.times) and (shared.ask or shared.dice is not None):
        raise clash("--odds" if shared.odds else "--times", "--ask" if shared.ask else "--dice")


def _battle(call: Call, camps: Camps, first: str | None = None, focus: bool = False) -> Battle:
    battle = fights.battle(
        camps.game, camps.ours, camps.theirs, scene=camps.scene, first=first, focus=focus, tables=call.tables
    )
    if not (call.shared.json or call.shared.quiet):
        call.notes[:0] = caveats(call, camps, battle)
    return battle


def _fight(dice: Dice, battle: Battle) -> Fight:
    return battle.fight(dice)


def _weighs(call: Call, camps: Camps, battle: Battle) -> Distribution[Outcome]:
    call.notes.insert(
        0,
        _("For {ours}, against {theirs}, however many rounds it takes.", ours=camps.titles[0], theirs=camps.titles[1]),
    )
    try:
        return battle.odds()
    except RuleError as error:
        if error.code not in _NOT_EXACT:
            raise
        raise Refusal(error.code, _(_NOT_EXACT[error.code], line=line_of(call, "--times", "10000"))) from None


def _repeats(call: Call, times: int) -> bool:
    from meneuse.cli.games.fighting.many import repeat

    return call.bind(repeat, times=times)()


def command(
    account: told.Account,
    words: Words,
    rulings: Sequence[Ruling] = (),
    label_text: Callable[[str], str] = str,
    **own: Any,
) -> Command:
    """`account` tells one attack, and `label_text` words the label of an effect."""
    return Command(
        _fight,
        partial(told.show, account=account, label_text=label_text),
        title=N_("A whole fight"),
        summary=N_("A whole fight, or the odds of winning it."),
        details=[
            N_(
                "The fighters are the scene's as they now stand, or else sheets, and the scene never changes. "
                "--times fights it many times over. --odds is exact for a duel in the d20 games and the homebrew, "
                "unless something on the clock bears on it."
            ),
            N_(
                "Tactics are plain: no magic, no movement, no surprise, no flight. Each makes its first routine in "
                "full, or strikes with its first usable weapon, at an enemy picked at random and kept until it is "
                "down. A rolled fight is a draw after 100 rounds."
            ),
            N_(
                "It runs on the scene's clock: conditions and effects end, poisons bite, and every roll that falls due "
                "is made. Whoever cannot attack for a while loses those turns, and is struck last if it is helpless."
            ),
            N_(
                "Dice: initiative in the order named, a die for each tie between enemies, then turn by turn the rolls "
                "owed, the pick of a new target among several, the dice of mj attack, and any save that it calls for. "
                "The rolls of the dying come last."
            ),
        ],
        value=N_("win, loss or draw, for the first side."),
        examples=["fight ana vs ogre", "fight ana,ogre vs gobelin:3 --focus --times 200"],
        parameters=[SIDES.passed(through=_battle), FIRST, FOCUS],
        checks=[_check],
        uses_scene=True,
        weighs=_weighs,
        repeats=_repeats,
        words={**told.WORDS, **words},
        fails=Failing(("loss", "draw")),
        rulings=[*rulings, *_RULINGS],
        keywords="duel battle bataille encounter rencontre simulation survive survivre",
        **own,
    )
