from fractions import Fraction

from meneuse.cli.declare import Command, Failing, Known, Role, Whole, argument, filled, flag, option
from meneuse.cli.games.common import is_chase_ability
from meneuse.cli.games.d20.known import best_modifier
from meneuse.cli.games.d20.lengths import FEET, feet_text, land_speed
from meneuse.cli.games.d20.views.rolls import UNPRINTED
from meneuse.cli.output import N_, Page, Words, _, capital, number
from meneuse.cli.reading.kinds import Names
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.d20.hazards.chase import Chase, chase
from meneuse.rules.dice import Roll
from meneuse.rules.ranges import Measure

WORDS: Words = {"caught": N_("caught"), "escaped": N_("escaped"), "pursuer": N_("pursuer"), "quarry": N_("quarry")}


def show(
    page: Page, result: Chase, pursuer: int, quarry: int, pursuer_speed: Measure | None, quarry_speed: Measure | None
) -> None:
    page.verdict(capital(page.word(result.outcome)))
    if pursuer_speed is not None and quarry_speed is not None:
        page.row(
            _("speed"), _("{ours} against {theirs}", ours=feet_text(pursuer_speed), theirs=feet_text(quarry_speed))
        )
    totals = []
    for roll in (entry for entry in page.record if isinstance(entry, Roll)):
        modifier = pursuer if roll.purpose == "pursuer" else quarry
        totals.append(roll.total + modifier)
        sign, ability = "−" if modifier < 0 else "+", _("Con") if result.by == "con" else _("Dex")
        page.row(page.word(roll.purpose), f"{roll.total} {sign} {abs(modifier)} ({ability}) = {number(totals[-1])}")
    if not totals:
        page.say(_("The faster side wins with no roll."))
    elif totals[-1] == totals[-2]:
        page.say(_("The tie goes to the higher modifier."))


class _AbilityModifier(Whole):
    @property
    def is_bonus(self) -> bool:
        return True

    def with_names(self, text: str, names: Names) -> str:
        return super().with_names(text, names) if is_chase_ability(text) else text


def _ability(one: Role[Fighter]) -> str:
    return "con" if "long" in one.typed else "dex"


def _speed(one: Role[Fighter] | None) -> Fraction | None:
    usual = land_speed(one.fighter.stat_block.speed, one.tables) if one else None
    return usual * one.fighter.under(one.counted, one.tables).speed_factor if one and usual else None


def _speeds(who: Role[Fighter] | None, on: Role[Fighter] | None) -> dict[str, object]:
    """The sheets' count only if both sides then have one."""
    typed = {name for one in (who, on) if one for name in one.typed}
    known = {"pursuer_speed": _speed(who), "quarry_speed": _speed(on)}
    wanted: dict[str, object] = {name: speed for name, speed in known.items() if name not in typed}
    return {} if None in wanted.values() else wanted


_MODIFIER: Known[Fighter] = Known(lambda one: best_modifier(one, _ability(one)), lambda one: f"--{_ability(one)} N")

COMMAND = Command(
    chase,
    show,
    title=N_("Chases"),
    summary=N_("Settle a chase with one opposed check."),
    details=[
        N_(
            "The faster side wins with no roll. Else it is one opposed check, the pursuer's die first: Dexterity, or "
            "Constitution for a long chase. A tie goes to the higher modifier, and then is rolled again."
        )
    ],
    value=N_("caught or escaped."),
    examples=["pf chase 2 1", "pf chase 0 3 --long --odds", "pf chase 0 5 --pursuer-speed 40ft --quarry-speed 9m"],
    parameters=[
        argument(N_("PURSUER"), N_("The pursuer's ability modifier."), _AbilityModifier(), who=_MODIFIER),
        argument(N_("QUARRY"), N_("The quarry's ability modifier."), _AbilityModifier(), on=_MODIFIER),
        option("--pursuer-speed --vitesse-poursuivant", N_("The pursuer's speed, with its unit: 30ft, 9m."), FEET),
        option("--quarry-speed --vitesse-poursuivi", N_("The quarry's speed."), FEET),
        flag("--long --longue", N_("A long chase, which tests Constitution.")),
    ],
    from_scene=_speeds,
    words=WORDS,
    fails=Failing(("escaped",)),
    errors={"one-speed": N_("Give both --pursuer-speed and --quarry-speed, or neither.")},
    rulings=[filled(N_("A chase goes to the faster side, or else to an opposed ability check."), UNPRINTED)],
)
