"""How an attack of a whole fight is told in the d20 games."""

from meneuse.cli.games.d20.exchange import state_text
from meneuse.cli.games.fighting.told import toll_text
from meneuse.cli.output import Page, _, damage_text
from meneuse.rules.d20.attacks.blow import Swing
from meneuse.rules.fight.battle import Battle, Fought


def account(page: Page, fought: Fought, battle: Battle) -> str:
    before, after = fought.before[1], fought.after[1]
    state = state_text(after.status, after.fighter.stat_block.nature.lifeless, page)
    swings = ", ".join(map(_swing_text, fought.account))
    return _("; ").join(filter(None, [swings, toll_text(page, before, after, state)]))


def _swing_text(swing: Swing) -> str:
    if swing.outcome == "miss":
        return _("miss")
    harms = [damage_text(swing.damage)] * (swing.damage > 0 or not swing.nonlethal)
    text = " + ".join(harms + [damage_text(swing.nonlethal, True)] * (swing.nonlethal > 0))
    return _("{damage} (critical)", damage=text) if swing.outcome == "critical" else text
