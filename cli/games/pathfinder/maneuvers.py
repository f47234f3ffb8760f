"""`pf maneuver`, and the same command for each of its kinds."""

from contextlib import suppress
from functools import partial
from typing import Any

from meneuse.cli.declare import (
    DAMAGE,
    N_,
    SCORE,
    Call,
    Choice,
    Command,
    Failing,
    Known,
    Refusal,
    Trait,
    argument,
    flag,
    needs,
    option,
)
from meneuse.cli.errors import lacking
from meneuse.cli.games.pathfinder import options, traits
from meneuse.cli.games.pathfinder.d20 import attack, sizes
from meneuse.cli.games.pathfinder.views import maneuver as view
from meneuse.cli.games.pathfinder.views.condition_names import naming_condition
from meneuse.rules.pathfinder.hindered import Conditions
from meneuse.rules.pathfinder.maneuver import ManeuverKind, maneuver
from meneuse.rules.pathfinder.matchup import matchup
from meneuse.tables import Tables

_KIND = Choice(view.KINDS)
_OWN = {
    "grapple": [
        flag("--hold --prise", N_("It already has a hold on the target, and keeps it: +5.")),
        flag("--pin --immobiliser", N_("It has a hold, and pins the target.")),
    ],
    "sunder": [
        option("--damage --degats", N_("The attacker's damage, rolled on a hit."), DAMAGE),
        option("--hardness --solidite", N_("The object's hardness.")),
    ],
}


def _kind(kind: ManeuverKind | None, one: Known[Any]) -> str:
    """A kind that is none is refused later."""
    with suppress(Refusal):
        return kind or str(_KIND.read(" ".join(one.typed.get("kind", ())), one.tables))
    return ""


def _number(key: str, besides: str, kind: ManeuverKind | None) -> Trait[Any]:
    """With what the sheet has in brackets for that manoeuvre."""

    def read(one: Known[Any]) -> int | None:
        usual: int | None = one.fighter.block.number(key)
        return (
            None if usual is None else usual + int(dict(getattr(one.fighter.block, besides)).get(_kind(kind, one), 0))
        )

    return Trait(read, f"--skill {key}=N")


def _check(call: Call, kind: ManeuverKind, conditions: Conditions, strength: int, tables: Tables) -> None:
    for owner, own in _OWN.items():
        if owner != kind and (idle := [one for one in own if one.name in call.given]):
            raise lacking(idle[0].label, f"mj pf {owner}")
    with naming_condition("cannot-attack", attack.CANNOT_ATTACK, tables):
        matchup(conditions, strength, strength, (), strength, tables)


def command(kind: ManeuverKind | None, **texts: Any) -> Command:
    """With no `kind`, it is the first argument."""
    rule: Any = maneuver
    if kind:
        rule = partial(maneuver, kind=kind)
        rule.__annotations__ = maneuver.__annotations__
    return Command(
        rule,
        view.show,
        value=N_("success, failure or backfire."),
        parameters=[
            *([] if kind else [argument(N_("KIND"), N_("Which manoeuvre."), _KIND)]),
            argument(N_("CMB"), N_("The attacker's usual CMB."), who=_number("cmb", "cmb_for", kind)),
            option("--cmd --dmd", N_("The target's usual CMD."), on=_number("cmd", "cmd_against", kind)),
            sizes.OWN_SIZE,
            sizes.VS_SIZE,
            *(one for owner, own in _OWN.items() if kind in (None, owner) for one in own),
            options.WHILE,
            attack.STRENGTH,
            options.DEXTERITY,
            attack.VS_WHILE,
            option(
                "--vs-str --contre-for", N_("The target's usual Strength score; 10 unless given."), SCORE, on=traits.STR
            ),
            attack.VS_DEXTERITY,
        ],
        checks=[_check, *[needs("damage", "hardness")] * (kind in (None, "sunder"))],
        from_scene=traits.sides,
        refuses=lambda who, on: traits.refuse_the_immune(_kind(kind, who or on), on, who),
        acts=True,
        words=view.WORDS,
        fails=Failing(("failure", "backfire")),
        odds={None: ["squares", "damage"], "bull-rush": ["squares"], "sunder": ["damage"]}.get(kind, []),
        **texts,
    )
