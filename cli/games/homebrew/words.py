"""The homebrew's test and its weapons, as all its commands read and show them."""

import re
from collections.abc import Iterable, Sequence

from meneuse.cli.declare import DAMAGE, Choice, Vocabulary, assumed
from meneuse.cli.output import N_, Page, Words, _, _n, number, shows, signed, sum_text
from meneuse.cli.reading.vocabulary import Hinted
from meneuse.rules.homebrew.defend import How
from meneuse.rules.homebrew.resolution import Tested
from meneuse.rules.homebrew.weapons import DICE_START, Grip, Weapon, WeaponTable
from meneuse.rules.names import words_of
from meneuse.tables import BUILTIN, Tables

ROLL_WORDS: Words = {
    "die": "",
    "score": N_("score"),
    "total": N_("total"),
    "modifiers": N_("modifiers"),
    "reach": N_("reach"),
}
TEST_RULING = assumed(
    N_("Best of 2D10 + score against 16; a margin for each full 2 above."),
    N_("The text gives the roll for initiative alone, the difficulty for two tests, and no size for a margin."),
)


@shows(Tested)
def _show_test(page: Page, test: Tested) -> None:
    page.row(page.word("total"), sum_text(page, test.total.terms))
    outcome = _("failure")
    if test.margins is not None:
        outcome = _n("success, {n} margin", "success, {n} margins", test.margins)
    page.row(_("difficulty {difficulty}", difficulty=number(test.difficulty)), outcome)


HOW: Vocabulary[How] = Vocabulary(
    {
        "dodge": ("dodge", "esquive", "esquiver"),
        "parry": ("parry", "parade", "parer"),
        "block": ("block", "blocage", "bloquer"),
    }
)

GRIPS: Vocabulary[Grip] = Vocabulary(
    {
        "one-hand": ("one hand", "une main", "one-handed", "à une main", "1 main"),
        "two-hands": ("two hands", "deux mains", "two-handed", "à deux mains", "2 mains", "à 2 mains"),
        "thrown": ("thrown", "lancer", "lancé", "jet"),
    }
)
USUAL_GRIP = assumed(
    N_("Two hands for 1D10, 1D11 and 2D6, javelins thrown, else one hand."),
    N_("The Strength table has a column for each grip, but most weapons are given none."),
)
BARE_GRIP = assumed(
    N_("Bare dice are held in one hand, unless --grip is given."),
    N_("The Strength table has a column for each grip, and dice alone do not tell which."),
)
_FLAIL = Vocabulary({"flail": ("flail", "fléau", "fléaux", "flails")})
_HINTS: dict[tuple[str, ...], str] = {
    tuple(_FLAIL.names["flail"]): N_(
        "The text gives flails no dice: give your own, like 1d8. For their rules, see mj homebrew attack "
        "--whirled and mj homebrew defend --flail."
    )
}


def weapon_names(tables: Tables) -> Vocabulary[str]:
    weapons = tables[WeaponTable].weapons
    return Hinted({key: (arm.en or key, arm.fr or key, *arm.also) for key, arm in weapons.items()}, _HINTS)


def weapon_traits(weapon: Weapon) -> list[str]:
    """What its damage dice do not say."""
    two_handed = weapon.two_handed_damage
    traits = {
        _("{dice} in two hands", dice=two_handed): two_handed,
        _("reach"): weapon.kind == "spear",
        _("vicious"): weapon.vicious,
        _n("{n} round to reload", "{n} rounds to reload", weapon.reload): weapon.reload,
        _("{penalty} if hurried", penalty=signed(-weapon.hurry_penalty)): weapon.hurry_penalty,
        _("penetration {points}", points=weapon.penetration): weapon.penetration,
        _("temporary damage"): weapon.harm == "temporary",
        _("temporary or mixed damage"): weapon.harm == "mixed",
    }
    return [text for text, holds in traits.items() if holds]


def weapon_summary(key: str, tables: Tables) -> str:
    from meneuse.rules.homebrew.damage_die import damage_die

    return ", ".join([str(damage_die(key, tables=tables).dice), *weapon_traits(tables[WeaponTable].weapons[key])])


class _WeaponOrDice(Choice):
    """A weapon's id, or an expression."""

    metavar = N_("WEAPON|DICE")

    def read(self, text: str, tables: Tables) -> object:
        return DAMAGE.read(text, tables) if self._is_dice(text, tables) else super().read(text, tables)

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return DAMAGE.span(words, tables) if self._is_dice(words[0], tables) else super().span(words, tables)

    def remarks(self, text: str) -> Iterable[str]:
        return DAMAGE.remarks(text) if self._is_dice(text, BUILTIN) and re.search("[dD][0-9]", text) else ()

    def _is_dice(self, text: str, tables: Tables) -> bool:
        return bool(re.match(DICE_START, text)) and not self.vocabulary(tables).get(text)


class _Begun(_WeaponOrDice):
    """The same, or else the beginning of a name, for the rule to match with what the fighter has."""

    def read(self, text: str, tables: Tables) -> object:
        whole = self._is_dice(text, tables) or self.vocabulary(tables).get(text)
        return super().read(text, tables) if whole or any(map(_FLAIL.get, words_of(text))) else text

    def span(self, words: Sequence[str], tables: Tables) -> int:
        if self._is_dice(words[0], tables):
            return super().span(words, tables)
        return self.vocabulary(tables).match(words) or 1


WEAPON = _WeaponOrDice(weapon_names, weapon_summary)
WEAPON_BEGUN = _Begun(weapon_names, weapon_summary)
