from meneuse.cli.declare import N_, assumed
from meneuse.cli.games.d20.views.wounds import toll_text
from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.homebrew import exchange, options
from meneuse.cli.output import Page, _, damage_text
from meneuse.rules.fight.battle import Battle, Fought
from meneuse.rules.homebrew.exchange import Exchange


def account(page: Page, fought: Fought, battle: Battle) -> str:
    made: Exchange = fought.account
    before, after = fought.before[1], fought.after[1]
    blow = _("miss") if made.outcome == "miss" else damage_text(made.damage, made.nonlethal)
    blow = _("{damage} (critical)", damage=blow) if made.outcome == "critical" else blow
    guard = f" ({page.word(made.defence.how)})" if made.defence and made.defence.success else ""
    return _("; ").join(filter(None, [blow + guard, toll_text(page, before, after)]))


_TEMPORARY = assumed(
    N_("Temporary damage brings nobody down."), N_("The text does not say what it does to whoever takes it.")
)

COMMAND = command(
    account,
    exchange.WORDS,
    [exchange.TIES, _TEMPORARY],
    errors={**options.WEAPON_ERRORS, "unknown-weapon": N_("“{weapon}” is not in the table of weapons.")},
)
