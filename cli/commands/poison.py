from typing import Annotated

from meneuse.cli.kit import (
    COUNT,
    N_,
    ROUNDS,
    SCORE,
    Call,
    Command,
    Page,
    Plan,
    Roles,
    _,
    _n,
    argument,
    duration,
    flag,
    number,
    option,
    shows,
)
from meneuse.cli.views.runequest import WORDS
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.runequest.poison import Antidote, Dose, Poisoning, PoisonTable, poison


@Command(
    system="runequest",
    title=N_("Poisons and antidotes"),
    summary=N_("Resist a poison, with or without an antidote."),
    details=[
        N_(
            "Each dose matches CON against POT on the resistance table: a failure costs POT in hit points, and a "
            "success half of it, rounded up. An antidote made for that poison and given within ten minutes takes "
            "its own POT off the total; a partial one takes half, rounded down."
        ),
        N_(
            "Unless the poison has its own delay, the damage comes after 3 rounds, or 3 full turns if it is "
            "slow, and only natural healing mends it. An antidote for another poison does nothing, however "
            "strong, unless it is one that half works."
        ),
    ],
    value=N_("the damage."),
    examples=["poison 12 --con 14", "poison 12 --con 14 --antidote 4 -d 42", "poison 10 --con 11 --doses 2 --slow"],
    words={**WORDS, "pot": N_("POT"), "dose": N_("dose")},
    headings=["Les Poisons", "Antidotes"],
    keywords="venom venin empoisonnement potency puissance",
    tables=[PoisonTable],
    roles=Roles(who={"con": "con"}, record=lambda stage, result: stage.subject.poison(result)),
)
def run(
    call: Call,
    potency: Annotated[int, argument(N_("POT"), SCORE, N_("The poison's potency."))],
    con: Annotated[int, option("--con", SCORE, N_("The victim's CON."))],
    doses: Annotated[int, option("--doses", ROUNDS, N_("Doses taken, each resisted on its own."))] = 1,
    antidote: Annotated[int, option("--antidote", COUNT, N_("The antidote's potency."), N_("POT"))] = 0,
    partial: Annotated[bool, flag("--partial --partiel", N_("The antidote only half works."))] = False,
    slow: Annotated[bool, flag("--slow --lent", N_("A slow poison: 3 full turns, not 3 rounds."))] = False,
) -> Plan[Poisoning]:
    call.needs("antidote", "partial")
    table = call.tables[PoisonTable]

    def show(page: Page, result: Poisoning) -> None:
        resisted = sum(fact.resisted for fact in page.record if isinstance(fact, Dose))
        if doses > 1:
            outcome = _n("{n} dose of {doses} resisted", "{n} of {doses} doses resisted", resisted, doses=doses)
        else:
            outcome = _("Resisted") if resisted else _("Poisoned")
        damage = _n("{n} point of damage", "{n} damage", result.damage)
        page.verdict(_("{name}: {text}", name=outcome, text=damage), "good" if resisted == doses else "bad")
        page.steps()
        delay = duration(result.delay)
        if slow:
            delay = _n("{n} full turn ({time})", "{n} full turns ({time})", table.slow_turns, time=delay)
        page.say(
            _("Takes effect in {delay}.", delay=delay),
            _("The damage heals at the natural rate; ordinary healing spells do not cure it."),
        )
        window = duration(Duration(seconds=table.antidote_minutes * MINUTE))
        page.say(_("An antidote must suit the poison, and be given within {time} to a living victim.", time=window))

    return Plan(
        lambda dice: poison(
            dice, potency, con, doses=doses, antidote=antidote, partial=partial, slow=slow, tables=call.tables
        ),
        show,
    )


@shows(Dose)
def _show_dose(page: Page, dose: Dose) -> None:
    if page.in_round:
        page.extend(number(dose.damage), " → ")
    elif dose.resisted:
        page.row(f"{page.word('pot')} {dose.potency} ÷ {dose.divisor}", number(dose.damage))
    else:
        page.row(_("POT {potency}, in full", potency=dose.potency), number(dose.damage))


@shows(Antidote)
def _show_antidote(page: Page, antidote: Antidote) -> None:
    label = _("partial antidote, POT {potency}") if antidote.partial else _("antidote, POT {potency}")
    page.row(label.format(potency=antidote.potency), number(-antidote.relief))
