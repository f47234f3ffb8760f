"""A line whose announced totals turn out not to be enough, or not to be needed."""

from typing import Any, cast

from msgspec.structs import replace

from meneuse.cli.declare.call import Answer, Call
from meneuse.cli.declare.parameters import OwnParameter
from meneuse.cli.errors import MORE_DICE, Refusal
from meneuse.cli.language import _, word
from meneuse.cli.output.asking import asked
from meneuse.cli.reading.announced import Said
from meneuse.cli.reading.line import missing
from meneuse.cli.run.preparing import complete
from meneuse.cli.scene.saving import Source
from meneuse.rules import MoreDiceNeeded
from meneuse.rules.dice import Roll


def ask_for_damage(call: Call, needed: MoreDiceNeeded, source: Source) -> None:
    """A hit lacks its damage, or has that of another grade. The call is made ready to run again on the same faces."""
    said = cast(Said, call.given["said"])
    grade, sheets_dice = needed.details.get("grade"), needed.details["dice"]
    faces = [str(face) for roll in source.take() if isinstance(roll, Roll) for face in roll.faces]
    what = word(call.node.command.words, f"{grade}-damage" if grade else "damage")
    if not call.may.ask:
        raise _refusal(said, what, grade, sheets_dice, faces)
    call.shared = replace(call.shared, dice=",".join([*faces[bool(grade) :], "..."]))
    call.given |= {"grade": grade} if grade else {}

    def run_with(damage: str) -> bool:
        call.given["said"] = replace(said, damage=damage)
        return bool(complete(call))

    if not asked(call, f"{call.names['who']}, {what}", run_with):
        if not sheets_dice:
            raise _refusal(said, what, grade, sheets_dice, faces)
        run_with("")


def _refusal(said: Said, what: str, grade: str | None, sheets_dice: str | None, faces: list[str]) -> Refusal:
    """In RuneQuest the defence has been rolled by now, and the line that is given keeps its faces."""
    again = f"{said.roll} N"
    if grade:
        again += f" --grade {grade}" + f" -d {','.join([*faces[1:], '...'])}" * (len(faces) > 1)
    message = _("The blow lands, and needs its {damage}. Type the line again with: {again}", damage=what, again=again)
    refusal = Refusal("more-dice", message, MORE_DICE, needed={"for": "damage", "dice": sheets_dice, "grade": grade})
    if sheets_dice and not grade:
        refusal.advice.append(_("Or end it with -d ... to have {dice} rolled.", dice=sheets_dice))
    return refusal


def check_total_served(call: Call, answer: Answer[Any], source: Source) -> None:
    """`--total` stands for one d20, so any other needs the bonus after all."""
    unknown = cast("OwnParameter | None", call.derived.get("unknown_bonus"))
    if unknown and any(isinstance(roll, Roll) and str(roll.dice) == "1d20" for roll in answer.record):
        raise missing(unknown)
    if source.heard:
        call.notes.append(_("No d20 is rolled here, so --total counts for nothing."))
