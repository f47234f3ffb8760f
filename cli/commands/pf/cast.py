import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec.structs import replace

from meneuse.cli.kit import (
    BONUS,
    N_,
    Call,
    Choices,
    Command,
    Failing,
    Page,
    Plan,
    Refusal,
    Roles,
    Ruling,
    Vocabulary,
    Whole,
    _,
    argument,
    capital,
    flag,
    option,
)
from meneuse.cli.views.pathfinder import BLEED_BENEFIT_RULING, PUBLISHED, benefit_text, condition_name, condition_names
from meneuse.cli.views.pathfinder_effect import ACTIONS
from meneuse.cli.views.pathfinder_rolls import While, effort_text, show_conditions, show_steps
from meneuse.rules.pathfinder._effects import effect_of
from meneuse.rules.pathfinder.benefits import Benefit, BenefitTable
from meneuse.rules.pathfinder.cast import MAX_SPELL_LEVEL, POISONED, USES, Casting, cast, claim
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.tables import Tables

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage

_EACH_CHECK = Ruling(
    "assumed",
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


def _benefit_names(tables: Tables) -> Vocabulary[str]:
    names = condition_names(tables).only(*tables[BenefitTable].benefits).names
    return Vocabulary({**names, POISONED: ("poisoned", "empoisonné")})


def _record(stage: "Stage", result: Casting) -> None:
    stage.actor.hurt(result.hp_lost)
    stage.actor.clear(*result.ends)


@Command(
    system="pathfinder",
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
        "pf cast 3 --bonus 7 --while grappled --cmb 8 -d 13",
        "pf cast 2 --bonus 9 --while pinned --cmb 6 --components verbal",
        "pf cast 2 --bonus 7 --while deafened --benefit deafened --odds",
    ],
    fails=Failing(("lost", "impossible")),
    words={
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
        "cmb": N_("CMB"),
        "base": "",
    },
    errors={"no-cmb": N_("The DC of a held caster adds the grappler's CMB: give --cmb.")},
    rulings=[
        Ruling(
            "filled",
            N_(
                "Concentration is neither a skill nor an ability check: of all penalties, only negative levels "
                "reach it. A natural 1 or 20 is nothing special."
            ),
            PUBLISHED,
        ),
        Ruling("filled", N_("Arcane spell failure is only for a spell with a somatic component."), PUBLISHED),
        _EACH_CHECK,
        BLEED_BENEFIT_RULING,
    ],
    keywords="spell sort concentration lanceur caster components composantes benefit avantage",
    tables=[ConditionTable, BenefitTable],
    roles=Roles(who={"bonus": "skill:concentration", "conditions": "conditions"}, record=_record),
)
def run(
    call: Call,
    level: Annotated[int, argument(N_("SPELL-LEVEL"), Whole(0, MAX_SPELL_LEVEL), N_("The spell's level."))],
    bonus: Annotated[int, option("--bonus", BONUS, N_("The usual concentration bonus."))],
    conditions: While = None,
    cmb: Annotated[int | None, option("--cmb --bmo", BONUS, N_("The grappler's CMB."))] = None,
    components: Annotated[
        Sequence[str] | None,
        option(
            "--components --composantes",
            _COMPONENTS,
            N_("Verbal and somatic unless given; none for a spell-like ability."),
            N_("NAME"),
        ),
    ] = None,
    arcane_failure: Annotated[
        int,
        option(
            "--arcane-failure --echec-profane",
            Whole(0, 100, percentage=True),
            N_("The arcane spell failure chance of its armor."),
        ),
    ] = 0,
    benefits: Annotated[
        Sequence[str] | None,
        option(
            "--benefit --avantage",
            Choices(_benefit_names),
            N_("A condition to draw on (optional rule)."),
            N_("CONDITION,…"),
        ),
    ] = None,
    anchored: Annotated[bool, flag("--anchored --ancre", N_("What entangles it is anchored to the ground."))] = False,
) -> Plan[Casting]:
    tables = call.tables
    effect = effect_of(conditions or (), tables)
    if components and "none" in components and len(set(components)) > 1:
        raise Refusal("usage", _("--components: none goes with no other."))
    used = tuple(key for key in USES if key in (components or ("verbal", "somatic")))
    for needy, met, needed in (
        ("cmb", any(check.adds_cmb for check in effect.concentration.values()), "--while grappled|pinned"),
        ("arcane_failure", "somatic" in used, "--components somatic"),
        ("anchored", "entangled" in (benefits or ()), "--benefit entangled"),
    ):
        if needy in call.given and not met:
            raise Refusal("usage", _("{first} needs {second}.", first=call.parameters[needy].label, second=needed))
    if absent := [key for key in benefits or () if key not in (POISONED, *effect.conditions)]:
        message = _(
            "--benefit: “{condition}” is not among the conditions that --while puts in effect.",
            condition=condition_name(absent[0], tables),
        )
        raise Refusal("no-benefit", message)
    claimed = claim(benefits or (), effect, tables)

    def show(page: Page, result: Casting) -> None:
        page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "cast" else "bad")
        show_conditions(page, _("in effect"), effect.conditions, tables)
        if result.condition:
            _show_obstacle(page, result, result.condition, tables)
            return
        show_steps(page, tables)
        if not page.record:
            page.say(_("Nothing here calls for a roll."))
        if result.outcome == "lost":
            page.say(_("It is spent, with no effect and no benefit.") if claimed else _("It is spent, with no effect."))
        for key in result.benefits:
            name = _benefit_names(tables).name(key if key in effect.conditions else POISONED)
            page.say(_("{name}: {text}", name=capital(name), text=_gain(key, claimed[key], result, anchored)))
        page.say(
            *(_(text) for key, text in _NOTES.items() if key in effect.conditions),
            _("The spell must take no more than a standard action.")
            if "full-round-action" in effect.cannot and "cast" not in effect.cannot
            else "",
            effort_text(result.hp_lost),
        )
        if len(effect.concentration) > 1:
            page.assume(_EACH_CHECK)
        if "bleed" in result.benefits and claimed["bleed"].damage_per_die == 1:
            page.assume(BLEED_BENEFIT_RULING)

    return Plan(
        lambda dice: cast(
            dice,
            level,
            bonus,
            conditions=conditions or (),
            cmb=cmb,
            components=used,
            arcane_failure=arcane_failure,
            benefits=benefits or (),
            anchored=anchored,
            tables=tables,
        ),
        show,
    )


def _gain(key: str, benefit: Benefit, result: Casting, anchored: bool) -> str:
    wording = _ENDED.get(key) if key in result.ends else _LOOSENED if anchored and key == "entangled" else None
    return benefit_text(key, replace(benefit, risk=0), wording)


def _show_obstacle(page: Page, result: Casting, condition: str, tables: Tables) -> None:
    use = next((use for component, use in USES.items() if component == result.cause), None)
    page.row(_("cannot"), f"{_(ACTIONS[use or 'cast'])} ({condition_name(condition, tables)})")
    page.say(
        _("The spell is not spent."),
        _("For a spell without that component, give --components.") if use else "",
        _("The optional rule allows a healing spell: --benefit nauseated.") if condition == "nauseated" else "",
    )
