"""A stat block's attacks, sorted into a sheet's `melee` and `ranged`."""

import re
from collections.abc import Callable

from meneuse.rules.d20.attacks.arms import arm_of
from meneuse.rules.d20.sheets.routines import printed
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.statblocks.block import Draft
from meneuse.tables import Tables


def attacks(draft: Draft, label: str, text: str, *, ranged: bool = False, french: bool = False) -> None:
    """Read a line of attacks. One that is understood, and is all melee or all ranged, is kept as it was printed."""
    text = _mended(text)
    found = printed(text, ranged=ranged)
    for strike in filter(None, (one.strike for one in found)):
        draft.leave(strike.name, f"({', '.join(strike.riders)})")
    if found and all(one.strike and one.strike.ranged == ranged for one in found):
        _add(draft, ranged, text, "ou" if french else "or")
        return
    fresh = {False, True}
    for one in found:
        fresh = {False, True} if one.other else fresh
        if one.strike is None:
            draft.leave(label, one.text)
            continue
        joints = ("ou", "et") if french else ("or", "and")
        _add(draft, one.strike.ranged, one.text, joints[one.strike.ranged not in fresh])
        fresh.discard(one.strike.ranged)


def single_attack(draft: Draft, label: str, text: str, *, french: bool) -> None:
    """3.5 prints one attack apart from the full attack. It is noted as unread if the full attack does not have it."""
    known = {
        _first_swing(one.strike)
        for key in ("melee", "ranged")
        for one in printed(draft.keys.get(key, ""))
        if one.strike
    }
    if not known:
        attacks(draft, label, text, french=french)
        return
    for one in printed(_mended(text)):
        if not one.strike or _first_swing(one.strike) not in known:
            draft.leave(label, one.text)


def alternatives(text: str, tables: Tables) -> str:
    """Rewrite a bare list of weapons with `or`, and with `and` between natural ones, which strike together."""
    parts, together = [], False
    for one in printed(_mended(text)):
        natural = bool(one.strike and arm_of(one.strike.name, tables, {}).grip == "natural")
        # The last comma may be followed by the class whose spells come next.
        parts += ["and" if natural and together else "or", one.text] if re.search(r"\d", one.text) else []
        together = natural
    return " ".join(parts[1:])


def strikes_of(draft: Draft) -> list[Strike]:
    lines = (printed(draft.keys[key], ranged=key == "ranged") for key in ("melee", "ranged") if key in draft.keys)
    return [one.strike for line in lines for one in line if one.strike]


def rule_on_riders(draft: Draft, strikes: list[Strike], is_ruled: Callable[[str], object]) -> None:
    """Take some riders off the unread pieces that list those of an attack."""
    for strike in (strike for strike in strikes if strike.riders):
        for place, piece in enumerate(draft.unread):
            if piece.startswith(f"{strike.name} ("):
                told = [rider for rider in strike.riders if rider in piece[len(strike.name) :]]
                if piece == f"{strike.name} ({', '.join(told)})":
                    others = ", ".join(rider for rider in told if not is_ruled(rider))
                    draft.unread[place] = others and f"{strike.name} ({others})"
    draft.unread = [*filter(None, draft.unread)]


def _first_swing(strike: Strike) -> tuple[object, ...]:
    return strike.bonuses[:1], strike.damage


def _mended(text: str) -> str:
    """The line without a trailing `or` or `and`, and with a last bracket that was lost or doubled put right."""
    text = re.sub(r"(?i) (?:or|ou|and|et)$", "", text.strip(" .,;"))
    if text.count("(") == text.count(")") + 1 and re.search(r"\([^()]*$", text):
        return f"{text})"
    return text[:-1] if text.count(")") == text.count("(") + 1 and text.endswith("))") else text


def _add(draft: Draft, ranged: bool, text: str, joint: str) -> None:
    key = "ranged" if ranged else "melee"
    draft.keys[key] = f"{draft.keys[key]} {joint} {text}" if key in draft.keys else text
