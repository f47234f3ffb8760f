from typing import Any

from meneuse.cli.declare import MODIFIERS, Call, Command, Failing, Refusal, Role, assumed, option, skill
from meneuse.cli.games.runequest import known, options
from meneuse.cli.games.runequest.options import PLACE, check_places
from meneuse.cli.games.runequest.views.rolls import LEVELS_RULING, ROLL_WORDS, level_name, location_name
from meneuse.cli.output import N_, Page, Words, _, _n, capital, damage_text, headed
from meneuse.rules.fight.game import Contender
from meneuse.rules.runequest.contender import wounds_of
from meneuse.rules.runequest.first_aid import FirstAid, first_aid
from meneuse.rules.runequest.location import Body, own_name
from meneuse.rules.runequest.wounds import to_tend

POISON_RULING = assumed(
    N_("Like ordinary healing spells, First Aid and mj scene heal leave a poison's damage."),
    N_("The text says so of the spells alone."),
)

POINTS = assumed(
    N_("First Aid heals 1D3, 2D3 or 1D3+3 by level; a fumble deals 1D3."),
    N_("The text does not give the skill's effect, and nothing else settles it."),
)
WORDS: Words = {**ROLL_WORDS, "first-aid": N_("First Aid"), "healing": N_("healing"), "level": N_("level")}


def show(page: Page, result: FirstAid) -> None:
    text = capital(level_name(result.level))
    if result.level != "failure":
        healed = _n("heals {n} point", "heals {n} points", result.healed)
        points = damage_text(result.damage) if result.level == "fumble" else healed
        text = headed(text, f"{location_name(result.location)}, {points}" if result.location else points)
        page.assume(POINTS)
    page.verdict(text, "good" if result.healed else "bad")
    page.steps()
    if result.healed:
        page.say(_("It stops any bleeding, and the countdown of a mortal wound."))


def _refuse(who: Role[Any] | None, on: Role[Any] | None) -> None:
    """Someone in shock from a limb can still tend their own wound. One whose chest is out of use cannot."""
    if who and who.native.unable:
        chest = any(part.kind == "chest" and part.name in who.summary.disabled for part in who.fighter.body)
        if who.native.unable != "incapacitated" or chest or (on and on.name != who.name):
            raise Refusal("cannot-act", _("{name} is in no state to give First Aid.", name=who.name))


def _check_wound(call: Call, location: str | None) -> None:
    if isinstance(patient := call.derived.get("patient"), Contender):
        place = own_name(patient.fighter.body, location)
        there = [cut for cut in wounds_of(patient.fighter, patient.health) if place in (None, cut[0])]
        if there and not to_tend(there, place):
            message = _(
                "First Aid works once for each wound, and {name} has no other to tend there.", name=patient.name
            )
            raise Refusal("already-tended", message)


def _check_place(call: Call, location: str | None, body: Body | None) -> None:
    check_places([location], body, call.names.get("on"))


COMMAND = Command(
    first_aid,
    show,
    title=N_("First Aid"),
    summary=N_("Tend a wound."),
    details=[
        N_(
            "It is tried once on each wound: the worst that is untended, in the location if one is given. A success "
            "stops the bleeding, and the countdown of a mortal wound. Dice: the skill, then the points."
        )
    ],
    value=N_("the points healed, or below 0 those that a fumble deals."),
    examples=["rq first-aid 45", "rq first-aid 45 --location chest -d 7,2,3"],
    parameters=[
        options.SKILL.filled(who=skill("first-aid")),
        MODIFIERS,
        option("--location --localisation", N_("The wound that is tended."), PLACE, N_("LOCATION")),
    ],
    checks=[_check_place, _check_wound],
    refuses=_refuse,
    from_scene=lambda who, on: {"body": known.body_of(on), "patient": on and on.contender},
    targets=True,
    words=WORDS,
    fails=Failing(test=lambda result: result.level in ("failure", "fumble"), text=N_("the roll fails")),
    odds=["level"],
    rulings=[POINTS, POISON_RULING, LEVELS_RULING],
    keywords="bandage panser secourisme",
    tables=["first-aid", "wounds"],
)
