"""Some of the cast, each with the total that its player has announced."""

from collections.abc import Iterable

from meneuse.cli.declare import Refusal, _
from meneuse.cli.reading.announced import with_totals
from meneuse.cli.scene.faults import worded
from meneuse.rules.dice.base import Announced
from meneuse.rules.names import name_key
from meneuse.rules.scene import Combatant, Scene, find


def named_with_totals(scene: Scene, text: str) -> list[tuple[Combatant, Announced | None]]:
    """In the order typed. Someone may come twice, and a band's total is each member's."""
    whole = "=" not in text or name_key(text) in {name_key(one.name) for one in scene.cast}
    found: list[tuple[Combatant, Announced | None]] = []
    with worded():
        for name, total in [(text, None)] if whole else with_totals(text) or [("", None)]:
            # A bare number goes on with the band before it: `gob1=12,2=9`.
            later = name.isdigit() and found and find(scene, f"{found[-1][0].name},{name}")[-1:]
            found += [(one, total) for one in later or find(scene, name)]
    return found


def one_total_each(named: Iterable[tuple[Combatant, Announced | None]]) -> dict[str, Announced]:
    totals: dict[str, Announced] = {}
    for one, total in named:
        if total and totals.setdefault(one.name, total) != total:
            raise Refusal("usage", _("{name} is given two totals: keep one.", name=one.name))
    return totals
