"""Each kind of file, as its tools save it."""

import json

import pytest

from support import answer, refusal, result, value


def odds(line):
    return {one["value"]: one["exact"] for one in answer(f"draw {line} --odds")["odds"]["value"]["outcomes"]}


ROAD = {"2d4 gobelins": "1/3", "un ours énorme": "1/2", "un mage, seul": "1/6"}
CSVS = {
    "commas": 'd6,Rencontre\n1-2,2d4 gobelins\n3-5,un ours énorme\n6,"un mage, seul"\n',
    "unquoted": "d6,Rencontre\n1-2,2d4 gobelins\n3-5,un ours énorme\n6,un mage, seul\n",
    "semicolons": "D6;Rencontre\r\n1-2;2d4 gobelins\r\n3 à 5;un ours énorme\r\n6;un mage, seul\r\n",
    "tabs": "1d6\tRencontre\n1–2\t2d4 gobelins\n3–5\tun ours énorme\n6\tun mage, seul",
    "bars": "Jet | Rencontre\n1-2 | 2d4 gobelins\n3-5 | un ours énorme\n6 | un mage, seul",
    "titled": "sep=;\n;Route;\n;;\n;d6;Quoi\n;1-2;2d4 gobelins\n;;\n;3-5;un ours énorme\n;6;un mage, seul\n;* note;\n",
    "preamble": "Export\nDate:;hier\n\nJet;Quoi;Or\n1,2;2d4 gobelins;1\n3-5;un ours énorme;9\n6;un mage, seul;4\n",
    "no header": "1-2;2d4 gobelins\n3-5;un ours énorme\n6;un mage, seul\n",
    "bounds": "Min;Max;Quoi\n1;2;2d4 gobelins\n3;5;un ours énorme\n6;6;un mage, seul\n",
    "any bounds": "1;2;2d4 gobelins\n3;5;un ours énorme\n6;6;un mage, seul\n",
    "ranges last": "Quoi;Jour\n2d4 gobelins;1-2\nun ours énorme;3-5\nun mage, seul;6\n",
    "across": "d6;1-2;3-5;6\nQuoi;2d4 gobelins;un ours énorme;un mage, seul\n",
    "percentages": "Chance;Quoi\n33%;2d4 gobelins\n49,5%;un ours énorme\n16,5%;un mage, seul\n",
    "weights": "Quoi;Poids\n2d4 gobelins;1\nun ours énorme;1,5\nun mage, seul;0,5\nTotal;3\n",
    "weights first": "Weight;What\n2;2d4 gobelins\n3;un ours énorme\n1;un mage, seul\n",
    "die last": 'Quoi;d6\n"2d4\ngobelins";1-2\nun ours énorme;3-5\nun mage, seul;6\n',
    "one column": "Result\n2x 2d4 gobelins\n3x un ours énorme\nun mage, seul\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", CSVS.values(), ids=CSVS)
def test_a_spreadsheet_is_read_however_it_was_saved(put, text, encoding):
    put("Route.CSV", text, encoding=encoding)
    assert odds("route") == ROAD


def test_a_title_is_another_name_and_a_second_header_another_table(put):
    put("route.csv", CSVS["titled"].replace("Route", "Rencontres"))
    put("more.csv", "Hills,\nd4,A\n1-3,goat\n4,eagle\n,\nSea,\nd6,B\n1-5,cod\n6,whale\n")
    assert value("draw") == ["Hills", "Sea", "route"]
    assert [value("draw rencontres -d 3"), value("draw sea -d 6")] == ["un ours énorme", "whale"]


def test_a_lone_column_has_no_header_unless_it_says_so(put):
    put("names.csv", "Ana\nBo\n")
    put("elves.csv", "Noms\nAna\nBo\n")
    assert odds("names") == odds("elves") == {"Ana": "1/2", "Bo": "1/2"}


