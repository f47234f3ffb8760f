"""The notations of Obsidian's Dice Roller and of Foundry."""

import json

import pytest

from support import answer, mj, refusal, value

PETS = "# Dogs\n- pug\n\n# Zoo\n\n|Beast|Food|Home|\n|-|-|-|\n|yak|hay|hill|\n|eel|fry|pond|\n\n^dogs\n"


@pytest.mark.parametrize(
    ("cell", "faces", "drawn"),
    [
        ("some `dice: 2d4` yaks", "1,2", "some 3 yaks"),
        ("`dice-mod:1d4 + 1\\|noform` and `dice+: d6|text(a few)|render`", "1,5", "2 and 5"),
        ("`dice: 1d6/2\\|ceil`", "3", "2"),
        ("`dice: [[My pets^dogs]]\\|nodice`", "2", "eel"),
        ("`dice: [[My pets#^dogs]]|Food|nodice`", "2", "fry"),
        ("`dice: [](../Notes/My%20pets.md#^dogs)\\|Home`", "1", "hill"),
        ("`dice: [pets](<My pets.md#^dogs>)`", "1", "yak"),
        ("`dice: 2d[[My pets^dogs]]`", "2,1", "eel, yak"),
        ("`dice: 1d4+1[[My pets^dogs]]\\|Food`", "2,1,1,2", "hay, hay, fry"),
        ("`dice: [[My pets^dogs]]\\|xy`", "2,1", "hill"),
        ("`dice: [[Dogs]]\\|line`", "1", "pug"),
    ],
)
def test_a_roller_is_rolled_wherever_it_stands(put, cell, faces, drawn):
    put("Notes/My pets.md", PETS)
    put("t.md", f"# Fair\n\n|`dice: 1d2|nodice`| |\n|-|-|\n|1-2|{cell}|\n")
    assert value(f"draw fair -d 1,{faces}") == drawn
    assert value("draw --check") == []


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("#tag", "line 2: “dice: #tag” is neither dice"),
        ("1d4 + luck", "“dice: 1d4 + luck”"),
        ("[[My pets^cats]]", "“dice: [[My pets^cats]]”"),
        ("[[My pets^dogs]]|Age", "Zoo has no column “Age”"),
    ],
)
def test_a_roller_that_cannot_be_rolled_is_refused(put, formula, cause):
    put("My pets.md", PETS)
    put("t.md", f"# Fair\n- `dice: {formula}`\n")
    assert cause in mj("draw fair").err
    assert cause in value("draw --check")[0]


def test_a_roller_is_its_formula_where_nothing_is_rolled(put):
    put("t.md", "|`dice: d2`|What|\n|-|-|\n|1-2|`dice: 2d4\\|form` yaks|\n")
    assert mj("draw t --odds -q").out == "2d4 yaks\t1\n"
    assert answer("draw t -d 1,1,1")["result"]["row"] == {"d2": "1-2", "What": "2 yaks"}


def test_a_comment_hides_all_that_is_in_it(put):
    put("t.md", "```\n%% code\n```\n- yak %% 9% of days %%\n%%\n- 50% eel\n%%\n- `%%` owl\n%%\n- never closed\n")
    assert mj("draw t --odds -q").out == "yak\t1/2\n%% owl\t1/2\n"


def foundry(name, *results, **more):
    results = [one | {"range": [face, face]} for face, one in enumerate(results, 1)]
    return {"name": name, "formula": f"1d{len(results)}", "results": results, **more}


FISH = foundry("Fish", {"text": "eel"}, _id="f1")


