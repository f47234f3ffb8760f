"""Conditions, as the commands of both games read, name and explain them."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from meneuse.cli import language
from meneuse.cli.declare import Choices, Refusal, Vocabulary, assumed, filled
from meneuse.cli.output import N_, _, _n, capital, number, percent, signed
from meneuse.cli.reading.vocabulary import Hinted
from meneuse.rules import RuleError
from meneuse.rules.d20.conditions.table import MAX_LEVELS, Action, Applied, Benefit, ConditionTable
from meneuse.rules.facts import Term
from meneuse.tables import Tables

if TYPE_CHECKING:
    from meneuse.cli.games.d20.views.descriptions import Description
    from meneuse.rules.d20.fighters.matchup import Matchup

TARGETS = {
    "strength": N_("Str"),
    "dexterity": N_("Dex"),
    "attack": N_("attacks"),
    "attack_melee": N_("melee attacks"),
    "attack_ranged": N_("ranged attacks"),
    "damage": N_("weapon damage"),
    "damage_melee": N_("melee damage"),
    "damage_ranged": N_("ranged damage"),
    "ac": N_("AC"),
    "ac_melee": N_("AC in melee"),
    "ac_ranged": N_("AC at range"),
    "cmb": N_("CMB"),
    "cmd": N_("CMD"),
    "saves": N_("saves"),
    "fortitude": N_("Fortitude"),
    "reflex": N_("Reflex"),
    "will": N_("Will"),
    "checks": N_("skills, ability checks"),
    "skills": N_("skills"),
    "ability_checks": N_("ability checks"),
    "initiative": N_("initiative"),
    "strength_skills": N_("Str skills"),
    "dexterity_skills": N_("Dex skills"),
    "reaction_skills": N_("skills in reaction"),
    "perception": N_("Perception"),
    "opposed_perception": N_("opposed Perception"),
    "hit_points": N_("hit points"),
}
SOURCES = {
    "strength": TARGETS["strength"],
    "dexterity": TARGETS["dexterity"],
    "dexterity-bonus": N_("lost Dex bonus"),
    "ability-loss": N_("ability lost"),
    "ability-gain": N_("ability gained"),
    "least-score": N_("not below 1"),
}

PUBLISHED = N_("The text leaves this to other chapters of the game.")
BROKEN_RULING = filled(
    N_(
        "A broken weapon has −2 to attack and damage and a critical on 20 for ×2. Armor gives half its "
        "bonus and twice its check penalty, a tool has −2, a wand or staff spends double charges, and "
        "the value is 75%."
    ),
    N_("The text announces a list of effects, which is missing."),
)
STABLE_DC_RULING = filled(
    N_("A stable creature's hourly check has DC 10, and a natural 20 succeeds."),
    N_("The text gives the check without its DC."),
)
CONCEALMENT_RULING = filled(
    N_("Attacks on an invisible creature miss 50% of the time."),
    N_("The text refers to the rules of invisibility without giving them."),
)
BLEED_BENEFIT_RULING = assumed(
    N_("A bleeding caster adds 1 to each die."), N_("The text gives extra damage for each die, without the number.")
)
_HINTS = {
    ("poisoned", "empoisonné", "poison"): N_(
        "Poison is not a condition: give those that it causes, such as sickened. For a poisoned caster, "
        "see mj pf cast --benefit poisoned."
    ),
    ("asleep", "endormi", "sleeping", "sleep", "sommeil"): N_(
        "Sleep is not a condition of its own: for a sleeper, give helpless."
    ),
    ("bound", "ligoté", "tied", "attaché"): N_("Being bound is not a condition of its own: give helpless."),
}


def condition_names(tables: Tables) -> Vocabulary[str]:
    return Hinted({key: _names(key, tables) for key in sorted(tables[ConditionTable].conditions)}, _HINTS)


def _names(key: str, tables: Tables) -> tuple[str, ...]:
    """A house rule may give one name for both languages, or none."""
    names = tables[ConditionTable].conditions[key].names or (key,)
    return names if len(names) > 1 else names * 2


def condition_name(key: str, tables: Tables) -> str:
    return _names(key, tables)[language.current() == "fr"]


def _descriptions(tables: Tables) -> Mapping[str, "Description"]:
    if tables[ConditionTable].GAME == "pathfinder":
        from meneuse.cli.games.d20.views.descriptions import DESCRIPTIONS
    else:
        from meneuse.cli.games.d20.views.descriptions_3_5 import DESCRIPTIONS
    return DESCRIPTIONS


def borrowed_text(key: str, tables: Tables) -> str:
    """Empty for one that its game has."""
    if tables[ConditionTable].GAME == "pathfinder":
        return ""
    from meneuse.cli.games.d20.views.descriptions_3_5 import is_borrowed

    return _("Borrowed from Pathfinder.") if is_borrowed(key, tables) else ""


def condition_summary(key: str, tables: Tables) -> str:
    """One line. A house rule's own comes first, and a new condition without one lists its modifiers."""
    entry = tables[ConditionTable].conditions[key]
    if own := entry.summary.get(language.current()):
        return own
    if key in _descriptions(tables):
        return f"{_filled(_descriptions(tables)[key].summary, key, tables)} {borrowed_text(key, tables)}".strip()
    if entry.summary:
        return next(iter(entry.summary.values()))
    changes = [" ".join([_(TARGETS[target]), signed(amount)]) for target, amount in entry.modifiers.items()]
    return capital(", ".join(changes)) + "." if changes else _("A house rule's condition.")


