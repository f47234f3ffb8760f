"""A whole fight in D&D 3.5, and the owed rolls that are its own."""

from meneuse.rules.d20.actions import combat
from meneuse.rules.d20.actions import owed as shared
from meneuse.rules.d20.attacks.blow import Edition, Stance
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.attack import AttackTable, edition
from meneuse.rules.dnd35.confusion import confusion
from meneuse.rules.dnd35.dying import dying
from meneuse.rules.dnd35.stable import stable
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.fight.combat import Rolled
from meneuse.rules.fight.game import Owed
from meneuse.tables import Tables


class Combat(combat.Combat):
    def edition(self) -> Edition:
        return edition(self.tables)

    def charge(self) -> Stance:
        return self.tables[AttackTable].charge


def roll_owed(dice: Dice, one: Contender, owed: Owed, tables: Tables) -> Rolled:
    tables = own_tables(tables)
    if owed.roll == "confusion":
        did = confusion(dice, tables=tables)
        return Rolled(did, (), strikes=did.behaviour not in ("babbles", "flees"))
    if owed.roll == "dying":
        sank = dying(dice, one.hp or 0, rounds=1, tables=tables)
        return Rolled(sank, sank.aftermath(since=one.hp).actor)
    if owed.roll == "stable":
        lay = stable(dice, one.hp or 0, tended=one.health.recovery == "tended", hours=1, tables=tables)
        return Rolled(lay, lay.aftermath(since=one.hp).actor)
    return shared.roll_owed(dice, one, owed, edition(tables), tables)
