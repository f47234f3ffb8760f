from meneuse.cli.declare import Call, Vocabulary
from meneuse.cli.games.d20.views.rolls import ask_for_score, show_conditions, show_steps
from meneuse.cli.output import N_, Page, Words, _, capital
from meneuse.rules.d20.conditions.condition import Conditions, effect_of
from meneuse.rules.d20.defences.save import Save, SaveKind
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
    effect = effect_of(conditions, page.tables, dexterity=dexterity)
    page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "saved" else "bad")
    show_conditions(page, _("in effect"), effect.conditions)
    show_steps(page)
    page.say(_(_ENDS.get((result.against or "", result.outcome), "")))
    if kind == "reflex" and effect.dexterity <= 1 and not call.knows("dexterity"):
        ask_for_score(page, "--dex")