def condition_reminder(key: str, tables: Tables, cannot: Collection[Action] = ()) -> str:
    """What matters in play besides the numbers, less what the creature `cannot` do anyway. It may be empty."""
    if key in _descriptions(tables):
        return " ".join(_filled(text, key, tables) for text in _descriptions(tables)[key].reminders(cannot))
    return condition_summary(key, tables) if tables[ConditionTable].conditions[key].summary else ""


def condition_explanation(key: str, tables: Tables) -> list[str]:
    """All there is to say, as paragraphs. The first is the summary."""
    if key not in _descriptions(tables):
        return [condition_summary(key, tables)]
    more = (_filled(text, key, tables) for text in _descriptions(tables)[key].more)
    return [condition_summary(key, tables), *filter(None, [condition_reminder(key, tables), *more])]


def _filled(message: str, key: str, tables: Tables) -> str:
    from meneuse.cli.games.d20.views.descriptions import BEHAVIOURS

    table = tables[ConditionTable]
    entry = table.conditions[key]
    behaviours = (
        _(BEHAVIOURS[name], faces=f"{low:02}–{high}", dice=table.confusion.self_harm)
        for name, (low, high) in table.confusion.faces.items()
    )
    figures: dict[str, object] = {
        **dict.fromkeys(TARGETS, signed(0)),
        **{str(target): signed(amount) for target, amount in entry.modifiers.items()},
        **{name: number(figure) for name, figure in asdict(table.figures).items()},
        "speed": f"×{number(entry.speed)}",
        "miss_chance": entry.miss_chance,
        "verbal_failure": entry.verbal_failure,
        "dc": entry.concentration.dc if entry.concentration else 0,
        "rounds": entry.rounds or 0,
        "confusion": _("; ").join(behaviours) if key == "confused" else "",
    }
    if table.GAME != "pathfinder":
        from meneuse.cli.games.d20.views import descriptions_3_5

        figures |= descriptions_3_5.figures(tables)
    return _(message, **figures)


def benefit_text(key: str, benefit: Benefit, wording: str | None = None) -> str:
    from meneuse.cli.games.d20.views.descriptions import BENEFITS

    sentences = [_(wording or BENEFITS[key], **{name: signed(amount) for name, amount in asdict(benefit).items()})]
    if benefit.per_day:
        sentences.append(_n("{n} use a day.", "{n} uses a day.", benefit.per_day))
    if benefit.risk:
        sentences.append(_("Risk of losing the spell: {chance}.", chance=percent(benefit.risk)))
    return " ".join(sentences)


def source_name(term: Term, tables: Tables) -> str:
    """Where one term of an effect comes from."""
    return _(SOURCES[term.source]) if term.source in SOURCES else condition_name(term.source, tables)


def applied(key: str, detail: str | None, tables: Tables) -> str:
    try:
        return str(Applied.parse(key if detail is None else f"{key}:{detail}", tables))
    except RuleError:
        name = condition_name(key, tables)
        match tables[ConditionTable].conditions[key].detail:
            case "negative-levels":
                message = _(
                    "“{name}” takes a number of levels from 1 to {most}, as in {key}:2.",
                    name=name,
                    most=MAX_LEVELS,
                    key=key,
                )
            case "bleed":
                message = _("“{name}” takes its damage, as in {key}:1d4 or {key}:2.", name=name, key=key)
            case None:
                message = _("“{name}” takes nothing after a colon.", name=name)
        raise Refusal("bad-value", message) from None


# Its items are texts such as `energy-drained:2`, which the rules and `Applied.parse` read.
CONDITIONS = Choices(condition_names, condition_summary, applied)


STATUSES = {"incapacitated": N_("incapacitated"), "ok": N_("fit"), "down": N_("down")}


def condition_text(text: str, tables: Tables) -> str:
    """`bleed 1d4`. One whose house rule is gone keeps its id, and an effect that stands for one has its name."""
    key, _colon, detail = text.partition(":")
    if key in tables[ConditionTable].conditions:
        return f"{condition_name(key, tables)} {detail}".strip()
    from meneuse.cli.games.d20.views.ability_names import ability_name

    return ability_name(text)


def status_text(status: str, tables: Tables) -> str:
    return _(STATUSES[status]) if status in STATUSES else condition_text(status, tables)


@contextmanager
def naming_condition(code: str, message: str, tables: Tables) -> Iterator[None]:
    """Word a rule's error whose `condition` needs its name."""
    try:
        yield
    except RuleError as error:
        if error.code != code:
            raise
        raise Refusal(code, _(message, condition=condition_name(error.details["condition"], tables))) from None


STATUS_WORDS = {
    "ok": N_("able to act"),
    "staggered": N_("staggered"),
    "unconscious": N_("unconscious"),
    "disabled": N_("disabled"),
    "dying": N_("dying"),
    "stable": N_("stable"),
    "dead": N_("dead"),
}


def refuse_the_hindered(sides: "Matchup") -> None:
    """For a command whose attacker has its conditions from the scene."""
    with naming_condition("cannot-attack", N_("A creature that is {condition} cannot attack."), sides.tables):
        sides.require("attack")
