from meneuse.cli.declare import Call, Vocabulary
from meneuse.cli.games.pathfinder.views.rolls import DAMAGE_WORDS, effort_text, show_steps
from meneuse.cli.games.pathfinder.views.sizes import show_sizes
from meneuse.cli.output import N_, Page, Words, _, _n, capital, headed
from meneuse.rules.dice import Roll
from meneuse.rules.pathfinder.creatures import MANEUVERS
from meneuse.rules.pathfinder.maneuver import Maneuver, ManeuverKind, ManeuverTable
from meneuse.rules.pathfinder.sheet import Size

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
    if not any(isinstance(entry, Roll) and entry.purpose == "maneuver" for entry in page.record):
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
