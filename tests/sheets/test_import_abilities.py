import re
import tomllib
from pathlib import Path

import pytest

from meneuse.rules.statblocks.reading import read_blocks
from support import result

CLAWS = "bite +9 (1d8+5), 2 claws +9 (1d6+2)"


def beast(special="", prose="", melee=CLAWS, head="N Large magical beast", defence=""):
    return f"""Fen Howler CR 6
{head}
Init +1
AC 17, touch 10, flat-footed 16 {defence}
hp 60 (7d10+22)
Fort +8, Ref +6, Will +3
Speed 30 ft.
Melee {melee}
Special Attacks {special or "-"}
Str 25, Dex 12, Con 17, Int 4, Wis 12, Cha 9
Base Atk +7; CMB +15; CMD 26
Feats Blind-Fight, Critical Focus, Power AttackB, Weapon Focus (bite)
SPECIAL ABILITIES
{prose}
"""


def older(special, prose="", melee=CLAWS):
    return f"""Fen Howler
Large Magical Beast
Hit Dice:\t7d10+22 (60 hp)
Initiative:\t+1
Armor Class:\t17, touch 10, flat-footed 16
Base Attack/Grapple:\t+7/+18
Full Attack:\t{melee}
Special Attacks:\t{special}
Saves:\tFort +8, Ref +6, Will +3
Abilities:\tStr 25, Dex 12, Con 17, Int 4, Wis 12, Cha 9
Feats:\tCleave, Critical Focus, Vital Strike
Environment:\tAny fen
Alignment:\tUsually lawful evil

COMBAT
{prose}
"""


def read(text):
    """Its traits, its actions and what is unread."""
    (found,) = read_blocks(text)
    return found.keys.get("traits", []), found.keys.get("actions", {}), list(found.unread)


BREATH = {"area": "30 ft cone", "save": "reflex 16 half", "damage": "5d6 cold", "recharge": "1d4r"}
AURA = {"when": "near", "spares": "24h"}


@pytest.mark.parametrize(
    ("printed", "name", "action"),
    [
        ("breath weapon (30-ft. cone, DC 16, 5d6 cold)", "breath-weapon", BREATH),
        ("souffle (cône de 9 m (6 c), 5d6 froid, Réflexes DD 16, 1/2 dégâts)", "breath-weapon", BREATH),
        ("breath weapon (5d6 cold damage, 30-foot cone, Ref DC 16 for half, once every 2d4 rounds)", "breath-weapon",
         BREATH | {"recharge": "2d4r"}),
        ("breath weapon (40-ft. line of acid, 3d8, DC 16, twice per day)", "breath-weapon",
         {"area": "40 ft line", "save": "reflex 16 half", "damage": "3d8 acid", "uses": "2/day"}),
        ("constrict (tail, 1d8+7)", "constrict", {"when": "grapple", "damage": "1d8+7 bludgeoning"}),
        ("rend (2 claws, 1d6+10)", "rend", {"when": "2 hits: claws", "damage": "1d6+10 bludgeoning slashing"}),
        ("blood drain (1d3 Constitution)", "blood-drain", {"when": "holding", "damage": "1d3 con"}),
        ("piétinement (2d6+10, DD 20)", "trample",
         {"save": "reflex 20 half", "damage": "2d6+10 bludgeoning", "largest": -1}),
        ("swallow whole (3d6 acid damage, AC 14, 6 hp), fast swallow", "swallow-whole",
         {"maneuver": "grapple", "largest": -1, "ongoing": "3d6 acid", "inside": {"ac": 14, "hp": 6}, "free": True}),
        ("web (+7 ranged, DC 16, 7 hp)", "web",
         {"attack": "ranged touch +7", "condition": "entangled", "escape": "str 20", "largest": 1, "uses": "8/day"}),
        ("pull (claw, 5 feet)", "pull", {"when": "hit: claws", "maneuver": "pull", "largest": 0}),
        ("canalisation d'énergie négative 3/jour (DD 12, 4d6)", "channel-energy",
         {"area": "30 ft burst", "heal": "4d6", "damage": "4d6 negative", "save": "will 12 half", "uses": "3/day",
          "tags": ["channel"]}),
        ("lay on hands (3d6, 4/day)", "lay-on-hands",
         {"attack": "touch +13", "heal": "3d6", "damage": "3d6 positive", "uses": "4/day"}),
        ("-\nAura fire (10 ft., 2d6 fire)", "fire-aura", {"when": "near", "area": "10 ft", "damage": "2d6 fire"}),
        ("-\nAura puanteur (DD 16, 1 minute)", "stench",
         AURA | {"area": "30 ft", "save": "fortitude 16", "condition": "sickened", "lasts": "1 min", "only": ["living"],
                 "tags": ["poison"]}),
        ("-\nAura frightful presence (90 ft., DC 12)", "frightful-presence",
         AURA | {"area": "90 ft", "save": "will 12", "condition": "shaken", "weak": "4 hd: panicked", "lasts": "5d6r",
                 "only": ["fewer hd"], "tags": ["fear", "mind-affecting"]}),
    ],
)  # fmt: skip
def test_a_listed_ability_becomes_an_action(printed, name, action):
    assert read(beast(printed)) == ([], {name: action}, [])


