"""`mj fight`: its sides, its answers, and its many fights."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from meneuse.cli.games.fighting import workers
from meneuse.cli.games.fighting.many import margin
from support import MJ, answer, mj, play, refusal, result, said, take_sheets, value, write_sheets

SHEETS = """game = "pathfinder"
[Rat]
hp = 1
init = 0
ac = 11
melee = "bite +0 (1d2 plus disease)"
notes = ["regeneration 5"]
[Souris]
hp = 1
ac = 11
melee = "bite +0 (1d2) or tail +0 (1)"
[Dummy]
hp = 5
ac = 5
"""


@pytest.fixture(autouse=True)
def sheets():
    take_sheets("pathfinder")
    write_sheets(SHEETS)


def cast_of(line):
    """The names, as the page of many fights lists them."""
    lines = mj(f"{line} --times 1").out.splitlines()
    return [words[0] for words in map(str.split, lines) if len(words) == 3 and words[1][-1:] == words[2][-1:] == "%"]


def test_a_fight_is_told_round_by_round():
    text = said("fight rat vs souris --first rat -d 5,11,1")
    assert text.startswith("Victory for Souris, in 1 round")
    assert "Round 1 Rat → Souris miss Souris → Rat 1 point of damage; 1 → 0 hp, disabled" in text
    assert "Victoire pour Souris, en 1 round" in said("combat rat contre souris --premier rat -d 5,11,1", "fr")


def test_the_answer_says_what_it_takes_for_granted():
    text = said("fight rat vs souris --odds")
    assert "Plain tactics: no movement" in text
    assert "Left out: Rat (disease, regeneration 5); Souris (tail)." in text
    assert "initiative is at +0: Souris." in text
    assert "+0" not in said("fight rat vs souris --first rat --odds")


def test_the_exit_status_is_1_for_anything_but_a_win():
    assert mj("fight rat vs souris --first rat -d 11,1 -e").status == 0
    assert mj("fight rat vs souris --first rat -d 5,11,1 -e").status == 1
    assert mj("fight rat vs souris --times 30 --seed 1 -e -q").status == 1


def test_sheets_are_counted_and_numbered():
    assert cast_of("fight ana, rat:2 VS rat,Gob:2") == ["Ana", "Rat-1", "Rat-2", "Rat-3", "Gobelin-1", "Gobelin-2"]


def test_the_scene_gives_its_two_sides_and_is_left_alone():
    play("scene new", "scene add Ogre --side foes", "scene add Rat", "scene add Ana --side party", "scene hurt ogre 20")
    before = Path("mj-scene.toml").read_bytes()
    assert answer("fight --odds")["odds"] == answer("fight ogre vs party --odds")["odds"]
    assert "On neither side, and left out: Rat." in said("fight --seed 1")
    assert Path("mj-scene.toml").read_bytes() == before
    hurt = answer("fight --odds")["odds"]["value"]["outcomes"][0]
    play("scene heal ogre 20")
    assert hurt["value"] == "win"
    assert hurt["p"] < answer("fight --odds")["odds"]["value"]["outcomes"][0]["p"]


def test_the_scene_and_sheets_mix():
    play("scene new", "scene add Ana,Ratko --side party --sheet ana", "scene add Gobelin --count 3")
    assert cast_of("fight party vs rat:2") == ["Ana", "Ratko", "Rat-1", "Rat-2"]
    assert cast_of("fight ana vs gob1,3,ogre") == ["Ana", "Gobelin-1", "Gobelin-3", "Ogre"]
    assert cast_of("fight ana:2 vs gob:2") == ["Ana", "Ana-2", "Gobelin-1", "Gobelin-2"]
    assert refusal("fight party:2 vs ogre").startswith("A count goes with one fighter or one band")
    assert refusal("fight all vs ana") == "Ana cannot be on both sides."


def test_a_count_is_of_those_who_can_act_and_unhurt_copies_make_it_up():
    play("scene new", "scene add Gobelin --count 2", "scene hurt gob1 50")
    assert cast_of("fight ana vs gob:1") == ["Ana", "Gobelin-2"]
    assert cast_of("fight gob:1 vs gob:1,gob1:1") == ["Gobelin-2", "Gobelin-3", "Gobelin-4"]
    assert answer("fight ana vs gob1:1 --odds")["odds"] == answer("fight ana vs gob2 --odds")["odds"]


def test_those_who_are_down_from_the_start_are_named_with_the_cause():
    play("scene new", "scene add Ana,Ogre,Rat", "scene hurt rat 50", "scene condition ana stunned --lasts 1h")
    text = said("fight ana,rat vs ogre")
    assert "Down from the start: Ana (stunned) and Rat (dead)." in text
    assert "Ana (étourdi)" in said("fight ana,rat vs ogre", "fr")


def test_a_name_may_hold_a_comma_and_like_sides_are_told_apart():
    write_sheets(SHEETS.replace("[Souris]", '["Rat, Dire"]'))
    assert result("fight rat, dire:1 vs ana --first ana -d 12,1")["down"] == ["Rat, Dire"]
    assert "Victory for Rat-1 and Rat-2:" in said("fight rat:2 vs rat:2 --times 1")


def test_draws_at_the_last_round_are_explained():
    write_sheets(SHEETS.replace("hp = 1", "hp = 900"))
    assert "not over after 100 rounds counts as a draw" in said("fight rat vs souris --times 2")


@pytest.mark.parametrize(
    "sheet",
    [
        'game = "homebrew"\n[Bo]\nhp = 9\nattack = 9\nweapon = "heavy crossbow"',
        'game = "dnd35"\n[Bo]\nhp = 9\nac = 9\nranged = "light crossbow +1 (1d8)"',
    ],
)
def test_reloading_is_named_as_left_out(sheet):
    write_sheets(sheet)
    assert "Left out: Bo (reloading)." in said("fight bo vs bo --odds")


def test_a_batch_words_the_fault_of_the_fighters_own_game():
    write_sheets('game = "homebrew"\n[Bo]\nhp = 9\nattack = 9\nweapon = "dagger"')
    play("scene new --game homebrew", "scene add Bo --count 2")
    scene = Path("mj-scene.toml")
    scene.write_text(scene.read_text().replace("dagger", "zweihander"))
    first, second = map(json.loads, mj("batch", stdin="fight bo1 vs bo2\nroll 2").out.splitlines())
    assert (first["error"]["code"], second["value"]) == ("unknown-weapon", 2)


def test_a_scene_of_another_game_is_of_no_account():
    play("scene new --game runequest", "scene add Vasana --hp 9")
    assert answer("fight rat vs souris --odds")["system"] == "pathfinder"
    assert "not RuneQuest" in refusal("fight vasana vs rat")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fight", "Name two sides"),
        ("fight ana ogre", "two sides with vs between them"),
        ("fight ana vs", "two sides with vs between them"),
        ("fight ana vs rat vs ogre", "two sides with vs between them"),
        ("fight ana vs rat:0", "the count must be a whole number from 1"),
        ("fight ana vs rat:1.5", "the count must be a whole number from 1"),
        ("fight ana:100 vs rat:101", "limited to 200 fighters"),
        (f"fight ana vs rat:{'9' * 5000}", "limited to 200 fighters"),
        ("fight ana vs ogr0", "Ogre"),
        ("fight ana vs dummy", "“melee”, which Dummy lacks"),
        ("fight ana vs rat --first ogre", "is not in this fight"),
        ("fight ana vs rat:2 --first rat", "takes one combatant, like Rat-1"),
        ("fight ana vs rat:2 --odds --focus", "mj fight ana vs rat:2 --focus --times 10000"),
        ("fight ana vs rat --times 3 -d 1,...", "--dice"),
        ("fight ana vs rat --odds -d 1", "--dice"),
        ("fight ana vs rat --who ana", "--who"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_line_says_what_to_type(line, message):
    assert message in refusal(line)


def test_a_game_with_no_damage_has_no_fight():
    Path("mj-sheets/pathfinder.toml").unlink()
    take_sheets("indecises")
    assert "not Les règles Indécises" in refusal("fight ana vs ogre")


def test_house_rules_count():
    Path("mj-tables/pathfinder").mkdir(parents=True)
    usual = answer("fight ana vs ogre --odds")
    Path("mj-tables/pathfinder/attack.toml").write_text("multiplier = 4")
    ruled = answer("fight ana vs ogre --odds")
    assert ruled["odds"] != usual["odds"]
    assert ruled["house_rules"] == ["pathfinder/attack"]


def test_each_of_many_fights_replays_from_its_own_seed():
    lines = [json.loads(line) for line in mj("fight ana vs gob:3 --times 12 --seed 5 --json").out.splitlines()]
    assert [(line["seed"], line["repeat"]) for line in lines] == [(5, number) for number in range(1, 13)]
    assert [result(f"fight ana vs gob:3 --seed {line['fight_seed']}") for line in lines] == [
        line["result"] for line in lines
    ]
    assert mj("fight ana vs gob:3 --times 12 --seed 5 -q").out.split() == [line["value"] for line in lines]


def test_people_get_the_shares_of_those_very_fights_and_a_defeat_to_replay():
    line = "fight ana,rat vs ogre --times 200 --seed 2"
    fights = [json.loads(one)["result"] for one in mj(f"{line} --json").out.splitlines()]

    def share(test):
        return f"{sum(map(bool, map(test, fights))) / 2:.2f}%"

    text = said(line)
    assert text.startswith(f"Victory for Ana and Rat: {share(lambda one: one['outcome'] == 'win')} ± ")
    assert f"Ana {share(lambda one: 'Ana' in one['down'])} {share(lambda one: 'Ana' in one['dead'])}" in text
    ours, anyone = share(lambda one: {"Ana", "Rat"} & {*one["dead"]}), share(lambda one: one["dead"])
    assert f"{ours} for Ana and Rat, {anyone} on either side" in text
    assert value(text.partition("To see a defeat: mj ")[2].partition(" Counted")[0]) == "loss"


@pytest.mark.parametrize(("hits", "count", "expected"), [(50, 100, 0.0962), (0, 100, 0.0370), (81, 263, 0.0582)])
def test_the_margin_is_the_far_end_of_wilsons_interval(hits, count, expected):
    assert margin(hits, count) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_seed_gives_the_same_fights_on_one_core_and_on_several(method, monkeypatch):
    Path("mj-tables/pathfinder").mkdir(parents=True)
    Path("mj-tables/pathfinder/attack.toml").write_text("threat = 12")
    line, pools = "fight ana:2 vs ogre,gob:2 --times 300 --seed 7 --json", []
    monkeypatch.setattr(workers, "cores", lambda: 1)
    alone = mj(line).out

    def pool(*arguments):
        pools.append(multiprocessing.get_context(method).Pool(*arguments))
        return pools[-1]

    monkeypatch.setattr(multiprocessing, "Pool", pool)
    monkeypatch.setattr(workers, "cores", lambda: 3)
    monkeypatch.setattr(workers, "_TRIAL_SECONDS", 1e-9)
    monkeypatch.setattr(workers, "_WORTH_SECONDS", 0)
    assert mj(line).out == alone
    assert (len(pools), multiprocessing.active_children()) == (1, [])


def read_from_the_workers(process):
    """Once they have started, it reads more than a pipe holds."""
    while not Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text():
        assert process.stdout.read(20_000)
    process.stdout.read(200_000)


@pytest.mark.skipif(sys.platform != "linux" or workers.cores() < 2, reason="it needs signals, and workers")
def test_ctrl_c_stops_every_worker_and_prints_nothing():
    line = [MJ, "fight", "ana", "vs", "ogre", "--times", "100000000", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        read_from_the_workers(process)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_exploding_dice_on_a_d20_sheet_are_refused_and_not_dropped():
    write_sheets(SHEETS.replace("(1d2)", "(1d2!)"))
    assert "1d2!" in refusal("fight rat vs souris", status=4)


@pytest.mark.skipif(sys.platform != "linux" or workers.cores() < 2, reason="it needs signals, and workers")
def test_workers_end_quietly_when_their_parent_is_killed():
    line = [MJ, "fight", "ana", "vs", "ogre", "--times", "100000000", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        read_from_the_workers(process)
        process.terminate()
        # The pipes close only once every worker has gone.
        assert process.communicate(timeout=60)[1] == b""
