"""What each game's `encounter` declares, and what `fight` and `scene xp` share with it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from importlib import import_module
from types import ModuleType
from typing import Any

from meneuse.cli.declare import N_, Call, Command
from meneuse.cli.declare.fighters import SIDES, Teams
from meneuse.cli.declare.tree import Section
from meneuse.cli.output import Page, _, _n, listed, number
from meneuse.cli.wording.phrases import grouped
from meneuse.rules import RuleError
from meneuse.rules.fight.rating import Foe, Rated
from meneuse.rules.scene.naming import band_name

_ERRORS = {
    "no-rating": N_(
        "No cr is known for {names}. Write it in the sheet, like cr = 3; in a scene, give it with mj scene set --cr. "
        "The party is the first side."
    ),
    "no-level": N_("No level is known for {names}. Write it as hd in the sheet, or give it with mj scene set --hd."),
    "unlisted-rating": N_("The table of experience has no CR {cr}."),
}


def module_of(game: Section) -> ModuleType | None:
    """A game's `encounter`, `award`, `verdict` and `explain_award`, if it rates encounters."""
    return import_module(f"{game.package}.encounter") if "encounter" in game.offers else None


def sides_of(teams: Teams) -> tuple[list[Rated], list[Rated], list[Rated]]:
    """The party, its allies and the foes. The party is the first side, unless only the second has players."""
    ours, theirs = ([*map(Rated.of, side)] for side in (teams.ours, teams.theirs))
    if any(one.player for one in theirs) and not any(one.player for one in ours):
        ours, theirs = theirs, ours
    players = [one for one in ours if one.player]
    return players or ours, [one for one in ours if players and not one.player], theirs


def difficulty_line(call: Call, teams: Teams) -> str:
    """Empty if it cannot be known."""
    party, _allies, foes = sides_of(teams)
    if all(one.cr for one in foes) and (module := module_of(call.node.section)):
        with suppress(RuleError):
            verdict: str = module.verdict(module.encounter(party, foes, tables=call.tables))
            verdict = verdict[:1].lower() + verdict[1:]
            return verdict and _("For {party}, {verdict}.", party=bands_text(party), verdict=verdict)
    return ""


def party_of(call: Call, teams: Teams) -> tuple[list[Rated], list[Rated]]:
    """The party and the foes, with a note on whoever is not a plain character."""
    party, allies, foes = sides_of(teams)
    if allies:
        call.notes.append(_("Not a player's, and so not counted in the party: {names}.", names=bands_text(allies)))
    if creatures := [one for one in party if one.cr and not one.player]:
        call.notes.append(_("Counted as characters, with hit dice for levels: {names}.", names=bands_text(creatures)))
    return party, foes


def bands_text(some: Iterable[Rated | Foe]) -> str:
    bands: dict[str, list[str]] = {}
    for one in some:
        bands.setdefault(band_name(one.name), []).append(one.name)
    return listed(names[0] if len(names) == 1 else f"{band} ×{len(names)}" for band, names in bands.items())


def show_foes(page: Page, foes: Sequence[Foe]) -> None:
    """A row for each band, or each part of one, whose members are worth the same."""
    alike: dict[tuple[object, ...], list[Foe]] = {}
    for one in foes:
        alike.setdefault((band_name(one.name), one.cr, one.xp), []).append(one)
    for band in alike.values():
        cr, xp, count = band[0].cr, band[0].xp, len(band)
        parts = [_("CR {cr}", cr=cr) if cr else _("no CR")]
        if xp is not None:
            parts.append(f"{count} × {grouped(xp)} = " * (count > 1 and xp > 0) + xp_text(count * xp))
        page.row(bands_text(band), ", ".join(parts))


def xp_text(xp: int) -> str:
    return _("{xp} XP", xp=grouped(xp))


def level_text(size: int, level: Fraction) -> str:
    return _n("{n} character of level {level}", "{n} characters of mean level {level}", size, level=number(level, 2))


def command(rule: Callable[..., Any], show: Callable[..., None], **own: Any) -> Command:
    return Command(
        rule,
        show,
        title=N_("How hard an encounter is"),
        summary=N_("How hard some foes are for a party."),
        details=[
            N_(
                "The sides are as in mj fight, and wounds do not count. The party is the first side, or the only one "
                "that has players. If it has any, only they count. A character's level is its hd, and a foe needs a cr."
            ),
            N_(
                "Pathfinder compares the foes' experience with the average party level, or APL. The reference "
                "document of 3.5 says only that one creature is a moderate fight for a party of the level of its CR."
            ),
        ],
        value=N_(
            "in Pathfinder, trivial, easy, average, challenging, hard, epic or beyond. In 3.5, below, moderate or "
            "above, or unrated for several foes."
        ),
        examples=["encounter ana:4 vs ogre"],
        parameters=[SIDES.passed(to="teams")],
        uses_scene=True,
        errors=_ERRORS,
        keywords="cr fp xp px apl nmg experience expérience difficulty difficulté challenge rating facteur puissance",
        **own,
    )