@pytest.mark.parametrize(
    ("rider", "printed", "action"),
    [
        ("paralysis", "paralysis (1d3 rounds, DC 16, elves are immune)",
         {"save": "fortitude 16", "condition": "paralyzed", "lasts": "1d3r", "tags": ["paralysis"],
          "only": ["not elf"]}),
        ("energy drain", "energy drain (2 levels, DC 12)", {"damage": "2 level", "escape": "fortitude 12"}),
        ("saignement", "saignement 1d4", {"condition": "bleed:1d4"}),
        ("étreinte", "étreinte (TG)", {"maneuver": "grapple", "largest": "huge"}),
        ("burn", "burn (1d8, DC 16)",
         {"when": ["hit: bite", "struck: natural"], "save": "reflex 16 partial", "damage": "1d8 fire",
          "ongoing": "1d8 fire", "lasts": "1d4r", "escape": "reflex 16"}),
    ],
)  # fmt: skip
def test_a_rider_comes_with_the_attack_that_prints_it(rider, printed, action):
    _, actions, unread = read(beast(printed, melee=CLAWS.replace("+5", f"+5 plus {rider}")))
    assert ([*actions.values()], unread) == ([{"when": "hit: bite"} | action], [])


@pytest.mark.parametrize("rider", ["grab", "croc-en-jambe", "1d4 Dex damage", "1d6 Con drain", "2 bleed"])
def test_some_riders_need_no_action(rider):
    assert read(beast(melee=f"bite +9 (1d8 plus {rider} and mire)")) == ([], {}, ["bite (mire)"])


def test_riders_of_one_name_and_other_numbers_make_no_single_action():
    melee = "bite +9 (1d8 plus burn (2d6, DC 16)), claw +9 (1d4 plus burn (1d6, DC 16))"
    assert read(beast(melee=melee)) == ([], {}, ["bite (burn (2d6, DC 16))", "claw (burn (1d6, DC 16))"])


def test_a_rider_of_one_bite_of_two_is_not_given_to_both():
    text = beast("energy drain (1 level, DC 12)", melee="bite +9 (1d8 plus energy drain), bite +9 (1d4)")
    assert read(text) == ([], {}, ["bite (energy drain)", "energy drain (1 level, DC 12)"])


@pytest.mark.parametrize(
    "printed",
    [
        "breath weapon",
        "breath weapon (30-ft. cone, 5d6 cold or fire, DC 16)",
        "breath weapon (30-ft. cone, 5d6 cold plus slow, DC 16)",
        "breath weapon (30-ft. cone, 1d4 Con, DC 16)",
        "breath weapon (30-ft. cone, 5d6 cold, DC 16, DC 18)",
        "constrict (1d8+7 plus poison)",
        "constrict (1d8+7, DC 16)",
        "paralysis (1d3 rounds, DC 16)",
        "crush",
        "channel energy (DC 12, 4d6, 3/day)",
        "fast healing 5 (in mud)",
        "regeneration 5",
        "rage",
        "mire (1d6 acid, Reflex DC 16 half, 10 ft.)",
    ],
)
def test_what_lacks_a_fact_or_has_one_too_many_stays_unread(printed):
    assert read(beast(printed)) == ([], {}, [printed])


