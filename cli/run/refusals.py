"""Whatever goes wrong, as a refusal."""

from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import BAD_FILE, Refusal
from meneuse.cli.language import _
from meneuse.rules import RuleError
from meneuse.tables import DataError

# It is sysexits' EX_SOFTWARE.
INTERNAL_FAULT = 70


def as_refusal(error: Exception, node: Node | None) -> Refusal:
    if isinstance(error, Refusal):
        return error
    from meneuse.cli.wording.faults import worded
    from meneuse.cli.wording.file_faults import system_fault

    if isinstance(error, RuleError | DataError):
        return worded(error, node.command if node and not node.is_group else None)
    if isinstance(error, OSError):
        return Refusal("unwritable", system_fault(error), BAD_FILE)
    message = _("This is a fault in mj, not in what you typed: {fault}", fault=repr(error)[:300])
    return Refusal("internal", message, INTERNAL_FAULT)
