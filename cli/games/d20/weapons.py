"""A weapon that a line describes: its damage, its critical as books print it (19–20, ×3), and what it is made of."""

import re

from meneuse.cli.declare import N_, Call, Kind, Refusal, Whole, _, option
from meneuse.cli.games.d20.views.defences import DAMAGE_TYPES
from meneuse.cli.reading.dice import Damage
from meneuse.rules.d20.attacks.attack import line_weapon
from meneuse.rules.d20.attacks.blow import MAX_MULTIPLIER
from meneuse.rules.d20.attacks.tactics import LineWeapon
from meneuse.rules.d20.defences.reduction import PHYSICAL
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.d20.rolls import D20
from meneuse.rules.d20.sheets.stat_block import NO_DEFENCES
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
TYPE = option(
    "--type",
    N_("What the weapon is, like slashing,silver; by default, what the sheet of --who says."),
    DAMAGE_TYPES,
    N_("TYPE"),
    name="types",
)
ERRORS = {
    "mixed-damage": N_(
        "Each type of damage meets its own defences. Write the added dice after plus, like 1d8+3 plus 1d6 fire."
    )
}


def assumed_weapon(call: Call, sides: Matchup) -> LineWeapon:
    """The line's weapon. Where the target's defences turn on what the line did not say of it, a note tells so."""
    weapon = call.bind(line_weapon, 1)(sides)
    strike, defences = weapon.strike, sides.target.stat_block.defences
    if strike.type:
        matters = bool(strike.name) and (defences != NO_DEFENCES or sides.bodiless)
    else:
        physical = PHYSICAL.intersection((*defences.immune, *defences.vulnerable)) or "weapon-damage" in defences.immune
        matters = bool(defences.dr or defences.percent or physical or (strike.name and sides.bodiless))
    if matters and strike.damage and not call.has("types"):
        magic = call.given.get("source", "mundane") != "mundane"
        name = strike.name or (_("a magic one") if magic else _("an ordinary one"))
        call.notes.append(_("The weapon is taken to be {weapon}. For another, give --type.", weapon=name))
    return weapon
