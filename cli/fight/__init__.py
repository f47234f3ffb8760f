"""The commands that go by their fighters' game. Each game has its own, and these gather them for help and Tab."""

from functools import partial

from meneuse.cli.declare.tree import Entry, Section
from meneuse.cli.output import N_

_entry = partial(Entry, module="commands")

SECTION = Section(
    N_("Fights"),
    __name__,
    (
        _entry("attack", ("attaque", "attaquer"), N_("One fighter strikes another, in any game."), by_game="exchange"),
        _entry("area", ("zone",), N_("Damage to several fighters, who each save."), by_game="area"),
        _entry("fight", ("combat", "combattre"), N_("A whole fight, or the odds of winning it."), by_game="fight"),
    ),
)
