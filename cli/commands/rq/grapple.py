from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import (
    COUNT,
    N_,
    SCORE,
    Call,
    Choice,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    Vocabulary,
    _,
    _n,
    argument,
    capital,
    flag,
    option,
    shows,
)
from meneuse.cli.views.runequest import LOCATIONS, LOCATIONS_RULING
from meneuse.cli.views.runequest_blow import BLOW_ERRORS, BLOW_WORDS, fumble_line
from meneuse.cli.views.runequest_options import Armor, Modifiers, Skill, Vs, VsModifier
from meneuse.rules.runequest.check import succeeded
from meneuse.rules.runequest.grapple import Acting, Defence, Grapple, GrappleTable, Move, Step, grapple

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage

_STEPS: Vocabulary[Step] = Vocabulary(
    {
        "grab": ("grab", "saisir", "saisie", "attraper"),
        "hold": ("hold", "immobiliser", "immobilisation", "immobilize", "immobilise"),
        "throw": ("throw", "projeter", "projection"),
    }
)
_DEFENCES: Vocabulary[Defence] = Vocabulary(
    {"dodge": ("dodge", "esquive"), "weapon": ("weapon", "arme"), "fist": ("fist", "poing", "grapple", "saisie")}
)
_OUTCOMES = {
    "grabbed": N_("grip taken"),
    "immobilized": N_("limb immobilised"),
    "thrown": N_("throw made"),
    "held": N_("grip kept, nothing more"),
    "cancelled": N_("attempt cancelled"),
    "blocked": N_("grab blocked"),
    "dodged": N_("grab dodged"),
    "missed": N_("attack missed"),
    "escaped": N_("grip broken"),
}
_FAILS = Failing(("held", "cancelled", "blocked", "dodged", "missed", "escaped"))

_ANY_DEFENCE = Ruling(
    "assumed",
    N_("A successful defence works, whatever the level of the grab."),
    N_("The text does not compare their levels."),
)
_HOLD_FIRST = Ruling(
    "assumed",
    N_("A wrestler who has just been immobilised cannot throw."),
    N_("The text rolls the hold first, which would otherwise change nothing."),
)


def _record(stage: "Stage", result: Grapple) -> None:
    for move, victim in ((result, stage.subject), (result.vs, stage.actor)):
        if move and move.outcome == "thrown":
            victim.hurt(move.damage, move.location)
            victim.become("prone")


