"""`--times`: a line for each fight, or for people what they all come to."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from random import Random

from meneuse.cli.declare import Call
from meneuse.cli.declare.fighters import Camps
from meneuse.cli.games.fighting.tally import Tally, tally_page
from meneuse.cli.games.fighting.workers import Chunk, fought
from meneuse.cli.output import envelope
from meneuse.cli.output.progress import ProgressBar
from meneuse.rules import fights
from meneuse.rules.dice import Seeded
from meneuse.rules.fight.battle import Battle
from meneuse.tables import BUILTIN
from meneuse.tables.house import HouseRules


def repeat(call: Call, camps: Camps, battle: Battle, first: str | None, focus: bool, times: int) -> bool:
    shared, source, plain = call.shared, Seeded(call.shared.seed), call.tables.plain
    again = partial(_again, camps, first, focus, plain.folders if isinstance(plain, HouseRules) else [])
    streams, tally = shared.json or shared.quiet, Tally(camps)
    terminal, heading = call.surroundings.out, dict[str, object]()
    with (
        ProgressBar(times, call.surroundings.err, wanted=not (streams and terminal.is_screen)) as progress,
        closing(fought(battle, again, _seeds(source.seed), times)) as chunks,
    ):
        for chunk in chunks:
            if shared.json:
                # Only the first fight is sure to be fought here, where the house rules that it reads are seen.
                heading = heading or {**envelope.heading(call), "seed": source.seed, "rolls": []}
                terminal.write_bytes(b"".join(_lines(heading, chunk, tally.count)))
            elif shared.quiet:
                terminal.write("".join([f"{fight.outcome}\n" for fight in chunk[1]]))
            tally.add(*chunk)
            progress.reach(tally.count)
    if not streams:
        from meneuse.cli.output.layout import show

        show(tally_page(call, tally, source.seed), terminal)
    return shared.exit_status and tally.outcomes["win"] < times


def _seeds(seed: int) -> Iterator[int]:
    """Short enough to retype."""
    random = Random(seed).random
    while True:
        yield int(random() * 2**32)


def _again(camps: Camps, first: str | None, focus: bool, folders: list[str]) -> Battle:
    tables = HouseRules(*folders) if folders else BUILTIN
    return fights.battle(
        camps.game, camps.ours, camps.theirs, scene=camps.scene, first=first, focus=focus, tables=tables
    )


def _lines(heading: envelope.Document, chunk: Chunk, before: int) -> Iterator[bytes]:
    for number, (seed, fight) in enumerate(zip(*chunk, strict=True), before + 1):
        yield envelope.encode({**heading, "fight_seed": seed, "value": fight.value, "result": fight, "repeat": number})
