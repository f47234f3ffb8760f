"""`pf maneuver`, and the same command for each of its kinds."""

from contextlib import suppress
from functools import partial
from typing import Any

from meneuse.cli.declare import (
    DAMAGE,
    SCORE,
    Call,
    Choice,
    Command,
    Failing,
    Known,
    Refusal,
    Role,
    Vocabulary,
    argument,
    filled,
    flag,
    needs,
    option,
)
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import lacking
from meneuse.cli.games.d20 import attack, known, options
from meneuse.cli.games.d20.options import show_sizes
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.condition_names import PUBLISHED, naming_condition
from meneuse.cli.games.d20.views.defences import DAMAGE_WORDS
from meneuse.cli.games.d20.views.rolls import effort_text, show_steps
from meneuse.cli.output import N_, Page, Words, _, _n, capital, headed
from meneuse.rules.d20.conditions.condition import Conditions
from meneuse.rules.d20.fighters.matchup import line_matchup
from meneuse.rules.d20.rolls import Checked
from meneuse.rules.d20.sheets.creature_names import MANEUVERS, ManeuverKind, Size
from meneuse.rules.pathfinder.maneuver import Maneuver, ManeuverTable, maneuver
from meneuse.tables import Tables

KINDS: Vocabulary[ManeuverKind] = Vocabulary(
    {kind: (kind.replace("-", " "), *names) for kind, names in MANEUVERS.items()}
)
WORDS: Words = {
    "success": N_("success"),
    "failure": N_("failure"),
    "backfire": N_("it backfires"),
    **DAMAGE_WORDS,
    "miss-chance": N_("miss chance"),
    "maneuver": N_("manoeuvre"),
    "cmb": N_("CMB"),
    "cmd": N_("CMD"),
    "hold": N_("hold kept"),
    "squares": N_("squares"),
    "hardness": N_("hardness"),
    "past-hardness": N_("past hardness"),
}
_BACKFIRES = {"disarm": N_("the attacker's own weapon drops"), "trip": N_("the attacker is prone")}


def show(page: Page, result: Maneuver, kind: ManeuverKind, size: Size, vs_size: Size, call: Call) -> None:
    if result.too_large:
        show_sizes(page, size, vs_size, page.tables[ManeuverTable].most_sizes_larger)
        return
    verdict, held = capital(page.word(result.outcome)), "hold" in call.given or "pin" in call.given
    if result.outcome != "failure":
        verdict = headed(verdict, _(_BACKFIRES[kind]) if result.outcome == "backfire" else _gain(result, kind))
    if result.concealed:
        verdict = headed(verdict, page.word("miss-chance"))
    page.verdict(verdict, "good" if result.outcome == "success" else "bad")
    show_steps(page)
    if not any(isinstance(entry, Checked) for entry in page.record):
        page.say(_("A helpless target cannot resist: it counts as a 20."))
    page.say(
        _("Roll the damage, less the object's hardness.")
        if kind == "sunder" and result.outcome == "success" and result.damage is None
        else "",
        _("No hardness was taken off: give --hardness.") if result.damage and "hardness" not in call.given else "",
        _("The hold is lost: clear what it put on both sides.") if held and result.outcome == "failure" else "",
        "" if held else _("Without the Improved feat, it provokes an attack of opportunity."),
        effort_text(result.hp_lost),
    )


def _gain(result: Maneuver, kind: ManeuverKind) -> str:
    match kind:
        case "bull-rush":
            return _n("pushed back {n} square", "pushed back up to {n} squares", result.squares)
        case "disarm":
            return _("what is in both hands drops") if result.both_hands else _("one item drops")
        case "grapple":
            return _("the target is pinned") if "pinned" in result.vs_conditions else _("both are grappled")
        case "overrun":
            return _("it passes, and the target is prone") if result.vs_conditions else _("it passes")
        case "sunder" if result.damage is None:
            return _("object struck")
        case "sunder":
            return _n("{n} point of damage to the object", "{n} damage to the object", result.damage or 0)
        case "trip":
            return _("the target is prone")


_KIND = Choice(KINDS)
_OWN = {
    "grapple": [
        flag("--hold --prise", N_("It already has a hold on the target, and keeps it: +5.")),
        flag("--pin --immobiliser", N_("It has a hold, and pins the target.")),
    ],
    "sunder": [
        option("--damage --degats", N_("The attacker's damage, rolled on a hit."), DAMAGE),
        option("--hardness --solidite", N_("The object's hardness.")),
    ],
}


def _kind(kind: ManeuverKind | None, one: Role[Any]) -> str:
    """A kind that is none is refused later."""
    with suppress(Refusal):
        return kind or str(_KIND.read(" ".join(one.typed.get("kind", ())), one.tables))
    return ""


def _number(key: str, besides: str, kind: ManeuverKind | None) -> Known[Any]:
    """With what the sheet has in brackets for that manoeuvre."""

    def read(one: Role[Any]) -> int | None:
        usual: int | None = one.fighter.stat_block.number(key)
        return (
            None
            if usual is None
            else usual + int(dict(getattr(one.fighter.stat_block, besides)).get(_kind(kind, one), 0))
        )

    return Known(read, f"--skill {key}=N", usual=True)