@pytest.mark.parametrize(
    "text",
    [
        "3x sun\n\nrain\n",
        "# the sky\n- 3× sun\n• rain\n",
        "Sky:\n* 3 x sun\n* rain\n",
        "Sky\n===\n1-3. sun\n4. rain\n",
        "d4 Sky\n1-3 sun\n4 rain\n",
        "1. sun\n1. sun\n1. sun\n1. rain\n",
        "3-: sun\n4+: rain\n",
        "1, 2 et 3:sun\n(4) rain\n",
        "1-3 = sun\n4.rain\n",
        "1 - 3 sun\n4 rain\n",
        "d4\tSky\n1-3\tsun\n4\train\n",
        "d4|Sky\n-|-\n1-3|sun\n4|rain\n",
    ],
)
def test_a_text_file_is_a_list_or_a_table(put, text):
    put("sky.txt", text)
    assert odds("sky") == {"sun": "3/4", "rain": "1/4"}


@pytest.mark.parametrize(
    "items",
    [
        ("2 goblins", "3 wolves"),
        ("1-3 goblins", "2-8 wolves"),
        ("1,000 gp", "2,000 gp"),
        ("10 x 10 room", "hall"),
        ("10 - foot pole", "50 - foot rope"),
    ],
)
def test_an_amount_is_no_range_and_no_weight(put, items):
    put("met.txt", "\n".join(items))
    assert odds("met") == dict.fromkeys(items, "1/2")


NOTE = """---
tags:
  - one
---
# Marsh

- [[#Fog]]

## Fog

| Roll | Fog |
|---|---|
| 1-3 | thin |
| 4 | thick |

- a remark

** Table: Reeds **

| d4 | Reed |
|---|---|
| 1-4 | tall |

| Small birds | |
|---|---|
| d4 | Bird |
| 1-4 | wren |

## Table 2-1: Frogs

1. green
   - and loud
2. brown

```
- code
```

## North
### Night
> - owl

## South
### Night
- bat

## Pools
| d2 | Pool |
|---|---|
| 1-2 | deep |

Table: Waters
"""


def test_a_table_is_named_by_its_caption_or_its_heading(put):
    put("marsh.md", NOTE)
    assert value("draw") == ["Fog", "Reeds", "Small birds", "Frogs", "North: Night", "South: Night", "Waters"]
    lines = ["fog -d 4", "SMALL-birds -d 1", "frogs -d 1", "south night -d 1"]
    assert [value(f"draw {line}") for line in lines] == ["thick", "wren", "green", "bat"]
    assert "North: Night; South: Night (mj-random/marsh.md)" in refusal("draw night")
    assert "No random table" in refusal("draw pools")


@pytest.mark.parametrize(
    "text",
    [
        "| d4 | Sky |\n|:-:|-|\n| 1–3 | **sun** |\n| 4 | _rain_ |\n^sky\n",
        "| `dice: 1d4` | Sky |\n|-|-|\n| 1-3\\* | [sun](x.md)[^1] |\n| 4 | rain<sup>2</sup> |\n| \\* a note | |\n",
        "| d4 ___1___ | Sky |\n|-|-|\n| 1-3 | sun ___1___ |\n| 4 | _rain_1 |\n___1___ A note.\n",
        "| d4 | Sky |\n| 1-3 | sun |\n| 4 | rain |\n",
        "| d4 | Sky |\n|-|-|\n| 1-3 | sun |\n\n| 4 | rain |\n",
        "| 1-3 | sun |\n|-|-|\n| 4 | rain |\n",
        "| | |\n|-|-|Table: Sky\n| d4 | Sky |\n| 1-3 | sun |\n| 4 | rain |\n",
        "| d4 | Sky | d4 | Sky |\n|-|-|-|-|\n| 1 | sun | 3 | sun |\n| 2 | sun | 4 | rain |\n",
        "| Chance | Sky |\n|-|-|\n| 75% | sun |\n| 25% | rain |\n",
        "<table><tr><th>d4<th>Sky\n\n<tr><td>1&ndash;3</td><td><i>sun</i></td></tr><tr><td>4<td>rain</table>\n",
        "- 1-3: sun\n* 4: rain\n",
        "1. sun\n2-3. sun\n4. rain\n",
        "1-3 sun\n4 rain\n",
        "---\ntags: x\n\n---\n- 3x sun\n- rain\n\n---\n",
        "- Each day, roll:\n\n  | d4 | Sky |\n  |-|-|\n  | 1-3 | sun |\n  | 4 | rain |\n",
        "| d4 | Sky |\n|-|-|\n| 1-3 | sun |\n\n| d4 | Sky |\n|-|-|\n| 4 | rain |\n",
        "| Sky | | | |\n|-|-|-|-|\n| 1 | sun | 3 | sun |\n| 2 | sun | 4 | rain |\n",
        "| | | | |\n|-|-|-|-|\n| 1 | sun | 2 | sun |\n| 3 | sun | 4 | rain |\n",
        "| 1-3 | 4 |\n|-|-|\n| sun | rain |\n",
        "| Sky | |\n|-|-|\n| 1-3 | 4 |\n| sun | rain |\n",
        "| d4 | Sky |\n|-|-|\n| 1-2 | sun |\n| 3 sun | |\n| 4 | rain |\n",
        "# Other\n**Table- Sky**\n- 3x sun\n- rain\n",
    ],
)
def test_markdown_is_read_as_people_write_it(put, text):
    put("sky.md", text)
    assert odds("sky") == {"sun": "3/4", "rain": "1/4"}


