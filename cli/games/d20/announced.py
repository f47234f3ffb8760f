"""What a player announces of a blow, as both d20 games read it."""

import re

from meneuse.cli.declare import Call, Refusal, Whole, _
from meneuse.cli.reading.announced import Said, announced
from meneuse.rules.d20.attacks.blow import AnnouncedBlow
from meneuse.rules.d20.defences.reduction import WEAPONLESS
from meneuse.rules.d20.sheets.strike import type_named
from meneuse.rules.limits import MAX_EXPRESSION_LENGTH

_KINDS = {*WEAPONLESS, "precision", "nonlethal"}


def announced_blow(call: Call, said: Said) -> AnnouncedBlow | None:
    if said.save:
        call.derived["announced_save"] = announced(said.save)
    if not said.roll:
        return None
    shared = call.shared
    parts = re.split(r"(?i)\+|\b(?:plus|and|et)\b", said.damage[:MAX_EXPRESSION_LENGTH]) if said.damage else ()
    damage = tuple(_part(call, part.strip(), said.damage) for part in parts)
    may_roll = shared.dice is not None or shared.ask or shared.odds or bool(shared.times)
    return AnnouncedBlow(announced(said.roll, attack=True), damage or None, may_roll)


def _part(call: Call, text: str, whole: str) -> tuple[int, str | None]:
    found = re.fullmatch(r"([0-9]{1,9}) *([^\W\d_][^0-9]*)?", text) if len(whole) <= MAX_EXPRESSION_LENGTH else None
    kind = type_named(found[2]) if found and found[2] else None
    if not found or (found[2] and kind not in _KINDS):
        message = _(
            "“{text}” is not an announced damage. Write it like 11, 8fire or 11+4fire; what the weapon is goes in "
            "--source, and each swing has its own line.",
            text=whole,
        )
        raise Refusal("bad-value", message)
    return int(Whole(0).read(found[1], call.tables)), kind
