from collections.abc import Sequence
from fractions import Fraction
from itertools import filterfalse

from msgspec import Struct

from meneuse.cli.declare import N_, Call, Command, argument, filled, flag, needs, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.views import combined
from meneuse.cli.games.d20.views.condition_names import (
    BLEED_BENEFIT_RULING,
    BROKEN_RULING,
    CONCEALMENT_RULING,
    CONDITIONS,
    PUBLISHED,
    STABLE_DC_RULING,
    condition_explanation,
    condition_name,
    condition_summary,
)
from meneuse.cli.games.d20.views.rolls import ask_for_score
from meneuse.cli.output import Page, _, _n, capital, listed
from meneuse.rules.d20.abilities import is_loss
from meneuse.rules.d20.conditions.condition import CombinedConditions, condition
from meneuse.rules.d20.conditions.table import Benefit, ConditionTable
from meneuse.rules.d20.conditions.table import benefits as benefits_of
from meneuse.rules.fight.effects import Afflict, Aftermath
from meneuse.rules.names import fold
from meneuse.tables import Tables


class Listing(Struct, frozen=True):
    """Every condition that there is."""

    conditions: tuple[str, ...]
    benefits: dict[str, Benefit] | None

    @property
    def value(self) -> tuple[str, ...]:
        return self.conditions


def show(
    page: Page, effect: CombinedConditions | Listing, call: Call, speed: Fraction | None, applied: Sequence[str] = ()
) -> None:
    if isinstance(effect, Listing):
        _show_listing(page, effect)
        return
    applied = [text for text in applied if not is_loss(text)]
    asked = applied[0].partition(":")[0] if len(applied) == 1 and call.has("applied") else None
    page.verdict(capital(listed(condition_name(key, page.tables) for key in ([asked] if asked else effect.conditions))))
    if not applied:
        page.verdict(_("No condition"))
    combined.show_changes(page, effect)
    combined.show_numbers(page, effect, speed)
    combined.show_limits(page, effect)
    for paragraph in condition_explanation(asked, page.tables) if asked else ():
        page.say(paragraph)
    combined.show_reminders(page, [key for key in effect.conditions if key != asked], effect)
    if not call.knows("dexterity") and effect.dexterity and effect.loses_dexterity_bonus:
        in_pathfinder = _("Any Dex bonus to AC and CMD is lost too: give --dex to count it.")
        page.say(
            in_pathfinder if call.node.system == "pathfinder" else _("Give --dex to count the lost Dex bonus to AC.")
        )
    scores = (("strength", "--str", effect.strength), ("dexterity", "--dex", effect.dexterity))
    if guessed := [label for name, label, score in scores if score <= 1 and not call.knows(name)]:
        ask_for_score(page, listed(guessed))
    if effect.benefits is not None:
        combined.show_benefits(page, effect.benefits)


def _show_listing(page: Page, listing: Listing) -> None:
    page.verdict(_n("{n} condition", "{n} conditions", len(listing.conditions)))
    for key in sorted(listing.conditions, key=lambda key: fold(condition_name(key, page.tables))):
        page.row(condition_name(key, page.tables), condition_summary(key, page.tables))
    if listing.benefits is not None:
        combined.show_benefits(page, listing.benefits)


def _or_listing(
    tables: Tables, effect: CombinedConditions | None = None, benefits: bool = False
) -> CombinedConditions | Listing:
    ids = tuple(sorted(tables[ConditionTable].conditions))
    return effect or Listing(ids, benefits_of(ids, tables=tables) if benefits else None)


def _aftermath(result: CombinedConditions, call: Call, applied: tuple[str, ...]) -> Aftermath:
    return Aftermath((Afflict(tuple(filterfalse(is_loss, applied))),) if call.has("applied") else ())


COMMAND = Command(
    _or_listing,
    show,
    title=N_("Conditions"),
    summary=N_("Explain a condition, or add several up."),
    details=[
        N_(
            "No name lists them all, one name explains it, and several give their combined effect. Different "
            "conditions add up. The same one counts once, but fear and fatigue worsen."
        ),
        N_(
            "Negative levels and a bleed's damage follow a colon: energy-drained:2, bleed:1d4. The AC given "
            "is taken to hold the whole Dex modifier and no dodge bonus."
        ),
    ],
    value=N_("the sorted ids of the conditions in effect."),
    examples=[
        "condition",
        "condition prone --ac 16",
        "condition shaken entangled --dex 14 --ac 17 --speed 9",
        "condition energy-drained:2 bleed:1d4 --benefits",
    ],
    parameters=[
        argument(
            N_("NAME"),
            N_("Conditions, in French or English."),
            CONDITIONS,
            name="applied",
            key_as="names",
            to="effect",
            through=condition,
            who=known.CONDITIONS,
        ),
        option("--str", N_("The usual Strength score; 10 unless given."), who=known.STR),
        option("--dex", N_("The usual Dexterity score; 10 unless given."), name="dexterity", who=known.DEX),
        option("--ac --ca", N_("The usual AC, to get the final one."), who=known.AC),
        option("--speed --vitesse", N_("The usual speed in metres, or in feet: 9, 30ft.")),
        flag("--benefits --avantages", N_("Add the optional rule's benefits for casters.")),
    ],
    checks=[needs("applied", "strength", "dexterity", "ac", "speed")],
    aftermath=_aftermath,
    rulings=[
        filled(
            N_(
                "Shaken twice is frightened, and frightened with shaken or frightened is panicked. Only the "
                "worst fear applies."
            ),
            N_("The text ranks the three fears without saying how they add up."),
        ),
        filled(
            N_(
                "Modifiers to melee attacks reach CMB. Penalties to melee AC and a lost Dex bonus reach CMD. "
                "Each counts once."
            ),
            PUBLISHED,
        ),
        filled(N_("Initiative is a Dexterity check, so penalties to ability checks reach it."), PUBLISHED),
        filled(
            N_(
                "Penalties do not take a score below 1. A helpless creature, at Dex 0, cannot move, attack or "
                "gesture for a spell."
            ),
            PUBLISHED,
        ),
        filled(N_("Each negative level is −1 to attacks, saves, checks, CMB and CMD, and −5 hit points."), PUBLISHED),
        BROKEN_RULING,
        STABLE_DC_RULING,
        CONCEALMENT_RULING,
        combined.SPEED_RULING,
        combined.WOUNDS_RULING,
        BLEED_BENEFIT_RULING,
    ],
    headings=[
        "États préjudiciables",
        "Liste des états préjudiciables",
        "À terre",
        "Agrippé",
        "Assourdi",
        "Aveuglé",
        "Brisé",
        "Chancelant",
        "Confus",
        "Ébloui",
        "Effrayé",
        "Enchevêtré",
        "Épuisé",
        "Étourdi",
        "Fasciné",
        "Fatigué",
        "Fiévreux",
        "Hébété",
        "Hors de combat",
        "Immobilisé (en situation de lutte)",
        "Inconscient",
        "Intangible",
        "Invisible",
        "Mort",
        "Mourant",
        "Nauséeux",
        "Paniqué",
        "Paralysé",
        "Pétrifié",
        "Pris au dépourvu",
        "Recroquevillé sur soi-même",
        "Saignement",
        "Sans défense",
        "Secoué",
        "Stable",
        "Vidé de son énergie",
    ],
    keywords="état status malus penalty cumul stacking peur fear fatigue lutte grapple",
    tables=["condition", "benefits"],
)
