"""Once a day, it stays up below 0 hit points until its next turn ends."""

from meneuse.rules.d20.ailments.lingering import marked
from meneuse.rules.d20.traits.trait import Bearer, Changes, Trait
from meneuse.rules.fight.effects import Hurt
from meneuse.rules.fight.game import Status

_SPENT = "orc-ferocity-spent"
# The count of its mark, before that turn and during it.
_WAITING, _ACTING = 2, 1


class OrcFerocity(Trait, frozen=True):
    FORM, CHANGES_A_DUEL = "(?:1/(?:day|jour))?", True

    def status(self, usual: Status, one: Bearer) -> Status:
        return "disabled" if usual in ("dying", "stable") and one.has(self.id) and not one.nonlethal else usual

    def wounded(self, one: Bearer, hurt: Hurt, status: Status) -> Changes:
        return (marked(_SPENT), marked(self.id, _WAITING)) if status == "dying" and not one.has(_SPENT) else ()

    def turns_begun(self, one: Bearer, turns: int) -> Changes:
        return (marked(self.id, max(0, one.has(self.id) - turns)),) * bool(one.has(self.id))

    def turn_ended(self, one: Bearer) -> Changes:
        return (marked(self.id, 0),) * (one.has(self.id) == _ACTING)
