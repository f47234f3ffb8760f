"""A combat manoeuvre: a d20 and CMB against CMD."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import astuple, replace

from meneuse.rules.d20.attacks.attack import object_damage
from meneuse.rules.d20.attacks.blow import Wrestle
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, Conditions, effort_cost
from meneuse.rules.d20.fighters.matchup import Matchup, line_matchup
from meneuse.rules.d20.rolls import D20, Checked, risk_roll, save_roll
from meneuse.rules.d20.sheets.creature_names import ManeuverKind, Size
from meneuse.rules.d20.sheets.stat_block import NO_STAT_BLOCK, StatBlock
from meneuse.rules.dice import Dice, Expression, Pool
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Aftermath, Boost, become, hurt
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables

Outcome = Literal["success", "failure", "backfire"]
MOVING: tuple[ManeuverKind, ...] = ("bull-rush", "overrun", "trip")

_SIZES = get_args(Size)
_D20 = Pool(1, D20)


class ManeuverTable(Table, frozen=True):
    ID = "pathfinder/maneuver"

    most_sizes_larger: Count
    hold: Signed
    square_margin: Positive
    both_hands_margin: Count
    overrun_margin: Count
    backfire_margin: Positive


class Maneuver(Struct, frozen=True):
    """`cmb` and `cmd` are the final ones. A target that is `too_large` leaves nothing to roll, and no `margin`.

    `conditions` and `vs_conditions` are what each side gains. `damage` is a sunder's past the hardness, if dice were
    given, and `hp_lost` is what the effort costs a disabled attacker. It is `concealed` if a miss chance spoils it.
    """

    outcome: Outcome
    cmb: int
    cmd: int
    margin: int | None
    too_large: bool = False
    squares: int = 0
    both_hands: bool = False
    damage: int | None = None
    conditions: tuple[str, ...] = ()
    vs_conditions: tuple[str, ...] = ()
    hp_lost: int = 0
    concealed: bool = False

    @property
    def value(self) -> Outcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        ours, theirs = (sum(map(become, gained), ()) for gained in (self.conditions, self.vs_conditions))
        return Aftermath(ours + hurt(self.hp_lost), theirs)


@checked
def maneuver(
    dice: Dice,
    kind: ManeuverKind,
    cmb: Signed,
    cmd: Signed,
    *,
    size: Size = "medium",
    vs_size: Size = "medium",
    hold: bool = False,
    pin: bool = False,
    damage: Expression | str | None = None,
    hardness: Count = 0,
    conditions: Conditions = (),
    strength: int = AVERAGE_SCORE,
    dexterity: int = AVERAGE_SCORE,
    vs_conditions: Conditions = (),
    vs_strength: int = AVERAGE_SCORE,
    vs_dexterity: int = AVERAGE_SCORE,
    boosts: Sequence[Boost] = (),
    vs_boosts: Sequence[Boost] = (),
    vs_block: StatBlock = NO_STAT_BLOCK,
    tables: Tables = BUILTIN,
) -> Maneuver:
    """The CMB, the CMD and the scores are the usual ones, before any condition. A `pin` takes a `hold` for granted."""
    if kind not in get_args(ManeuverKind):
        raise RuleError("unknown-maneuver", kind=kind)
    table = tables[ManeuverTable]
    sides = line_matchup(
        tables, conditions, strength, dexterity, vs_conditions, vs_dexterity, boosts, vs_boosts, vs_block, vs_strength
    )
    sides.require("attack")
    hindrances = sides.maneuver_terms(size, kind == "grapple")
    hindrances += [Term("hold", table.hold)] * (kind == "grapple" and (hold or pin))
    ours = Added("cmb", (Term("base", cmb), *hindrances))
    theirs = Added("cmd", (Term("base", cmd), *sides.guard_terms("cmd")))
    unharmed = 0 if kind == "sunder" and damage is not None else None
    failed = Maneuver("failure", ours.total, theirs.total, None, damage=unharmed)
    if kind in MOVING and _SIZES.index(vs_size) - _SIZES.index(size) > table.most_sizes_larger:
        return replace(failed, too_large=True)

    success, margin = _roll(dice, ours, theirs, "helpless" in sides.target_state.conditions)
    failed = replace(failed, margin=margin, hp_lost=effort_cost(sides.attacker_state, tables))
    if not success:
        if kind in ("disarm", "trip") and -margin >= table.backfire_margin:
            return replace(failed, outcome="backfire", conditions=("prone",) * (kind == "trip"))
        return failed
    if not (kind == "grapple" and (hold or pin)) and risk_roll(dice, sides.miss_chance, "miss-chance"):
        return replace(failed, concealed=True)
    made = replace(failed, outcome="success")
    match kind:
        case "bull-rush":
            return replace(made, squares=1 + max(0, margin) // table.square_margin)
        case "disarm":
            return replace(made, both_hands=margin >= table.both_hands_margin)
        case "grapple":
            return replace(made, conditions=("grappled",), vs_conditions=("pinned" if pin else "grappled",))
        case "overrun":
            return replace(made, vs_conditions=("prone",) * (margin >= table.overrun_margin))
        case "sunder":
            return made if damage is None else replace(made, damage=_sundered(dice, damage, hardness, sides))
        case "trip":
            return replace(made, vs_conditions=("prone",))


def overpowers(dice: Dice, sides: Matchup, wrestle: Wrestle) -> bool:
    """A manoeuvre that an ability brings. It never backfires, and its margin does not matter."""
    block, vs_block, kind = sides.attacker.stat_block, sides.target.stat_block, wrestle.kind
    cmb, cmd = block.number("cmb"), vs_block.number("cmd")
    if cmd is None:
        raise RuleError("lacks-key", found=sides.target.name, key="cmd")
    # A printed bonus to grapple holds that of a grab, which is no help to escape.
    printed = None if wrestle.escape else dict(block.cmb_for).get(kind)
    terms = [term for term in wrestle.terms if printed is None or term.source != "grab"]
    terms += [Term("hold", sides.tables[ManeuverTable].hold)] * wrestle.hold
    ours = Added(
        "cmb", (Term("base", (cmb or 0) + (printed or 0)), *sides.maneuver_terms(block.size, kind == "grapple"), *terms)
    )
    if wrestle.escape and block.escape_artist is not None:
        skill = Added.of(
            "escape-artist",
            ("base", block.escape_artist),
            *map(astuple, sides.attacker_state.sources.get("dexterity_skills", ())),
        )
        cmb, ours = 0, skill if cmb is None else max(ours, skill, key=lambda added: added.total)
    theirs = Added("cmd", (Term("base", cmd + dict(vs_block.cmd_against).get(kind, 0)), *sides.guard_terms("cmd")))
    dice.announce("dc", theirs.total)
    if not (said := dice.take_total("maneuver")) and cmb is None:
        raise RuleError("lacks-key", found=sides.attacker.name, key="cmb")
    ours.tell(dice)
    theirs.tell(dice)
    return save_roll(dice, ours.total, theirs.total, "maneuver", sides.attacker.name, said)


def _roll(dice: Dice, ours: Added, theirs: Added, helpless: bool) -> tuple[bool, int]:
    """Whether it succeeds, and its margin. Against someone helpless it counts as a 20."""
    ours.tell(dice)
    theirs.tell(dice)
    if helpless:
        if dice.heard:
            raise RuleError("total-for-the-helpless")
        return True, max(0, D20 + ours.total - theirs.total)
    dice.announce("dc", theirs.total)
    said = dice.take_total("maneuver")
    face = said.natural if said else dice.total(_D20, "maneuver")
    margin = ((said and said.total) or 0 if face is None else face + ours.total) - theirs.total
    success = face == D20 or (face != 1 and margin >= 0)
    dice.note(Checked((ours.total,), theirs.total, success, False, said))
    return success, margin


def _sundered(dice: Dice, damage: Expression | str, hardness: int, sides: Matchup) -> int:
    dealt = object_damage(dice, sides, damage)
    past = Added.of("past-hardness", ("base", dealt), ("hardness", -min(hardness, dealt)))
    past.tell(dice)
    return past.total
