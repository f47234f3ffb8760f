from fractions import Fraction

import pytest

from meneuse.cli import language
from meneuse.cli.games.d20.views.condition_names import (
    CONDITIONS,
    condition_explanation,
    condition_name,
    condition_summary,
)
from meneuse.rules import RuleError, pathfinder
from meneuse.rules.d20.conditions.table import Applied, ConditionTable
from meneuse.tables import BUILTIN, DataError, Tables
from meneuse.tables.loader import builtin_text
from meneuse.tables.reading import convert, parse_toml
from support import refusal, result, said, value

FRENCH = {
    "bleed": "Saignement", "blinded": "Aveuglé", "broken": "Brisé", "confused": "Confus",
    "cowering": "Recroquevillé sur soi-même", "dazed": "Hébété", "dazzled": "Ébloui", "dead": "Mort",
    "deafened": "Assourdi", "disabled": "Hors de combat", "dying": "Mourant", "energy-drained": "Vidé de son énergie",
    "entangled": "Enchevêtré", "exhausted": "Épuisé", "fascinated": "Fasciné", "fatigued": "Fatigué",
    "flat-footed": "Pris au dépourvu", "frightened": "Effrayé", "grappled": "Agrippé", "helpless": "Sans défense",
    "incorporeal": "Intangible", "invisible": "Invisible", "nauseated": "Nauséeux", "panicked": "Paniqué",
    "paralyzed": "Paralysé", "petrified": "Pétrifié", "pinned": "Immobilisé (en situation de lutte)",
    "prone": "À terre", "shaken": "Secoué", "sickened": "Fiévreux", "stable": "Stable", "staggered": "Chancelant",
    "stunned": "Étourdi", "unconscious": "Inconscient",
}  # fmt: skip


def house(text):
    builtin = builtin_text(ConditionTable.ID)
    return Tables(convert(parse_toml(f"{builtin}\n{text}"), ConditionTable))


def test_no_name_lists_all_34():
    assert value("condition") == list(FRENCH)


@pytest.mark.parametrize("key", FRENCH)
def test_each_is_found_by_its_heading_and_explained_in_both_languages(key):
    assert key in value(["condition", *FRENCH[key].split()])
    for lang in language.LANGUAGES:
        assert "{" not in said(f"condition {key} --benefits", lang)
        with language.speaking(lang):
            assert len(condition_summary(key, BUILTIN)) <= 60


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("shaken shaken", "frightened"),
        ("shaken shaken shaken", "panicked"),
        ("shaken frightened", "panicked"),
        ("frightened frightened", "panicked"),
        ("panicked shaken", "panicked"),
        ("fatigued fatigued", "exhausted"),
        ("exhausted fatigued", "exhausted"),
        ("sickened sickened", "sickened"),
        ("grappled grappled", "grappled"),
        ("grappled pinned", "pinned"),
        ("dying", "dying helpless unconscious"),
        ("stable", "helpless stable unconscious"),
        ("petrified", "helpless petrified unconscious"),
        ("paralyzed", "helpless paralyzed"),
        ("dying dead", "dead"),
    ],
)
def test_conditions_worsen_replace_and_bring_others(given, expected):
    assert value(f"condition {given}") == expected.split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("prone", {"attack_melee": -4, "attack_ranged": 0, "ac_melee": -4, "ac_ranged": 4, "cmb": -4, "cmd": -4}),
        ("grappled", {"attack_melee": -2, "attack_ranged": -4, "cmb": -2, "cmd": -2, "reflex": -2, "initiative": -2}),
        ("deafened", {"initiative": -4, "opposed_perception": -4, "perception": 0, "skills": 0}),
        ("blinded --dex 16", {"ac_ranged": -5, "cmd": -5, "reflex": 0, "strength_skills": -4, "skills": 0}),
        ("dazzled", {"attack_ranged": -1, "cmb": -1, "perception": -1, "skills": 0}),
        ("frightened", {"attack_melee": -2, "will": -2, "skills": -2, "ability_checks": -2, "initiative": -2}),
        ("panicked", {"attack_melee": 0, "fortitude": -2, "skills": -2}),
        ("shaken sickened", {"attack_melee": -4, "damage_melee": -2, "damage_ranged": -2, "will": -4, "skills": -4}),
        ("fatigued entangled", {"attack_melee": -3, "attack_ranged": -5, "damage_melee": -1, "cmb": -3, "cmd": -4}),
        ("exhausted --str 3", {"attack_melee": -1, "attack_ranged": -3}),
        ("stunned --dex 14", {"ac_melee": -4, "cmd": -8}),
        ("cowering flat-footed --dex 14", {"ac_melee": -4, "cmd": -4}),
        ("flat-footed --dex 8", {"ac_melee": 0, "cmd": 0}),
        ("flat-footed fatigued --dex 16", {"ac_melee": -3, "reflex": -1}),
        ("fascinated", {"reaction_skills": -4, "perception": -4, "skills": 0}),
        ("invisible", {"attack_melee": 2, "attack_ranged": 2, "ac_melee": 0}),
        ("paralyzed --str 14 --dex 14", {"cmb": -7, "cmd": -18, "ac_melee": -11, "reflex": -7}),
        ("energy-drained", {"will": -1, "hit_points": -5}),
        (
            "energy-drained:2",
            {"attack_melee": -2, "cmb": -2, "cmd": -2, "skills": -2, "ac_melee": 0, "hit_points": -10},
        ),
        ("energy-drained:2 energy-drained:3", {"will": -3}),
    ],
)
def test_modifiers(line, expected):
    modifiers = result(f"condition {line}")["modifiers"]
    assert {name: modifiers[name] for name in expected} == expected


