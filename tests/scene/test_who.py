import pytest
from scenes import start

from command_tree import RULE_COMMANDS, named
from meneuse.rules.scene.store import SceneFile
from strategies import sound_line, tried
from support import answer, mj, play, refusal, result, said, value

SCORES = "--str 12 --con 14 --siz 13 --dex 14 --pow 15 --ac 16 --armor 2 --hd 4"


@pytest.fixture(autouse=True)
def fight(home):
    start("scene new", f"scene add Ana,Troll --hp 20 {SCORES} --skill saut=50 --skill Vigueur=5,épée large=70")


def shown(name, field):
    return result(f"scene show {name}")[field]


def test_the_scene_fills_in_what_the_line_leaves_out():
    assert answer("rq poison 12 --who ana")["input"] == {"potency": 12, "con": 14, "who": "Ana"}
    assert result("rq poison 12 --who ana --con 10")["chance"] == 40
    assert result("rq fall 7 --who ana -d 50,...")["dice"] == "2d6"
    assert result("pf save fortitude --dc 15 --who ana")["bonus"] == 5


def test_a_number_may_be_the_name_of_a_skill_or_a_characteristic():
    chances = [result(f"check {skill} --who ana")["chance"] for skill in ("epee-large", "jump/2", "dexx5", "POU x 3")]
    assert chances == [70, 25, 70, 45]
    play("scene set troll --siz 20")
    assert result("resist for siz --who ana --on troll")["chance"] == 10
    assert "Did you mean saut?" in refusal("check sault --who ana")


def test_a_missing_value_is_named():
    play("scene add Bo")
    assert all(part in refusal("rq poison 12 --who bo") for part in ("--con", "Bo"))
    assert "--hp" in refusal("rq fall 7 --who bo --apply")


def test_both_parties_bring_their_conditions():
    play("scene condition ana shaken", "scene condition troll flat-footed prone")
    attack = result("pf attack 5 --who ana --on troll")
    assert (attack["bonus"], attack["ac"]) == (3, 10)
    assert result("dnd attack 5 --on troll -d 10")["outcome"] == "hit"
    assert value("condition --who troll") == ["flat-footed", "prone"]


def test_someone_with_no_condition_has_none():
    assert value("condition --who ana") == []
    assert said("condition --who ana").startswith("No condition")


def test_nothing_is_written_without_apply(home):
    before = {path: path.read_bytes() for path in home.iterdir()}
    play("rq fall 7 --who ana", "pf attack 5 --who ana --on troll --damage 9 -d 19", "condition prone --who ana")
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_apply_records_on_the_target_as_one_change():
    applied = answer("pf attack 5 --who ana --on troll --damage 1d8 -d 19,6 --apply")["applied"]
    assert applied["changes"] == [{"name": "Troll", "field": "hp", "before": 20, "after": 14}]
    assert result("scene log")["entries"][-1]["rolls"][-1] == {
        "for": "damage",
        "dice": "1d8",
        "faces": [6],
        "total": 6,
        "dropped": [],
    }
    play("scene undo")
    assert (shown("ana", "hp"), shown("troll", "hp")) == (20, 20)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("rq fall 7 --apply", "--who"),
        ("pf attack 5 --ac 9 --who ana --apply", "--on"),
        ("rq fall 7 --who ana --apply --odds", "--odds"),
        ("rq fall 7 --who ana --apply --times 2", "--times"),
        ("rq fall 7 --who ana,troll", "one combatant"),
        ("pf dying --who ana", "for someone dying"),
    ],
)
def test_what_cannot_be_filled_or_applied_is_refused(line, told):
    assert told in refusal(line)


def test_a_condition_is_applied_once_and_only_if_it_was_named():
    play("condition shaken --who ana --apply", "condition --who ana --apply")
    play("dnd trip 9 --vs 0 --who ana --on troll -d 10,10 --apply")
    assert (shown("ana", "conditions"), shown("troll", "conditions")) == (["shaken"], ["prone"])


def test_dying_then_stable_then_awake():
    play("scene hurt ana 22", "pf dying --who ana -d 1,20 --apply")
    assert (shown("ana", "hp"), shown("ana", "status")) == (-3, "stable")
    play("pf stable --who ana -d 1,20,20 --apply")
    assert (shown("ana", "hp"), shown("ana", "status"), value("pf status --who ana")) == (-4, "disabled", "disabled")


