from collections.abc import Sequence
from typing import Any

from meneuse.cli.declare import (
    Call,
    Choice,
    Command,
    Failing,
    Known,
    Refusal,
    Role,
    Vocabulary,
    argument,
    at_most_one,
    option,
)
from meneuse.cli.declare.fighters import TARGETS
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.rolls import (
    SAVE_RULING,
    announced_text,
    ask_for_score,
    checks_in,
    note_terms_counted,
    show_conditions,
    show_steps,
    terms_text,
)
from meneuse.cli.output import N_, Page, Words, _, capital, headed, number
from meneuse.cli.reading.line import Line
from meneuse.cli.reading.numbers import commas_hint
from meneuse.rules.d20.attacks.area import Reached, Saves, Totals, saves
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, Conditions, combine
from meneuse.rules.d20.defences.save import Save, SaveKind, save
from meneuse.rules.d20.rolls import Checked
from meneuse.rules.dice import Dice
from meneuse.rules.fight.effects import Boost, SaveCause
from meneuse.rules.fight.game import Contender
from meneuse.tables import BUILTIN, Count, Signed, Tables

Targets = tuple[list[Contender[Any, Any]], Totals]

KINDS: Vocabulary[SaveKind] = Vocabulary(
    {
        "fortitude": ("Fortitude", "Vigueur", "fort", "vig"),
        "reflex": ("Reflex", "Réflexes", "réflexe", "ref"),
        "will": ("Will", "Volonté", "vol"),
    }
)
CAUSES: Vocabulary[SaveCause] = Vocabulary(
    {
        "massive-damage": ("massive damage", "dégâts excessifs", "massive"),
        "negative-level": ("negative level", "niveau négatif", "energy drain", "absorption d'énergie"),
    }
)
_ENDS = {
    ("massive-damage", "failed"): N_("It dies of the shock."),
    ("negative-level", "saved"): N_("One negative level is gone."),
    ("negative-level", "failed"): N_("That level is lost for good, until magic restores it."),
}
WORDS: Words = {
    "saved": N_("save made"),
    "failed": N_("save failed"),
    **KINDS.words,
    "save-bonus": N_("save bonus"),
    "base": "",
}


def _save(
    dice: Dice,
    kind: SaveKind,
    bonus: Signed,
    dc: Count,
    *,
    targets: Targets | None = None,
    conditions: Conditions = (),
    dexterity: int = AVERAGE_SCORE,
    boosts: Sequence[Boost] = (),
    against: SaveCause | None = None,
    tables: Tables = BUILTIN,
) -> Save | Saves:
    if targets:
        return saves(dice, kind, targets[0], dc, targets[1], tables)
    return save(
        dice, kind, bonus, dc, conditions=conditions, dexterity=dexterity, boosts=boosts, against=against, tables=tables
    )


def _names_for_bonus(line: Line) -> None:
    """With `--who`, a word in place of the bonus is the name of a skill."""
    bonus = line.own.get("bonus", [""])
    if "who" not in line.shared and bonus[0][:1].isalpha():
        line.own["names"] = line.own.pop("bonus") + line.own.get("names", [])
    elif "names" in line.own:
        hint = " " + commas_hint() if "dice" in line.shared else ""
        line.surplus = Refusal("usage", _("“{word}” is one argument too many.", word=line.own.pop("names")[0]) + hint)


def _targets(call: Call, kind: SaveKind, dc: int, names: str = "") -> Targets:
    from meneuse.cli.output.asking import asked_totals

    cast: Any = call.derived["targets"]
    known: Any = call.derived["totals"]
    call.derived["bonus"] = 0
    players = (one.name for one in cast if one.player and one.status != "dead")
    return cast, asked_totals(call, players, known, _("{save} DC {dc}", save=KINDS.name(kind), dc=dc))


