"""`rq fumble`, and the lines that a fumble or a special hit leaves to type."""

from collections.abc import Iterator, Sequence
from typing import cast

from msgspec.structs import replace

from meneuse.cli.declare import Call, Command, assumed, filled, flag
from meneuse.cli.errors import lacking
from meneuse.cli.games.runequest import options
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS, CRITICAL_RULING
from meneuse.cli.games.runequest.views.rolls import LOCATIONS_RULING, ROLL_WORDS, location_name
from meneuse.cli.games.runequest.views.setbacks import SETBACKS
from meneuse.cli.output import N_, Page, Words, _, _n, capital, duration, either, headed, listed, metres, percent, typed
from meneuse.rules.dice import Roll
from meneuse.rules.duration import Duration
from meneuse.rules.names import kebab
from meneuse.rules.runequest.contender import Contender
from meneuse.rules.runequest.exchange import Exchange
from meneuse.rules.runequest.fumble import Fumble, Held, Mishap, fumble
from meneuse.rules.runequest.specials import Special

_ROWS = {
    "lose-parry": N_("parry lost"),
    "lose-attack": N_("attack lost"),
    "lose-attack-and-parry": N_("attack and parry lost"),
    "lose-attack-parry-and-dodge": N_("attack, parry and dodge lost"),
    "lose-attacks": N_("attacks lost"),
    "lose-attacks-and-parries": N_("attacks and parries lost"),
    "lose-shield": N_("shield lost"),
    "lose-shield-and-attack": N_("shield and attack lost"),
    "lose-armor": N_("armour lost"),
    "lose-armor-attack-and-parry": N_("armour, attack and parry lost"),
    "fall": N_("a fall"),
    "limp": N_("a limp"),
    "fall-and-limp": N_("a fall and a limp"),
    "hampered": N_("hampered"),
    "badly-hampered": N_("badly hampered"),
    "unable-to-fight": N_("unable to fight"),
    "wide-open": N_("wide open"),
    "weapon-dropped": N_("weapon dropped"),
    "weapon-flies": N_("weapon sent flying"),
    "weapon-breaks": N_("weapon broken"),
    "hit-ally": N_("ally hit"),
    "hit-ally-greatest": N_("ally hit hard"),
    "hit-ally-critical": N_("critical on an ally"),
    "hit-self": N_("hit on oneself"),
    "hit-self-greatest": N_("hard hit on oneself"),
    "hit-self-critical": N_("critical on oneself"),
    "laid-open": N_("laid open"),
    "laid-open-greatest": N_("laid open to a hard blow"),
    "laid-open-critical": N_("laid open to a critical"),
    "two-more": N_("double mishap"),
    "three-more": N_("triple mishap"),
}
ACTIONS = {"attack": N_("to attack"), "parry": N_("to parry"), "dodge": N_("to dodge")}
_HITS = {"ally": N_("hits the nearest ally"), "self": N_("takes its own blow")}
_HARMS = {"rolled": N_("rolled damage"), "greatest": N_("greatest damage"), "critical": N_("critical damage")}
WORDS: Words = {
    **ROLL_WORDS,
    **_ROWS,
    "count": N_("how many are lost"),
    "rounds": N_("how many rounds"),
    "slowed": N_("rounds at half movement"),
    "metres": N_("metres"),
}
ERRORS = {
    "endless-fumble": N_(
        "A fumble is limited to {limit} results, and runequest/fumble asks for more. Lower its “more”, or give "
        "those rows fewer faces."
    )
}

_NOT_SAID = N_("The table does not say.")
NEXT = assumed(N_("Each lost attack, parry or dodge lapses after a round, if unused."), _NOT_SAID)
ROUNDS = assumed(N_("A fumble's rounds count from the end of the present turn."), _NOT_SAID)
PENALTY = assumed(N_("A fumble's penalty is on every skill, and only the worst counts."), _NOT_SAID)
OPENING = assumed(N_("Enemies have that bonus for one round, against the fumbler alone."), _NOT_SAID)
WEAPON = assumed(N_("The weapon is the one that fumbled, or else the first usable."), _NOT_SAID)
NATURAL = assumed(N_("A natural weapon is never dropped or broken by a fumble."), _NOT_SAID)
SHIELD = assumed(N_("Whoever holds no weapon named as a shield loses none."), _NOT_SAID)
ARMOR = assumed(N_("The location loses all the armour of its sheet, even a hide."), _NOT_SAID)
LAID_OPEN = assumed(N_("A fumbled defence lets in the blow that it met, at that grade or better."), _NOT_SAID)
RULINGS = (
    filled(
        N_("A fumbled attack, parry or dodge is followed by a d100 on the fumble table, and by the dice of its row."),
        N_("The text sends you to this table without printing it. Compare it with your book."),
    ),
    NEXT, ROUNDS, PENALTY, OPENING, WEAPON, NATURAL, SHIELD, ARMOR, LAID_OPEN,
)  # fmt: skip


