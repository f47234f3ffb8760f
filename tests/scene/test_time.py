import pytest
from scenes import start

from support import mj, play, refusal, result, said, value


@pytest.fixture(autouse=True)
def fight(home):
    start("scene new", *(f"scene add {name} --hp 10 --con 10 --init {init}" for name, init in ("B5", "A9", "C5")))


def turns(count):
    return "".join(value("scene next") for _ in range(count))


def conditions(name):
    return result(f"scene show {name}")["conditions"]


def test_turns_go_by_initiative_then_as_added_and_skip_the_dead():
    play("scene add D")
    assert turns(5) == "ABCDA"
    play("scene hurt b 20")
    assert turns(2) == "CD"
    assert result("scene next")["round"] == 3
    play("scene remove a,c,d")
    assert "Nobody" in refusal("scene next")


def test_an_effect_ends_just_before_the_turn_on_which_it_began():
    turns(2)
    play("scene condition a stunned --lasts 1r")
    assert (turns(2), conditions("a")) == ("CA", ["stunned"])
    assert result("scene next")["ended"] == [{"name": "A", "condition": "stunned", "effect": False}]


@pytest.mark.parametrize("leaving", ["scene remove b", "scene hurt b 20"])
def test_it_ends_on_time_when_that_combatant_has_left(leaving):
    turns(2)
    play("scene condition a stunned --lasts 1r", leaving)
    assert (turns(2), conditions("a")) == ("CA", ["stunned"])
    assert (turns(1), conditions("a")) == ("C", [])


def test_removing_someone_added_earlier_moves_nobodys_turn():
    turns(3)
    play("scene condition a dazed --lasts 1r", "scene remove b")
    assert result("scene show")["turn"] == "C"
    assert (turns(1), conditions("a"), turns(1), conditions("a")) == ("A", ["dazed"], "C", [])


def test_before_any_turn_it_counts_plain_time():
    play("scene condition c dazed --lasts 1r", "scene condition c prone --lasts 1min")
    assert (turns(3), conditions("c"), turns(1), conditions("c")) == ("ABC", ["dazed", "prone"], "A", ["prone"])
    assert (play("scene wait 8r")["ended"], len(play("scene wait 1r")["ended"])) == ([], 1)


def test_each_application_has_its_own_end_which_may_be_rolled():
    play("scene condition a shaken --lasts 1d4r -d 2", "scene condition a shaken --lasts 1d4+1min -d 1")
    assert [play(f"scene wait {time}") and conditions("a") for time in ("1r", "1r", "107s", "1s")] == [
        ["frightened"],
        ["shaken"],
        ["shaken"],
        [],
    ]


def test_waiting_keeps_whose_turn_it_is():
    turns(2)
    waited = play("scene wait 1min")
    assert (waited["turn"], waited["round"], turns(1)) == ("B", 11, "C")


def test_the_rolls_owed_come_with_a_line_that_makes_them():
    play("scene hurt a 12", "scene condition a bleed:1d4", "scene condition b confused")
    bleed, dying = result("scene next")["owed"]
    assert (bleed["line"], dying["line"]) == ("mj pf bleed --who A --apply", "mj pf dying --who A --rounds 1 --apply")
    play(f"{bleed['line'][3:]} -d 3", dying["line"][3:])
    assert result("scene show a")["hp"] == -6
    assert "mj pf confusion --who B --apply" in said("scene next")


def test_waiting_owes_the_rolls_of_the_turns_that_go_by():
    turns(2)
    play("scene hurt a 12", "scene condition b,c bleed:1 --lasts 2r")
    owed = play("scene wait 5r")["owed"]
    assert [(one["name"], one["roll"], one["times"]) for one in owed] == [
        ("A", "dying", 5),
        ("B", "bleed", 1),
        ("C", "bleed", 2),
    ]


def test_someone_whom_poison_kills_as_the_turn_comes_is_skipped():
    turns(1)
    play("rq poison 30 --who a -d 99 --apply")
    assert turns(9) == "BCABCABCB"


def hp_after(*lines):
    play(*lines)
    return result("scene show v")["hp"]


@pytest.fixture
def glorantha():
    play("scene new --game runequest --force", "scene add V --hp 14 --con 14")


def test_poison_bites_when_its_delay_ends(glorantha):
    assert hp_after("poison 12 --who v -d 60 --apply", "scene wait 35s") == 14
    assert hp_after("scene wait 1s") == 8
    assert hp_after("poison 4 --who v --slow -d 99 --apply", "scene wait 14min") == 8
    assert hp_after("scene wait 1min", "scene wait 1d") == 4


def test_an_antidote_acts_before_or_after_the_bite_for_ten_minutes(glorantha):
    assert hp_after("poison 12 --who v -d 99 --apply", "scene antidote v 5 --partial", "scene wait 10min") == 4
    assert hp_after("scene hurt v 1", "scene antidote v 99") == 13
    play("poison 2 --who v -d 99 --apply", "scene wait 10min", "scene wait 1r")
    assert "last 10 minutes" in refusal("scene antidote v 2")


def test_clearing_a_poison_spares_its_damage(glorantha):
    assert hp_after("poison 12 --who v --apply", "scene clear v poison", "scene wait 1h") == 14


def test_a_disease_takes_its_points_however_time_is_cut_up(glorantha):
    play("disease --who v -d 71,71,70 --apply", "scene wait 20h")
    assert play("scene wait 30h")["due"] == [{"name": "V", "cause": "disease", "amount": 2}]
    play("scene wait 22h", "scene clear v maladie", "scene wait 1w")
    assert result("scene show v")["points_lost"] == 3


def test_a_batch_reads_the_scene_and_writes_it_only_if_allowed():
    lines = "scene show a\ncondition --who a\nscene hurt a 1d6\nfall 3 --who a --apply\nscene show --scene x\n"
    assert mj("batch", stdin=lines).out.count("not-allowed") == 3
    first, second = (mj("batch --allow-files --seed 5", stdin="scene hurt a 1d1000\nscene undo").out for _ in range(2))
    assert (first, "error" in first) == (second, False)


def test_a_disease_caught_earlier_keeps_the_interval_begun(glorantha):
    play("disease --who v -d 71,71,70 --after 36h --apply", "scene wait 11h")
    assert (result("scene show v")["points_lost"], play("scene wait 1h", "scene show v")["points_lost"]) == (1, 2)


def test_a_d_between_numbers_is_always_dice():
    assert play("scene wait 1d12h -d 2")["seconds"] == 7200
    assert "1j12h" in refusal("rq disease --con 12 --after 1d12h")


def test_an_owed_line_shows_what_the_scene_lacks():
    play("scene add Z --hp 5 --init 99", "scene hurt z 6", "scene condition z bleed")
    assert [one["line"] for one in result("scene next")["owed"]] == [
        "mj pf bleed DICE --who Z --apply",
        "mj pf dying --who Z --rounds 1 --con N --apply",
    ]