def test_a_failed_save_against_a_coup_de_grace_kills():
    play("scene condition troll shaken", "pf coup-de-grace 2 --on troll -d 10 --apply")
    assert (shown("troll", "hp"), shown("troll", "status")) == (16, "dead")


def test_runequests_damage_goes_past_armour_to_its_location():
    play("scene new --game runequest --force", f"scene add Ana,Troll --hp 15 {SCORES}", "scene condition troll prone")
    hit = play("rq attack 40 --who ana --on troll --damage 1d8 -d 80,19,5 --apply")
    assert (hit["chance"], shown("troll", "hp"), shown("troll", "locations")["head"]) == (80, 12, 2)
    play("drown --who ana -d 99,4 --apply")
    assert shown("ana", "locations")["chest"] == 2


def test_a_stray_shot_spares_the_target():
    play("rq attack 80 --melee 4 --on troll --damage 1d8 -d 50,3,1,8 --apply")
    assert shown("troll", "hp") == 20


@named([node for node in RULE_COMMANDS if node.system])
def test_any_line_can_take_the_scene_and_be_undone(node):
    command, file = node.command, SceneFile("mj-scene.toml")

    def draw(pick):
        setting = pick.choice(["pathfinder", "runequest", node.system]), pick.choice([0, 20, 23])
        line = [*sound_line(node, pick, extreme=False), "--who", "ana", *["--on", "troll"] * command.targets]
        # A save is applied only where it is owed, so some lines apply nothing.
        return [*setting, *line, *["--apply"] * bool(command.aftermath and pick.random() < 0.9)]

    def is_answered(case):
        game, damage, *line = case
        start(f"scene new --game {game}", f"scene add Ana,Troll --hp 20 {SCORES}", f"scene hurt ana {damage}")
        before = file.read()
        done = mj([*line, *["--seed", "1"] * command.rolls])
        assert done.status in (0, 2)
        if file.read() != before:
            assert done.status == 0
            play("scene undo")
            assert file.read() == before
        return done.status == 0

    assert any(tried(is_answered, draw, 12, node.name))


def test_someone_knocked_out_wakes_when_the_roll_says():
    play("scene new --game runequest --force", f"scene add Troll --hp 15 {SCORES}")
    play("rq stun 80 --damage 9 --on troll -d 40,10 --apply", "rq wake --who troll -d 99,1 --apply", "scene wait 1r")
    assert (shown("troll", "hp"), "unconscious" in shown("troll", "conditions")) == (14, True)
    play("scene wait 1r")
    assert "unconscious" not in shown("troll", "conditions")


@pytest.mark.parametrize("harm", ["scene condition ana fatigued", "scene hurt ana 2 --ability str"])
@pytest.mark.parametrize("line", ["pf attack for --ac 9", "dnd attack for --ac 9", "pf trip for --cmd 9"])
def test_a_score_that_is_named_for_a_usual_bonus_is_lowered_once(harm, line):
    """Strength 18 is +4, and two points less are +3."""
    play("scene set ana --str 18", harm)
    assert result(f"{line} --who ana")["cmb" if "trip" in line else "bonus"] == 3


def test_a_score_that_is_named_for_a_save_is_lowered_once():
    """Dexterity 14 is +2, and 10 when entangled."""
    play("scene condition ana entangled")
    assert result("pf save reflex dex --dc 9 --who ana")["bonus"] == 0


def test_in_a_d20_roll_a_characteristic_counts_for_its_modifier():
    play("scene set ana --str 18", "scene condition ana fatigued")
    trip = result("dnd trip --who ana --on troll")
    assert (trip["bonus"], trip["vs"]["bonus"], result("dnd aid for --who ana")["bonus"]) == (3, 2, 3)
    play("scene add Bo --str 9")
    assert "--dex N" in refusal("dnd trip --who ana --on bo")


def test_conditions_on_the_line_win_and_say_what_they_set_aside():
    play("scene condition troll prone")
    assert result("pf attack 4 --on troll --vs-while shaken")["ac"] == 16
    assert "those of Troll in the scene: prone" in said("pf attack 4 --on troll --vs-while shaken")
    assert "frightened" in said("condition shaken --who ana --apply") + said("condition shaken --who ana --apply")


def test_hit_points_on_the_line_are_those_recorded():
    play("scene hurt ana 23", "pf dying --who ana --hp -5 --rounds 1 -d 2 --apply")
    assert shown("ana", "hp") == -6