def show(page: Page, result: Fumble, fumbler: Contender | None, weapon: str | None, call: Call) -> None:
    rows = [mishap.row for mishap in result.results if not mishap.more]
    page.verdict(capital(_("; ").join(map(page.word, rows))), "bad")
    for mishap in result.results:
        page.row("d100", headed(_face(mishap), _told(page, mishap, result, fumbler)))
    _tell_if_laid_open(page, result, page.record)
    _follow_up(page, result, fumbler, call, chosen=weapon is not None)


def show_owed(page: Page, result: Fumble, fumbler: Contender, record: Sequence[object], call: Call) -> None:
    """Once a scene has made the roll."""
    in_scene = replace(call, shared=replace(call.shared, apply=True), names={"who": fumbler.name})
    show_briefly(page, result, fumbler, in_scene, chosen=True)
    _tell_if_laid_open(page, result, record)


def _tell_if_laid_open(page: Page, result: Fumble, record: Sequence[object]) -> None:
    if any(mishap.laid_open for mishap in result.results):
        faces = ",".join(str(face) for roll in record if isinstance(roll, Roll) for face in roll.faces)
        page.say(_("To settle that blow, undo the attack and type it again, with {faces} after its dice.", faces=faces))


def show_briefly(page: Page, result: Fumble, fumbler: Contender, call: Call, chosen: bool) -> None:
    """Under an exchange."""
    if result.line:
        page.row(_("roll owed"), headed(fumbler.name, _("fumble table")))
        page.verbatim("" if call.may.ask else f"  {result.line}")
    for mishap in result.results:
        page.row(_("fumble"), headed(f"{fumbler.name}, {_face(mishap)}", _told(page, mishap, result, fumbler)))
    _follow_up(page, result, fumbler, call, chosen)


def _face(mishap: Mishap) -> str:
    return f"{mishap.roll % 100:02}"


def _told(page: Page, mishap: Mishap, fumble: Fumble, fumbler: Contender | None) -> str:
    """From what the row does, which a house rule may have changed."""
    known = bool(fumbler and fumbler.fighter.weapons)
    parts = []
    if mishap.shield:
        lost = _("loses {weapon}", weapon=fumble.shield.name if fumble.shield else _("its shield"))
        parts.append(_("has no shield to lose") if known and not fumble.shield else lost)
    if mishap.location:
        parts.append(_("loses the armour of one location ({place})", place=location_name(mishap.location)))
    if mishap.loses:
        parts.append(_loses(mishap.loses, 1 if mishap.count is None else mishap.count))
    if lasting := listed(_lasting(mishap)):
        parts.append(lasting if mishap.rounds is None else _for(lasting, mishap.rounds))
    if mishap.slowed is not None:
        parts.append(_for(_("moves at half speed"), mishap.slowed))
    if mishap.opening:
        parts.append(_("enemies add {bonus} to their next attack", bonus=percent(mishap.opening)))
    if mishap.weapon:
        parts.append(
            _("has no weapon in hand to lose") if known and not fumble.weapon else _lets(mishap, fumble.weapon)
        )
    if mishap.hits:
        harm = _(_HARMS[mishap.damage or "rolled"])
        parts.append(f"{_(_HITS[mishap.hits])}, {harm}" + (f" ({mishap.blow})" if mishap.blow else ""))
    if mishap.laid_open:
        parts.append(_("the blow lands with no roll, {harm}", harm=_(_HARMS[mishap.damage or "rolled"])))
        page.assume(LAID_OPEN)
    if mishap.more:
        parts.append(_n("{n} more result", "{n} more results", mishap.more))
    return _("; ").join(parts) or page.word(mishap.row)


