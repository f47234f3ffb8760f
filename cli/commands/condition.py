from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from msgspec import Struct

from meneuse.cli.kit import (
    BONUS,
    METRES,
    N_,
    SCORE,
    Answer,
    Call,
    Command,
    Page,
    Roles,
    Ruling,
    Topic,
    _,
    _n,
    argument,
    capital,
    flag,
    listed,
    option,
)
from meneuse.cli.reading.names import fold
from meneuse.cli.views.pathfinder import (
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
from meneuse.cli.views.pathfinder_effect import (
    SPEED_RULING,
    WOUNDS_RULING,
    show_benefits,
    show_changes,
    show_limits,
    show_numbers,
    show_reminders,
)
from meneuse.rules import pathfinder
from meneuse.rules.pathfinder.benefits import Benefit, BenefitTable
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, ConditionTable, Effect
from meneuse.tables import Tables

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage


class Listing(Struct, frozen=True):
    """Every condition that there is."""

    conditions: tuple[str, ...]
    benefits: dict[str, Benefit] | None

    @property
    def value(self) -> tuple[str, ...]:
        return self.conditions


def _record(stage: "Stage", result: Effect) -> None:
    if "names" not in stage.filled:
        stage.subject.afflict(*stage.arguments["names"])


@Command(
    system="pathfinder",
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
    rulings=[
        Ruling(
            "filled",
            N_(
                "Shaken twice is frightened, and frightened with shaken or frightened is panicked. Only the "
                "worst fear applies."
            ),
            N_("The text ranks the three fears without saying how they add up."),
        ),
        Ruling(
            "filled",
            N_(
                "Modifiers to melee attacks reach CMB. Penalties to melee AC and a lost Dex bonus reach CMD. "
                "Each counts once."
            ),
            PUBLISHED,
        ),
        Ruling("filled", N_("Initiative is a Dexterity check, so penalties to ability checks reach it."), PUBLISHED),
        Ruling(
            "filled",
            N_(
                "Penalties do not take a score below 1. A helpless creature, at Dex 0, cannot move, attack or "
                "gesture for a spell."
            ),
            PUBLISHED,
        ),
        Ruling(
            "filled",
            N_("Each negative level is −1 to attacks, saves, checks, CMB and CMD, and −5 hit points."),
            PUBLISHED,
        ),
        BROKEN_RULING,
        STABLE_DC_RULING,
        CONCEALMENT_RULING,
        SPEED_RULING,
        WOUNDS_RULING,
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
    tables=[ConditionTable, BenefitTable],
    topics=[
        Topic(
            name="benefits",
            title=N_("Benefits of conditions"),
            summary=N_(
                "If the GM agrees, twelve conditions give a caster an edge. Eight add a 20% risk of losing the "
                "spell, rolled last: the right spell ends blinded, dazzled, deafened, entangled or nauseated, or "
                "gives a move action (staggered), +2 to touch (grappled) or +2 DC (sickened or poisoned). Four "
                "are free: +1 DC (shaken, confused), +2 caster levels (disabled), extra damage (bleed)."
            ),
            headings=(
                "Règle optionnelle : les avantages des états préjudiciables",
                "Empoisonné ou fiévreux",
                "Enchevêtrement",
                "En lutte",
                "Sourd",
            ),
            keywords="avantages optional optionnelle caster lanceur poisoned empoisonné",
            example="condition --benefits",
            tables=(BenefitTable,),
        )
    ],
    roles=Roles(who={"names": "conditions", "strength": "str", "dexterity": "dex", "ac": "ac"}, record=_record),
)
def run(
    call: Call,
    names: Annotated[
        Sequence[str] | None, argument(N_("NAME"), CONDITIONS, N_("Conditions, in French or English."))
    ] = None,
    strength: Annotated[int, option("--str", SCORE, N_("The usual Strength score; 10 unless given."))] = AVERAGE_SCORE,
    dexterity: Annotated[
        int, option("--dex", SCORE, N_("The usual Dexterity score; 10 unless given."))
    ] = AVERAGE_SCORE,
    ac: Annotated[int | None, option("--ac --ca", BONUS, N_("The usual AC, to get the final one."))] = None,
    speed: Annotated[
        Fraction | None, option("--speed --vitesse", METRES, N_("The usual speed in metres, or in feet: 9, 30ft."))
    ] = None,
    benefits: Annotated[
        bool, flag("--benefits --avantages", N_("Add the optional rule's benefits for casters."))
    ] = False,
) -> Answer[Effect] | Answer[Listing]:
    tables = call.tables
    call.needs("names", "strength", "dexterity", "ac", "speed")
    if names is None:
        return _listing(benefits, tables)
    asked = names[0].partition(":")[0] if len(names) == 1 and "names" in call.given else None

    def show(page: Page, effect: Effect) -> None:
        page.verdict(capital(listed(condition_name(key, tables) for key in ([asked] if asked else effect.conditions))))
        if not names:
            page.verdict(_("No condition"))
        show_changes(page, effect, tables)
        show_numbers(page, effect, tables, speed)
        show_limits(page, effect, tables)
        for paragraph in condition_explanation(asked, tables) if asked else ():
            page.say(paragraph)
        show_reminders(page, [key for key in effect.conditions if key != asked], effect, tables)
        if not call.knows("dexterity") and effect.dexterity and effect.loses_dexterity_bonus:
            page.say(_("Any Dex bonus to AC and CMD is lost too: give --dex to count it."))
        scores = (("strength", "--str", effect.strength), ("dexterity", "--dex", effect.dexterity))
        if guessed := [label for name, label, score in scores if score <= 1 and not call.knows(name)]:
            page.note(_("Counted from a score of 10: give {options} for the real one.", options=listed(guessed)))
        if effect.benefits is not None:
            show_benefits(page, effect.benefits, tables)

    return Answer(
        pathfinder.condition(
            names, strength=strength, dexterity=dexterity, ac=ac, speed=speed, benefits=benefits, tables=tables
        ),
        show,
    )


def _listing(benefits: bool, tables: Tables) -> Answer[Listing]:
    def show(page: Page, listing: Listing) -> None:
        page.verdict(_n("{n} condition", "{n} conditions", len(listing.conditions)))
        for key in sorted(listing.conditions, key=lambda key: fold(condition_name(key, tables))):
            page.row(condition_name(key, tables), condition_summary(key, tables))
        if listing.benefits is not None:
            show_benefits(page, listing.benefits, tables)

    ids = tuple(sorted(tables[ConditionTable].conditions))
    return Answer(Listing(ids, pathfinder.benefits(ids, tables=tables) if benefits else None), show)
