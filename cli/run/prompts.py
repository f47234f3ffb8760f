"""`--ask`: prompt for each roll on standard error."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from meneuse.cli.declare.call import Call
from meneuse.cli.language import N_, _, word
from meneuse.cli.output.reply import write_refusal
from meneuse.cli.wording.faults import next_roll, worded
from meneuse.cli.wording.phrases import number
from meneuse.rules import MoreDiceNeeded, RuleError, dice
from meneuse.rules.facts import Bout, Round
from meneuse.tables import DataError
from meneuse.tables.files import decode

_LONGEST_ANSWER = 1024 * 1024
_AGAINST = {
    "ac": N_("against AC {target}"),
    "dc": N_("against DC {target}"),
    "chance": N_("against {target}%"),
    "total": N_("against {target}"),
}


def asked_dice(call: Call, seed: int | None) -> dice.Asked:
    """Without `--ask`, only the `players_rolls` are asked for."""
    surroundings, command = call.surroundings, call.node.command
    answers, terminal, at_keyboard = surroundings.stdin, surroundings.err, surroundings.at_keyboard
    earlier, given = call.answers, list[str]()
    call.answers = {"seed": earlier.get("seed") or [str(dice.Seeded(seed).seed)]}

    def ask(needed: MoreDiceNeeded) -> str:
        nonlocal given
        if not call.shared.ask:
            players: Any = call.derived["players_rolls"]
            if not (about := players.get(needed.details["purpose"])):
                return ""
            needed.details["about"] = about
        roll = f"{needed.details.get('about')}, {next_roll(needed, command)}"
        given = call.answers.setdefault(roll, [])
        given += earlier.get(roll, [])[len(given) :][:1] or [prompt(needed)]
        return given[-1]

    def prompt(needed: MoreDiceNeeded) -> str:
        question = _("{roll}? ", roll=_question(call, needed, asked.record))
        if call.may.ask:
            return call.may.ask(question)
        terminal.write(terminal.plain(question))
        answer = b""
        with suppress(OSError):  # a stream that is closed has no more answers
            answer = answers.buffer.readline(_LONGEST_ANSWER) if answers else b""
        if not at_keyboard or not answer:
            terminal.write("\n")
        if not answer:
            raise needed
        return _text(answer)

    def refuse(error: RuleError) -> None:
        # From a pipe, the next line answers the next question, and must not be taken for a second try.
        if not (at_keyboard or call.may.ask):
            raise error
        given.pop()
        write_refusal(worded(error, command), terminal)

    asked = dice.Asked(ask, refuse, call.shared.dice or "", int(call.answers["seed"][0]))
    return asked


def _question(call: Call, needed: MoreDiceNeeded, record: Sequence[object]) -> str:
    """`round 2, Constitution check, 1d20 against DC 10`."""
    command, details = call.node.command, needed.details
    parts = [details.get("about"), next_roll(needed, command)]
    if not parts[0] and (bouts := [fact for fact in record if isinstance(fact, Bout)]):
        parts[0] = " → ".join(filter(None, [bouts[-1].who, bouts[-1].whom]))
    if rounds := [fact for fact in record if isinstance(fact, Round)]:
        rounds = [fact for fact in rounds if fact.number] or rounds
        unit = _("round") if rounds[-1].unit == "round" else word(command.words, rounds[-1].unit)
        first = call.bind(command.first_round)() if command.first_round else 1
        parts.insert(0, f"{unit} {first + len(rounds) - 1}")
    against = _(_AGAINST[details["against"]], target=number(details["target"])) if "against" in details else ""
    return f"{', '.join(filter(None, parts))} {against}".rstrip()


def _text(answer: bytes) -> str:
    try:
        return decode(answer).text
    except DataError:
        return ascii(answer)  # which is no face either, and is refused as such
