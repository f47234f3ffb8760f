from meneuse.cli.games.pathfinder.views.condition_names import condition_name
from meneuse.cli.games.pathfinder.views.damage_types import DEFENCES
from meneuse.cli.games.pathfinder.views.rolls import DAMAGE_WORDS, show_steps
from meneuse.cli.games.pathfinder.views.wounds import at_hp, show_next
from meneuse.cli.output import N_, Page, Words, _, damage_text, headed, number
from meneuse.rules.pathfinder.block import Block
from meneuse.rules.pathfinder.coup_de_grace import CoupDeGrace
from meneuse.rules.pathfinder.status import status

WORDS: Words = {
    "dead": N_("dead"),
    "alive": N_("alive"),
    **DAMAGE_WORDS,
    **DEFENCES,
    "damage-dealt": N_("damage dealt"),
    "dc": N_("DC"),
    "fortitude": N_("Fortitude"),
}


def show(page: Page, result: CoupDeGrace, hp: int, con: int, vs_block: Block) -> None:
    alive, lifeless = result.outcome == "alive", vs_block.nature.lifeless
    if lifeless:
        verdict = at_hp(_("Still standing"), result.hp) if alive else _("Destroyed")
    elif alive:
        verdict = at_hp(page.word("alive"), result.hp)
    else:
        verdict = _("Dead of the wound") if result.saved is None else _("Dead of the shock")
    page.verdict(headed(verdict, damage_text(result.damage, result.nonlethal)), "bad" if alive else "good")
    show_steps(page)
    left = f"{number(hp)} → {number(result.hp)}"
    if result.saved is None and not lifeless:
        left = _("{hp}, dead at {limit}", hp=left, limit=number(-con))
    elif result.saved and result.hp <= 0:
        left += ", " + condition_name(status(result.hp, con).status, page.tables)
    page.row(_("hit points"), left)
    page.say(
        _(
            "This full-round action provokes an attack of opportunity. It does not work on a creature immune "
            "to critical hits."
        )
    )
    if result.saved and result.hp < 0:
        show_next(page, "dying", result.hp, con)
