from typing import Annotated

from meneuse.cli.kit import (
    BONUS,
    COUNT,
    N_,
    Call,
    Choice,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Vocabulary,
    _,
    argument,
    capital,
    option,
)
from meneuse.cli.views.pathfinder_rolls import SAVE_RULING, Dexterity, While, ask_for_score, show_conditions, show_steps
from meneuse.rules.pathfinder._effects import effect_of
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, ConditionTable
from meneuse.rules.pathfinder.save import Save, SaveKind, save

_KINDS: Vocabulary[SaveKind] = Vocabulary(
    {
        "fortitude": ("Fortitude", "Vigueur", "fort", "vig"),
        "reflex": ("Reflex", "Réflexes", "réflexe", "ref"),
        "will": ("Will", "Volonté", "vol"),
    }
)


@Command(
    system="pathfinder",
    title=N_("Saves under conditions"),
    summary=N_("Make a saving throw under conditions."),
    details=[N_("Give the usual bonus: the conditions change it, and lost Dexterity reaches Reflex.")],
    value=N_("saved or failed."),
    examples=["pf save will 3 --dc 14 --while sickened", "pf save reflex 4 --dc 15 --while entangled,shaken -d 14"],
    fails=Failing(("failed",)),
    words={
        "saved": N_("save made"),
        "failed": N_("save failed"),
        **_KINDS.words,
        "save-bonus": N_("save bonus"),
        "base": "",
    },
    rulings=[SAVE_RULING],
    keywords="saving throw jet de sauvegarde fortitude vigueur reflex réflexes will volonté",
    tables=[ConditionTable],
    roles=Roles(who={"bonus": "skill:{kind}", "conditions": "conditions", "dexterity": "dex"}),
)
def run(
    call: Call,
    kind: Annotated[SaveKind, argument(N_("SAVE"), Choice(_KINDS), N_("Which save."))],
    bonus: Annotated[int, argument(N_("BONUS"), BONUS, N_("The usual bonus to that save."))],
    dc: Annotated[int, option("--dc --dd", COUNT, N_("The DC of the save."))],
    conditions: While = None,
    dexterity: Dexterity = AVERAGE_SCORE,
) -> Plan[Save]:
    tables = call.tables
    effect = effect_of(conditions or (), tables, dexterity=dexterity)

    def show(page: Page, result: Save) -> None:
        page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "saved" else "bad")
        show_conditions(page, _("in effect"), effect.conditions, tables)
        show_steps(page, tables)
        if kind == "reflex" and effect.dexterity <= 1 and not call.knows("dexterity"):
            ask_for_score(page, "--dex")

    return Plan(
        lambda dice: save(dice, kind, bonus, dc, conditions=conditions or (), dexterity=dexterity, tables=tables), show
    )
