"""Whether `condition` is the rule, as in `mj condition prone`, or the scene's verb, as in `mj condition ogre prone`."""

import re
from contextlib import suppress

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.reading.choices import Choice
from meneuse.cli.reading.line import line_command
from meneuse.cli.reading.shared import SHARED
from meneuse.rules import RuleError
from meneuse.tables import DataError


def names_the_cast(call: Call, verb: Node) -> bool:
    """The rule keeps every line that it can read, whatever the fighters are called."""
    rule = call.node.command
    subject, *options = rule.parameters
    assert isinstance(subject.kind, Choice)
    tables = rule.own_tables(call.tables) if rule.own_tables else call.tables
    with suppress(Refusal, RuleError):
        if words := call.node.parser.split(call.words, tables).own.get(subject.name):
            subject.kind.read_words(words, tables)
        return False
    from meneuse.cli.scene.files import scene_file
    from meneuse.rules.scene.naming import find, split_names

    try:
        parser = line_command(verb.entry.name, [*verb.command.parameters, *options], SHARED)
        typed = parser.split(call.words, tables).own
        name, rest = (" ".join(typed.get(own.name, ())) for own in verb.command.parameters if not own.flags)
        # “à terre” does not begin with Ana, but “invisible stalker” is more than a condition.
        known = subject.kind.vocabulary(tables).match([re.split("[:,;]", word)[0] for word in f"{name} {rest}".split()])
        return len(name.split()) > known and bool(find(scene_file(call).read(), split_names(name)[0]))
    except RuleError as error:
        return error.code == "ambiguous-name"
    except (Refusal, DataError):
        return False
