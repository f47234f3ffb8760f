"""A whole fight in Pathfinder, and the owed rolls that are its own. Any game's fighter may bleed or be confused."""

from typing import Any

from msgspec import Struct

from meneuse.rules.d20.abilities import losses
from meneuse.rules.d20.actions import combat
from meneuse.rules.d20.actions import owed as shared
from meneuse.rules.d20.attacks.blow import Edition, Stance
from meneuse.rules.d20.fighters.fighter import usual_score
from meneuse.rules.d20.sheets.stat_block import NO_STAT_BLOCK
from meneuse.rules.dice import Dice
from meneuse.rules.fight.combat import Rolled
from meneuse.rules.fight.game import Contender, Owed
from meneuse.rules.pathfinder.bleed import bleed
from meneuse.rules.pathfinder.confusion import confusion
from meneuse.rules.pathfinder.dying import dying
from meneuse.rules.pathfinder.exchange import AttackTable
from meneuse.rules.pathfinder.stable import stable
from meneuse.tables import Tables


class Combat(combat.Combat):
    def edition(self) -> Edition:
        return self.tables[AttackTable].edition

    def charge(self) -> Stance:
        return self.tables[AttackTable].charge


class _Bleeds(Struct):
    dice: tuple[str, ...]


def roll_owed(dice: Dice, one: Contender[Any, Any], owed: Owed, tables: Tables) -> Rolled:
    game, fighter, tables = one.game, one.fighter, tables.plain
    if owed.roll == "bleed":
        bled = bleed(
            dice,
            owed.waiting(_Bleeds).dice if owed.waits else game.conditions.bleeds(one.health.conditions),
            tables=tables,
        )
        return Rolled(bled, bled.aftermath().actor)
    if owed.roll == "confusion":
        strength = usual_score(getattr(fighter, "strength", None)) - losses(one.counted).get("str", 0)
        block = getattr(fighter, "stat_block", NO_STAT_BLOCK)
        did = confusion(dice, strength=max(1, strength), block=block, tables=tables)
        return Rolled(did, did.aftermath().actor, strikes=did.behaviour in ("acts", "attacks"))
    if owed.roll == "dying" or owed.roll == "stable":
        con = game.scores(fighter, one.health).get("con") or -(game.assumed_death(fighter) or 0)
        bleeding, lost = (
            "bleed" in (*owed.causes, *(own.roll for own in one.owed)),
            fighter.con_loss(con, one.counted, tables),
        )
        sank = (
            dying(dice, one.hp or 0, con, rounds=1, bleeding=bleeding, con_loss=lost, tables=tables)
            if owed.roll == "dying"
            else stable(
                dice, one.hp or 0, con, tended=one.health.recovery == "tended", hours=1, con_loss=lost, tables=tables
            )
        )
        return Rolled(sank, sank.aftermath(since=one.hp).actor)
    return shared.roll_owed(dice, one, owed, tables[AttackTable].edition, tables)
