from meneuse.cli.games.d20 import exchange as exchange_view
from meneuse.cli.games.fighting.told import toll_text
from meneuse.cli.output import N_, Page, Words, _, damage_text
from meneuse.rules.d20.attacks.blow import Swing
from meneuse.rules.d20.attacks.fray import Turn
from meneuse.rules.fight.battle import Fought

WORDS: Words = {**exchange_view.WORDS, "fortitude": N_("Fortitude")}


def account(page: Page, fought: Fought) -> str:
    turn: Turn = fought.account
    before, after = fought.before[1], fought.after[1]
    state = after.down or after.one.status
    told = (
        ""
        if state == (before.down or before.one.status)
        else exchange_view.state_text(state, after.one.fighter.stat_block.nature.lifeless, page)
    )
    saves = [
        _("survives massive damage") if save.outcome == "saved" else _("fails to save against massive damage")
        for save in turn.saves
    ]
    return _("; ").join(
        filter(None, [", ".join(map(_swing_text, turn.swings)), *saves, toll_text(before, after, told)])
    )


def _swing_text(swing: Swing) -> str:
    if swing.outcome == "miss":
        return _("miss")
    harms = [damage_text(swing.damage)] * (swing.damage > 0 or not swing.nonlethal)
    text = " + ".join(harms + [damage_text(swing.nonlethal, True)] * (swing.nonlethal > 0))
    return _("{damage} (critical)", damage=text) if swing.outcome == "critical" else text
