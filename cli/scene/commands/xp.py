"""`scene xp`: what the foes who are down are worth."""

from meneuse.cli.declare import N_, Answer, Call, Command, _
from meneuse.cli.games import GAMES, wrong_game
from meneuse.cli.games.fighting.encounter import bands_text, module_of, show_foes, xp_text
from meneuse.cli.output import Page
from meneuse.cli.scene.files import read
from meneuse.cli.wording.phrases import grouped
from meneuse.rules.fight.rating import Award
from meneuse.rules.scene.cast import beaten, players_of


def _count(call: Call) -> Answer[Award]:
    scene = read(call)
    if (game := module_of(GAMES[scene.game])) is None:
        raise wrong_game(call.node.name, (key for key, own in GAMES.items() if "encounter" in own.offers), scene.game)
    players = players_of(scene)
    earned: Award = game.award(players, beaten(scene, tables=call.tables), tables=call.tables)
    if earned.at_least is not None and (unrated := [one for one in earned.foes if one.xp is None]):
        call.warnings.append(
            _("The total is not known, for want of a cr that the table lists: {names}.", names=bands_text(unrated))
        )
    if earned.at_least and not players:
        call.warnings.append(
            _("Nobody is marked as a player, so all who are down count. Mark them with mj scene set NAMES --player.")
        )
    elif earned.at_least and earned.apl is None:
        call.warnings.append(
            _(
                "No hd is known for {names}, so even foes too far below the party to give anything are counted.",
                names=bands_text(one for one in players if not one.hd),
            )
        )
    return Answer(earned, context={"game": scene.game})


def show(page: Page, earned: Award, game: str) -> None:
    page.tag = " · ".join([_(GAMES[game].title), page.tag])
    if not earned.foes:
        page.verdict(_("No foe is down"))
        return
    if earned.xp is None:
        page.verdict(_("At least {xp}", xp=xp_text(earned.at_least)) if earned.at_least else _("No figure for the XP"))
    elif earned.each is None:
        page.verdict(xp_text(earned.xp))
    else:
        page.verdict(_("{xp}, or {each} each", xp=xp_text(earned.xp), each=grouped(earned.each)), "good")
    show_foes(page, earned.foes)
    if earned.players:
        page.row(_("players"), ", ".join(earned.players))
    if module := module_of(GAMES[game]):
        module.explain_award(page, earned)


COMMAND = Command(
    _count,
    show,
    summary=N_("The experience for the foes who are down."),
    details=[
        N_(
            "It counts those who are down and on no player's side, by the cr of their sheets. Those who were down when "
            "they were removed still count, until a new scene. The players share it."
        )
    ],
    value=N_("the XP in all, or null if a cr is lacking or the game gives none."),
    examples=["scene xp"],
    uses_scene=True,
)
