"""A built-in table's text, with its comments in the language of the output."""

import re

from meneuse.cli.language import _
from meneuse.cli.output.layout import wrap
from meneuse.tables.loader import builtin_text

# Some whole lines, or the end of one.
_COMMENT = re.compile(r"^#.*(?:\n#.*)*|(?<= )# .*", re.MULTILINE)
_WIDTH = 118


def comments(table_id: str) -> list[str]:
    return [_message(found) for found in _COMMENT.findall(builtin_text(table_id))]


def table_text(table_id: str) -> str:
    return _COMMENT.sub(lambda found: as_comment(_(_message(found[0]))), builtin_text(table_id))


def as_comment(text: str) -> str:
    return "\n".join(f"# {line}" for whole in text.splitlines() for line in wrap(whole, _WIDTH))


def _message(comment: str) -> str:
    return re.sub(r"(?m)^# ?", "", comment)
