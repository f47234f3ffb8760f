from meneuse.cli.declare import Command, argument, flag, needs, option
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, duration, headed, number, shows
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.runequest.poison import Antidote, Dose, Poisoning, PoisonTable, poison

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


COMMAND = Command(
    poison,
    show,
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
    parameters=[
        argument(N_("POT"), N_("The poison's potency."), name="potency"),
        option("--con", N_("The victim's CON."), who=known.CON),
        option("--doses", N_("Doses taken, each resisted on its own.")),
        option("--antidote", N_("The antidote's potency."), metavar=N_("POT")),
        flag("--partial --partiel", N_("The antidote only half works.")),
        flag("--slow --lent", N_("A slow poison: 3 full turns, not 3 rounds.")),
    ],
    checks=[needs("antidote", "partial")],
    words=WORDS,
    headings=["Les Poisons", "Antidotes"],
    keywords="venom venin empoisonnement potency puissance",
    tables=["poison"],
)
