from typing import Annotated

from meneuse.cli.kit import N_, ROUNDS, SCORE, Call, Command, Page, Plan, Roles, Ruling, _, _n, flag, option, shows
from meneuse.cli.views.runequest import WORDS
from meneuse.rules.runequest.check import CheckTable
from meneuse.rules.runequest.drown import Drowning, DrownTable, FreeRound, drown

_LATE_ROUNDS = Ruling(
    "assumed",
    N_("From round 16 the chance is 5%, or CON% if that is less."),
    N_("The text lowers the chance “by” 5% except for a CON under 5, which only makes sense as “to” 5%."),
)
_NO_FLOOR = Ruling(
    "assumed",
    N_("01–05 is no sure success under water."),
    N_("Otherwise the exception for a CON under 5 would mean nothing."),
)


@Command(
    system="runequest",
    title=N_("Drowning and asphyxiation"),
    summary=N_("Hold a breath, then drown."),
    details=[
        N_(
            "Round 1 is free. Rounds 2 to 5 roll CON×5, the next three ×4, ×3 and ×2, and rounds 9 to 15 ×1. The "
            "round that fails deals 1D8 to the chest, and so does each later one unless CON×1 succeeds. Someone "
            "taken by surprise first needs POW×5 to draw breath."
        )
    ],
    value=N_("the damage to the chest."),
    examples=[
        "drown --con 12",
        "drown --con 12 --rounds 4 -d 61,3,12,13,8",
        "drown --con 12 --from 6 --rounds 1",
        "drown --con 12 --surprised --pow 10",
    ],
    words={**WORDS, "breath": N_("breath"), "failed_round": N_("round in which breath fails")},
    odds=["failed_round"],
    errors={"late-surprise": N_("--surprised starts an immersion, so it does not go with --from or --drowning.")},
    rulings=[_LATE_ROUNDS, _NO_FLOOR],
    headings=["Noyade et Asphyxie"],
    keywords="suffocation breath souffle apnée water eau immersion noyer",
    tables=[DrownTable],
    roles=Roles(
        who={"con": "con", "pow": "pow"},
        only_with={"pow": "surprised"},
        record=lambda stage, result: stage.subject.hurt(result.damage, "chest"),
    ),
)
def run(
    call: Call,
    con: Annotated[int, option("--con", SCORE, N_("The victim's CON."))],
    rounds: Annotated[
        int | None,
        option("--rounds", ROUNDS, N_("Rounds to play; by default, until breath fails.")),
    ] = None,
    first_round: Annotated[int, option("--from --depuis", SCORE, N_("Resume at this round."), N_("ROUND"))] = 1,
    drowning: Annotated[bool, flag("--drowning --sans-souffle", N_("Breath has already failed."))] = False,
    surprised: Annotated[bool, flag("--surprised --surpris", N_("Plunged in without warning; needs --pow."))] = False,
    pow: Annotated[int | None, option("--pow", SCORE, N_("The victim's POW."))] = None,
) -> Plan[Drowning]:
    call.needs("pow", "surprised")
    table = call.tables[DrownTable]

    def show(page: Page, result: Drowning) -> None:
        if not result.drowning:
            page.verdict(_("Breath held through round {round}", round=result.last_round), "good")
        else:
            page.verdict(
                _n("Drowning: {n} point to the chest", "Drowning: {n} points to the chest", result.damage), "bad"
            )
        page.steps(first_round)
        if result.failed_round:
            page.say(_("Breath failed in round {round}.", round=result.failed_round))
        if result.drowning:
            page.say(
                _(
                    "Each further round deals {dice} unless CON×{times} succeeds.",
                    dice=table.damage,
                    times=table.drowning_multiplier,
                )
            )
        resume = f"--from {result.last_round + 1} " + ("--drowning" if result.drowning else "--rounds 1")
        page.say(_("To go on: {options}", options=resume))
        if not drowning and (result.failed_round or result.last_round) >= table.first_late_round:
            page.assume(_LATE_ROUNDS)
        if con < call.tables[CheckTable].always_succeeds:
            page.assume(_NO_FLOOR)

    return Plan(
        lambda dice: drown(
            dice,
            con,
            rounds=rounds,
            first_round=first_round,
            drowning=drowning,
            surprised_pow=pow if surprised else None,
            tables=call.tables,
        ),
        show,
    )


@shows(FreeRound)
def _show_free_round(page: Page, fact: FreeRound) -> None:
    page.extend(_("no roll needed"))
