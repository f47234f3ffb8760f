import re
from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from meneuse.cli.declare import (
    PERCENT,
    Call,
    Choices,
    Command,
    Failing,
    Refusal,
    Role,
    Vocabulary,
    argument,
    assumed,
    filled,
    flag,
    option,
    skill,
)
from meneuse.cli.errors import lacking
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.combined import ACTIONS
from meneuse.cli.games.d20.views.condition_names import (
    BLEED_BENEFIT_RULING,
    PUBLISHED,
    benefit_text,
    condition_name,
    condition_names,
    naming_condition,
)
from meneuse.cli.games.d20.views.rolls import effort_text, show_conditions, show_steps
from meneuse.cli.output import N_, Page, Words, _, capital, headed
from meneuse.rules.d20.conditions.condition import Conditions, combine
from meneuse.rules.d20.conditions.table import Benefit, BenefitTable
from meneuse.rules.pathfinder.cast import POISONED, USES, Casting, Component, cast, claim
from meneuse.tables import Tables

EACH_CHECK = assumed(
    N_("Each condition calls for its own check, the hardest first."),
    N_("The text applies every effect, without saying whether two concentration checks merge."),
)
_NOTES = {
    "confused": N_("Confused, it casts as it likes only in a round when it acts normally."),
    "frightened": N_("Frightened, it casts to get away, or to fight if it cannot."),
    "panicked": N_("Panicked, it may cast only to get away."),
}
# Where the general wording of a benefit leaves open what the casting has settled.
_ENDED = {
    "entangled": N_("A force spell frees it. For anchored bonds, give --anchored."),
    "nauseated": N_("The nausea ends, this being a conjuration (healing) spell."),
}
_LOOSENED = N_("A force spell lets it move again, but it stays entangled.")
WORDS: Words = {
    "cast": N_("spell cast"),
    "lost": N_("spell lost"),
    "impossible": N_("cannot be cast"),
    "concentration": N_("concentration check"),
    "concentration-bonus": N_("concentration bonus"),
    "verbal-failure": N_("deafness"),
    "arcane-failure": N_("arcane failure"),
    "benefit-risk": N_("benefit's risk"),
    "dc": N_("DC"),
    "spell-level": N_("spell level"),
    "defensive": N_("on the defensive"),
    "cmb": N_("CMB"),
    "base": "",
}


def show(
    page: Page, result: Casting, conditions: Conditions, benefits: Iterable[str], anchored: bool, defensive: bool
) -> None:
    effect = combine(conditions, page.tables)
    claimed = claim(benefits, effect, page.tables)
    page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "cast" else "bad")
    show_conditions(page, _("in effect"), effect.conditions)
    if result.condition:
        _show_obstacle(page, result, result.condition)
        return
    show_steps(page)
    if not page.record:
        page.say(_("Nothing here calls for a roll."))
    if result.outcome == "lost":
        page.say(_("It is spent, with no effect and no benefit.") if claimed else _("It is spent, with no effect."))
    for key in result.benefits:
        name = benefit_names(page.tables).name(key if key in effect.conditions else POISONED)
        page.say(headed(capital(name), _gain(key, claimed[key], result, anchored)))
    page.say(
        *(_(text) for key, text in _NOTES.items() if key in effect.conditions),
        _("The spell must take no more than a standard action.")
        if "full-round-action" in effect.cannot and "cast" not in effect.cannot
        else "",
        effort_text(result.hp_lost),
    )
    if len(effect.concentration) + defensive > 1:
        page.assume(EACH_CHECK)
    if "bleed" in result.benefits and claimed["bleed"].damage_per_die == 1:
        page.assume(BLEED_BENEFIT_RULING)


def benefit_names(tables: Tables) -> Vocabulary[str]:
    names = condition_names(tables).only(*tables[BenefitTable].benefits).names
    return Vocabulary({**names, POISONED: ("poisoned", "empoisonné")})


def _gain(key: str, benefit: Benefit, result: Casting, anchored: bool) -> str:
    wording = _ENDED.get(key) if key in result.ends else _LOOSENED if anchored and key == "entangled" else None
    return benefit_text(key, replace(benefit, risk=0), wording)


def _show_obstacle(page: Page, result: Casting, condition: str) -> None:
    use = next((use for component, use in USES.items() if component == result.cause), None)
    page.row(_("cannot"), f"{_(ACTIONS[use or 'cast'])} ({condition_name(condition, page.tables)})")
    page.say(
        _("The spell is not spent."),
        _("For a spell without that component, give --components.") if use else "",
        _("The optional rule allows a healing spell: --benefit nauseated.") if condition == "nauseated" else "",
    )


