"""A sheet's lists of spells, as books print them and as people type them."""

import pytest

from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.rules.d20.sheets.spell_lists import MAX_LENGTH, Listed, SpellList, spell_lists
from meneuse.tables import BUILTIN, DataError


def spells(text):
    (found,) = spell_lists(text)
    return found.spells


@pytest.mark.parametrize(
    "text",
    [
        "Cleric Spells Prepared (CL 3rd; concentration +6; melee touch +2, +4 ranged touch)\n"
        "2nd—silence (2, one already cast, DC 15), aideD\n0 (at will)—message\nD Domain spell; Domains Law, Luck",
        "Sorts de prêtre préparés (NLS 3e ; concentration +6 ; contact +2, contact à distance +4)\n"
        "Niveau 2 – silence (2, un déjà lancé, DD 15), aideD\n0 (à volonté) — message\nD sort de domaine",
    ],
)
def test_a_prepared_list_counts_copies(text):
    own = Listed("silence", (), 2, 2, dc=15, cast=1), Listed("aide", (), 2, 1, domain=True), Listed("message", (), 0)
    assert spell_lists(text) == (SpellList("prepared", "cleric", 3, 6, 2, 4, own),)


def test_spell_like_abilities_have_a_rate_each():
    assert spells("Constant—blur\nAt will—fly (self only)\n2/semaine - terreur (NLS 9, DD 16)") == (
        Listed("blur", constant=True),
        Listed("fly", note="self only"),
        Listed("terreur", uses=2, period="week", dc=16, caster_level=9),
    )


def test_a_list_of_35_gives_slots_and_dcs_in_its_heading():
    known, prepared, like = spell_lists(
        "Typical Sorcerer Spells Known (6/5/3; save DC 13 + spell level): 0—daze; 2nd—web, extended sleep.\n"
        "Typical Cleric Spells Prepared (2/1+1; save DC 12 + spell level): 0—light, virtue; 1st—bane, doom*.\n"
        "Spell-Like Abilities: At will—blur; 1/day—haste. Caster level 8th. The save DCs are Charisma-based."
    )
    assert [(one.uses, one.dc) for one in known.spells] == [(6, 13), (3, 15), (3, 14)]
    assert [(one.uses, one.domain) for one in prepared.spells] == [(1, False), (1, False), (1, False), (1, True)]
    assert (like.level, [one.uses for one in like.spells]) == (8, [None, 1])


def test_slots_begin_at_level_1_for_a_class_with_no_level_0():
    assert [one.uses for one in spells("Assassin Spells Known (3/1; CL 4): 1st—sleep; 2nd—darkness")] == [3, 1]


@pytest.mark.parametrize(
    ("text", "kind", "uses"),
    [
        ("3/day: fireball", "spell-like", [3]),
        ("1st (4/day) - sleep, shield\n0: light", "known", [4, 4, None]),
        ("3rd: fireball x2, 3xhaste", "prepared", [2, 3]),
        ("0: light (2), virtue", "prepared", [2, 1]),
        ("Wizard CL 5\n1 - sleep", "prepared", [1]),
        ("Spells Known\n0 (6/day)—light", "known", [6]),
    ],
)
def test_a_line_shows_its_own_kind(text, kind, uses):
    (found,) = spell_lists(text)
    assert (found.kind, [one.uses for one in found.spells]) == (kind, uses)


@pytest.mark.parametrize(
    ("printed", "name", "metamagic"),
    [
        ("invisibility, greater (DC 15)", "greater invisibility", ()),
        ("summon monster IIID, APG", "summon monster III", ()),
        ("empowered maximized fireballUM", "fireball", ("empowered", "maximized")),
        ("quickened silent image", "silent image", ("quickened",)),
        ("heightened sleep", "heightened sleep", ()),
        ("graisse à incantation rapide", "graisse", ("quickened",)),
        ("incantation rapide d'aide", "aide", ("quickened",)),
        ("éclair en extension d’effet (DD 17)", "éclair", ("empowered",)),
        ("warding touch +2", "warding touch", ()),
    ],
)
def test_a_name_is_bare(printed, name, metamagic):
    assert [(one.name, one.metamagic) for one in spells(f"5th—{printed}")] == [(name, metamagic)]


@pytest.mark.parametrize(
    "line", ["fireball", "1st: sleep (DC 14, shield", "1/century: wish", "Spells Known: 1st-sleep", "1st: bane 2nd-aid"]
)
def test_a_sheet_refuses_a_line_that_cannot_be_read(line):
    with pytest.raises(DataError) as raised:
        Sheet.read({"spells": line}, BUILTIN)
    assert (raised.value.code, raised.value.key) == ("bad-action", "spells")
    assert raised.value.details["found"] in line


def test_lists_have_a_limit():
    with pytest.raises(DataError, match="long-spells"):
        spell_lists("1st: " + "sleep, " * MAX_LENGTH)