def show_save(page: Page, name: str, face: int | None, check: Checked, reached: Reached) -> None:
    """One row, of one among several."""
    outcome, bonus = _("success") if check.success else _("failure"), reached.bonus
    if check.announced:
        page.row(name, f"{announced_text(check.announced)}, {outcome}")
        note_terms_counted(page, bonus.terms[1:] if check.announced.total is not None else (), name)
        return
    total = (face or 0) + bonus.total
    if check.success != (total >= check.target):
        outcome += " " + _("(natural {face})", face=face)
    page.row(name, f"{face}{terms_text(page, bonus.terms)} = {number(total)}, {outcome}")


def _show_several(page: Page, result: Saves, kind: SaveKind) -> None:
    made = _("{made} of {count} made", made=result.value.count("saved"), count=len(result.targets))
    page.verdict(headed(_("{save} DC {dc}", save=KINDS.name(kind), dc=result.dc), made))
    reached = (fact for fact in page.record if isinstance(fact, Reached))
    for one, (face, check), fact in zip(result.targets, checks_in(page.record), reached, strict=True):
        show_save(page, one.name, face, check, fact)


def show(page: Page, result: Save | Saves, kind: SaveKind, conditions: Conditions, dexterity: int, call: Call) -> None:
    if isinstance(result, Saves):
        _show_several(page, result, kind)
        return
    effect = combine(conditions, page.tables, dexterity=dexterity)
    page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "saved" else "bad")
    show_conditions(page, _("in effect"), effect.conditions)
    show_steps(page)
    page.say(_(_ENDS.get((result.against or "", result.outcome), "")))
    if kind == "reflex" and effect.dexterity <= 1 and not call.knows("dexterity"):
        ask_for_score(page, "--dex")


def _kind_typed(one: Role[object]) -> str:
    return " ".join(one.typed.get("kind", ()))


_BONUS: Known[object] = Known(
    lambda one: one.skill(_kind_typed(one)), lambda one: f"--skill {_kind_typed(one)}=N", usual=True
)
_CAUSE = Choice(CAUSES)


def _dc_owed(one: Role[object]) -> int | None:
    if "against" not in one.typed:
        return None
    against = _CAUSE.read(" ".join(one.typed["against"]), one.tables)
    return next((owed.dc for owed in one.summary.saves_owed if owed.against == against), None)


def _check(call: Call, kind: str) -> None:
    if call.has("against") and kind != "fortitude":
        raise Refusal("usage", _("--against is for a Fortitude save."))


_COMMAND = Command(
    _save,
    show,
    title=N_("Saves under conditions"),
    summary=N_("Make a saving throw under conditions."),
    details=[
        N_("Give the usual bonus: the conditions change it, and lost Dexterity reaches Reflex."),
        N_("With names in place of the bonus, each of them who is alive saves, in the order of the cast."),
    ],
    value=N_("saved or failed; with names, a list of those."),
    examples=["pf save will 3 --dc 14 --while sickened", "pf save reflex 4 --dc 15 --while entangled,shaken -d 14"],
    parameters=[
        argument(N_("SAVE"), N_("Which save."), Choice(KINDS), name="kind"),
        argument(N_("BONUS"), N_("The usual bonus to that save."), who=_BONUS, unless=("names",)),
        TARGETS.passed(through=_targets, optional=True),
        option("--dc --dd", N_("The DC of the save."), who=Known(_dc_owed)),
        option(
            "--against --contre",
            N_("A Fortitude save that the scene calls for: massive-damage or negative-level."),
            _CAUSE,
            N_("CAUSE"),
        ),
        options.WHILE,
        options.DEXTERITY,
    ],
    rearranges=_names_for_bonus,
    apply_needs="against",
    checks=[
        _check,
        *(at_most_one("names", other) for other in ("against", "conditions", "dexterity", "announced_total")),
    ],
    from_scene=known.sides,
    words=WORDS,
    fails=Failing(("failed",), lambda result: "failed" in result.value),
    rulings=[SAVE_RULING],
    keywords="saving throw jet de sauvegarde fortitude vigueur reflex réflexes will volonté",
    tables=["condition"],
)
COMMAND = with_total(_COMMAND, "bonus", naturals_decide=True)