def test_an_action_that_a_sheet_would_refuse_costs_no_other():
    _, actions, unread = read(beast("swallow whole (3d6 acid, AC 14, 0 hp), constrict (1d8)"))
    assert ([*actions], unread) == (["constrict"], ["swallow whole (3d6 acid, AC 14, 0 hp)"])


def test_a_dragon_crushes_and_sweeps_by_its_size_and_its_breath():
    text = beast("crush, tail sweep, breath weapon (60-ft. cone, DC 27, 9d8 acid)", head="LE Gargantuan dragon")
    _, actions, unread = read(text)
    assert [(actions[name]["save"], actions[name]["damage"]) for name in ("crush", "tail-sweep")] == [
        ("reflex 27", "4d6+10 bludgeoning"),
        ("reflex 27 half", "2d6+10 bludgeoning"),
    ]
    assert unread == []


def test_a_paladin_channels_with_lay_on_hands():
    _, actions, _ = read(beast("channel positive energy (DC 12, 4d6), lay on hands (3d6, 4/day)"))
    assert actions["channel-energy"]["uses"] == "2 lay-on-hands"


@pytest.mark.parametrize(
    ("defence", "rage"), [("", "rage (9 rounds/day)"), ("(-2 rage)", "rage (9 rounds/day, raging)")]
)
def test_traits_are_kept_as_printed_and_a_rage_in_the_ac_is_marked(defence, rage):
    text = beast("pounce, rage (9 rounds/day), +2 turn resistance", defence=defence)
    assert read(text) == (["pounce", rage, "turn resistance +2"], {}, [])


def test_only_the_feats_of_its_game_are_kept():
    new, old = (one.sheet for one in read_blocks(beast() + older("-")))
    assert (new.alignment, new.grapple, new.feats) == ("N", None, ("critical-focus", "power-attack"))
    assert (old.alignment, old.grapple, old.feats) == ("LE", 18, ("cleave",))


DIN = "Din (Su) As a standard action, the howler can shriek. All creatures within 20 feet "
STRUCK = "Din (Ex) A creature struck by the howler's claws "
DAZED = {"save": "will 14", "condition": "dazed", "lasts": "1d3r"}


@pytest.mark.parametrize(
    ("prose", "action"),
    [
        (f"{DIN}must make a DC 14 Will save or be dazed for 1d3 rounds. It is a sonic fear effect. The DC is "
         "Wisdom-based.\n\nHowlers nest in reeds.", DAZED | {"area": "20 ft", "tags": ["fear", "sonic"]}),
        (f"{DIN}take 3d6 points of sonic damage (Fortitude DC 14 half). Those who save are immune to it for 24 hours.",
         {"area": "20 ft", "save": "fortitude 14 half", "damage": "3d6 sonic", "spares": "24h"}),
        (f"{STRUCK}must make a DC 14 Will save or take 1d4 cold damage and be dazed for 1d3 rounds.",
         DAZED | {"when": "hit: claws", "damage": "1d4 cold"}),
        (f"{STRUCK}takes 1d4 cold damage and must make a DC 14 Will save or be dazed for 1d3 rounds.",
         DAZED | {"when": "hit: claws", "damage": "1d4 cold", "save": "will 14 partial"}),
        ("Din (Sur). Par une action simple, le howler peut hurler. Toutes les créatures situées dans un rayon de 6 m "
         "doivent réussir un jet de Volonté DD 14 sous peine d'être hébétées pendant 1d3 rounds.",
         DAZED | {"area": "20 ft"}),
        ("Din (Ex) Anyone that hits the howler with a natural weapon or unarmed strike takes 1d4 sonic damage.",
         {"when": "struck: natural", "damage": "1d4 sonic"}),
    ],
)  # fmt: skip
def test_plain_prose_becomes_an_action(prose, action):
    assert read(beast("din", prose)) == ([], {"din": action}, [])