@pytest.mark.parametrize("key", ["bleed", "broken", "confused", "dazed", "incorporeal", "nauseated", "staggered"])
def test_some_change_no_number(key):
    assert set(result(f"condition {key} --dex 16")["modifiers"].values()) == {0}


@pytest.mark.parametrize(
    ("names", "melee", "ranged"),
    [("helpless", 5, 9), ("helpless prone", 5, 13), ("grappled pinned", 10, 10), ("blinded stunned", 10, 10)],
)
def test_final_armor_class(names, melee, ranged):
    assert result(f"condition {names} --dex 14 --ac 16")["ac"] == {"melee": melee, "ranged": ranged}


@pytest.mark.parametrize(
    ("names", "speed"),
    [
        ("fatigued", 9),
        ("blinded", 4.5),
        ("disabled", 4.5),
        ("entangled exhausted", 2.25),
        ("grappled", 0),
        ("dying", 0),
    ],
)
def test_speed(names, speed):
    assert result(f"condition {names} --speed 9")["speed"] == speed


def test_each_number_says_where_it_comes_from():
    assert result("condition fatigued entangled")["sources"]["attack_melee"] == [
        {"source": "entangled", "amount": -2},
        {"source": "strength", "amount": -1},
    ]
    assert "melee attacks −6 (prone −4, shaken −2)" in said("condition prone shaken")


def test_what_is_lost_includes_all_that_follows_from_it():
    assert result("condition fatigued")["cannot"] == ["run", "charge"]
    assert {"attack", "cast", "move", "attack-of-opportunity"} <= set(result("condition dazed")["cannot"])
    assert {"cast", "verbal-spell"}.isdisjoint(result("condition pinned")["cannot"])
    assert "move" not in result("condition nauseated")["cannot"]


def test_risks_to_attacks_and_spells():
    effect = result("condition blinded deafened entangled grappled")
    assert (effect["miss_chance"], effect["verbal_failure"]) == (50, 20)
    assert effect["concentration"] == {
        "entangled": {"dc": 15, "adds_cmb": False},
        "grappled": {"dc": 10, "adds_cmb": True},
    }


def test_a_score_that_matters_is_asked_for():
    assert "give --dex" in said("condition flat-footed --ac 15")
    assert "give --dex" not in said("condition flat-footed --ac 15 --dex 10")
    assert "give --str and --dex" in said("condition paralyzed")


