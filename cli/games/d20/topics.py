"""What `mj rule` finds of each condition, poison, disease and spell."""

from collections.abc import Iterable, Iterator
from functools import partial

from meneuse.cli.declare.rulings import Article, Part
from meneuse.cli.declare.tree import Section
from meneuse.cli.games.d20.views.ability_names import spell_name
from meneuse.cli.games.d20.views.condition_names import condition_explanation, condition_names
from meneuse.cli.language import in_both
from meneuse.cli.output import _, capital, name_among
from meneuse.rules.d20.ailments.ailment import TABLES, Ailment, AilmentTable
from meneuse.rules.names import kebab
from meneuse.tables import Tables


def ailment_articles(group: str, tables: Tables) -> Iterator[Article]:
    def title(key: str, ailment: Ailment) -> str:
        return capital(name_among(ailment.names, key))

    def text(ailment: Ailment, table: AilmentTable) -> list[str]:
        from meneuse.cli.games.d20.views.ailments import ailment_text

        return [ailment_text(ailment, table, tables) + "."]

    for kind, shape in TABLES.items():
        table = tables[shape]
        for key, ailment in table.listed.items():
            yield Article(
                id=f"{table.game}/{key}",
                system=table.game,
                title=partial(title, key, ailment),
                text=partial(text, ailment, table),
                names=[key, *ailment.names],
                command=f"{group} {kind}",
                example=f"{group} {kind} {key} --fortitude 3",
                parts=[Part(table.ID, (f"{kind}s", key))],
                by_name=True,
            )


def spell_articles(game: Section, tables: Tables) -> Iterator[Article]:
    """One whose name is also that of a condition or of a command has another id, and its title says so."""
    from meneuse.cli.games.d20.views.spells import explanation
    from meneuse.rules.d20.sheets.spells import SpellTable

    table = tables[SpellTable]
    taken = {*condition_names(tables).names, *(own.name for entry in game.entries for own in (entry, *entry.entries))}

    def title(name: str, is_taken: bool) -> str:
        return capital(spell_name(name, tables)) + f" ({_('spell')})" * is_taken

    for name in table.rows:
        key, spell = kebab(name.replace("'", "")), table.spell(name)
        choice = [] if spell.choice else list(spell.choices)[:1]
        yield Article(
            id=f"{game.system}/{key}{'-spell' * (key in taken)}",
            system=game.system,
            title=(titled := partial(title, name, key in taken)),
            text=partial(explanation, name, tables),
            names=[*table.names(name), *in_both(titled).values()],
            command="cast",
            example=" ".join(["cast", key, *choice, "--level", str(spell.lowest_caster_level)]),
            parts=[
                Part(SpellTable.ID, ("spells", name))
                if name in tables.plain[SpellTable].spells
                else Part("dnd35/spells", ("spells", name))
            ],
            by_name=True,
        )


def condition_articles(system: str, command: str, keys: Iterable[str], tables: Tables) -> Iterator[Article]:
    vocabulary = condition_names(tables)
    for key in keys:
        yield Article(
            id=f"{system}/{key}",
            system=system,
            title=partial(lambda key: capital(vocabulary.name(key)), key),
            text=partial(condition_explanation, key, tables),
            names=[key, *vocabulary.names[key]],
            command=command,
            example=f"{command} {key}",
            parts=[Part(f"{system}/condition", ("conditions", key))],
            by_name=system != "pathfinder",
        )
