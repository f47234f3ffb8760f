from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.runequest.views import exchange
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS
from meneuse.cli.games.runequest.views.fight import account
from meneuse.cli.games.runequest.views.wounds import ORDER_RULING

COMMAND = command(account, exchange.WORDS, [ORDER_RULING, exchange.MISSILE, exchange.NO_PARRY], errors=BLOW_ERRORS)
