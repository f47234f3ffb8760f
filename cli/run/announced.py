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
    grade = needed.details.get("grade")
    # Only RuneQuest has grades. There the announced d100 is the first face, and the defence has been rolled too.
    faces = [str(face) for roll in source.take() if isinstance(roll, Roll) for face in roll.faces][1:] if grade else []
    what = word(call.node.command.words, f"{grade}-damage" if grade else "damage")
    if not call.may.ask:
        raise _refusal(needed, said, what, faces)
    call.shared = replace(call.shared, dice=",".join([*faces, "..."]) if grade else call.shared.dice or "...")
    call.given |= {"grade": grade} if grade else {}

    def run_with(damage: str) -> bool:
        call.given["said"] = replace(said, damage=damage)
        return bool(complete(call))

    if not asked(call, f"{call.names['who']}, {what}", run_with):
        if not needed.details["dice"]:
            raise _refusal(needed, said, what, faces)
        run_with("")


def _refusal(needed: MoreDiceNeeded, said: Said, what: str, faces: list[str]) -> Refusal:
    grade, dice = needed.details.get("grade"), needed.details["dice"]
    changed = grade != needed.details.get("usual")
    again = f"{said.roll} N" + f" --grade {grade}" * changed + f" -d {','.join(faces)},..." * bool(faces)
    message = _("The blow lands, and needs its {damage}. Type the line again with: {again}", damage=what, again=again)
    if changed:
        message = _("The defence changes the grade of the damage.") + " " + message
    refusal = Refusal("more-dice", message, MORE_DICE, needed={"for": "damage", "dice": dice, "grade": grade})
    if dice and not grade:
        refusal.advice.append(_("Or end it with -d ... to have {dice} rolled.", dice=dice))
    return refusal


def check_total_served(call: Call, answer: Answer[Any], source: Source) -> None:
    """`--total` stands for one d20, so any other needs the bonus after all."""
    unknown = cast("OwnParameter | None", call.derived.get("unknown_bonus"))
    if unknown and any(isinstance(roll, Roll) and str(roll.dice) == "1d20" for roll in answer.record):
        raise missing(unknown)
    if source.heard:
        call.notes.append(_("No d20 is rolled here, so --total counts for nothing."))
