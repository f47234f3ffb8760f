"""The combined effect of conditions, on a page."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from meneuse.cli.declare import assumed
from meneuse.cli.games.d20.views.condition_names import (
    BLEED_BENEFIT_RULING,
    TARGETS,
    benefit_text,
    borrowed_text,
    condition_name,
    condition_reminder,
    source_name,
)
from meneuse.cli.output import N_, Page, _, capital, headed, listed, metres, number, percent, signed
from meneuse.rules.d20.conditions.condition import REACHES, RULES_OUT, CombinedConditions, Modifiers
from meneuse.rules.d20.conditions.table import Action, Benefit, ConditionTable
from meneuse.rules.facts import Term
from meneuse.tables import Tables

ACTIONS: dict[Action, str] = {
    "act": N_("take any action"),
    "physical-action": N_("act physically"),
    "standard-action": N_("take a standard or full-round action"),
    "full-round-action": N_("take a full-round action"),
    "move-and-standard": N_("take both a standard and a move action"),
    "move": N_("move"),
    "run": N_("run"),
    "charge": N_("charge"),
    "attack": N_("make attacks"),
    "attack-of-opportunity": N_("make attacks of opportunity"),
    "shoot-without-crossbow": N_("use a ranged weapon other than a crossbow"),
    "two-handed-action": N_("use both hands"),
    "cast": N_("cast spells"),
    "concentrate": N_("concentrate"),
    "verbal-spell": N_("use verbal components"),
    "somatic-spell": N_("use somatic components"),
    "material-spell": N_("use material components"),
    "see": N_("see"),
    "hear": N_("hear"),
}

SPEED_RULING = assumed(
    N_("Each slowing applies in turn: two halves make a quarter."),
    N_("The text applies every effect, without saying how two half speeds combine."),
)
WOUNDS_RULING = assumed(
    N_("Of disabled, stable, dying and dead, only the worst counts."),
    N_("They exclude one another, and the text keeps the worst of effects that cannot combine."),
)

_GROUPS = ("attack", "damage", "ac", "saves", "checks")
# The wider modifier that a narrow one need not repeat.
_WIDER = {part: whole for whole in ("ability_checks", "skills", "perception") for part in REACHES[whole]}


def show_changes(page: Page, effect: CombinedConditions) -> None:
    """How the conditions given became those in effect."""
    for change in effect.changes:
        others = [condition_name(key, page.tables) for key in change.others]
        match change.kind:
            case "worsens":
                text = " + ".join(others if len(others) < 6 else [*others[:5], "…"])
            case "replaces":
                text = _("replaces {conditions}", conditions=listed(others))
                if {"dying", "stable", "disabled"} & set(change.others):
                    page.assume(WOUNDS_RULING)
            case "brings":
                text = _("so also {conditions}", conditions=listed(others))
            case "repeated" if page.tables[ConditionTable].conditions[change.condition].detail == "negative-levels":
                text = _("counts once, at its highest: if the levels add up, give their total")
            case "repeated":
                text = _("counts once")
        page.row(condition_name(change.condition, page.tables), text)


def show_numbers(page: Page, effect: CombinedConditions, speed: Fraction | None = None) -> None:
    """A row for each number that changes, with where it comes from. `speed` is the usual one."""
    if effect.negative_levels:
        page.row(_("negative levels"), number(effect.negative_levels))
    finals = {"strength": effect.strength, "dexterity": effect.dexterity}
    if effect.ac:
        finals |= {"ac": effect.ac.melee, "ac_melee": effect.ac.melee, "ac_ranged": effect.ac.ranged}
    unsaid = () if page.tables[ConditionTable].GAME == "pathfinder" else ("cmb", "cmd")
    for target, terms in (row for row in _rows(effect).items() if row[0] not in unsaid):
        total = sum(term.amount for term in terms)
        text = f"{number(finals[target] - total)} → {number(finals[target])}" if target in finals else signed(total)
        if terms:
            page.row(_(TARGETS[target]), f"{text} ({_origins(terms, page.tables)})")
        elif target.startswith("ac") and target in finals:
            page.row(_(TARGETS[target]), number(finals[target]))
    _show_speed(page, effect, speed)
    if effect.bleed:
        dice = [str(damage) for damage in effect.bleed]
        worst = _("the worst of {dice}", dice=listed(dice))
        page.row(_("damage each round"), worst if len(dice) > 1 else dice[0])


def _rows(effect: CombinedConditions) -> dict[str, Sequence[Term]]:
    """Parts that all change alike make one row."""
    terms = {name: effect.sources.get(name, ()) for name in ("strength", "dexterity", *Modifiers.__struct_fields__)}
    rows: dict[str, Sequence[Term]] = {}
    for name, own in terms.items():
        group = next((group for group in _GROUPS if name in REACHES[group]), None)
        if group and all(terms[part] == own for part in REACHES[group]):
            rows[group] = own
        elif name not in _WIDER or name == "initiative" or terms[_WIDER[name]] != own:
            rows[name] = own
    return rows


def _origins(terms: Sequence[Term], tables: Tables) -> str:
    if len(terms) == 1:
        return source_name(terms[0], tables)
    return ", ".join(f"{source_name(term, tables)} {signed(term.amount)}" for term in terms)


def _show_speed(page: Page, effect: CombinedConditions, usual: Fraction | None) -> None:
    conditions = page.tables[ConditionTable].conditions
    causes = [condition_name(key, page.tables) for key in effect.conditions if conditions[key].speed != 1]
    change = f"×{number(effect.speed_factor)}"
    if usual is not None and effect.speed is not None:
        change = metres(usual) if usual == effect.speed else f"{metres(usual)} → {metres(effect.speed)}"
    if causes and "move" not in effect.cannot:
        page.row(_("speed"), f"{change} ({', '.join(causes)})")
        if len(causes) > 1:
            page.assume(SPEED_RULING)
    elif usual is not None:
        page.row(_("speed"), change)


def show_limits(page: Page, effect: CombinedConditions) -> None:
    """What the creature risks, and what it can no longer do."""
    if effect.miss_chance and "attack" not in effect.cannot:
        page.row(_("miss chance"), percent(effect.miss_chance))
    if effect.concealment:
        page.row(_("attacks on it"), _("{chance} miss", chance=percent(effect.concealment)))
    if effect.verbal_failure and "verbal-spell" not in effect.cannot:
        page.row(_("verbal spells"), _("{chance} are lost", chance=percent(effect.verbal_failure)))
    for key, check in effect.concentration.items() if "cast" not in effect.cannot else ():
        text = _("DC {dc} + spell level", dc=check.dc)
        if check.adds_cmb:
            text += " + " + _("grappler's CMB")
        page.row(_("concentration to cast"), f"{text} ({condition_name(key, page.tables)})")
    implied = {other for action in effect.cannot for other in RULES_OUT.get(action, ())}
    if actions := [_(ACTIONS[action]) for action in effect.cannot if action not in implied]:
        page.row(_("cannot"), ", ".join(actions))


def show_reminders(page: Page, conditions: Collection[str], effect: CombinedConditions) -> None:
    for key in conditions:
        if text := f"{condition_reminder(key, page.tables, effect.cannot)} {borrowed_text(key, page.tables)}".strip():
            page.say(headed(capital(condition_name(key, page.tables)), text))


def show_benefits(page: Page, benefits: Mapping[str, Benefit]) -> None:
    page.heading(_("Benefits for a caster (optional rule)"))
    for key, benefit in benefits.items():
        page.row(condition_name(key, page.tables), benefit_text(key, benefit))
    if not benefits:
        page.say(_("These conditions give none."))
    if any(benefit.risk for benefit in benefits.values()):
        page.say(_("The caster chooses to take a risk. It is rolled last, after every other roll of the casting."))
    if "bleed" in benefits and benefits["bleed"].damage_per_die == 1:
        page.assume(BLEED_BENEFIT_RULING)
