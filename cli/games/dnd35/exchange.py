from meneuse.cli.declare import N_, Call, filled
from meneuse.cli.games.d20.exchange import command
from meneuse.cli.games.d20.rulings import ORDER_FILLED
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.rolls import CRITICAL_RULING, DEFENSIVE_CHARGE_RULING, MASSIVE_RULING, NATURAL_RULING
from meneuse.cli.output import Page
from meneuse.rules.dnd35.exchange import Exchange, exchange
from meneuse.rules.dnd35.tables import own_tables


def _show(page: Page, result: Exchange, call: Call, charge: bool, defensive: bool) -> None:
    from meneuse.cli.games.d20.exchange_view import show

    show(page, result, call)
    if charge and defensive:
        page.assume(DEFENSIVE_CHARGE_RULING)


COMMAND = command(
    exchange,
    _show,
    [options.CHARGE, options.DEFENSIVE],
    [
        NATURAL_RULING,
        CRITICAL_RULING,
        MASSIVE_RULING,
        DEFENSIVE_CHARGE_RULING,
        ORDER_FILLED,
        filled(
            N_("Each point of Power Attack gives 1 damage: 2 in two hands, and none with a light weapon."),
            N_("The text takes the attack roll as known."),
        ),
    ],
    tables=["tactics", "attack", "d20", "fighter", "creature-types"],
    own_tables=own_tables,
)