class _Components(Choices):
    """Also reads initials that run together: `vsm`."""

    def read(self, text: str, tables: Tables) -> tuple[object, ...]:
        return super().read(",".join(text) if re.fullmatch("[vsgmVSGM]{2,3}", text) else text, tables)


_COMPONENTS = _Components(
    Vocabulary(
        {
            "verbal": ("verbal", "verbale", "v"),
            "somatic": ("somatic", "somatique", "s", "gestuelle", "g"),
            "material": ("material", "matérielle", "matériel", "m"),
            "none": ("none", "aucune", "aucun"),
        }
    )
)


def _used(components: Collection[str]) -> tuple[Component, ...]:
    return tuple(key for key in USES if key in components)


def _able(who: Role[Any] | None, on: None) -> dict[str, object]:
    typed = " ".join(who.typed.get("components", ())) if who else ""
    known.refuse_the_helpless(who, mental=who is not None and _COMPONENTS.vocabulary(who.tables).get(typed) == "none")
    return {}


def _check(
    call: Call, conditions: Conditions, components: Collection[str], benefits: Iterable[str], tables: Tables
) -> None:
    effect = combine(conditions, tables)
    if "none" in components and len(set(components)) > 1:
        raise Refusal("usage", _("--components: none goes with no other."))
    for needy, met, needed in (
        ("cmb", any(check.adds_cmb for check in effect.concentration.values()), _("--while grappled|pinned")),
        ("arcane_failure", "somatic" in components, _("--components somatic")),
        ("anchored", "entangled" in benefits, _("--benefit entangled")),
    ):
        if call.has(needy) and not met:
            raise lacking(call.label(needy), needed)
    absent = N_("--benefit: “{condition}” is not among the conditions that --while puts in effect.")
    with naming_condition("no-benefit", absent, tables):
        claim(benefits, effect, tables)


_COMMAND = Command(
    cast,
    show,
    title=N_("Casting under conditions"),
    summary=N_("Cast a spell under conditions."),
    details=[
        N_(
            "Entangled, a caster needs concentration at DC 15 + the spell's level; grappled or pinned, at DC "
            "10 + the grappler's CMB + the level. Pinned forbids somatic and material components, and "
            "deafness loses 20% of verbal spells."
        ),
        N_(
            "--benefit draws on a condition by the optional rule, if the spell is of the right kind: mj "
            "condition --benefits lists them. Dice: concentration, deafness, arcane failure, then each "
            "benefit's risk. A low d100 loses the spell."
        ),
    ],
    value=N_("cast, lost or impossible."),
    examples=[
        "pf cast 3 --bonus 7 --while entangled",
        "pf cast 2 --bonus 7 --defensive",
        "pf cast 3 --bonus 7 --while grappled --cmb 8 -d 13",
        "pf cast 2 --bonus 9 --while pinned --cmb 6 --components verbal",
        "pf cast 2 --bonus 7 --while deafened --benefit deafened --odds",
    ],
    parameters=[
        argument(N_("SPELL-LEVEL"), N_("The spell's level."), name="level"),
        option("--bonus", N_("The usual concentration bonus."), who=skill("concentration")),
        options.WHILE,
        flag("--defensive", N_("Cast defensively, to provoke no attack of opportunity: DC 15 + twice the level.")),
        option("--cmb --bmo", N_("The grappler's CMB.")),
        option(
            "--components --composantes",
            N_("Verbal and somatic unless given; none for a spell-like ability."),
            _COMPONENTS,
            N_("NAME"),
            through=_used,
        ),
        option("--arcane-failure --echec-profane", N_("The arcane spell failure chance of its armor."), PERCENT),
        option(
            "--benefit --avantage",
            N_("A condition to draw on (optional rule)."),
            Choices(benefit_names),
            N_("CONDITION,…"),
            name="benefits",
        ),
        flag("--anchored --ancre", N_("What entangles it is anchored to the ground.")),
    ],
    checks=[_check],
    from_scene=_able,
    words=WORDS,
    fails=Failing(("lost", "impossible")),
    errors={"no-cmb": N_("The DC of a held caster adds the grappler's CMB: give --cmb.")},
    rulings=[
        filled(
            N_(
                "Concentration is neither a skill nor an ability check: of all penalties, only negative levels "
                "reach it. A natural 1 or 20 is nothing special."
            ),
            PUBLISHED,
        ),
        filled(N_("Arcane spell failure is only for a spell with a somatic component."), PUBLISHED),
        filled(N_("Casting defensively takes a concentration check, at DC 15 + twice the spell's level."), PUBLISHED),
        EACH_CHECK,
        BLEED_BENEFIT_RULING,
    ],
    keywords="spell sort concentration lanceur caster components composantes benefit avantage",
    tables=["condition", "benefits", "cast"],
)
COMMAND = with_total(_COMMAND, "bonus")
