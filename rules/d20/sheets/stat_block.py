"""What a d20 fighter keeps of its sheet, once its scores have risen or fallen."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.ailments.ailment import Carrying
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.creature_names import Size
from meneuse.rules.d20.sheets.creature_types import ORDINARY, Nature, kinds_of
from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.fight.effects import Boost
from meneuse.rules.names import fold

# The numbers that a line may call by name, and the scores that each holds.
_NUMBERS = {
    "fortitude": ("con",),
    "reflex": ("dex",),
    "will": (),
    "grapple": ("strength",),
    "cmb": ("strength",),
    "cmd": ("strength", "dex"),
    "bab": (),
}
_STORED = {*_NUMBERS, "touch", "flat_footed"}
# Creatures of these sizes make their manoeuvres with Dexterity.
NIMBLE = ("fine", "diminutive", "tiny")
# The type of some damage of which it is only remembered that it overcomes its victim's regeneration.
PAST_REGENERATION = "past-regeneration"
_ALIGNMENTS = {"L": "lawful", "C": "chaotic", "G": "good", "E": "evil"}


class Defences(Struct, frozen=True):
    """`dr` is as the books print it, and `percent` is as in a row of the table of creature types.

    Damage with every type of one set of `past_regeneration` overcomes that trait, which it lacks if this is None.
    `fortification` is its chance to negate a critical hit or a sneak attack. `wards` are the effects that stop damage.
    """

    dr: str = ""
    resist: tuple[tuple[str, int], ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    percent: tuple[tuple[str, int], ...] = ()
    harmed_by_positive: bool = False
    past_regeneration: tuple[frozenset[str], ...] | None = None
    fortification: int = 0
    wards: tuple[Boost, ...] = ()

    def under(self, boosts: Iterable[Boost]) -> "Defences":
        wards = [boost for boost in boosts if boost.magic and (boost.magic.energy or boost.magic.dr)]
        return replace(self, wards=tuple(wards)) if wards else self

    def overcome_by(self, types: Collection[str]) -> bool:
        return PAST_REGENERATION in types or any(way.issubset(types) for way in self.past_regeneration or ())


class StatBlock(Struct, frozen=True, kw_only=True):
    """Its numbers follow its present scores, but its attacks were printed for this `strength` and this `dex`.

    `off_guard` is what its AC loses when it is flat-footed, and `mind` has its Int, Wis and Cha. `worn` are the
    bonuses that its AC holds, by type. `cmb_for` and `cmd_against` are what some manoeuvres add to its usual figures.
    `kinds` are its type, subtypes and alignment. Its traits set the fields that follow `tactics`.
    """

    touch: int | None = None
    off_guard: int | None = None
    numbers: tuple[tuple[str, int], ...] = ()
    size: Size | None = None
    worn: tuple[tuple[str, int], ...] = ()
    cmb_for: tuple[tuple[str, int], ...] = ()
    cmd_against: tuple[tuple[str, int], ...] = ()
    strength: int | None = None
    dex: int | None = None
    melee: str = ""
    ranged: str = ""
    defences: Defences = Defences()
    evasion: bool | str = False
    incorporeal: bool = False
    nature: Nature = ORDINARY
    mind: tuple[int | None, int | None, int | None] = (None, None, None)
    speed: int | str | None = None
    carrying: Carrying = ()
    kinds: tuple[str, ...] = ()
    alignment: str | None = None
    sr: int | None = None
    escape_artist: int | None = None
    actions: tuple[NamedAction, ...] = ()
    spells: str = ""
    active_spells: tuple[str, ...] = ()
    concentration: int | None = None
    feats: tuple[str, ...] = ()
    tactics: tuple[str, ...] = ()
    sneak: str | None = None
    confirm: int = 0
    rakes: tuple[Strike, ...] = ()
    saves_against: tuple[tuple[str, int], ...] = ()
    keeps_dexterity: bool = False
    flanked_from_level: int = 0

    def number(self, key: str) -> int | None:
        return dict(self.numbers).get(key)


NO_STAT_BLOCK = StatBlock()
NO_DEFENCES = Defences()


def shift(combatant: Combatant, sheet: Sheet, score: str) -> int:
    """How far a score's modifier has moved from the sheet's."""
    now, printed = getattr(combatant, score), getattr(sheet, score)
    return 0 if now is None or printed is None else ability_modifier(now) - ability_modifier(printed)


def stat_block_of(combatant: Combatant, sheet: Sheet, nature: Nature) -> StatBlock:
    """A skill stored under the name of one of the sheet's numbers stands in its place."""
    printed = {
        key: number + sum(shift(combatant, sheet, score) for score in scores)
        for key, scores in (_NUMBERS | {"cmb": ("dex",)} if sheet.size in NIMBLE else _NUMBERS).items()
        if (number := getattr(sheet, key)) is not None
    }
    skills, kinds = combatant.named_skills().items(), kinds_of(sheet)
    stored = {key: number for name, number in skills if (key := Sheet.key_for(name)) and key in _STORED}
    touch, flat_footed = stored.pop("touch", None), stored.pop("flat_footed", None)
    if touch is None and sheet.touch is not None:
        touch = sheet.touch + shift(combatant, sheet, "dex")
    return StatBlock(
        touch=touch,
        off_guard=_off_guard(combatant, sheet)
        if flat_footed is None or combatant.ac is None
        else combatant.ac - flat_footed,
        numbers=tuple((printed | stored).items()),
        size=sheet.size if combatant.sheet else None,
        worn=tuple(sheet.ac_bonuses.items()),
        cmb_for=tuple((kind, own - sheet.cmb) for kind, own in sheet.cmb_for.items() if sheet.cmb is not None),
        cmd_against=tuple((kind, own - sheet.cmd) for kind, own in sheet.cmd_against.items() if sheet.cmd is not None),
        strength=sheet.strength,
        dex=sheet.dex,
        melee=sheet.melee or "",
        ranged=sheet.ranged or "",
        defences=Defences(
            sheet.dr or "",
            tuple(sheet.resist.items()),
            tuple([what for what, _, _ in nature.immune]),
            (*sheet.vulnerable, *nature.vulnerable),
            nature.percent,
            nature.harmed_by_positive or "positive" in sheet.vulnerable,
        ),
        evasion=sheet.evasion,
        incorporeal="incorporeal" in kinds,
        nature=nature,
        mind=(sheet.intelligence, sheet.wis, sheet.cha),
        speed=sheet.speed,
        carrying=sheet.carrying(),
        kinds=(*kinds, *(_ALIGNMENTS.get(letter, "neutral") for letter in sheet.alignment or "")),
        alignment=sheet.alignment,
        sr=sheet.sr,
        escape_artist=next((bonus for name, bonus in skills if fold(name) in ("escapeartist", "evasion")), None),
        actions=sheet.named_actions(),
        spells=sheet.spells or "",
        active_spells=tuple(map(fold, sheet.active_spells)),
        concentration=next((bonus for name, bonus in skills if fold(name) == "concentration"), None),
        tactics=sheet.tactics,
    )


def _off_guard(combatant: Combatant, sheet: Sheet) -> int | None:
    ac = combatant.ac if sheet.ac is None else sheet.ac
    if ac is None or sheet.flat_footed is None:
        return None
    if combatant.dex is None or sheet.dex is None:
        return ac - sheet.flat_footed
    return max(
        0, ac - sheet.flat_footed + max(0, ability_modifier(combatant.dex)) - max(0, ability_modifier(sheet.dex))
    )
