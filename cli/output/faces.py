"""The faces of one roll."""

from meneuse.cli.language import _n
from meneuse.cli.wording.phrases import number
from meneuse.rules.dice import Pool, Roll
from meneuse.rules.dice.breakdown import Die, dice_of

MOST_FACES = 50


def is_sifted(roll: Roll) -> bool:
    """Whether the total is anything but the sum of what is shown."""
    return roll.dice.traits.successes is not None


def faces(roll: Roll, most: int = MOST_FACES) -> str:
    """`2 + 5 + 6`. A dropped die is in brackets, `1→4` was rerolled, `6!2` exploded, and `6!` added the next."""
    if not roll.faces:
        return number(roll.total)
    dice = dice_of(roll)
    shown = [_die(die, roll.dice, len(dice) > 1) for die in dice[:most]]
    if len(dice) > most:
        shown.append("… " + _n("{n} more", "{n} more dice", len(dice) - most))
    return (", " if is_sifted(roll) else " + ").join(shown).replace("+ −", "− ")


def _die(die: Die, pool: Pool, among_others: bool) -> str:
    traits = pool.traits
    earlier = zip(die.faces[:MOST_FACES], die.rerolled, strict=False)
    text = "".join(number(face) + ("→" if rerolled else "!") for face, rerolled in earlier)
    text += ("…" if len(die.faces) > MOST_FACES + 1 else "") + number(die.faces[-1])
    folded = any(face > pool.sides for face in die.faces)
    if folded or (die.value in (traits.floor, traits.ceiling) and die.value != die.faces[-1]):
        text += f"→{number(die.value)}"
    text += "!" * die.again
    if not die.kept:
        return f"({text})"
    return text + {1: "*", 0: "", -1: "†"}[traits.score(die.value)] if among_others and traits.successes else text