@pytest.mark.parametrize("text", ["the <monster> flees", "10 m² of 2*3 tiles", "[red]x[/red]", "a_b_c", "*"])
def test_what_only_looks_like_markup_is_kept(put, text):
    put("it.md", f"| d2 | It |\n|-|-|\n| 1-2 | {text} |\n")
    assert value("draw it") == text


def test_a_list_beside_a_table_with_no_ranges_is_no_remark(put):
    put("orc.md", "# Orc\n| STR | DEX |\n|-|-|\n| 16 | 12 |\n\n- hungry\n- drunk\n")
    assert "could be" in refusal("draw orc")


def test_ranges_that_start_again_under_a_note_are_another_table(put):
    rows = "| _Low_ | |\n| 1-3 | spark |\n| 4 | mend |\n| _High_ | |\n| d4 | Spell |\n| 1 | storm |\n| 2-4 | wish |\n"
    put("book.md", f"# Scrolls\n| d4 | Spell |\n|-|-|\n{rows}")
    assert [value("draw scrolls low -d 1"), value("draw high -d 1")] == ["spark", "storm"]
    assert "Scrolls: Low; Scrolls: High" in refusal("draw scrolls")


def test_tables_side_by_side_are_chosen_by_what_they_give(put):
    put("hoard.md", "| d4 | Coins | d6 | Goods |\n|-|-|-|-|\n| 1-3 | few | 1 | silk |\n| 4 | many | 2-6 | salt |\n")
    assert "Coins or Goods" in refusal("draw hoard")
    assert odds("hoard --column goods") == {"salt": "5/6", "silk": "1/6"}


def test_rows_whose_ranges_run_across_are_chosen_as_columns(put):
    put(
        "jump.md",
        "| Place | Lost | Near | There |\n|-|-|-|-|\n| Home | — | 01–05 | 06–00 |\n| Seen | 01–40 | 41–60 | 61–00 |\n",
    )
    assert "Home or Seen" in refusal("draw jump")
    assert odds("jump --column seen") == {"Lost": "2/5", "Near": "1/5", "There": "2/5"}


def test_lists_side_by_side_may_differ_in_length(put):
    put("names.csv", "Men,Women\nAl,Bea\nDan,\n")
    assert odds("names --column women") == {"Bea": "1"}


def test_a_text_file_may_hold_several_titled_tables(put):
    put("met.txt", "Day\n1-3 hare\n4-6 hawk\n\nNight\n1-5 owl\n6 wolf\n")
    assert odds("night") == {"owl": "5/6", "wolf": "1/6"}


def test_numbers_that_run_on_from_two_are_amounts(put):
    put("met.txt", "2 imps\n3 orcs\n4 wolves\n5 rats\n")
    assert value("draw met -d 1") == "2 imps"


def test_amounts_after_a_name_are_no_ranges(put):
    put("met.csv", "Who,How many\nrats,1-4\nbats,2-8\n")
    assert odds("met") == {"rats": "1/2", "bats": "1/2"}


def test_a_column_of_amounts_is_no_column_of_ranges(put):
    put("met.csv", "Roll,How many,Who\n1-3,2,rats\n4-6,1,ogre\n")
    assert result("draw met -d 4")["row"] == {"Roll": "4-6", "How many": "1", "Who": "ogre"}
    put("met.csv", "Roll,How many,Who\n1,1,ogre\n2,2,orcs\n3,3,bats\n4,1d6,rats\n")
    assert value("draw met -d 2") == "2"


