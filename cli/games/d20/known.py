"""What `--who` and `--on` read of a d20 fighter, in Pathfinder and in D&D 3.5."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from meneuse.cli.declare import Known, Refusal, Role, _

if TYPE_CHECKING:
    from meneuse.rules.d20.fighters.fighter import Fighter
    from meneuse.rules.fight.effects import Recovery
    from meneuse.rules.fight.game import Contender, Status


def _replaced_conditions(one: Role[Fighter]) -> str:
    from meneuse.cli.games.d20.views.condition_names import condition_text

    names = ", ".join(condition_text(key, one.tables) for key in one.summary.conditions)
    return names and _(
        "The line's conditions stand in place of those of {name} in the scene: {conditions}.",
        name=one.name,
        conditions=names,
    )


def _save(one: Role[Fighter], kind: str) -> int | None:
    from meneuse.rules.fight.boosts import boost_total

    if (usual := one.skill(kind)) is None:
        return None
    changes: int = getattr(one.fighter.under(one.counted, one.tables).modifiers, kind)
    return usual + changes + boost_total(one.health.boosts, kind, one.tables)


def best_modifier(one: Role[Fighter], *abilities: str) -> int | None:
    """Under its conditions, if all those scores are known."""
    scores = one.fighter.scores
    if not scores.keys() >= set(abilities):
        return None
    return max(one.fighter.modifier(ability, scores[ability], one.counted, one.tables) for ability in abilities)


def _among_counted(one: Role[Fighter], losses: bool) -> tuple[str, ...]:
    from meneuse.rules.d20.abilities import is_loss

    return tuple(text for text in one.counted if is_loss(text) == losses)


def victim(one: Role[Fighter]) -> Contender[Any, Any]:
    """As its own game has it, if that is either of the d20 games."""
    return one.native if type(one.native.health) is type(one.contender.health) else one.contender


def con_loss(who: Role[Fighter] | None, on: Role[Fighter] | None) -> dict[str, object]:
    """The `from_scene` of a Constitution check: the ability damage that has not lowered the score."""
    if who is None or "con" in who.typed or (score := who.summary.scores.get("con")) is None:
        return {}
    return {"con_loss": who.fighter.con_loss(score, who.counted, who.tables)}


def touch_ac(one: Role[Fighter], ranged: bool) -> int | None:
    """Under its conditions and effects."""
    from meneuse.rules.d20.fighters.matchup import guard_change

    block = one.fighter.stat_block
    change = guard_change(one.fighter, one.counted, one.health.boosts, "touch", one.tables)
    return None if block.touch is None else block.touch + (change.ranged if ranged else change.melee)


def sides(who: Role[Fighter] | None, on: Role[Fighter] | None) -> dict[str, object]:
    """The `from_scene` of a rule whose options give the conditions and scores. This is the rest of both fighters."""
    found: dict[str, object] = {"boosts": who.health.boosts, "block": who.fighter.stat_block} if who else {}
    if on:
        block = replace(on.fighter.stat_block, off_guard=None) if "vs_dexterity" in on.typed else on.fighter.stat_block
        found |= {"vs_boosts": on.health.boosts, "vs_block": block}
        found |= {"defender": on.native} if victim(on) is on.native else {}
    return found


def matchup(who: Role[Fighter] | None, on: Role[Fighter] | None) -> dict[str, object]:
    """The `from_scene` of a rule that has no options for conditions, and takes both `sides` as the scene has them."""
    from meneuse.rules.d20.fighters.fighter import NOBODY
    from meneuse.rules.d20.fighters.matchup import Matchup

    ours, theirs = ((one.fighter, one.counted, one.health.boosts) if one else (NOBODY, (), ()) for one in (who, on))
    named = who or on
    return {"sides": Matchup(named.contender.game.tables, *ours, *theirs)} if named else {}


def refuse_the_helpless(one: Role[Fighter] | None, mental: bool) -> None:
    """What is purely `mental` needs no more than to be conscious."""
    from meneuse.cli.games.d20.views.condition_names import status_text

    barring = ("dead", "unconscious") if mental else ("dead", "helpless")
    if one and one.native.unable and any(key in one.summary.conditions for key in barring):
        cause = status_text(one.native.unable, one.tables)
        raise Refusal("cannot-act", _("{name} cannot act: {cause}.", name=one.name, cause=cause))


def refuse_the_immune(what: str, one: Role[Fighter] | None, actor: Role[Fighter] | None = None) -> None:
    from meneuse.cli.games.d20.views.creatures import cause_text, creature_word, immune_text

    if one and (immunity := (own := victim(one)).game.immunity(own.fighter, own.health, what)):
        raise Refusal("immune", immune_text(own.name, immunity))
    if actor and (cause := dict(actor.fighter.stat_block.nature.cannot).get(what)):
        words = {"name": actor.name, "what": creature_word(what), "cause": cause_text(cause)}
        raise Refusal("cannot-act", _("{name} cannot make this manoeuvre: {what} ({cause}).", **words))


def suffered(what: str) -> Callable[[Any, Any], None]:
    """The `refuses` of a hazard."""
    return lambda who, on: refuse_the_immune(what, who)


def inflicted(what: str) -> Callable[[Any, Any], None]:
    """The `refuses` of what one fighter does to another."""
    return lambda who, on: refuse_the_immune(what, on, who)


def hp_while(status: Status) -> Known[Fighter]:
    """Refuses someone whose status is another."""

    def read(one: Role[Fighter]) -> int | None:
        from meneuse.cli.games.d20.views.condition_names import status_text

        if one.native.hp is not None and one.native.status != status:
            message = _(
                "This rule is for someone {wanted}, and {name} is {status}.",
                wanted=status_text(status, one.tables),
                name=one.name,
                status=status_text(one.native.status, one.tables),
            )
            raise Refusal("wrong-status", message)
        return one.native.hp

    return Known(read, "--hp N")


def recovered(*stages: Recovery) -> Known[Fighter]:
    return Known(lambda one: one.health.recovery in stages or None)


STR: Known[Fighter] = Known(lambda one: one.fighter.strength, "--str N")
CON: Known[Fighter] = Known(lambda one: one.summary.scores.get("con"), "--con N")
DEX: Known[Fighter] = Known(lambda one: one.fighter.dex, "--dex N")
AC: Known[Fighter] = Known(lambda one: one.fighter.ac, "--ac N")
SIZE: Known[Fighter] = Known(lambda one: one.fighter.stat_block.size)
HD: Known[Fighter] = Known(lambda one: one.fighter.hd, "--hd N")
HP: Known[Fighter] = Known(lambda one: one.native.hp, "--hp N")
NONLETHAL: Known[Fighter] = Known(lambda one: one.health.nonlethal)
CONDITIONS: Known[Fighter] = Known(
    lambda one: _among_counted(one, False),
    overridden=_replaced_conditions,
    adds=True,
    besides=lambda one: _among_counted(one, True),
)
BLEEDS: Known[Fighter] = Known(lambda one: one.native.game.conditions.bleeds(one.health.conditions) or None)
BLEEDING: Known[Fighter] = Known(lambda one: "bleed" in one.summary.conditions or None)
NEGATIVE_LEVELS: Known[Fighter] = Known(
    lambda one: one.fighter.hd and one.native.game.conditions.negative_levels(one.health.conditions)
)

# These are under its conditions.
MELEE_AC: Known[Fighter] = Known(lambda one: one.summary.ac and one.summary.ac.melee, "--ac N")
FORTITUDE: Known[Fighter] = Known(lambda one: _save(one, "fortitude"), lambda one: _("--skill fortitude=N"))
REFLEX: Known[Fighter] = Known(lambda one: _save(one, "reflex"), lambda one: _("--skill reflex=N"))
STR_MODIFIER: Known[Fighter] = Known(lambda one: best_modifier(one, "str"), "--str N")
DEX_MODIFIER: Known[Fighter] = Known(lambda one: best_modifier(one, "dex"), "--dex N")
BETTER_MODIFIER: Known[Fighter] = Known(
    lambda one: best_modifier(one, "str", "dex"), lambda one: "--str N" if one.fighter.strength is None else "--dex N"
)
# For the bonus of a check that a line may give as the name of a skill.
HINDERED: Known[Fighter] = Known(hindered=True)
# For a bonus to which its rule adds what conditions do.
USUAL: Known[Fighter] = Known(usual=True)
