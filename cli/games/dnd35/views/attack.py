from meneuse.cli.declare import Call
from meneuse.cli.games.dnd35.views.actions import charge_path
from meneuse.cli.games.dnd35.views.rolls import DEFENSIVE_CHARGE_RULING, ROLL_WORDS, own_ac
from meneuse.cli.games.pathfinder.d20 import attack as shared
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.attack import Attack
from meneuse.rules.dnd35.fighter import FighterTable
from meneuse.rules.pathfinder.block import Block

WORDS: Words = {
    "hit": N_("target hit"),
    "miss": N_("no hit"),
    **{key: word for key, word in shared.WORDS.items() if key not in ("hit", "miss")},
    **ROLL_WORDS,
    "defensive": N_("on the defensive"),
}


def show(page: Page, result: Attack, call: Call, charge: bool, defensive: bool, vs_block: Block) -> None:
    call.bind(shared.show_attack, 3)(page, result, False)
    may_be_shocked = "massive-damage" not in vs_block.defences.immune
    if result.outcome == "miss":
        page.verdict(_("The attack misses"), "bad")
    elif result.damage is None and result.outcome == "hit":
        page.verdict(_("Hit: roll the damage"), "good")
    elif may_be_shocked and (result.damage or 0) >= page.tables[FighterTable].massive_damage:
        dc = page.tables[FighterTable].massive_damage_dc
        page.say(_("Massive damage: a target that lives through it owes a Fortitude save, DC {dc}, or dies.", dc=dc))
    page.say(own_ac(result.ac_change), _("Combat Expertise stacks with fighting defensively.") if defensive else "")
    if charge:
        page.say(_("A charge takes the full round."), charge_path(page.tables))
    if charge and defensive:
        page.assume(DEFENSIVE_CHARGE_RULING)
