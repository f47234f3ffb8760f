"""Parameters that several commands take."""

from meneuse.cli.declare import N_, PERCENT, Call, option
from meneuse.cli.errors import lacking

TARGET = option("--target --seuil", N_("The total needed to succeed."), PERCENT)


def check_target(call: Call, target: int | None) -> None:
    if call.shared.exit_status and target is None:
        raise lacking("-e", "--target")