@pytest.mark.parametrize(
    "prose",
    [
        f"{DIN}must make a DC 14 Will save or be dazed for 1d3 rounds. They also drop what they hold.",
        f"{DIN}must make a DC 14 Will save or be dazed for 1d3 rounds.\nThe victim may save again each round.",
        f"{DIN}must make a DC 14 Will save or\nbe dazed for 1d3 rounds.\nThey also drop what they hold.",
        f"{DIN}must make a DC 14 Will save or be dazed.",
        f"{DIN}must make a Will save or be dazed for 1d3 rounds.",
        f"{DIN}must make a DC 14 Will save or be dazed for 1d3 rounds. Creatures in the area take 1d6 sonic damage.",
        f"{DIN}are deafened for 1 round and must make a DC 14 Will save or be dazed for 1 round.",
        f"{DIN}take 1d6 sonic damage and are dazed for 1 round (Will DC 14 negates).",
        f"{DIN}take 1d6 sonic damage for 3 rounds.",
        f"{STRUCK}takes 1d6+2 points of damage.",
        "Din (Su) All creatures within 20 feet take 1d6 sonic damage.",
        "Din (Su) As a standard action, a target within 20 feet takes 1d6 sonic damage.",
    ],
)
def test_prose_that_leaves_a_doubt_is_kept_in_the_notes(prose):
    (found,) = read_blocks(beast("din", prose))
    assert (found.sheet.actions, found.unread) == ({}, ("din",))
    assert found.sheet.notes == "din: " + " ".join(prose.split()[2:])


def test_a_gaze_and_death_throes_come_by_themselves():
    prose = (
        "Dull Gaze (Su) Staggered for 1 round, range 40 feet, Will DC 12 negates.\n"
        "Death Throes (Su) When slain, a howler explodes, dealing 4d6 cold damage within 10 feet (Reflex DC 16 half)."
    )
    assert read(beast("dull gaze", prose))[1] == {
        "dull-gaze": {"when": "near", "area": "40 ft", "save": "will 12", "condition": "staggered", "lasts": "1r",
                      "tags": ["gaze"]},
        "death-throes": {"when": "death", "area": "10 ft", "save": "reflex 16 half", "damage": "4d6 cold"},
    }  # fmt: skip
    aimed = "Dull Gaze (Su) As a standard action, staggered for 1 round, range 40 feet, Will DC 12 negates."
    assert read(beast("dull gaze", aimed)) == ([], {}, ["dull gaze"])


def test_prose_may_give_a_loss_its_save():
    melee, sap = "bite +9 (1d8 plus 1d4 Str)", "Sap (Su) A creature hit by the bite must make a DC 16 Fortitude save "
    action = {"when": "hit: bite", "save": "fortitude 16", "damage": "1d4 str"}
    assert read(beast("", f"{sap}or take 1d4 Strength damage.", melee)) == ([], {"sap": action}, [])
    assert read(beast("", f"{sap}twice, to keep 1d4 Strength.", melee)) == ([], {}, ["bite (1d4 Str)", "Sap"])


def test_a_loss_that_may_have_a_save_is_not_dealt_as_it_stands():
    sap = "Sap (Su) A creature hit by the bite must make a DC 16 Fortitude save twice, to keep 1d4 Strength."
    (found,) = read_blocks(beast("", sap, "bite +9 (1d8 plus 1d4 Str)"))
    assert found.sheet.melee == "bite +9 (1d8 plus 1d4 Str (see notes))"


@pytest.mark.parametrize("will", ["+2; +1 vs. fear", "+2 (+3 vs. fear)"])
def test_a_bonus_against_fear_is_a_trait_of_what_it_adds(will):
    text = re.sub(r"Will [-+]\d+", f"Will {will}", beast("", "", "bite +9 (1d8)"))
    assert read(text) == (["saves +1 vs. fear"], {}, [])


def test_prose_that_adds_to_a_known_ability_is_listed_and_prose_that_limits_it_keeps_it_out():
    line, grab = "fast healing 2, constrict (1d8)", "Grab (Ex) It drags its prey under.\n"
    prose = f"{grab}Constrict (Ex) Its prey turns blue.\nFast Healing (Ex) It works only in mud."
    traits, actions, unread = read(beast(line, prose, "bite +9 (1d8 plus grab)"))
    assert (traits, [*actions], unread) == ([], ["constrict"], ["fast healing 2", "Constrict", "Grab"])


