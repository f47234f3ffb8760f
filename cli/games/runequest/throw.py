from fractions import Fraction

from meneuse.cli.declare import MODIFIERS, PERCENT, Command, Failing, argument, assumed, flag, option
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS, BLOW_WORDS
from meneuse.cli.games.runequest.views.rolls import FAILED_ROLL, fumble_line, location_name
from meneuse.cli.output import N_, Page, Words, _, capital, damage_text, headed, metres, percent
from meneuse.rules.runequest.check import succeeded
from meneuse.rules.runequest.throw import Throw, ThrowTable, throw

SIZE = assumed(
    N_("An object deals 1D3 for each full 3 SIZ, so a small one nothing."),
    N_("The text has everyday objects do no damage, yet adds dice for their SIZ."),
)
PART_METRE = assumed(
    N_("A metre that is begun counts in full against the chance."),
    N_("The text counts whole metres, yet hinders any throw past 10 m."),
)
WORDS: Words = {**BLOW_WORDS, "too-far": N_("too far"), "distance": N_("distance")}


def show(
    page: Page,
    result: Throw,
    distance: Fraction | int,
    strength: int,
    dex: int | None,
    siz: int,
    unbalanced: bool,
    skill: int | None,
) -> None:
    table = page.tables[ThrowTable]
    text, hit = capital(page.word(result.level)), result.level != "too-far" and succeeded(result.level)
    if hit and (skill is None or result.damage):
        place = [location_name(result.location)] if result.location else []
        text = headed(text, ", ".join([*place, damage_text(result.damage)]))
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
        if hit and not result.location and (result.damage or skill is not None)
        else "",
    )
    if hit and (skill is None or siz):
        page.assume(SIZE)
    if distance > table.accurate_metres and distance % 1:
        page.assume(PART_METRE)


COMMAND = Command(
    throw,
    show,
    title=N_("Thrown objects"),
    summary=N_("Throw an object at a target."),
    details=[
        N_(
            "A balanced, fist-sized object flies 1 m for each point of STR, and an awkward one 1 m for each "
            "full 3 points. It hits on DEX×5, less 3% for each metre past 10, and deals 1D3 for each full 3 "
            "SIZ. Landing the blade or point of a throwing weapon takes that weapon's skill instead."
        ),
        N_("With --on, a location is rolled after the damage, and its armour comes off."),
    ],
    value=N_("critical, special, success, failure, fumble or too-far."),
    examples=[
        "rq throw 14 --str 15 --dex 12",
        "rq throw 4 --str 15 --dex 12 --siz 6 --unbalanced",
        "rq throw 12 --str 15 --skill 55",
    ],
    parameters=[
        argument(N_("DISTANCE"), N_("The distance to the target, in metres.")),
        MODIFIERS,
        option("--str", N_("The attacker's STR."), who=known.STR),
        option("--dex", N_("The attacker's DEX; needed without --skill."), who=known.DEX),
        option("--siz", N_("The object's SIZ.")),
        flag("--unbalanced --desequilibre", N_("The object is ill-balanced or awkward.")),
        option("--skill --competence", N_("A throwing weapon's skill, in place of DEX×5."), PERCENT),
    ],
    targets=True,
    from_scene=known.fighters,
    acts=True,
    natural_skills=True,
    words=WORDS,
    fails=Failing((*FAILED_ROLL.values, "too-far")),
    odds=["damage"],
    errors=BLOW_ERRORS,
    rulings=[SIZE, PART_METRE],
    headings=["Objets Lancés"],
    keywords="jeter rock pierre improvised improvisé javelin javelot",
    tables=["throw"],
)
