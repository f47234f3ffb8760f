from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, duration, headed, number, shows
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.runequest.poison import Antidote, Dose, Poisoning, PoisonTable

WORDS: Words = {**ROLL_WORDS, "pot": N_("POT"), "dose": N_("dose")}


def show(page: Page, result: Poisoning, doses: int, slow: bool) -> None:
    table = page.tables[PoisonTable]
    resisted = sum(fact.resisted for fact in page.record if isinstance(fact, Dose))
    if doses > 1:
        outcome = _n("{n} dose of {doses} resisted", "{n} of {doses} doses resisted", resisted, doses=doses)
    else:
        outcome = _("Resisted") if resisted else _("Poisoned")
    damage = damage_text(result.damage)
    page.verdict(headed(outcome, damage), "good" if resisted == doses else "bad")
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
