"""Below 0 hit points it is stable, and acts as if it were disabled."""

from meneuse.rules.d20.traits.trait import Bearer, Trait
from meneuse.rules.fight.game import Status


class Diehard(Trait, frozen=True):
    CHANGES_A_DUEL = True

    def status(self, usual: Status, one: Bearer) -> Status:
        if usual not in ("disabled", "dying", "stable"):
            return usual
        return "stable" if one.nonlethal else "staggered"

    def counted(self, conditions: tuple[str, ...], one: Bearer, status: Status) -> tuple[str, ...]:
        return (*conditions, "disabled") if one.hp <= 0 and status == "staggered" else conditions