@Command(
    system="runequest",
    title=N_("Grappling"),
    summary=N_("Grab an opponent, then hold or throw them."),
    details=[
        N_(
            "grab: a Grapple attack catches a random location. A dodge avoids it, a parry with Fist or "
            "Grapple blocks it, and a parry with a weapon gives up the weapon arm. After a grab, strike "
            "ranks count DEX alone, without SIZ or weapon length."
        ),
        N_(
            "hold and throw come the next round, and take a new attack, whose failure frees the victim. A "
            "hold then matches STR against STR, and a throw STR+DEX against SIZ+DEX; losing keeps the grip. "
            "Someone thrown rolls DEX×5, or takes 1D6 less armour to a random location."
        ),
        N_(
            "With --vs-step both wrestle, and our dice come first, except that a hold is rolled before a "
            "throw. Two grabs both catch; two holds both work, unless --countering; two throws cancel out."
        ),
    ],
    value=N_(
        "our outcome: grabbed, missed, dodged or blocked; then immobilized, thrown, held (only the "
        "grip), escaped or cancelled."
    ),
    examples=[
        "rq grapple grab 55 --vs 40 --defence weapon",
        "rq grapple hold 55 --str 14 --target-str 12",
        "rq grapple throw 55 --str 14 --dex 12 --target-siz 13 --target-dex 10 --armor 1",
        "rq grapple hold 55 --vs 50 --vs-step hold --str 14 --target-str 12",
    ],
    fails=_FAILS,
    words={**BLOW_WORDS, **_OUTCOMES, "str-dex": N_("STR+DEX"), "landing": N_("DEX to land")},
    odds=["damage"],
    errors={
        **BLOW_ERRORS,
        "unclear-opponent": N_("--vs needs --defence (dodge, weapon or fist) or --vs-step (grab, hold or throw)."),
        "late-defence": N_(
            "Only the first grab is dodged or parried. For an opponent who wrestles back, use --vs-step."
        ),
        "nothing-to-counter": N_("--countering is for two holds: hold, with --vs-step hold."),
    },
    rulings=[
        _ANY_DEFENCE,
        _HOLD_FIRST,
        Ruling(
            "filled",
            N_("A hold's STR against STR is one roll on the resistance table."),
            N_("The text names that table for the throw alone."),
        ),
        LOCATIONS_RULING,
    ],
    headings=["Saisie et Lutte"],
    keywords="wrestle wrestling lutter immobiliser projeter prise",
    tables=[GrappleTable],
    roles=Roles(
        who={"skill": "skill:grapple", "strength": "str", "siz": "siz", "dex": "dex", "own_armor": "armor"},
        on={"vs": "", "target_strength": "str", "target_siz": "siz", "target_dex": "dex", "armor": "armor"},
        record=_record,
    ),
)
def run(
    call: Call,
    step: Annotated[Step, argument(N_("STEP"), Choice(_STEPS), N_("What we try: grab, hold or throw."))],
    skill: Skill,
    modifiers: Modifiers = (),
    vs: Vs = None,
    vs_modifier: VsModifier = None,
    defence: Annotated[
        Defence | None,
        option(
            "--defence --defense",
            Choice(_DEFENCES),
            N_("How --vs meets a grab: dodge, weapon, or fist (Fist or Grapple)."),
        ),
    ] = None,
    vs_step: Annotated[
        Step | None,
        option(
            "--vs-step --etape-adverse",
            Choice(_STEPS),
            N_("What the opponent tries at the same time, with --vs."),
            N_("STEP"),
        ),
    ] = None,
    countering: Annotated[bool, flag("--countering --contrer", N_("The two holds aim to undo each other."))] = False,
    strength: Annotated[int | None, option("--str", SCORE, N_("The attacker's STR."))] = None,
    siz: Annotated[int | None, option("--siz", SCORE, N_("The attacker's SIZ."))] = None,
    dex: Annotated[int | None, option("--dex", SCORE, N_("The attacker's DEX."))] = None,
    target_strength: Annotated[int | None, option("--target-str", SCORE, N_("The target's STR."))] = None,
    target_siz: Annotated[int | None, option("--target-siz", SCORE, N_("The target's SIZ."))] = None,
    target_dex: Annotated[int | None, option("--target-dex", SCORE, N_("The target's DEX."))] = None,
    armor: Armor = 0,
    own_armor: Annotated[
        int, option("--own-armor --notre-armure", COUNT, N_("Our armour points, should we be thrown."))
    ] = 0,
) -> Plan[Grapple]:
    call.needs("vs", "vs_modifier", "defence", "vs_step")
    call.needs("vs_step", "own_armor")
    call.at_most_one("defence", "vs_step")
    return Plan(
        lambda dice: grapple(
            dice,
            step,
            skill,
            sum(modifiers),
            vs=vs,
            vs_modifier=vs_modifier or 0,
            defence=defence,
            vs_step=vs_step,
            countering=countering,
            strength=strength,
            siz=siz,
            dex=dex,
            own_armor=own_armor,
            target_strength=target_strength,
            target_siz=target_siz,
            target_dex=target_dex,
            armor=armor,
            tables=call.tables,
        ),
        show,
    )


def show(page: Page, result: Grapple) -> None:
    text = capital(_describe(page, result))
    if result.vs:
        text = _("{ours}; for the opponent, {theirs}", ours=text, theirs=_describe(page, result.vs))
    page.verdict(text, "neutral" if result.vs else "bad" if _FAILS.holds(result) else "good")
    page.steps()
    moves = [result, result.vs] if result.vs else [result]
    outcomes = {move.outcome for move in moves}
    page.say(
        fumble_line() if any(move.level == "fumble" for move in moves) else "",
        _("The defender rolls on the fumble table.") if result.defence and result.defence.level == "fumble" else "",
        _("The victim of that grip is free; it takes a new grab to catch them.") if "escaped" in outcomes else "",
        _("The two attempts undo each other, and nothing changes.") if outcomes == {"cancelled"} else "",
        _("Next round, a grip allows a hold or a throw, at a strike rank that counts DEX alone.")
        if outcomes & {"grabbed", "held"}
        else "",
    )
    if result.defence and succeeded(result.defence.level) and result.level in ("special", "critical"):
        page.assume(_ANY_DEFENCE)
    if any(move.level is None for move in moves):
        page.assume(_HOLD_FIRST)


def _describe(page: Page, move: Move) -> str:
    parts = [LOCATIONS.name(move.location)] if move.location else []
    if move.weapon_arm:
        parts.append(_("weapon arm"))
    if move.outcome == "thrown":
        parts.append(_n("{n} point of damage", "{n} damage", move.damage))
    name = page.word(move.outcome)
    return _("{name}: {text}", name=name, text=", ".join(parts)) if parts else name


@shows(Acting)
def _show_turn(page: Page, turn: Acting) -> None:
    page.row(_("we try to") if turn.ours else _("they try to"), _STEPS.name(turn.step))
