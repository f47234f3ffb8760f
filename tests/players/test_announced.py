"""A total is final: it holds the player's own bonuses, and all that is on the other side still counts."""

import io

import pytest

from meneuse.cli.declare.call import Permissions
from meneuse.cli.session import Session
from meneuse.cli.surroundings import Surroundings
from support import answer, mj, play, refusal, result, said, value

pathfinder = pytest.mark.parametrize("d20", ["pathfinder"], indirect=True)


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("ana gob1 14 7", 7),
        ("ana gob1 13 7", 0),
        ("ana gob1 13", 0),
        ("ana gob 2 14 7", 7),
        ("gob 1 gob 2 14 7", 7),
        ("--who ana --on gob1 14 7", 7),
        ("ana gob1 12 7 --flanking", 7),
        ("ana gob1 15 7 -2", 0),
        ("ana gob1 12 7 --charge", 0),
        ("ana gob1 14 7 --power 2 --sneak 2d6", 7),
        ("ana gob1 14 -d 4", 8),
        ("ana golem nat20 11", 11),
        ("ana golem nat 20 11", 11),
        ("ana gob1 nat1 11 +30", 0),
        ("ana golem crit 25", 25),
        ("ana golem crit -d 3,4", 15),
        ("bo golem 23 11", 6),
        ("bo golem 23 7+4", 6),
        ("bo golem 23 11 --source magique", 11),
        ("ana golem 23 11 --source silver", 6),
        ("ana golem 23 11 --with long --source silver", 11),
        ("bo golem 23 11+14fire", 10),
        ("bo golem 23 11 plus 14 feu", 10),
        ("bo golem 23 8cold", 8),
        ("bo golem 23 6fire+6fire", 2),
        ("ana bones 20 8", 3),
        ("ana bones 20 8 --source bludgeoning", 8),
        ("ana bones 20 8+7precision", 3),
        ("bo golem 23 8+7precision", 10),
    ],
)
def test_an_announced_blow(d20, line, damage):
    assert value(f"attack {line}") == damage


def test_its_own_conditions_are_taken_as_counted_and_the_targets_count(d20):
    play("scene condition ana sickened", "scene effect ana bless --attack 1", "scene condition gob1 prone")
    assert (value("attack ana gob1 10 7"), value("attack ana gob1 9 7")) == (7, 0)
    assert "Taken as counted in what was announced: sickened and bless." in said("attack ana gob1 10 7")


def test_concealment_counts_once_the_damage_is_known(d20):
    play("scene condition gob1 invisible")
    assert (value("attack ana gob1 20 7 -d 50"), value("attack ana gob1 20 7 -d 51")) == (0, 7)
    assert {mj(f"attack ana gob1 20 --seed {seed}").status for seed in range(12)} == {3}


def test_nonlethal_damage(d20):
    made = result("attack ana gob1 14 7 --nonlethal")
    assert (made["damage"], made["nonlethal"]) == (0, 7)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("ana gob1 14", 3, "14 N"),
        ("bo gob1 14 -d ...", 3, "14 N"),
        ("ana bones crit 25", 2, "ordinary damage"),
        ("ana gob1 14 7 --full", 2, "each swing"),
        ("ana gob1 14 7 9", 2, "not an announced damage"),
        ("ana gob1 14 2d6", 2, "not an announced damage"),
        ("ana gob1 14 7silver", 2, "--source"),
        ("ana gob1 nat19 7", 2, "not a total"),
        ("ana gob 14 7", 2, "one combatant"),
        ("ana gob1 -d 4 18", 2, "commas"),
        ("ana gob1 18 --dice=4 3", 2, "commas"),
    ],
)
def test_what_is_refused(d20, line, status, cause):
    assert cause in refusal(f"attack {line}", status)


@pytest.mark.parametrize(
    "line",
    ["attack ana gob1 -d 23", "attack golem ana -d 15,11", "area 5 gob1 --dc 9 -d 23", "{} save will 3 --dc 9 -d 23"],
)
def test_no_hint_offers_a_groups_total_for_an_announced_number(d20, line):
    message = refusal(line.format(d20))
    assert "announces" in message
    assert "t23" not in message
    assert "t11" not in message


def test_the_odds_of_an_announced_hit_are_those_of_its_damage(d20):
    assert answer("attack ana gob1 14 --odds")["odds"]["value"]["mean"] == 8.5


def test_announced_saves_in_an_area(d20):
    play("scene condition ana shaken")
    assert value("area 21 ana=15,gob1=14,2=nat20,bo=nat1 --dc 15") == [10, 21, 10, 21]
    assert value("area 21 bo=15 gob1 --dc 15 -d 13") == [10, 10]
    assert "two totals" in refusal("area 21 gob=3,gob1=4 --dc 15")


def test_odds_and_repeats_roll_for_a_player(d20):
    outcomes = answer("area 10 ana --dc 14 --odds")["odds"]["value"]["outcomes"]
    assert [one["exact"] for one in outcomes] == ["1/2", "1/2"]
    assert mj("area 10 ana --dc 14 --times 2 -d 11,10 -q").out.split() == ["5", "10"]


def test_initiatives_are_given_and_everyone_else_rolls(d20):
    order = value("scene init ana=17,bo=9 -d 16,1,2,11,18")
    assert order == ["Gob-3", "Ana", "Golem", "Gob-2", "Bo", "Viper", "Gob-1", "Bones"]
    assert value("scene init bones=20") == ["Bones", *order[:-1]]
    assert "give the total" in refusal("scene init ana=nat20")