@pytest.mark.parametrize(
    ("result", "drawn"),
    [
        ({"type": 2, "text": "Catch", "collection": "sea.stuff", "resultId": "f1"}, "eel"),
        ({"type": 2, "text": "Catch", "documentCollection": "sea.stuff", "documentId": "f1"}, "eel"),
        ({"type": "pack", "text": "Fish", "documentCollection": "sea.tables", "documentId": "lost"}, "eel"),
        ({"type": "document", "name": "Catch", "documentUuid": "Compendium.sea.stuff.RollTable.f1"}, "eel"),
        ({"type": "document", "documentUuid": "RollTable.f1"}, "eel"),
        ({"type": 2, "text": "Fish", "collection": "sea.vegetables", "resultId": "i9"}, "Fish"),
        ({"type": 1, "text": "Fish", "collection": "Item", "resultId": "f1"}, "Fish"),
        ({"type": 0, "text": "Fish", "collection": "RollTable", "resultId": "f1"}, "Fish"),
    ],
)
@pytest.mark.parametrize("are_together", [True, False])
def test_a_result_that_points_to_a_table_at_hand_draws_from_it(put, result, drawn, are_together):
    put("a.json", json.dumps([foundry("Net", result), *[FISH] * are_together]))
    put("b.json", json.dumps(foundry("Other", {"text": "x"}) if are_together else FISH))
    assert value("draw net") == drawn


def test_an_export_is_known_by_the_id_of_its_source(put):
    net = foundry("Net", {"type": 2, "text": "Catch", "documentCollection": "sea.stuff", "documentId": "f1"})
    fish = foundry("Fish", {"text": "eel"}, flags={"core": {"sourceId": "Compendium.sea.stuff.f1"}})
    put("a.json", json.dumps({"name": "An adventure", "tables": [net, fish]}))
    assert value("draw net") == "eel"


@pytest.mark.parametrize(
    ("text", "faces", "drawn"),
    [
        ("for [[/br 1d4 #days]]{1d4 days}", "3", "for 3 days"),
        ("[[1d6*10]]{1D6 x 10 pieds}", "2", "20 pieds"),
        ("[[/r 1d20+5]]{Attack}", "9", "Attack (14)"),
        ("[[/r (1d6+1)[persistent,acid]]] damage", "4", "5 persistent acid damage"),
        ("[[1d6[cold]]] cold damage", "4", "4 cold damage"),
        ("[[/r {1d6}[cold]]] harm", "4", "4 cold harm"),
        ("[[/r {1d6[cold],1d4[acid]}]]{1d6 cold and 1d4 acid}", "4,2", "4 cold and 2 acid"),
        ("[[/damage 1d6 + 1 type=cold average=true]]", "4", "5 cold"),
        ("@Damage[1d6[cold]] damage", "4", "4 cold damage"),
        ("[[/r 1d6+@level]] and [[/save dex 12]]{a save}", "", "1d6+@level and a save"),
        ("[[d6 fish]]", "", "d6 fish"),
    ],
)
def test_a_roll_keeps_its_label_or_its_type(put, text, faces, drawn):
    put("t.json", json.dumps(foundry("T", {"text": text})))
    assert value(["draw", "t", "-d", f"1,{faces}"]) == drawn


def test_a_pack_has_the_last_record_of_each_id(put):
    records = [FISH, foundry("Gone", {"text": "a"}, _id="g2"), {"$$indexCreated": {"fieldName": "name"}}]
    records += [{"$$deleted": True, "_id": "g2"}, foundry("Fish", {"text": "cod"}, _id="f1")]
    path = put("sea.db", "".join(json.dumps(one) + "\n" for one in records))
    assert (value("draw"), value("draw fish")) == (["Fish"], "cod")
    put("sea.db", f"{json.dumps(FISH)}\n\n{{cut short")
    assert "line 3 is not valid JSON" in refusal(["draw", path], 4)


def test_other_files_that_end_in_db_are_no_fault(put):
    put("Thumbs.db", "SQLite format 3\0\0")
    put("empty.db", "")
    put("actors.db", '{"_id":"a","name":"Imp"}\n{"_id":"b","name":"Orc"}\n')
    assert value("draw --check") == []
    assert "holds no table" in refusal("draw mj-random/actors.db", 4)