def _loses(actions: Sequence[str], count: int) -> str:
    lost = {
        "attack": _n("its next attack", "its next {n} attacks", count),
        "parry": _n("its next parry", "its next {n} parries", count),
        "dodge": _n("its next dodge", "its next {n} dodges", count),
    }
    return _("loses {what}", what=listed(lost[action] for action in actions)) if count else _("loses nothing")


def _lasting(mishap: Mishap) -> Iterator[str]:
    if mishap.prone:
        yield _("is on the ground")
    if mishap.penalty:
        yield _("is at −{penalty}", penalty=percent(mishap.penalty))
    if mishap.bars:
        yield _("is unable {actions}", actions=either(_(ACTIONS[action]) for action in mishap.bars))


def _for(text: str, rounds: int) -> str:
    return _("{what} for {time}", what=text, time=duration(Duration(rounds)))


def _lets(mishap: Mishap, held: Held | None) -> str:
    weapon = held.name if held else _("its weapon")
    if held and held.natural:
        return _("keeps {weapon}, a natural weapon", weapon=weapon)
    if mishap.weapon == "broken":
        return _("breaks {weapon}", weapon=weapon)
    parts = [_("drops {weapon}", weapon=weapon)]
    parts += [_("which flies {distance}", distance=metres(mishap.metres))] if mishap.metres else []
    parts += [_("and needs {time} to get it back", time=duration(Duration(mishap.rounds)))] if mishap.rounds else []
    return ", ".join(parts)


def _follow_up(page: Page, fumble: Fumble, fumbler: Contender | None, call: Call, chosen: bool) -> None:
    for mishap in fumble.results:
        if mishap.hits:
            _show_hit(page, mishap, fumble, call)
        if fumbler and fumbler.fighter.weapons:
            _assume_arms(page, mishap, fumble, chosen or len(fumbler.fighter.weapons) == 1)
        elif fumbler and call.shared.apply and (mishap.weapon or mishap.shield):
            page.note(_("The scene knows no weapon of {name}, so that loss is not recorded.", name=fumbler.name))
        if fumbler and call.shared.apply:
            _tell_what_is_held(page, mishap, fumble, call)


def _show_hit(page: Page, mishap: Mishap, fumble: Fumble, call: Call) -> None:
    page.say(_("That hit is not recorded. Deal it with:") if call.shared.apply else _("Deal that hit with:"))
    page.verbatim(f"  {hit_line(call, fumble, mishap)}")
    if mishap.damage == "critical":
        page.assume(CRITICAL_RULING)
        return
    if not mishap.blow:
        page.note(_("That damage is the weapon's, with the damage bonus."))
    if not is_in_scene(call):
        page.note(_("Take the armour of the location off that damage."))


def _assume_arms(page: Page, mishap: Mishap, fumble: Fumble, chosen: bool) -> None:
    if mishap.shield and not fumble.shield:
        page.assume(SHIELD)
    if mishap.weapon and fumble.weapon and fumble.weapon.natural:
        page.assume(NATURAL)
    if (mishap.weapon or mishap.hits) and not chosen:
        page.assume(WEAPON)


def _tell_what_is_held(page: Page, mishap: Mishap, fumble: Fumble, call: Call) -> None:
    for ruling, applies in (
        (NEXT, mishap.loses), (ROUNDS, mishap.rounds or mishap.slowed), (PENALTY, mishap.penalty),
        (OPENING, mishap.opening), (ARMOR, mishap.armor),
    ):  # fmt: skip
        if applies:
            page.assume(ruling)
    flown = mishap.weapon == "dropped" and mishap.rounds is None and fumble.weapon and not fumble.weapon.natural
    lost = {"dropped": flown, "shield": mishap.shield and fumble.shield, "armor": mishap.armor}
    for name in filter(lost.get, lost):
        page.note(_("Once it is back: {line}", line=clearing_line(call, fumble, name)))


def with_owed_lines(result: Exchange, call: Call) -> Exchange:
    if result.special and result.special.outcome == "owed":
        result = replace(result, special=replace(result.special, line=_special_line(call, result, result.special)))
    fumbles = (replace(one, line=_owed_line(call, one)) if one.owed else one for one in result.fumbles)
    return replace(result, fumbles=tuple(fumbles))