def test_several_save_at_once(d20):
    play("scene condition gob2 shaken", "scene hurt gob3 40")
    assert value(f"{d20} save will gob,ana,bo=14 --dc 14 -d 13,14,15") == ["saved", "saved", "failed", "saved"]
    assert mj(f"{d20} save will gob1,2 --dc 14 -d 14,15 -e").status == 1
    assert "--skill will=N" in refusal(f"{d20} save will bo --dc 14")


@pathfinder
@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("trip --who bo --on golem --total 20", "success"),
        ("trip --who bo --on golem --total 19", "failure"),
        ("trip --who bo --on golem --total 10", "backfire"),
        ("trip --who bo --on golem --total 18 +2", "success"),
        ("trip 6 --cmd 20 --while shaken --total 20", "success"),
        ("trip 6 --cmd 20 --vs-while prone --total 16", "success"),
        ("trip 6 --cmd 40 --total nat20", "success"),
        ("save will --dc 14 --total 14 --while shaken", "saved"),
        ("save will --dc 2 --total nat1", "failed"),
        ("attack --ac 16 --total 16", "hit"),
        ("cast 2 --defensive --total 18", "lost"),
        ("cast 2 --defensive --total 19", "cast"),
        ("dying --hp -3 --con 10 --total 9", "dying"),
        ("dying --hp -3 --con 10 --total 10", "stable"),
        ("stable --hp -3 --con 10 --tended --total 10", "disabled"),
        ("cast 2 --arcane-failure 20 --total 5 -d 21", "cast"),
        ("burn --total 15", 0),
        ("burn --total 14 -d 4", 4),
        ("bleed 2 --total 15", 0),
        ("fall 10ft --total 15", 0),
        ("coup-de-grace 1d4 --hp 30 --con 10 --total 13 -d 2,2", "dead"),
        ("coup-de-grace 1d4 --hp 30 --con 10 --total 14 -d 2,2", "alive"),
    ],
)
def test_a_total_on_a_rule_of_one_d20(d20, line, outcome):
    assert value(f"pf {line}") == outcome


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("aid --total 10", "helped"),
        ("aid --total 9", "failed"),
        ("concentration --level 2 --defensive --total 17", "kept"),
        ("splash --ac 12 --total 12", "hit"),
    ],
)
def test_a_total_in_dnd(line, outcome):
    assert value(f"dnd {line}") == outcome


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trip --cmd 20 --total nat20", "CMB is missing"),
        ("trip --cmd 20", "CMB is missing"),
        ("trip --cmd 20 --total 20 --odds", "do not go together"),
        ("trip --cmd 20 --total 20 --vs-while paralyzed", "helpless"),
        ("dying --hp -3 --con 10 --total 9 --rounds 3", "can only be 1"),
        ("cast 1 --defensive --while entangled --total 30", "--bonus"),
    ],
)
def test_a_total_that_is_not_enough(line, cause):
    assert cause in refusal(f"pf {line}")


def test_the_margin_of_an_announced_manoeuvre():
    assert result("pf bull-rush --cmd 15 --total 25")["squares"] == 3


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("50 5 -d 90,12", 3),
        ("50 7 -d 30,12", 1),
        ("10 6 -d 90,12", 4),
        ("02 4 -d 90,12", 4),
        ("90 -d 90", 0),
        ("50 -d 90,12,4", 3),
        ("10 7 --grade normal -d 5,12", 1),
    ],
)
def test_an_announced_blow_in_runequest(runequest, line, damage):
    assert value(f"attack ana troll {line}") == damage


def test_a_defence_that_changes_the_grade_asks_for_that_damage_and_keeps_its_faces(runequest):
    assert "10 N --grade normal -d 5,12,..." in refusal("attack ana troll 10 14 -d 5,12", 3)
    assert "needs its normal damage" in refusal("attack ana troll 50 --seed 1", 3)
    assert "one number" in refusal("attack ana troll nat20 5")
    assert "strike rank" in refusal("scene init ana=12")


def asked(line, *answers):
    """The questions that a line puts at a prompt, and its answer."""
    questions, waiting = [], list(answers)
    streams = [io.TextIOWrapper(io.BytesIO()) for _ in range(2)]
    may = Permissions(ask=lambda question: questions.append(question) or waiting.pop(0))
    session = Session(Surroundings(None, *streams), may=may)
    reply = session.answer(line.split())
    return [question.strip() for question in questions], reply.document()


def test_a_prompt_asks_for_the_damage_until_it_can_be_read(d20):
    questions, document = asked("attack ana gob1 14", "lots", "7+1fire")
    assert (questions, document["value"]) == (["Ana, damage?"] * 2, 8)
    assert asked("attack ana gob1 14", "")[1]["rolls"][0].dice == "1d8"


def test_a_prompt_asks_the_players_alone(d20):
    questions, document = asked("scene init", "99", "98")
    assert (questions, document["value"][:2]) == (["Ana, initiative?", "Bo, initiative?"], ["Ana", "Bo"])
    questions, document = asked(f"{d20} save will gob1,bo --dc 30", "30")
    assert (questions, document["value"][1]) == (["Bo, Will DC 30?"], "saved")


def test_a_prompt_asks_for_a_players_parry_and_for_another_grade(runequest):
    questions, document = asked("attack troll ana", "37")
    assert questions == ["Ana, parry, 1d100 against 80%?"]
    assert document["rolls"][1].faces == (37,)
    questions, document = asked("attack ana troll 10 14 -d 5,12", "7")
    assert (questions, document["value"]) == (["Ana, normal damage?"], 1)
