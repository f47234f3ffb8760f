import textwrap

import pytest

from benchmarks.importing import FILLERS
from d20_blocks import COLUMNS, ENGLISH, FRENCH, TABLE
from meneuse.rules.statblocks.reading import read_blocks
from support import play, result, said

STING = "Poison (Ex) Claw—injury; save Fort DC 19; frequency 1/round for 5 rounds; effect 1d3 Wis; cure 2 saves."
STUNG = {"dc": 19, "effect": "1d3 wis", "frequency": "5 rounds", "cure": 2}
OLDER = "Poison (Ex): Injury, Fortitude DC 17, initial damage 1d3 Cha, secondary damage 2d4 Cha."
OLDER_KEYS = {"dc": 17, "effect": "1d3 cha / 2d4 cha"}


def stalker(entry, rider="poison", special="poison"):
    text = ENGLISH.replace("plus grab", f"plus {rider}").replace("swallow whole (2d6 acid, AC 15, 6 hp)", special)
    return f"{text}SPECIAL ABILITIES\n{entry}\nSink (Su) A Fortitude DC 30 save avoids the mud.\n"


def warden(entry, rider="poison"):
    text = TABLE.replace("(1d3+1)", f"(1d3+1 plus {rider})").replace("Bury", rider.capitalize())
    return f"{text}COMBAT\nIt kicks.\n{entry}\n"


def echo(entry, rider="poison"):
    return FRENCH.replace("(1d3)", f"(1d3 et {rider})") + f"Pouvoirs spéciaux\n{entry}\n"


def carried(text, kind="poison", game=None):
    return [one.keys.get(kind) for one in read_blocks(text, game)]


def unread(text):
    """Less what the block leaves whatever its ailments."""
    (found,) = read_blocks(text)
    usual = {piece for block in (ENGLISH, FRENCH, TABLE) for piece in read_blocks(block)[0].unread}
    return [piece for piece in found.unread if piece not in (*usual, "Sink")]


def test_a_hit_owes_the_save_that_the_block_prints():
    biter = stalker(STING).replace("Melee +1", "Melee bite +9 (1d4+9 plus poison) or +1")
    result("sheet import -", stdin=biter + ENGLISH.replace("Stalker, Peat", "Prey"))
    play("scene new --game pathfinder", "scene add 'Peat Stalker'", "scene add Prey")
    told = said("attack 'Peat Stalker' Prey -a -d 15,4")
    assert "save owed" in told
    assert "DC 19" in told


def test_a_poison_that_is_read_is_no_longer_listed():
    text = stalker(f"{STING} The save DC is Constitution-based.", "poison and mire")
    assert (carried(text), unread(text)) == ([STUNG], ["claws (mire)"])


def test_a_poison_that_no_attack_brings_is_still_listed():
    text = stalker(STING, "grab")
    assert (carried(text), unread(text)) == ([STUNG], ["poison"])


@pytest.mark.parametrize(
    ("printed", "effect"),
    [
        ("effect 1d2+1 points of Dexterity damage and 1 Con drain", "1d2+1 dex and 1 con drain"),
        ("initial effect 2 Int drain; secondary effect 1d3 Int", "2 int drain / 1d3 int"),
        ("effect unconsciousness for 2d4 minutes", "unconscious 2d4 min"),
        ("effect 3d4 damage plus target is sickened", "3d4 hp and sickened"),
    ],
)
def test_an_effect_is_spelt_as_on_a_sheet(printed, effect):
    assert carried(stalker(STING.replace("effect 1d3 Wis", printed))) == [STUNG | {"effect": effect}]


@pytest.mark.parametrize(
    ("printed", "instead"),
    [
        ("1d3 Wis", "1d3 Wis and 1d6 acid damage"),
        ("1d3 Wis", "hiccups for 1 round"),
        ("1d3 Wis", "dazed and deafened for 1 round"),
        ("Fort", "Will"),
        ("DC 19", "DC 10 + its level"),
        ("for 5 rounds", "until dawn"),
        ("; frequency 1/round for 5 rounds; effect 1d3 Wis; cure 2 saves", ""),
        ("2 saves.", f"2 saves.\n{STING.replace('19', '12')}"),
    ],
)
def test_an_entry_that_cannot_be_read_whole_gives_no_key(printed, instead):
    text = stalker(STING.replace(printed, instead))
    assert carried(text) == [None]
    assert unread(text)[:2] == ["claws (poison)", "poison"]
    assert unread(text)[2].startswith("Poison: Claw-injury; save")


@pytest.mark.parametrize(
    ("printed", "cure", "left"),
    [
        ("", 0, []),
        ("; cure a bath in milk", 0, ["Poison: cure a bath in milk"]),
        ("; cure three consecutive saves or a bath", 3, ["Poison: cure three consecutive saves or a bath"]),
        (". A victim turns blue; cure 1 save", 1, ["Poison: A victim turns blue; cure 1 save"]),
        ("; cure 1 save. The venom also rusts iron. Stalkers live alone", 1, ["Poison: The venom also rusts iron"]),
    ],
)
def test_only_a_count_of_saves_is_a_cure_and_the_rest_is_listed(printed, cure, left):
    text = stalker(STING.replace("; cure 2 saves", printed))
    assert (carried(text), unread(text)) == ([STUNG | {"cure": cure}], left)