def test_twelve_conditions_have_a_benefit():
    benefits = result("condition --benefits")["benefits"]
    assert len(benefits) == 12
    assert [key for key in benefits if benefits[key]["risk"] != 20] == ["bleed", "confused", "disabled", "shaken"]
    assert [key for key in benefits if benefits[key]["per_day"]] == ["disabled", "shaken", "sickened", "staggered"]
    assert result("condition shaken shaken --benefits")["benefits"] == {}
    assert "Assumed" in said("condition bleed --benefits")


@pytest.mark.parametrize("text", ["prone", "energy-drained:2", "bleed:1d4+1", "bleed:3"])
def test_an_applied_condition_is_rebuilt_from_its_text(text):
    assert str(Applied.parse(text)) == text


@pytest.mark.parametrize("text", ["prone:2", "energy-drained:0", "energy-drained:1d4", "bleed:", "bleed:0", "shakn"])
def test_nonsense_is_refused(text):
    assert refusal(f"condition {text}")
    with pytest.raises(RuleError):
        pathfinder.condition([text])


def test_numbers_need_a_condition():
    assert refusal("condition --ac 15") == "--ac needs NAME."


def test_a_house_rule_adds_a_condition_with_a_few_keys():
    tables = house('[conditions.drunk]\nnames = ["drunk", "ivre"]\nmodifiers = { attack = -1 }\nspeed = 0.5')
    effect = pathfinder.condition(CONDITIONS.read("ivre, secouée", tables), speed=9, tables=tables)
    assert (effect.value, effect.modifiers.cmb, effect.speed) == (("drunk", "shaken"), -3, Fraction(9, 2))
    with language.speaking("en"):
        assert condition_explanation("drunk", tables) == ["Attacks −1."]
        assert condition_name("bare", house("[conditions.bare]")) == "bare"


def test_conditions_that_bring_each_other_come_to_an_end():
    tables = house('[conditions.a]\nbrings = ["b"]\n[conditions.b]\nbrings = ["a", "shaken"]')
    assert pathfinder.condition(["a", "panicked"], tables=tables).value == ("a", "b", "panicked")


@pytest.mark.parametrize("text", ['[conditions.a]\nbrings = ["b"]', '[conditions."a:b"]', "[conditions.a]\nspeed = 99"])
def test_a_faulty_house_rule_is_refused(text):
    with pytest.raises(DataError):
        house(text)


def test_an_invisible_creature_is_hard_to_hit_and_to_dodge():
    effect = result("condition invisible")
    assert (effect["concealment"], effect["denies_dexterity_bonus"], effect["miss_chance"]) == (50, True, 0)


@pytest.mark.parametrize(
    ("key", "other", "leave"),
    [
        ("staggered", "stunned", "free actions remain"),
        ("staggered", "nauseated", "free actions remain"),
        ("paralyzed", "unconscious", "Mental actions remain"),
        ("disabled", "unconscious", "Moving is safe"),
        ("disabled", "unconscious", "A standard action"),
        ("nauseated", "dazed", "one move action"),
        ("pinned", "stunned", "try to break free"),
        ("prone", "paralyzed", "Standing up"),
        ("prone", "nauseated", "crossbow is its only"),
        ("frightened", "pinned", "It runs"),
        ("frightened", "nauseated", "may fight"),
        ("panicked", "dazed", "only flees"),
        ("confused", "unconscious", "d100"),
        ("blinded", "grappled", "Acrobatics"),
    ],
)
def test_no_reminder_grants_what_another_condition_forbids(key, other, leave):
    assert leave in said(f"condition {key} dazzled")
    assert leave not in said(f"condition {key} {other}")


def test_the_rest_of_a_reminder_stays():
    assert "it may drown" in said("condition paralyzed unconscious")


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("poisoned", "--benefit poisoned"),
        ("prone empoisonnée", "--benefit poisoned"),
        ("asleep", "give helpless"),
        ("endormi", "give helpless"),
        ("ligoté", "give helpless"),
    ],
)
def test_what_is_no_condition_gets_its_own_hint(name, hint):
    assert hint in refusal(f"condition {name}")
