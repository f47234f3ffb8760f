"""A sheet of the d20 games, for people."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from meneuse.cli.declare import Call
from meneuse.cli.games.armor_class import armor_class_text
from meneuse.cli.games.d20.views.ability_names import ability_name, use_line
from meneuse.cli.games.d20.views.ailments import KINDS
from meneuse.cli.games.d20.views.combined import SPEED_RULING
from meneuse.cli.games.d20.views.creatures import bonus_word, creature_word
from meneuse.cli.output import N_, Page, _, _n, number, percent, pieces, signed
from meneuse.rules.d20.actions.outcome import Available, SpellLeft
from meneuse.rules.d20.ailments.ailment import Described
from meneuse.rules.d20.details import Details, available_to, spells_of
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.ability_names import NAMES, ability_id, name_and_numbers
from meneuse.rules.d20.sheets.routines import routines
from meneuse.rules.d20.sheets.sheet import Shown
from meneuse.rules.d20.sheets.strike import Strike

FAULTS = {"bad-rating": N_('“{found}” is no challenge rating. Write one like 3 or "1/2".')}
_ALIGNMENTS = {"L": N_("lawful"), "N": N_("neutral"), "C": N_("chaotic"), "G": N_("good"), "E": N_("evil")}
_REGENERATION = {None: "", "stops": N_("stops on its next turn"), "stopped": N_("stopped until its next turn")}
_TACTICS = {"melee": N_("melee"), "ranged": N_("ranged")}


def show(page: Page, shown: Shown) -> None:
    size, kind = creature_word(shown.size), shown.type and creature_word(shown.type)
    subtypes = _parts(*map(creature_word, shown.subtypes))
    kind = f"{kind} ({subtypes})" if kind and subtypes else kind or subtypes
    scores = shown.strength, shown.dex, shown.con, shown.intelligence, shown.wis, shown.cha
    names = _("Str"), _("Dex"), _("Con"), _("Int"), _("Wis"), _("Cha")
    attacks = *routines(shown.melee or ""), *routines(shown.ranged or "", ranged=True)
    actions = [Available(own.name, None, 0, own) for own in shown.named_actions()]
    rows = [
        (_("creature"), _parts(kind, _("{size} size", size=size), shown.incorporeal and _("incorporeal"))),
        (_("alignment"), _alignment(shown.alignment)),
        (_("CR"), shown.cr),
        (_("hit points"), _parts(shown.hp and str(shown.hp), shown.hd and _("{n} HD", n=shown.hd))),
        (_("initiative"), shown.init is not None and signed(shown.init)),
        (_("speed"), shown.speed),
        (_("AC"), _numbers({"": shown.ac, _("touch"): shown.touch, _("flat-footed"): shown.flat_footed})),
        (_("in its AC"), _bonuses({bonus_word(key): points for key, points in shown.ac_bonuses.items()})),
        (_("saves"), _bonuses({_("Fortitude"): shown.fortitude, _("Reflex"): shown.reflex, _("Will"): shown.will})),
        (_("defences"), _parts(shown.dr and _("DR {reduction}", reduction=shown.dr), _evasion(shown.evasion))),
        (_("spell resistance"), shown.sr),
        (_("resists"), _numbers(_worded(shown.resist))),
        (_("immune to"), _parts(*map(creature_word, shown.immune))),
        (_("vulnerable to"), _parts(*map(creature_word, shown.vulnerable))),
        *_routine_rows(attacks),
        *((_(KINDS[kind]), _carried(own)) for kind, own in shown.carrying()),
        (_("combat"), _parts(_bonuses({_("BAB"): shown.bab, _("CMB"): shown.cmb}), _numbers({_("CMD"): shown.cmd}))),
        (_("grapple"), shown.grapple is not None and signed(shown.grapple)),
        (_("CMB for"), _bonuses(_worded(shown.cmb_for))),
        (_("CMD against"), _numbers(_worded(shown.cmd_against))),
        *_ability_rows(page, shown.traits, shown.feats, shown.tactics, actions),
        *((_("spells") * (not place), line) for place, line in enumerate((shown.spells or "").strip().splitlines())),
        (_("already active"), _parts(*shown.active_spells)),
        (_("scores"), _numbers(dict(zip(names, scores, strict=True)))),
        (_("skills"), _bonuses(dict(shown.skills))),
        (_("notes"), pieces((shown.notes or "").splitlines())),
    ]
    for label, text in rows:
        if text:
            page.row(label, str(text))


def details_rows(page: Page, now: Details) -> list[tuple[str, str]]:
    """For `scene show`, after the AC."""
    saves = {"fortitude": _("Fortitude"), "reflex": _("Reflex"), "will": _("Will")}
    reduction = now.dr and _("DR {reduction}", reduction=now.dr)
    speed = "" if now.speed is None else str(now.speed)
    if now.speed_factor != 1:
        speed = _parts(
            speed, _("now ×{factor}", factor=number(now.speed_factor)) if now.speed_factor else _("cannot move")
        )
    if 0 < now.speed_factor < Fraction(1, 2):
        page.assume(SPEED_RULING)
    if now.attacks and not now.can_attack:
        page.note(_("It cannot attack now, so its attacks are as on its sheet."))
    return [
        (_("touch"), armor_class_text(now.touch)),
        (_("flat-footed"), armor_class_text(now.flat_footed)),
        (_("saves"), _bonuses({saves[kind]: bonus for kind, bonus in now.saves.items()})),
        (_("CMB"), _bonuses({"": now.cmb, **_worded(now.cmb_for)})),
        (_("CMD"), _numbers({"": now.cmd, **_worded(now.cmd_against)})),
        (_("grapple"), _bonuses({"": now.grapple})),
        (_("defences"), _parts(reduction, _evasion(now.evasion), now.incorporeal and _("incorporeal"))),
        (_("spell resistance"), _numbers({"": now.sr})),
        (_("resists"), _numbers(_worded(now.resist))),
        (_("immune to"), _parts(*map(creature_word, now.immune))),
        (_("vulnerable to"), _parts(*map(creature_word, now.vulnerable))),
        (_("damage taken"), _parts(*(f"{creature_word(key)} {percent(own)}" for key, own in now.percent.items()))),
        *_routine_rows(now.attacks),
        (_("speed"), speed),
        (_("alignment"), _alignment(now.alignment)),
        *_ability_rows(page, now.traits, now.feats, now.tactics, now.actions),
        *_spell_rows(page, now.spells),
        (ability_name("regeneration"), _(_REGENERATION[now.regeneration])),
    ]


def _spell_rows(page: Page, spells: Sequence[SpellLeft]) -> list[tuple[str, str]]:
    if not spells:
        return []
    from meneuse.cli.games.d20.views.spells import spell_rows

    return list(spell_rows(page, spells))


def _ability_rows(
    page: Page, traits: Sequence[str], feats: Sequence[str], tactics: Sequence[str], actions: Sequence[Available]
) -> Iterator[tuple[str, str]]:
    """The numbers of a trait stay as its sheet prints them."""
    parted = map(name_and_numbers, traits)
    yield _("traits"), _parts(*(f"{_named(name)} {numbers.strip()}".strip() for name, numbers in parted))
    yield _("feats"), _parts(*map(_named, feats))
    if actions:
        from meneuse.cli.games.d20.views.repertoire import action_rows

        yield from action_rows(page, actions)
    yield _("tactics"), _parts(*(_(_TACTICS.get(own, "")) or _named(own) for own in tactics))


def _named(text: str) -> str:
    return ability_name(key) if (key := ability_id(text)) in NAMES else text.strip()


def _alignment(letters: str | None) -> str:
    return " ".join(_(_ALIGNMENTS[letter]) for letter in letters or "")


def choices(page: Page, one: Contender) -> str:
    """For the start of its turn: the actions and the spells that it may choose, each with what is left of it."""
    from meneuse.cli.games.d20.views.repertoire import left_text

    own = ((own.name, left_text(page, own.left, own.seconds)) for own in available_to(one) if not own.action.when)
    texts = [ability_name(name) + f" ({left})" * bool(left) for name, left in own]
    if spells := spells_of(one):
        from meneuse.cli.games.d20.views.spells import left_to_cast

        texts += left_to_cast(page, spells)
    return _parts(*texts)


def reminders(
    one: Contender, enemies: Sequence[Contender], cast: Sequence[Contender], call: Call
) -> Iterator[tuple[str, str, str, str | None, str]]:
    """The fields of each `Reminder`, then its line."""
    from meneuse.rules.d20.actions import reminders

    for own in reminders.reminders(one, enemies, cast):
        yield own.kind, own.action, own.who, own.whom, use_line(own.action, own.who, own.whom, call)


def _evasion(evasion: bool | str) -> str:
    return _("improved evasion") if evasion == "improved" else _("evasion") if evasion else ""


def _worded(numbers: Mapping[Any, int]) -> dict[str, int | None]:
    return {creature_word(key): own for key, own in numbers.items()}


def _carried(own: Described) -> str:
    dc, onset = own.dc is not None and _("DC {dc}", dc=own.dc), own.onset and _("onset {time}", time=own.onset)
    cure = _n("cure {n} save", "cure {n} saves in a row", own.cure) if own.cure else own.cure == 0 and _("no cure")
    return _parts(own.name, dc, own.effect, onset, own.frequency, cure, joint=_("; "))


def _parts(*parts: object, joint: str = ", ") -> str:
    """Whatever is not a text stands for a part that is missing."""
    return joint.join(part for part in parts if part and isinstance(part, str))


def _numbers(numbers: dict[str, int | None]) -> str:
    return _parts(*(f"{name} {number(own)}".strip() for name, own in numbers.items() if own is not None))


def _bonuses(bonuses: dict[str, int | None]) -> str:
    return _parts(*(f"{name} {signed(own)}".strip() for name, own in bonuses.items() if own is not None))


def _routine_rows(attacks: Sequence[Sequence[Strike]]) -> list[tuple[str, str]]:
    """Written afresh, so that they show what was understood."""
    labels = [_("ranged") if routine[0].ranged else _("melee") for routine in attacks]
    return [
        (_("or") if label in labels[:place] else label, _parts(*map(_strike, attacks[place])))
        for place, label in enumerate(labels)
    ]


def _strike(strike: Strike) -> str:
    critical = f"/{strike.threat}–20" * (strike.threat < 20) + f"/×{strike.multiplier}" * (strike.multiplier != 2)
    own = strike.damage and strike.damage + critical, strike.type and creature_word(strike.type)
    extras = (f"{extra.dice} {creature_word(extra.type or '')}".strip() for extra in strike.extras)
    dealt = _parts(_parts(*own, strike.nonlethal and _("nonlethal"), joint=" "), *extras, joint=" + ")
    dealt = _parts(dealt, _parts(*map(_named, strike.riders)), joint=_("; "))
    words = [
        str(strike.count) * (strike.count > 1),
        strike.name,
        "/".join(map(signed, strike.bonuses)),
        _("touch") * (strike.touch and not {"touch", "contact"} & set(strike.name.lower().split())),
        dealt and f"({dealt})",
    ]
    return " ".join(filter(None, words))


def template(*, maneuvers: bool = True) -> str:
    return (
        _(
            "# Take the # off each line that you fill in. Only what a rule needs must be there.\n"
            '# hp = 19             # or dice: "3d8+6"\n'
            "# hd = 3\n# init = 2\n# ac = 16\n# touch = 12\n# flat_footed = 14\n"
            "# fortitude = 5\n# reflex = 3\n# will = 1\n# bab = 3\n"
        )
        + _('# cr = 2              # or "1/2"; for mj encounter and mj scene xp\n')
        + _("# ac_bonuses = { armor = 4 }   # an effect of the same type does not add to these\n")
        + _("# cmb = 6\n# cmd = 18\n") * maneuvers
        + _("# cmb_for = { grapple = 10 }\n# cmd_against = { trip = 22 }\n") * maneuvers
        + _('# subtypes = ["evil", "swarm"]\n')
        + _(
            "# As the books print them: or parts routines, and a comma joins the attacks of one.\n"
            '# melee = "longsword +6 (1d8+3/19-20) or 2 claws +6 (1d4+3), bite +1 (1d6 plus 1d6 fire)"\n'
            '# ranged = "shortbow +5 (1d6/x3)"\n'
            "# Leave out a score that the creature lacks.\n"
            "# str = 16\n# dex = 14\n# con = 14\n# int = 10\n# wis = 10\n# cha = 8\n"
            '# size = "large"      # medium unless given\n'
            '# type = "undead"\n'
            '# dr = "5/silver or good"\n'
            '# resist = { fire = 10 }\n# immune = ["cold", "critical-hits"]\n# vulnerable = ["acid"]\n'
            '# evasion = true      # or "improved"\n'
            "# incorporeal = true\n"
            "# skills = { climb = 7 }\n"
        )
        + _(
            "# For attacks “plus poison” or “plus disease”: a name, or dc, effect, onset, frequency and cure.\n"
            '# poison = { dc = 14, effect = "1d2 str / 1d4 str" }\n'
            '# disease = "filth fever"\n'
        )
        + _("# grapple = 6\n") * (not maneuvers)
        + _(
            '# traits = ["ferocity", "regeneration 5 (acid or fire)"]\n'
            '# feats = ["Power Attack", "Cleave"]\n'
            '# An action, for mj use. With when = "hit", it comes with each hit instead.\n'
            '# actions.breath = { damage = "4d6 fire", save = "reflex 15 half", area = "30 ft cone", uses = "3/day" }\n'
        )
    )
