"""What `mj rule` finds besides the commands."""

from collections.abc import Iterator
from functools import partial

from meneuse.cli.declare import N_, Topic, _
from meneuse.cli.declare.rulings import Article, Part
from meneuse.cli.games.homebrew.words import weapon_names, weapon_summary
from meneuse.cli.output import capital
from meneuse.rules.names import kebab
from meneuse.tables import Tables

TOPICS = (
    Topic(
        name="second-action",
        title=N_("Second action"),
        summary=N_(
            "A fighter may split the action score between two actions. The second comes at half the "
            "initiative. The text does not say how to split."
        ),
        headings=("Seconde action",),
        keywords="split partager score deux two",
        example="homebrew initiative Ana:12 Bo:15",
    ),
    Topic(
        name="spears",
        title=N_("Spears"),
        summary=N_(
            "A spear has +1 to attack or to defence until the opponent closes in, unless the opponent has "
            "reach too, or is of a larger size. Set against a charge, it adds damage for the target's speed; "
            "the text gives no figure."
        ),
        headings=("Les lances",),
        keywords="reach allonge réception charge pike pique",
        example="homebrew attack 10 --weapon pike --reach",
    ),
    Topic(
        name="flails",
        title=N_("Flails"),
        summary=N_(
            "A shield has −2 against a flail, without special training. Whirled for a round, it deals +1; "
            "against a trained opponent who stays close, −1."
        ),
        headings=("Les fléaux",),
        keywords="whirl tournoyer",
        example="homebrew attack 10 --weapon 1d8 --whirled",
    ),
    Topic(
        name="reloading",
        title=N_("Reloading"),
        summary=N_(
            "A bow takes a round between shots, or shoots at once at −2 if short and −3 if long. A light, "
            "medium or heavy crossbow takes 1, 2 or 3 rounds, and has as much penetration."
        ),
        headings=("Les arcs",),
        keywords="bow arc crossbow arbalète reload recharger penetration",
        example="homebrew attack 10 --weapon longbow --hurried",
    ),
)


def articles(tables: Tables) -> Iterator[Article]:
    vocabulary = weapon_names(tables)
    for key, names in vocabulary.names.items():
        yield Article(
            id=f"homebrew/{key}",
            system="homebrew",
            title=partial(lambda key: capital(vocabulary.name(key)), key),
            text=partial(lambda key: [_("Damage: {dice}.", dice=weapon_summary(key, tables))], key),
            names=[key, *names],
            command="dmg-die",
            example=f"dmg-die {kebab(key)} --roll",
            parts=[Part("homebrew/weapons", ("weapons", key))],
        )
