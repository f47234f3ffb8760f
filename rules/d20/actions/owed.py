"""The owed rolls that both d20 games share: an act that waits, a round of a hold or of a fire, an ailment, a save."""

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions.act import Act, Done
from meneuse.rules.d20.actions.clash import Acting, Clash, Ruled, ailments_rolled
from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.d20.actions.settle import saves
from meneuse.rules.d20.actions.uses import HOLD
from meneuse.rules.d20.ailments.lingering import Held
from meneuse.rules.d20.attacks.area import Blast, caught_in
from meneuse.rules.d20.attacks.blow import Edition
from meneuse.rules.d20.defences.save import Save, save
from meneuse.rules.d20.fighters.fighter import Contender, nobody
from meneuse.rules.d20.fighters.holds import about, broken
from meneuse.rules.d20.hazards.burn import burn
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.dice import Dice
from meneuse.rules.fight.combat import Rolled
from meneuse.rules.fight.effects import SaveCause, Spend, hurt
from meneuse.rules.fight.game import Owed
from meneuse.rules.fight.timers import foreseen
from meneuse.tables import Tables


class _Waiting(Struct):
    act: Act


def roll_owed(dice: Dice, one: Contender, owed: Owed, edition: Edition, tables: Tables) -> Rolled:
    if owed.roll in ("ongoing", "drain") or "act" in (owed.waits or ()):
        return _acts_rolled(dice, one, owed, edition)
    if owed.roll == "retry":
        return _saved_again(dice, one, owed)
    if owed.roll == "save" and owed.waits:
        blast = owed.waiting(Blast)
        caught = caught_in(dice, one, blast, tables)
        return Rolled(caught, hurt(caught.damage, types=blast.types) + caught.worn)
    if owed.roll == "poison" or owed.roll == "disease":
        return ailments_rolled(dice, one, owed, tables)
    if owed.roll == "burn":
        reflex = one.fighter.save_bonus("reflex", one.counted, one.health.boosts, one.game.tables)
        burnt = burn(
            dice,
            reflex or 0,
            rounds=1,
            defences=one.fighter.stat_block.defences.under(one.health.boosts),
            tables=tables,
        )
        return Rolled(burnt, burnt.aftermath().actor)
    pending = next(own for own in one.health.lingering.saves if own.against == owed.about)
    saved = fortitude_save(dice, one, pending.dc or 0, pending.against)
    return Rolled(saved, saved.aftermath().actor)


def fortitude_save(dice: Dice, one: Contender, dc: int, against: SaveCause) -> Save:
    bonus, boosts = one.fighter.stat_block.number("fortitude") or 0, one.health.boosts
    return save(
        dice, "fortitude", bonus, dc, conditions=one.counted, boosts=boosts, against=against, tables=one.game.tables
    )


def _saved_again(dice: Dice, one: Contender, owed: Owed) -> Rolled:
    """A success ends the effect. A save that is made as its turn starts takes that turn."""
    boost, magic = next(
        (own, own.magic) for own in one.health.boosts if own.label == owed.about and own.magic and own.magic.retry
    )
    act, actor = Act(action=NamedAction(name=boost.label, save=magic.save)), nobody(one.game)
    dice.note(Acting(act, actor, one))
    saved, effects = saves(dice, act.action.terms.save, (), one, None) if act.action.terms.save else (False, ())
    if saved:
        effects += (Spend(boost.label),)
    elif magic.retry == "once":
        effects += (Spend(boost.label, retry=True),)
    done = Done("saved" if saved else "affected", dealt=effects)
    dice.note(brought := Brought(boost.label, one.name, done.outcome, 0))
    dice.note(Ruled(done, actor, foreseen(one, effects)))
    return Rolled((brought,), effects, strikes=magic.retry == "end")


def _acts_rolled(dice: Dice, one: Contender, owed: Owed, edition: Edition) -> Rolled:
    """Its result is all that was `Brought`. What an action does needs no actor, so that one may have left the scene."""
    other = owed.other or nobody(one.game)
    if owed.roll == "maneuver":
        act = owed.waiting(_Waiting).act
        actor, target = (other, one) if act.resisted else (one, other)
        clash = Clash(actor, target, edition, may_owe=True)
        is_first = act.action.maneuver == "grapple" and act.action.name != HOLD.name and not act.action.inside
        # Of two grabs that were owed, the second is no check to keep up the hold that the first has made.
        is_late = is_first and target.health.lingering.hold_of(actor.name)
        if owed.other and not is_late:
            clash.bring(dice, act, at_once=True)
        own, others = (clash.dealt, clash.own) if act.resisted else (clash.own, clash.dealt)
        return Rolled(tuple(clash.brought), own, others=others)
    # A player who is asked for this roll owes it no longer.
    waiting = owed.waiting(_Waiting).act if owed.waits else None
    clash = Clash(other, replace(one, player=False) if waiting and not waiting.action.then else one, edition)
    if waiting:
        clash.bring(dice, replace(waiting, due=True))
    elif owed.roll == "drain":
        for action in (own for own in other.fighter.stat_block.actions if own.terms.comes("holding")):
            clash.bring(dice, Act(action=action))
    else:
        hold = next(hold for hold in one.health.lingering.holds if about(hold) == owed.about)
        clash.bring(dice, Act(action=NamedAction(name=hold.name, when=("holding",), damage=hold.ongoing)))
        if hold.rounds:
            clash.take(dealt=(Held(replace(hold, rounds=hold.rounds - 1)) if hold.rounds > 1 else broken(hold),))
    return Rolled(tuple(clash.brought), clash.dealt, others=clash.own)