def _check(call: Call, kind: ManeuverKind, conditions: Conditions, strength: int, tables: Tables) -> None:
    for owner, own in _OWN.items():
        if owner != kind and (idle := [one for one in own if one.name in call.given]):
            raise lacking(idle[0].label, f"mj pf {owner}")
    with naming_condition("cannot-attack", attack.CANNOT_ATTACK, tables):
        line_matchup(tables, conditions, strength).require("attack")


def command(kind: ManeuverKind | None, **texts: Any) -> Command:
    """With no `kind`, it is the first argument."""
    rule: Any = maneuver
    if kind:
        rule = partial(maneuver, kind=kind)
        rule.__annotations__ = maneuver.__annotations__
    own = Command(
        rule,
        show,
        value=N_("success, failure or backfire."),
        parameters=[
            *([] if kind else [argument(N_("KIND"), N_("Which manoeuvre."), _KIND)]),
            argument(N_("CMB"), N_("The attacker's usual CMB."), who=_number("cmb", "cmb_for", kind)),
            option("--cmd --dmd", N_("The target's usual CMD."), on=_number("cmd", "cmd_against", kind)),
            options.OWN_SIZE,
            options.VS_SIZE,
            *(one for owner, own in _OWN.items() if kind in (None, owner) for one in own),
            options.WHILE,
            attack.STRENGTH,
            options.DEXTERITY,
            options.VS_WHILE,
            option(
                "--vs-str --contre-for", N_("The target's usual Strength score; 10 unless given."), SCORE, on=known.STR
            ),
            attack.VS_DEXTERITY,
        ],
        checks=[_check, *[needs("damage", "hardness")] * (kind in (None, "sunder"))],
        from_scene=known.sides,
        refuses=lambda who, on: known.refuse_the_immune(_kind(kind, who or on), on, who),
        acts=True,
        words=WORDS,
        fails=Failing(("failure", "backfire")),
        odds={None: ["squares", "damage"], "bull-rush": ["squares"], "sunder": ["damage"]}.get(kind, []),
        errors={
            "total-for-the-helpless": N_(
                "Against someone helpless nothing is rolled: leave --total out, and give the CMB."
            )
        },
        **texts,
    )
    return with_total(own, "cmb")


COMMAND = command(
    None,
    title=N_("Combat manoeuvres"),
    summary=N_("Try a combat manoeuvre: a d20 and CMB against CMD."),
    details=[
        N_(
            "Give the usual CMB and CMD: the conditions change them. Each kind is also a command of its own, with the "
            "same options. Dice: the d20, then a sunder's damage."
        )
    ],
    examples=[
        "pf maneuver trip 6 --cmd 18",
        "pf maneuver grapple 9 --cmd 17 --hold --pin -d 8",
        "pf maneuver disarm 6 --cmd 18 --vs-while stunned --odds",
    ],
    rulings=[
        filled(
            N_(
                "A natural 1 fails a manoeuvre and a 20 succeeds. A stunned target gives +4. Against a helpless one "
                "nothing is rolled: it succeeds, with the margin of a 20."
            ),
            PUBLISHED,
        ),
        filled(
            N_(
                "A bull rush pushes one square, and one more for each full 5 of margin. A margin of 5 floors someone "
                "overrun, and one of 10 disarms both hands. A disarm or a trip that fails by 10 backfires."
            ),
            PUBLISHED,
        ),
        filled(
            N_("A bull rush, an overrun or a trip fails, with no roll, against someone more than one size larger."),
            PUBLISHED,
        ),
        filled(N_("A grapple leaves both sides grappled. Keeping a hold gives +5, and so does a pin."), PUBLISHED),
        filled(
            N_(
                "An effect on attacks counts in CMB. Any penalty to AC counts in CMD, but a bonus only if its type "
                "is circumstance, deflection, dodge, insight, luck, morale, profane or sacred."
            ),
            PUBLISHED,
        ),
    ],
    keywords="manoeuvre cmb bmo cmd dmd",
    tables=["maneuver", "guard"],
)

# Each kind's summary, and the end of its second example.
_EACH: dict[ManeuverKind, tuple[str, str]] = {
    "bull-rush": (N_("Push an opponent back."), "-d 17"),
    "disarm": (N_("Make an opponent drop an item."), "--odds"),
    "grapple": (N_("Seize, hold or pin an opponent."), "--hold --pin -d 8"),
    "overrun": (N_("Pass through an opponent's space."), "--vs-size large -d 17"),
    "sunder": (N_("Damage what an opponent holds."), "--damage 2d6+6 --hardness 10 -d 15,4,5"),
    "trip": (N_("Knock an opponent prone."), "--while shaken -d 14"),
}


def command_for(node: Node) -> Command:
    kind = next(kind for kind in _EACH if kind == node.entry.name)
    summary, more = _EACH[kind]
    return command(kind, summary=summary, examples=[f"pf {kind} 6 --cmd 18", f"pf {kind} 6 --cmd 18 {more}"])