OLD = {
    "name": "Météo",
    "formula": "",
    "results": [
        {"type": 0, "text": "<b>sun</b> &amp; @Item[a1]{wind}", "weight": 1, "range": [1, 2]},
        {"type": 0, "text": "[[/r 1d6 #drops]] drops", "weight": 1, "range": [3, 3], "drawn": True},
        {"type": 1, "text": "Storm", "collection": "RollTable", "weight": 1, "range": [4, 4]},
    ],
}
NEW = {
    "results": [
        {"type": "text", "name": "", "description": "<p>sun &amp; @UUID[Item.a1]{wind}</p>", "range": [1, 2]},
        {"type": "text", "name": "[[1d6]] drops", "description": "<p>Cold</p><p>ones</p>", "range": [3, 3]},
        {"type": "document", "name": "Storm", "description": "", "documentUuid": "RollTable.b2", "range": [4, 4]},
    ],
    "name": "Météo",
    "formula": "1d4",
}


@pytest.mark.parametrize("data", [OLD, NEW, [NEW]])
def test_foundry_exports_old_and_new(put, data):
    put("fvtt-RollTable-x.json", json.dumps(data, indent=2))
    put("storm.txt", "hail")
    assert odds("meteo") == {"sun & wind": "1/2", "[[1d6]] drops": "1/4", "[[Storm]]": "1/4"}
    assert [value("draw meteo -d 3,5"), value("draw meteo -d 4,1")] == ["5 drops", "hail"]


def test_foundry_gives_its_description_and_weighs_results_with_no_range(put):
    put("new.json", json.dumps(NEW))
    put("bare.json", json.dumps({"results": [{"text": "a", "weight": 3}, {"text": "b"}]}))
    assert result("draw meteo -d 3,5")["row"] == {"range": "3", "text": "5 drops", "description": "Cold ones"}
    assert odds("bare") == {"a": "3/4", "b": "1/4"}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.csv", "d6,A\n2-Jan,a\n04/03/2026,b\n5-6,c\n", "line 2: “2-Jan” is a date"),
        ("t.csv", "Jet;A\n02-janv;a\n04-mars;b\n", "line 2: “02-janv” is a date"),
        ("t.csv", "d6,A\n45659,a\n3-6,b\n", "line 2: “45659” is a date"),
        ("t.txt", "Nat 1: fumble\n2-10: miss\n11-20: hit\n", "line 1: “Nat 1” is not a range"),
        ("t.csv", "Roll,A\nabout 1,a\n2,b\n3,c\n", "line 2: “about 1” is not a range"),
        ("t.csv", 'd6,A\n1,"a\n2,b\n3,c\n', "line 2: a quote is not closed"),
        ("t.csv", "A,Weight\na,1\nb,#REF!\nc,2\n", "line 3: “#REF!” is not a weight"),
        ("t.csv", "d6,A,B\n1," + "a," * 300, "limited to 200 columns"),
        ("t.md", "|d6|A|\n|-|-|\n|1-2|a|\n|5-3|b|\n", "line 4: “5-3” is not a range"),
        ("t.md", "  ---- ----\n  d4   A\n  1-4  a\n  ---- ----\n", "Put | between its cells"),
        ("t.md", "<table><tr><td rowspan=2>1<td>a<tr><td>b</table>", "span several rows"),
        ("t.md", "Only prose.", "it holds no table"),
        ("t.txt", "0x sun", "the weights must add up"),
        ("t.txt", "ab\0cd", "Save it as UTF-8"),
        ("t.xlsx", "PK", "Save its sheet as CSV"),
        ("t.json", '{\n"results": ,}', "line 2 is not valid JSON"),
        ("t.json", '{"name": "Ogre"}', "not a roll table of Foundry"),
        ("t.json", '{"results": []}', "has no rows"),
        ("t.json", '{"results": [{"range": "1"}]}', "“results[0].range” is not as Foundry writes it"),
        ("t.json", '{"formula": "1d6+@level", "results": [{"range": [1, 6]}]}', "“1d6+@level” is not a die"),
    ],
)
def test_what_cannot_be_read_names_its_cause(put, name, text, cause):
    path = put(name, text)
    assert cause in refusal(["draw", path], 4)
    assert "{" not in refusal(["draw", path, "--lang=fr"], 4)
