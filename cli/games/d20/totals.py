"""`--total`, for a rule that is one d20 roll: the player announces it, and so its bonus need not be known."""

from typing import Any

from msgspec.structs import asdict, replace

from meneuse.cli.declare import N_, Call, Command, Refusal, _, option
from meneuse.cli.errors import clash
from meneuse.cli.reading.announced import TOTAL
from meneuse.cli.reading.line import missing
from meneuse.rules.dice.base import Announced

NAME = "announced_total"


def with_total(command: Command, bonus: str = "", *, naturals_decide: bool = False, once: str = "") -> Command:
    """`bonus` names the parameter that the total holds. A natural 1 or 20 needs it too, unless `naturals_decide`.

    `once` names the count of rounds or of hours, which is then 1.
    """

    def heard(call: Call, announced_total: Announced | None = None) -> Announced:
        assert announced_total
        if other := "--odds" if call.shared.odds else "--times" if call.shared.times else "":
            raise clash("--total", other)
        if once and call.given.setdefault(once, 1) != 1:
            raise Refusal("usage", _("--total is one roll, so {option} can only be 1.", option=call.label(once)))
        if not bonus:
            return announced_total
        own = call.node.command.by_name[bonus]
        if not call.knows(bonus):
            if announced_total.total is None and not naturals_decide:
                raise missing(own)
            call.derived |= {bonus: 0, "unknown_bonus": own}
        typed = call.given.get(bonus) if not own.flags and announced_total.total is not None else None
        is_signed = isinstance(typed, int) and (typed < 0 or f"+{typed}" in call.words)
        return announced_total.plus(typed) if isinstance(typed, int) and is_signed else announced_total

    total = option(
        "--total",
        N_("The total that a player announces, with all their own bonuses; or nat1 or nat20."),
        TOTAL,
        name=NAME,
        through=heard,
    )
    others = (replace(own, unless=(*own.unless, NAME)) if own.name == bonus else own for own in command.parameters)
    errors = {**command.errors, "announced": N_("A total that a player announces goes in --total.")}
    fields: dict[str, Any] = asdict(command) | {"parameters": [*others, total], "errors": errors}
    return Command(**fields)
