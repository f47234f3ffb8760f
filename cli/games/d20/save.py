from meneuse.cli.declare import Call, Choice, Command, Failing, Known, Refusal, Role, Vocabulary, argument, option
from meneuse.cli.errors import lacking
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, ask_for_score, show_conditions, show_steps
from meneuse.cli.output import N_, Page, Words, _, capital
from meneuse.rules.d20.conditions.condition import Conditions, combine
from meneuse.rules.d20.defences.save import Save, SaveKind, save
from meneuse.rules.fight.effects import SaveCause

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


def show(page: Page, result: Save, kind: SaveKind, conditions: Conditions, dexterity: int, call: Call) -> None:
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
    if call.shared.apply and not call.has("against"):
        raise lacking("--apply", "--against")


COMMAND = Command(
    save,
    show,
    title=N_("Saves under conditions"),
    summary=N_("Make a saving throw under conditions."),
    details=[N_("Give the usual bonus: the conditions change it, and lost Dexterity reaches Reflex.")],
    value=N_("saved or failed."),
    examples=["pf save will 3 --dc 14 --while sickened", "pf save reflex 4 --dc 15 --while entangled,shaken -d 14"],
    parameters=[
        argument(N_("SAVE"), N_("Which save."), Choice(KINDS), name="kind"),
        argument(N_("BONUS"), N_("The usual bonus to that save."), who=_BONUS),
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
    checks=[_check],
    from_scene=known.sides,
    words=WORDS,
    fails=Failing(("failed",)),
    rulings=[SAVE_RULING],
    keywords="saving throw jet de sauvegarde fortitude vigueur reflex réflexes will volonté",
    tables=["condition"],
)