def test_added_prose_is_listed_though_its_title_is_the_very_name_in_the_line():
    assert read(older("Pounce", "Pounce (Ex): It also leaps over walls.")) == (["pounce"], {}, ["Pounce"])


def test_3_5_has_its_numbers_in_prose():
    prose = (
        "Improved Grab (Ex): The howler must hit with a claw, and can then start a grapple.\n"
        "Rake (Ex): +8 melee, 1d4+3 damage.\nTrample (Ex): DC 20 Reflex half.\n"
        "Regeneration (Ex): The howler takes normal damage from cold and silver.\n"
        "Skills: Howlers have a +4 bonus to attack reeds."
    )
    assert read(older("Improved grab, rake 1d4+3, trample 1d8+10, regeneration 2", prose)) == (
        ["rake (2 claws +8, 1d4+3)", "regeneration 2 (cold and silver)"],
        {
            "grab": {"when": "hit: claws", "maneuver": "grapple"},
            "trample": {"save": "reflex 20 half", "damage": "1d8+10 bludgeoning", "largest": -1},
        },
        [],
    )


def test_with_no_prose_a_grab_needs_a_lone_attack():
    assert read(older("Improved grab, rake 1d4+3")) == ([], {}, ["Improved grab", "rake 1d4+3"])
    assert read(older("Improved grab", melee="Slam +9 melee (1d8)"))[1]["grab"]["when"] == "hit: slam"


def test_a_dc_in_prose_is_given_to_neither_of_two_columns():
    rows = [line.partition("\t") for line in older("trample 1d8+10").splitlines()]
    table = "\n".join(f"{label}\t{cell}\t{cell}" if tab else label for label, tab, cell in rows)
    found = read_blocks(f"{table}\nTrample (Ex): DC 25 Reflex half.", unnamed="Howler")
    # Each has the DC of the common rule, 10 + 3 + 7.
    assert [(one.sheet.actions["trample"].save, one.unread) for one in found] == [("reflex 20 half", ("Trample",))] * 2


def test_a_french_feat_that_begins_like_the_label_is_read():
    text = re.sub("Feats .*", "Dons Attaque en puissance, Don pour les critiques, Viser", beast())
    assert read_blocks(text)[0].sheet.feats == ("power-attack", "critical-focus", "deadly-aim")


def test_a_channel_that_prints_no_uses_has_three_and_its_charisma():
    assert read_blocks(beast("channel negative energy (DC 14, 3d6)"))[0].sheet.actions["channel-energy"].uses == "2/day"


@pytest.mark.parametrize(
    ("special", "prose", "traits"),
    [
        ("Powerful charge 4d6+6", "It can make a single bite attack with a +12 attack bonus that deals 4d6+6 damage.",
         ("powerful charge (bite +12, 4d6+6)",)),
        ("Powerful charge", "It deals 4d6+24 points of damage when it makes a charge.", ("powerful charge (4d6+24)",)),
        ("Powerful charge 4d6+6", "Downhill, it bites at +12.", ()),
    ],
)  # fmt: skip
def test_a_powerful_charge_takes_its_weapon_and_bonus_from_the_prose(special, prose, traits):
    (found,) = read_blocks(older(special, f"Powerful Charge (Ex): {prose}"))
    assert found.sheet.traits == traits


def test_actions_are_written_as_tables_and_replaced_with_their_sheet():
    Path("page.txt").write_text(beast("constrict (1d8), breath weapon (30-ft. cone, DC 16, 5d6 cold)"))
    file = Path(*result("sheet import page.txt")["files"])
    assert '\n["Fen Howler".actions.constrict]\nwhen = "grapple"\n' in file.read_text()
    Path("page.txt").write_text(beast("breath weapon (30-ft. cone, DC 16, 5d6 cold)"))
    result("sheet import page.txt --force")
    assert tomllib.loads(file.read_text())["Fen Howler"]["actions"] == {"breath-weapon": BREATH}