def hit_line(call: Call, fumble: Fumble, mishap: Mishap) -> str:
    """A sure attack, given the face of its level, rolls the location and counts its armour."""
    if mishap.blow:
        damage, face = [mishap.blow, *["--armor", "0"] * (mishap.damage == "critical")], 50
    elif mishap.damage == "critical":
        damage, face = [_("DICE"), "--bonus", _("DICE"), "--kind", _("KIND")], 1
    else:
        damage, face = ["N" if mishap.damage == "greatest" else _("DICE")], 50
    victim = _named("--on", fumble.who if fumble.who and mishap.hits == "self" else _("ALLY"))
    return _line(call, ["attack", "100", "--damage", *damage, "-d", f"{face},..."], victim)


def clearing_line(call: Call, fumble: Fumble, setback: str) -> str:
    path = ["--scene", call.shared.scene] if call.shared.scene else []
    return " ".join(map(typed, ["mj", "scene", "clear", fumble.who or "", kebab(SETBACKS.name(setback)), *path]))


def is_in_scene(call: Call) -> bool:
    """Fighters taken from their sheets are not, so another line cannot name them."""
    return bool(call.names and call.scene_file)


def _owed_line(call: Call, fumble: Fumble) -> str:
    words = ["fumble", *["--defence"] * fumble.defence, *_given(fumble.faces)]
    weapon = _named("--with", fumble.weapon.name) if fumble.weapon else []
    return _line(call, words, [*_named("--who", fumble.who or ""), *weapon])


def _special_line(call: Call, result: Exchange, special: Special) -> str:
    faces = _given(special.faces)
    attacker, defender = (cast("Contender", call.derived[role]).fighter for role in ("attacker", "defender"))
    if special.kind == "slash":
        own = [str(result.damage), *["--con", str(defender.con)] * (not is_in_scene(call))]
        return _line(call, ["slash", *own, *faces], _named("--who", result.defender))
    own = [str(attacker.weapons[result.weapon_slot].skill)] * (not is_in_scene(call))
    return _line(call, ["impale", *own, *faces], [*_named("--who", result.attacker), *_named("--with", result.weapon)])


def _given(faces: Sequence[str]) -> list[str]:
    return ["-d", ",".join([*faces, "..."])] if faces else []


def _named(option: str, name: str) -> list[str]:
    return [f"{option}={name}"] if name.startswith("-") else [option, name]


def _line(call: Call, words: list[str], in_scene: list[str]) -> str:
    if is_in_scene(call):
        words = [*words, *in_scene, "-a", *(["--scene", call.shared.scene] if call.shared.scene else [])]
    return " ".join(map(typed, ["mj", "rq", *words, *(["--tables", call.shared.tables] if call.shared.tables else [])]))


def _check_weapon(call: Call) -> None:
    if call.has("weapon") and "who" not in call.names:
        raise lacking("--with", "--who")


COMMAND = Command(
    fumble,
    show,
    title=N_("Fumbles"),
    summary=N_("Roll on the fumble table."),
    details=[
        N_(
            "For a fumbled attack, parry or dodge; mj attack rolls it by itself. Dice: the d100, then those of its "
            "row. After 99 or 00, each further result comes in turn, with its own dice. --odds are those of the "
            "first row alone."
        ),
        N_(
            "--apply records all but a hit on oneself or an ally, whose line is given. Later lines of mj attack "
            "heed it. mj scene clear NAME fumble ends all of it but a fall and a weapon's lost hit points."
        ),
    ],
    value=N_("the id of each row that came out, in order, those of 99 and 00 included."),
    examples=["rq fumble", "rq fumble -d 61,2,t27", "rq fumble -d 99,3,42,19"],
    parameters=[options.WITH, flag("--defence --defense", N_("It was a parry or a dodge, which hits nobody."))],
    checks=[_check_weapon],
    from_scene=lambda who, on: {"fumbler": who and who.contender},
    tells_changes=True,
    words=WORDS,
    errors={**BLOW_ERRORS, **options.WEAPON_ERRORS, **ERRORS},
    rulings=[*RULINGS, LOCATIONS_RULING, CRITICAL_RULING],
    keywords="maladresse échec critique mishap botch",
    tables=["fumble", "location"],
)