@pytest.mark.parametrize(
    ("name", "effect", "own"),
    [
        ("Red ache", "1d2 Str", {"name": "red-ache", "onset": "none"}),
        ("Peat cough", "1d2 Str", {"name": "Peat cough"}),
        ("Slimy doom", "1d4 Con", {"name": "slimy-doom", "onset": "none"}),
        ("Slimy doom", "1d2 Str", {}),
        ("Leprosy", "1d2 Cha", {}),
    ],
)
def test_a_listed_disease_lends_nothing_that_the_block_belies(name, effect, own):
    text = stalker(f"Disease (Ex) {name}: Claw—injury; save Fort DC 21; frequency 1/day; effect {effect}.", "disease")
    assert carried(text, "disease") == [{"dc": 21, "effect": effect.lower(), "frequency": "daily", "cure": 0} | own]


def test_an_ability_may_bear_the_name_that_the_attack_gives_it():
    text = stalker(STING.replace("Poison", "Peat Fever"), "peat fever", "peat fever")
    assert (carried(text, "disease"), carried(text), unread(text)) == ([{"name": "peat fever"} | STUNG], [None], [])
    assert carried(stalker(STING.replace("Poison", "Venom"), "venom", "venom")) == [STUNG]


def test_a_listed_name_needs_only_its_dc():
    text = stalker("", special="poison (deathblade, DC 23)")
    assert (carried(text), unread(text)) == ([{"name": "deathblade", "dc": 23}], [])
    text = stalker("", special="poison (DC 23)")
    assert (carried(text), unread(text)) == ([None], ["claws (poison)", "poison (DC 23)"])


def test_a_french_entry_is_read():
    text = echo(
        "Maladie (Sur). Mal rouge : griffe–blessure ; JdS Vigueur DD 16 ; incubation 1d4 jours ; fréquence 1/jour ; "
        "effet affaiblissement temporaire de 1d2 points de For et diminution permanente de 1 point de Sagesse ; "
        "guérison 3 réussites consécutives. Le DD du jet de sauvegarde est basé sur le Charisme.",
        "maladie",
    )
    own = {"name": "red-ache", "dc": 16, "effect": "1d2 str and 1 wis drain", "onset": "1d4 days", "frequency": "daily"}
    assert (carried(text, "disease"), unread(text)) == ([own | {"cure": 3}], [])


@pytest.mark.parametrize(
    ("printed", "effect"),
    [
        ("initial and secondary damage 1d8 Int", "1d8 int / 1d8 int"),
        ("initial damage none, secondary damage paralysis for 1d4 hours", "none / paralyzed 1d4 h"),
        ("initial damage 1 Wis, no secondary damage", "1 wis / none"),
        ("1 Wis/1d4 Wis", "1 wis / 1d4 wis"),
    ],
)
def test_a_poison_of_3_5_has_two_effects(printed, effect):
    text = warden(f"Poison (Ex): Injury, Fortitude DC 17, {printed}. The save DC is Constitution-based.")
    assert (carried(text), unread(text)) == ([{"dc": 17, "effect": effect}], [])


def test_a_poison_of_3_5_keeps_its_second_save_in_pathfinder():
    assert carried(warden(OLDER), game="pathfinder") == [OLDER_KEYS | {"frequency": "1 min", "cure": 0}]


def test_a_disease_of_3_5_has_the_usual_cure():
    entry = "Disease (Ex): Ditch itch—bite, Fortitude DC 15, incubation period 2 days, damage 1d2 Cha and 1 Dex."
    own = {"name": "Ditch itch", "dc": 15, "effect": "1d2 cha and 1 dex", "onset": "2 days"}
    assert carried(warden(entry, "disease"), "disease") == [own]
    assert carried(warden(entry.replace("—", "—\n"), "disease"), "disease") == [own]


def test_among_columns_a_poison_is_of_the_only_creature_that_has_one():
    one = COLUMNS.replace("(2d6+9)", "(2d6+9 plus poison)")
    assert carried(one + OLDER) == [None, OLDER_KEYS]
    assert carried(one.replace("(1d3–2)", "(1d3–2 plus poison)") + OLDER) == [None, None]


@pytest.mark.parametrize("width", [18, 25, 33, 47, 80, 9_999])
def test_each_creature_keeps_its_own_however_the_lines_break(width):
    text = stalker(STING) + "\n" + stalker("") + "\n" + warden(OLDER) + "\n" + stalker(STING.replace("19", "12"))
    wrapped = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
    assert carried(wrapped) == carried(textwrap.fill(text, width)) == [STUNG, None, OLDER_KEYS, STUNG | {"dc": 12}]


def test_what_is_said_of_the_next_creature_is_not_taken():
    assert carried(warden(f"MARSH ASPS\nThey are many.\n{OLDER}")) == [None]
    assert carried(stalker(f"Marsh Asp CR 1\nXP 400\n{STING}")) == [None]
    assert carried(TABLE + OLDER) == [None]


@pytest.mark.parametrize("filler", FILLERS)
def test_a_long_entry_spoils_nothing_else(filler):
    (found,) = read_blocks(stalker(STING[:-1] + filler * (2000 // len(filler))))
    assert (found.sheet.hp, found.sheet.cmd) == (68, 23)
