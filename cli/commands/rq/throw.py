from fractions import Fraction
from typing import Annotated

from meneuse.cli.kit import (
    COUNT,
    METRES,
    N_,
    SCORE,
    SKILL,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    _,
    _n,
    argument,
    capital,
    flag,
    metres,
    option,
    percent,
)
from meneuse.cli.views.runequest import FAILED_ROLL
from meneuse.cli.views.runequest_blow import BLOW_ERRORS, BLOW_WORDS, fumble_line
from meneuse.cli.views.runequest_options import Modifiers
from meneuse.rules.runequest.check import succeeded
from meneuse.rules.runequest.throw import Throw, ThrowTable, throw

_SIZE = Ruling(
    "assumed",
    N_("An object deals 1D3 for each full 3 SIZ, so a small one nothing."),
    N_("The text has everyday objects do no damage, yet adds dice for their SIZ."),
)
_PART_METRE = Ruling(
    "assumed",
    N_("A metre that is begun counts in full against the chance."),
    N_("The text counts whole metres, yet hinders any throw past 10 m."),
)


@Command(
    system="runequest",
    title=N_("Thrown objects"),
    summary=N_("Throw an object at a target."),
    details=[
        N_(
            "A balanced, fist-sized object flies 1 m for each point of STR, and an awkward one 1 m for each "
            "full 3 points. It hits on DEX×5, less 3% for each metre past 10, and deals 1D3 for each full 3 "
            "SIZ. Landing the blade or point of a throwing weapon takes that weapon's skill instead."
        )
    ],
    value=N_("critical, special, success, failure, fumble or too-far."),
    examples=[
        "rq throw 14 --str 15 --dex 12",
        "rq throw 4 --str 15 --dex 12 --siz 6 --unbalanced",
        "rq throw 12 --str 15 --skill 55",
    ],
    fails=Failing((*FAILED_ROLL.values, "too-far")),
    words={**BLOW_WORDS, "too-far": N_("too far"), "distance": N_("distance")},
    odds=["damage"],
    errors=BLOW_ERRORS,
    rulings=[_SIZE, _PART_METRE],
    headings=["Objets Lancés"],
    keywords="jeter rock pierre improvised improvisé javelin javelot",
    tables=[ThrowTable],
    roles=Roles(
        who={"strength": "str", "dex": "dex"}, on={}, record=lambda stage, result: stage.subject.hurt(result.damage)
    ),
)
def run(
    call: Call,
    distance: Annotated[Fraction, argument(N_("DISTANCE"), METRES, N_("The distance to the target, in metres."))],
    modifiers: Modifiers = (),
    *,
    strength: Annotated[int, option("--str", SCORE, N_("The attacker's STR."))],
    dex: Annotated[int | None, option("--dex", SCORE, N_("The attacker's DEX; needed without --skill."))] = None,
    object_siz: Annotated[int, option("--siz", COUNT, N_("The object's SIZ."))] = 0,
    unbalanced: Annotated[
        bool, flag("--unbalanced --desequilibre", N_("The object is ill-balanced or awkward."))
    ] = False,
    skill: Annotated[
        int | None, option("--skill --competence", SKILL, N_("A throwing weapon's skill, in place of DEX×5."))
    ] = None,
) -> Plan[Throw]:
    table = call.tables[ThrowTable]

    def show(page: Page, result: Throw) -> None:
        text, hit = capital(page.word(result.level)), result.level != "too-far" and succeeded(result.level)
        if hit and (skill is None or result.damage):
            text = _("{name}: {text}", name=text, text=_n("{n} point of damage", "{n} damage", result.damage))
        page.verdict(text, "good" if hit else "bad")
        per_metre = table.str_per_metre["unbalanced" if unbalanced else "balanced"]
        source = " ".join([page.word("str"), str(strength), *(["÷", str(per_metre)] if per_metre > 1 else [])])
        page.row(_("range"), f"{source} → {metres(result.range)}")
        if result.level == "too-far":
            page.extend(_("short of {distance}", distance=metres(distance)))
            return
        if dex and skill is None:
            page.row(f"{page.word('dex')} {dex} × {table.dex_multiplier}", percent(dex * table.dex_multiplier))
        page.steps()
        page.say(
            fumble_line() if result.level == "fumble" else "",
            _("Roll the weapon's own damage too.") if hit and skill is not None else "",
            _("mj rq location says where it lands; armour is not yet counted.")
            if hit and (result.damage or skill is not None)
            else "",
        )
        if hit and (skill is None or object_siz):
            page.assume(_SIZE)
        if distance > table.accurate_metres and distance % 1:
            page.assume(_PART_METRE)

    return Plan(
        lambda dice: throw(
            dice,
            distance,
            strength=strength,
            dex=dex,
            siz=object_siz,
            unbalanced=unbalanced,
            skill=skill,
            modifier=sum(modifiers),
            tables=call.tables,
        ),
        show,
    )
