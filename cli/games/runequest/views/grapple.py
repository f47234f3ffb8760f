from meneuse.cli.declare import Failing, Vocabulary, assumed
from meneuse.cli.games.runequest.views.blows import BLOW_WORDS, defender_fumble_line, fumble_line
from meneuse.cli.games.runequest.views.rolls import location_name
from meneuse.cli.output import N_, Page, Words, _, capital, damage_text, headed, shows
from meneuse.rules.runequest.check import succeeded
from meneuse.rules.runequest.grapple import Acting, Grapple, Move, Step

STEPS: Vocabulary[Step] = Vocabulary(
    {
        "grab": ("grab", "saisir", "saisie", "attraper"),
        "hold": ("hold", "immobiliser", "immobilisation", "immobilize", "immobilise"),
        "throw": ("throw", "projeter", "projection"),
    }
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
FAILS = Failing(("held", "cancelled", "blocked", "dodged", "missed", "escaped"))
ANY_DEFENCE = assumed(
    N_("A successful defence works, whatever the level of the grab."), N_("The text does not compare their levels.")
)
HOLD_FIRST = assumed(
    N_("A wrestler who has just been immobilised cannot throw."),
    N_("The text rolls the hold first, which would otherwise change nothing."),
)
WORDS: Words = {**BLOW_WORDS, **_OUTCOMES, "str-dex": N_("STR+DEX"), "landing": N_("DEX to land")}


def show(page: Page, result: Grapple) -> None:
    text = capital(_describe(page, result))
    if result.vs:
        text = _("{ours}; for the opponent, {theirs}", ours=text, theirs=_describe(page, result.vs))
    page.verdict(text, "neutral" if result.vs else "bad" if FAILS.holds(result) else "good")
    page.steps()
    moves = [result, result.vs] if result.vs else [result]
    outcomes = {move.outcome for move in moves}
    page.say(
        fumble_line() if any(move.level == "fumble" for move in moves) else "",
        defender_fumble_line() if result.defence and result.defence.level == "fumble" else "",
        _("The victim of that grip is free; it takes a new grab to catch them.") if "escaped" in outcomes else "",
        _("The two attempts undo each other, and nothing changes.") if outcomes == {"cancelled"} else "",
        _("Next round, a grip allows a hold or a throw, at a strike rank that counts DEX alone.")
        if outcomes & {"grabbed", "held"}
        else "",
    )
    if result.defence and succeeded(result.defence.level) and result.level in ("special", "critical"):
        page.assume(ANY_DEFENCE)
    if any(move.level is None for move in moves):
        page.assume(HOLD_FIRST)


def _describe(page: Page, move: Move) -> str:
    parts = [location_name(move.location)] if move.location else []
    if move.weapon_arm:
        parts.append(_("weapon arm"))
    if move.outcome == "thrown":
        parts.append(damage_text(move.damage))
    name = page.word(move.outcome)
    return headed(name, ", ".join(parts)) if parts else name


@shows(Acting)
def _show_turn(page: Page, turn: Acting) -> None:
    page.row(_("we try to") if turn.ours else _("they try to"), STEPS.name(turn.step))
