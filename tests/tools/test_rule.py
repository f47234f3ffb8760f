import pytest

from command_tree import BY_GAME, COMMANDS
from meneuse.cli.games import GAMES
from meneuse.cli.tools.lookup.entries import article_of, articles, topics
from meneuse.cli.tools.lookup.index import index
from meneuse.cli.tools.lookup.search import search
from meneuse.tables import BUILTIN
from support import answer, mj, refusal, result, said, take_sheets, value

ARTICLES = articles(BUILTIN)


@pytest.mark.parametrize(
    ("words", "found", "command"),
    [
        ("noyade", "runequest/drown", "drown"),
        ("noyde", "runequest/drown", "drown"),
        ("chtue", "runequest/fall", "fall"),
        ("falling", "runequest/fall", "fall"),
        ("croc en jambe", "dnd35/trip", "dnd trip"),
        ("TENEBRES", "runequest/darkness", None),
        ("destin", "indecises/destiny", None),
        ("nauséeuse", "pathfinder/nauseated", "condition"),
        ("confus", "pathfinder/confused", "condition"),
        ("mourant", "pathfinder/dying", "pf dying"),
        ("épée longue", "homebrew/longsword", "dmg-die"),
        ("'D&D 3.5' désarmer", "dnd35/disarm", "dnd disarm"),
        ("how to grapple someone", "runequest/grapple", "rq grapple"),
    ],
)
def test_words_find_their_rule(words, found, command):
    looked_up = answer(f"rule {words}")
    assert (looked_up["value"], looked_up["result"]["command"]) == (found, command)


def test_other_matches_are_listed_with_their_game():
    assert result("rule disarm")["others"][0] == {
        "id": "dnd35/disarm",
        "system": "dnd35",
        "title": result("rule dnd35/disarm")["title"],
        "command": "dnd disarm",
    }
    assert "(D&D 3.5)" in said("rule disarm")


def test_no_match_gives_the_nearest_topics():
    assert "The nearest topics are" in refusal("rule xyzzy")


def test_every_article_is_found_by_its_id_and_among_the_first_by_its_titles():
    entries = index(BUILTIN)
    for article in entries:
        assert article_of(article.id, article.table is not None, BUILTIN).title() == article.title["en"]
        own_game = [other for other in entries if other.system == article.system]
        assert search(article.id, own_game)[0] is article
        for title in article.title.values():
            assert article in search(title, own_game)[:2], title


def test_no_topic_hides_another_and_each_line_to_type_runs():
    every = [(system, topic) for system, game in GAMES.items() for topic in topics(game)]
    ids = [f"{system}/{topic.name}" for system, topic in every]
    ids += [f"{node.system}/{node.entry.name}" for node in COMMANDS if node.system and not node.is_alias]
    assert len(ids) == len(set(ids))
    assert [topic.example for _system, topic in every if topic.example and mj(topic.example).status] == []


def test_a_lookup_shows_its_table_and_a_line_to_type_and_has_one_json():
    assert all(part in said("rule chute", "fr") for part in ("Tapez : mj fall 7", "die 1d6"))
    assert answer("rule chute --lang fr") == answer("rule chute --lang en")


def test_rulings_are_listed_for_all_one_game_or_one_rule():
    everything = {ruling.text for node in (*COMMANDS, *BY_GAME) for ruling in node.command.rulings}
    assert set(value("rule --rulings")) == everything
    assert {ruling["system"] for ruling in result("rule --rulings pf")["rulings"]} == {"pathfinder"}
    assert "assumed From round 16" in said("rule drown --rulings")


def test_the_odds_of_an_exchange_lead_to_its_own_rulings():
    take_sheets("runequest")
    assert "see mj rule runequest/exchange." in said("attack ana ogre --odds")


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("checked", "dnd35/checked"),
        ("helpless", "pathfinder/helpless"),
        ("intangible", "pathfinder/incorporeal"),
        ("helpless --game dnd", "dnd35/helpless"),
        ("grappled --game rq", "runequest/grapple"),
    ],
)
def test_an_entry_that_is_found_by_its_name_alone_is_ranked_like_any_other(line, found):
    assert value(f"rule {line}") == found
