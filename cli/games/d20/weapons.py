"""A weapon's critical, as books print it: 19–20, ×3, or both."""

import re

from meneuse.cli.declare import N_, Kind, Refusal, Whole, _, option
from meneuse.cli.reading.dice import Damage
from meneuse.rules.d20.attacks.damage import MAX_MULTIPLIER
from meneuse.rules.d20.rolls import D20
from meneuse.tables import Tables

_RANGE, _TIMES = r"([0-9]{1,2})(?: *[-–—−‑] *20)?", r"(?:[x×*] *([0-9]{1,2})|([0-9]{1,2}) *[x×])"
# So low a number is far likelier to be a multiplier than a face.
_HIGHEST_DOUBTFUL = 6


class _Threat(Whole):
    def read(self, text: str, tables: Tables) -> int:
        printed = re.fullmatch(_RANGE, text.strip())
        return super().read(printed[1] if printed else text, tables)


class _Multiplier(Whole):
    def read(self, text: str, tables: Tables) -> int:
        printed = re.fullmatch(_TIMES, text.strip().lower())
        return super().read(printed[1] or printed[2] if printed else text, tables)


_THREAT, _MULTIPLIER = _Threat(2, D20), _Multiplier(1, MAX_MULTIPLIER)


class _Critical(Kind):
    metavar = N_("CRITICAL")

    def read(self, text: str, tables: Tables) -> dict[str, int]:
        printed = re.fullmatch(r"/?(?:([^x×*/]+?) *[/,]? *)??([x×*] *[0-9]+)|([0-9][x×])", text.strip().lower())
        threat, times = (printed[1], printed[2] or printed[3]) if printed else (text.strip().lstrip("/"), None)
        found = {"threat": _THREAT.read(threat, tables)} if threat is not None else {}
        if times:
            return found | {"multiplier": _MULTIPLIER.read(times, tables)}
        if found["threat"] <= _HIGHEST_DOUBTFUL and text.strip().isdigit():
            message = _("write x{n} for a multiplier, or --threat {n} for a threat from {n} to 20.", n=found["threat"])
            raise Refusal("bad-value", message)
        return found


# These commands use the critical that is printed with it.
WEAPON_DAMAGE = Damage("critical")
THREAT = option("--threat", N_("The lowest face that threatens a critical hit: 19 for 19–20."), _THREAT)
MULTIPLIER = option(
    "--multiplier --multiplicateur", N_("The weapon's critical multiplier; 2 unless given."), _MULTIPLIER
)
CRITICAL = option(
    "--crit --critique", N_("The weapon's critical: 19-20, x3 or 19-20/x3."), _Critical(), to="multiplier", spreads=True
)
