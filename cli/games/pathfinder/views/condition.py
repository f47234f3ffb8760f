from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from meneuse.cli.declare import Call
from meneuse.cli.games.pathfinder.views.combined import (
    show_benefits,
    show_changes,
    show_limits,
    show_numbers,
    show_reminders,
)
from meneuse.cli.games.pathfinder.views.condition_names import condition_explanation, condition_name, condition_summary
from meneuse.cli.output import Page, _, _n, capital, listed
from meneuse.rules.names import fold
from meneuse.rules.pathfinder.abilities import is_loss
from meneuse.rules.pathfinder.benefits import Benefit
from meneuse.rules.pathfinder.condition import Effect


class Listing(Struct, frozen=True):
    """Every condition that there is."""

    conditions: tuple[str, ...]
    benefits: dict[str, Benefit] | None

    @property
    def value(self) -> tuple[str, ...]:
        return self.conditions


def show(page: Page, effect: Effect | Listing, call: Call, speed: Fraction | None, applied: Sequence[str] = ()) -> None:
    if isinstance(effect, Listing):
        _show_listing(page, effect)
        return
    applied = [text for text in applied if not is_loss(text)]
    asked = applied[0].partition(":")[0] if len(applied) == 1 and call.has("applied") else None
    page.verdict(capital(listed(condition_name(key, page.tables) for key in ([asked] if asked else effect.conditions))))
    if not applied:
        page.verdict(_("No condition"))
    show_changes(page, effect)
    show_numbers(page, effect, speed)
    show_limits(page, effect)
    for paragraph in condition_explanation(asked, page.tables) if asked else ():
        page.say(paragraph)
    show_reminders(page, [key for key in effect.conditions if key != asked], effect)
    if not call.knows("dexterity") and effect.dexterity and effect.loses_dexterity_bonus:
        in_pathfinder = _("Any Dex bonus to AC and CMD is lost too: give --dex to count it.")
        page.say(
            in_pathfinder if call.node.system == "pathfinder" else _("Give --dex to count the lost Dex bonus to AC.")
        )
    scores = (("strength", "--str", effect.strength), ("dexterity", "--dex", effect.dexterity))
    if guessed := [label for name, label, score in scores if score <= 1 and not call.knows(name)]:
        page.note(_("Counted from a score of 10: give {options} for the real one.", options=listed(guessed)))
    if effect.benefits is not None:
        show_benefits(page, effect.benefits)


def _show_listing(page: Page, listing: Listing) -> None:
    page.verdict(_n("{n} condition", "{n} conditions", len(listing.conditions)))
    for key in sorted(listing.conditions, key=lambda key: fold(condition_name(key, page.tables))):
        page.row(condition_name(key, page.tables), condition_summary(key, page.tables))
    if listing.benefits is not None:
        show_benefits(page, listing.benefits)
