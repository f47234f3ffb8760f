"""`mj use`, in either d20 game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from meneuse.cli.declare import N_, Call, Command, Refusal, _, argument, assumed, flag, option
from meneuse.cli.declare.fighters import TARGETS, TOTALS_HINT, ActionName
from meneuse.cli.declare.rulings import Ruling
from meneuse.cli.games.d20 import exchange
from meneuse.cli.games.d20.views.ability_names import ACTION_WORDS, ability_name, naming_abilities
from meneuse.cli.games.d20.views.condition_names import status_text
from meneuse.cli.output import Page
from meneuse.cli.reading.kinds import Offer
from meneuse.rules import RuleError
from meneuse.rules.d20.actions.outcome import Available
from meneuse.rules.d20.actions.use import Use
from meneuse.rules.d20.actions.uses import action_named, actions_of, available
from meneuse.rules.d20.attacks.area import Totals
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.ability_names import NAMES
from meneuse.rules.dice import Dice
from meneuse.rules.names import kebab, words_of
from meneuse.tables import BUILTIN, Positive, Tables

_MOST_WORDS = 8
ERRORS = {
    "unknown-action": N_("{whose} has no such action as “{found}”, but has: {known}."),
    "several-actions": N_("“{found}” fits several actions: {known}."),
    "none-left": N_("{found} has no use of {action} left. A rest brings some back, and --free uses it anyway."),
    "recharging": N_("{found} must wait {time} for {action}. --free uses it anyway."),
    "cut-open": N_("{found} has been cut open, and swallows nobody until it has healed. --free uses it anyway."),
    "cannot-act": N_("{found} cannot act: {condition}."),
    "cannot-attack": N_("A creature that is {condition} cannot attack."),
    "too-tired": N_("{found} cannot rage while fatigued. To end that: mj scene clear, with fatigued."),
    "no-target": N_("Name whom {action} is used on, after its name."),
    "too-many-targets": N_("Too many targets: {action} takes {most} at most."),
    "only-itself": N_("{found} can use {action} only on itself: name no target."),
    "not-held": N_("{found} must hold its target to use {action}. A hit that grabs makes a hold."),
    "nothing-to-escape": N_("Nothing holds {found} that a roll would end."),
    "heals-or-harms": N_("One use heals ({healed}) or harms ({harmed}), never both: name only one of the two groups."),
    "no-gaze": N_("--averted is for a gaze, which {found} is not."),
    "no-pool": N_("--points is for a pool of healing, which {found} is not."),
    "pool-too-small": N_("--points: {found} has only {left} left. --free has the whole pool."),
}
UNSTATED = N_("A sheet does not say, and the rule needs it.")
_RULINGS = [
    assumed(
        N_("A stat block that was printed raging stays so until it is knocked out, or its rage is cleared."),
        N_("It does not say how many rounds of rage are spent."),
    ),
    assumed(N_("A rogue's level is twice its sneak attack dice, and at most its HD."), UNSTATED),
    assumed(N_("Someone with no type is a humanoid."), UNSTATED),
    assumed(N_("An action with no caster level uses the HD."), UNSTATED),
    assumed(
        N_("An escape uses the better of CMB or Strength, and Escape Artist."), N_("The rules leave it to its choice.")
    ),
]


class Repertoire(Struct, frozen=True):
    """The `actions` of an `actor`, for a line that names none."""

    actor: str
    actions: tuple[Available, ...]

    @property
    def value(self) -> list[str]:
        return [own.name for own in self.actions]


class _Action(ActionName):
    def length(self, words: Sequence[str], actor: Contender | None, cast: Sequence[Contender], tables: Tables) -> int:
        """A later word must be a whole one of the name, since a beginning may well be that of a target."""
        assert actor
        for count in range(min(len(words), _MOST_WORDS), 1, -1):
            with suppress(RuleError):
                key = action_named(" ".join(words[:count]), actor, cast).name
                if set(words_of(words[count - 1])) <= set(words_of(" ".join([key, *NAMES.get(key, ())]))):
                    return count
        return 1

    def choices(self, actor: Contender | None, cast: Sequence[Contender], tables: Tables) -> list[list[Offer]]:
        keys = [own.name for own in actions_of(actor, cast)] if actor else []
        others = [Offer(kebab(name)) for key in keys for name in NAMES.get(key, ())]
        return [[Offer(kebab(ability_name(key))) for key in keys], others]


def _spelt(error: RuleError, actor: Contender) -> RuleError:
    from meneuse.cli.games.d20.views.ailments import time_text

    details = error.details
    details |= {key: ", ".join(details[key]) for key in ("healed", "harmed") if key in details}
    if error.code in ("cannot-act", "cannot-attack"):
        details["condition"] = status_text(details["condition"], actor.game.tables)
    if error.code == "recharging":
        details["time"] = time_text(details["seconds"], actor.game.round_seconds())
    return error


def _check(call: Call) -> None:
    if not call.has("action") and (call.shared.odds or call.shared.times):
        raise Refusal("usage", _("Name the action. mj use alone lists them."))


def _show(page: Page, result: Use | Repertoire, call: Call, actor: Contender) -> None:
    from meneuse.cli.games.d20 import use_view

    if isinstance(result, Repertoire):
        use_view.show_actions(page, result.actor, result.actions)
    else:
        use_view.show(page, result, call, actor)


def command(rule: Callable[..., Use], own_rulings: Sequence[Ruling], **more: Any) -> Command:
    def use(
        dice: Dice,
        actor: Contender,
        action: str | None = None,
        targets: Sequence[Contender] = (),
        cast: Sequence[Contender] = (),
        totals: Totals | None = None,
        free: bool = False,
        averted: bool = False,
        points: Positive | None = None,
        tables: Tables = BUILTIN,
    ) -> Use | Repertoire:
        if action is None:
            return Repertoire(actor.name, tuple(available(actor, cast)))
        how = {"totals": totals, "free": free, "averted": averted, "points": points}
        try:
            return rule(dice, actor, action, targets, cast=cast, tables=tables, **how)
        except RuleError as error:
            with naming_abilities(ERRORS):
                raise _spelt(error, actor) from None

    return Command(
        use,
        _show,
        title=N_("Actions and abilities"),
        summary=N_("A breath, a gaze, a rage or any other action of a sheet."),
        details=[
            N_(
                "The actor is whoever's turn it is, or --who. With no ACTION, it lists that one's actions and what is "
                "left of each. With no target, what helps is on the actor. -a records the effects and spends the use."
            ),
            N_(
                "Whoever holds someone also has hold, which keeps it up, and whoever is held, webbed or burning has "
                "escape. What comes with a hit is rolled by mj attack, and traits such as regeneration count by "
                "themselves."
            ),
            N_(
                "Dice: the damage or healing of an area, once. Then for each target, in the order of the cast: the "
                "attack roll, the check against spell resistance, the save, its own damage or healing, a duration. "
                "Last, the recharge. Nothing is rolled for the immune."
            ),
            N_(
                "A player owes that save, unless the line has its total: ana=17, bo=nat1. With -a, their damage waits "
                "for mj owed, and until then their value is null. --odds and --times roll for everybody."
            ),
        ],
        value=N_("the hit points that each target loses; with no ACTION, the names of the actions."),
        examples=[
            "use breath weapon ogre,gobelin --who drake -a",
            "use --who drake",
            "use glare ana=17 --who drake",
            "use glare ogre --who drake --averted --odds",
        ],
        parameters=[
            argument(N_("ACTION"), N_("One of the actor's own; a beginning is enough."), _Action()),
            TARGETS,
            flag("--free --gratuit", N_("Whether or not a use is left, and spending none.")),
            flag("--averted --detourne", N_("The targets of a gaze avert their eyes.")),
            option("--points", N_("So many points of a pool of healing; else all that the target needs.")),
        ],
        checks=[_check],
        tells_changes=True,
        errors={**exchange.WEAPON_ERRORS, **exchange.AILMENT_ERRORS, **TOTALS_HINT},
        words={**exchange.SWING_WORDS, **ACTION_WORDS},
        rulings=[*_RULINGS, *own_rulings],
        keywords=(
            "ability capacité trait aura gaze regard breath souffle grab étreinte constrict constriction swallow "
            "engloutissement regeneration régénération healing guérison ferocity férocité rage smite châtiment channel "
            "canalisation trample piétinement web toile pounce bond rake rend éventration stench puanteur frightful "
            "terrifiante paralysis paralysie"
        ),
        tables=["abilities"],
        **more,
    )
