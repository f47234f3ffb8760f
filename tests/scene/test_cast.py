import pytest
from scenes import start

from support import answer, play, refusal, result, said, value


@pytest.fixture(autouse=True)
def fight(home):
    start("scene new", "scene add Éloïse --hp 20 --con 14 --dex 14 --ac 16", "scene add Louis --hp 9")


def shown(name, *fields):
    found = result(f"scene show {name}")
    return tuple(found[field] for field in fields)


def test_names_forgive_case_and_accents_but_not_a_letter():
    assert value("scene show ELOISE") == "Éloïse"
    assert "Did you mean Louis" in refusal("scene hurt louise 1")
    play("scene add Louise --hp 5", "scene hurt louise 1")
    assert shown("louis", "hp") + shown("louise", "hp") == (9, 4)


def test_a_name_of_several_words_needs_no_quotes():
    play("scene add Grand Troll --hp 30", "scene hurt grand troll 4", "scene condition grand troll à terre")
    assert shown("grand-troll", "hp", "conditions") == (26, ["prone"])


def test_a_count_numbers_a_band_whose_dice_are_rolled_for_each():
    added = answer("scene add gobelin --count 2 --hp 1d8-2 --init 1d20 -d 7,11,1,15")
    assert [(one["name"], one["hp"], one["max_hp"], one["init"]) for one in added["result"]["cast"]] == [
        ("gobelin-1", 5, 5, 11),
        ("gobelin-2", 1, 1, 15),
    ]
    assert value("scene add gobelin --count 1") == ["gobelin-3"]
    assert value("scene remove gobelin,gobelin-2") == ["gobelin-1", "gobelin-2", "gobelin-3"]


@pytest.mark.parametrize(
    "line",
    [
        "add eloise",
        "add louis --count 2",
        "add Ana,Ana",
        "add ,",
        "set louis --notes caf\udce9",
        "add Ana --hp 9 --max-hp 5",
        "add Ana --hp 1d6 -d 1,2",
        "add Ana --hp 1d6*1000000 -d 2",
        "hurt louis,nobody 1",
        "hurt louis -1",
        "hurt louis 1 --location head",
        "condition louis shakn",
        "condition louis shaken --lasts 0r",
        "set louis",
        "antidote louis 4",
        "redo",
    ],
)
def test_a_refused_change_changes_nothing(line, home):
    before = (home / "mj-scene.toml").read_bytes()
    assert refusal(f"scene {line}")
    assert (home / "mj-scene.toml").read_bytes() == before


def test_setting_hit_points_keeps_or_raises_the_maximum():
    steps = ["--hp 5", "--hp 25", "--max-hp 10"]
    assert [play(f"scene set eloise {step}") and shown("eloise", "hp", "max_hp") for step in steps] == [
        (5, 20),
        (25, 25),
        (10, 10),
    ]


@pytest.mark.parametrize(
    ("damage", "status"), [(19, "ok"), (20, "disabled"), (21, "dying"), (33, "dying"), (34, "dead")]
)
def test_pathfinders_status_follows_hit_points(damage, status):
    play(f"scene hurt eloise {damage}")
    assert shown("eloise", "status") == (status,)


def test_someone_dying_is_helpless():
    play("scene hurt eloise 21")
    assert shown("eloise", "conditions", "ac") == (["dying", "helpless", "unconscious"], {"melee": 5, "ranged": 9})


def test_healing_stops_at_the_maximum_steadies_the_dying_and_leaves_the_dead():
    play("scene hurt eloise 25", "scene heal eloise 1")
    assert shown("eloise", "hp", "status") == (-4, "stable")
    play("scene hurt eloise 1")
    assert shown("eloise", "status") == ("dying",)
    play("scene heal eloise 99")
    assert shown("eloise", "hp", "status") == (20, "ok")
    play("scene hurt eloise 34", "scene heal eloise 99")
    assert shown("eloise", "hp", "status") == (-14, "dead")


def test_nonlethal_damage_is_counted_apart():
    play("scene hurt eloise 20 --nonlethal")
    assert shown("eloise", "hp", "status") == (20, "staggered")
    play("scene hurt eloise 1", "scene heal eloise 5 --nonlethal")
    assert shown("eloise", "hp", "nonlethal", "status") == (19, 15, "ok")


def test_negative_levels_add_up_take_hit_points_and_kill():
    play("scene set eloise --hd 3", "scene condition eloise energy-drained", "scene condition eloise energy-drained")
    assert shown("eloise", "hp", "max_hp", "status") == (10, 10, "ok")
    play("scene condition eloise energy-drained:1")
    assert shown("eloise", "status") == ("dead",)
    play("scene clear eloise energy-drained")
    assert shown("eloise", "hp", "status") == (20, "dead")


def test_clearing_what_applications_add_up_to_ends_them():
    play("scene condition eloise shaken shaken prone bleed:2", "scene clear eloise effrayée bleed")
    assert shown("eloise", "conditions") == (["prone"],)
    play("scene clear eloise")
    assert shown("eloise", "conditions") == ([],)


@pytest.mark.parametrize(("hp", "limb", "arm", "chest"), [(3, 2, 1, 3), (12, 4, 3, 5), (13, 5, 4, 6)])
def test_runequests_locations_have_a_third_of_the_hit_points(hp, limb, arm, chest):
    play("scene new --game runequest --force", f"scene add Vasana --hp {hp}")
    assert result("scene show vasana")["locations"] == {
        **dict.fromkeys(["right-leg", "left-leg", "abdomen", "head"], limb),
        **dict.fromkeys(["right-arm", "left-arm"], arm),
        "chest": chest,
    }


def test_a_location_is_hurt_and_healed_with_the_total():
    play("scene new --game rq --force", "scene add V --hp 14", "scene hurt v 4 --location tête", "scene hurt v 3")
    assert (shown("v", "hp"), result("scene show v")["locations"]["head"]) == ((7,), 1)
    play("scene heal v 9 --location head")
    assert (shown("v", "hp"), result("scene show v")["locations"]["head"]) == ((11,), 5)


def test_each_change_says_what_changed():
    assert "hp 20 → −3, fit → dying" in said("scene hurt eloise 23")
    assert "+à terre" in said("scene condition louis prone", "fr")


def test_a_name_stays_text():
    play(["scene", "add", "[bold]$(x)\x1b[2J\n", "--hp", "1"])
    assert "[bold]$(x)\\x1b[2J" in said("scene show")


def test_a_looser_spelling_is_only_a_fallback():
    play("scene add Gob-1 --hp 5", "scene add homme-lézard --count 2 --hp 9")
    assert value("scene hurt gob1 1") == ["Gob-1"]
    assert value("scene hurt hommelezard 1") == ["homme-lézard-1", "homme-lézard-2"]
    play("scene add Gob1 --hp 7")
    assert (shown("gob1", "hp"), shown("gob_1", "hp")) == ((7,), (4,))
    assert "Nobody" in refusal("scene hurt gob.1 1")


def test_a_location_is_shown_against_its_own_full_hit_points():
    play("scene new --game rq --force", "scene add Ana --hp 21", "scene hurt ana 1 --location chest")
    play("scene condition ana energy-drained:2")
    assert "chest 7/8" in said("scene show")
