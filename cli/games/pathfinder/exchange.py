from meneuse.cli.declare import N_, Call, filled, flag
from meneuse.cli.games.d20.exchange import command
from meneuse.cli.games.d20.rulings import DAMAGE_RULING, ORDER_ASSUMED, THREAT_RULING
from meneuse.cli.games.d20.views.condition_names import PUBLISHED
from meneuse.cli.output import Page
from meneuse.rules.d20.actions.exchange import Exchange
from meneuse.rules.pathfinder.exchange import exchange


def _show(page: Page, result: Exchange, call: Call) -> None:
    from meneuse.cli.games.d20.exchange_view import show

    show(page, result, call)


COMMAND = command(
    exchange,
    _show,
    [flag("--charge", N_("At the end of a charge: +2 to hit, -2 to AC."))],
    [
        THREAT_RULING,
        DAMAGE_RULING,
        ORDER_ASSUMED,
        filled(
            N_("A +3 weapon passes for silver and cold iron, a +4 for adamantine, and a +5 for an alignment."),
            PUBLISHED,
        ),
        filled(
            N_(
                "Each point of Power Attack gives 2 damage: 3 in two hands or for a natural attack that adds as much "
                "Strength, 1 for an off hand or a secondary attack, and none by touch."
            ),
            PUBLISHED,
        ),
    ],
    tables=["tactics", "attack", "defences", "guard", "fighter", "creature-types"],
)
