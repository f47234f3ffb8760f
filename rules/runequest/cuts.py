"""Wounds counted one by one, since First Aid works once for each.

A location's damage is in `totals`, where "" is what no location bears. What its cuts leave of it is one more wound, so
that a first wound needs no record.
"""

from collections.abc import Mapping

from meneuse.tables import Positive

# A location, its points, and whether First Aid has been tried on it.
Cut = tuple[str, Positive, bool]
# A long fight must not swell the scene's file.
_MOST_CUTS = 100


def within(cuts: tuple[Cut, ...], totals: Mapping[str, int]) -> tuple[Cut, ...]:
    """Less what has healed, which is the oldest first."""
    left, kept = dict(totals), []
    for place, points, tended in reversed(cuts[-_MOST_CUTS:]):
        if (points := min(points, left.get(place, 0))) > 0:
            kept.append((place, points, tended))
            left[place] -= points
    return tuple(reversed(kept))


def each(cuts: tuple[Cut, ...], totals: Mapping[str, int]) -> list[Cut]:
    cuts = within(cuts, totals)
    rest = ((place, total - sum(cut[1] for cut in cuts if cut[0] == place), False) for place, total in totals.items())
    return [*(cut for cut in rest if cut[1] > 0), *cuts]


def to_tend(cuts: list[Cut], location: str | None) -> Cut | None:
    """The worst that is untended there, or with no `location`, anywhere."""
    open_ = (cut for cut in cuts if not cut[2] and location in (None, cut[0]))
    return max(open_, key=lambda cut: (bool(cut[0]), cut[1]), default=None)
