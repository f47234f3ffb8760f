"""What hazards do to a d20 fighter's marks, when they come and as time passes."""

from collections.abc import Iterator

from msgspec.structs import replace

from meneuse.rules.d20.abilities import ABILITIES
from meneuse.rules.d20.ailments.marks import DROWNED, Ail, Case, Marks
from meneuse.rules.d20.sheets.block import Block
from meneuse.rules.fight.game import Ailing, Debt, Passage
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.names import fold

# A swarm that nobody saves against must not swell the scene's file.
_MOST_CASES = 100


def ailing(marks: Marks, ail: Ail) -> Marks:
    """Nobody catches a disease twice over."""
    kept = list(marks.ailments)
    for case in ail.gone:
        if case in kept:
            kept.remove(case)
    for case in ail.come:
        if len(kept) < _MOST_CASES and not (case.kind == "disease" and any(map(case.is_like, kept))):
            kept.append(case)
    return replace(marks, ailments=tuple(kept))


def cleared(marks: Marks, ended: tuple[str, ...] | None) -> Marks:
    """A case goes by its kind or by its name, and only if it is named."""
    names = {"burning", "drowning"} if ended is None else set(map(fold, ended))
    return replace(
        marks,
        ailments=tuple(case for case in marks.ailments if names.isdisjoint(map(fold, (case.kind, *case.names)))),
        burning=marks.burning and "burning" not in names,
        drowning=0 if "drowning" in names and marks.drowning < DROWNED else marks.drowning,
    )


def later(marks: Marks, passage: Passage) -> Marks:
    cases = tuple(replace(case, wait=max(case.wait - passage.seconds, -MAX_RESULT)) for case in marks.ailments)
    saves = tuple(replace(one, wait=max(0, one.wait - passage.seconds)) for one in marks.saves)
    return replace(marks, ailments=cases, saves=saves, unready=marks.unready and not passage.new_round)


def hit_points_held(marks: Marks) -> int:
    """Those that rest does not give back while their poisons and diseases run."""
    return sum(case.hp_lost for case in marks.ailments)


def holding_at_most(marks: Marks, missing: int) -> Marks:
    """What has been healed is no longer held back."""
    cases = []
    for case in marks.ailments:
        cases.append(replace(case, hp_lost=min(case.hp_lost, missing)))
        missing -= cases[-1].hp_lost
    return replace(marks, ailments=tuple(cases))


def mended(marks: Marks, points: int, while_ailing: bool) -> Marks:
    """So many of each ability's damage."""
    running = () if while_ailing else [case for case in marks.ailments if case.stage != "exposed"]
    damage = marks.damage
    for ability in ABILITIES:
        if not any(ability in case.ailment.abilities for case in running):
            damage = damage.plus(ability, -points)
    return replace(marks, damage=damage)


def debts(marks: Marks, game: str, block: Block) -> Iterator[Debt]:
    """One line rolls all of a kind."""
    due: dict[tuple[str, str], list[Case]] = {}
    for case in marks.ailments:
        if case.due:
            due.setdefault((case.kind, case.game), []).append(case)
    for cases in due.values():
        late = any(case.wait < 0 or case.stage == "exposed" for case in cases)
        unknown = block.number("fortitude") is None and any(case.fortitude is None for case in cases)
        times, lacks = sum(case.due for case in cases), "fortitude" if unknown else None
        yield Debt(cases[0].kind, system=cases[0].game, times=times, late=late, lacks=lacks)
    if marks.burning:
        yield Debt("burn", system=game, lacks="reflex" if block.number("reflex") is None else None)


def shown(case: Case) -> Ailing:
    return Ailing(case.kind, case.name, case.names, case.doses, max(0, case.wait), case.stage != "exposed")
