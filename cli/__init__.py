"""The command `mj`: read a line, call one rule, show the result."""

import gc
import sys

from meneuse.cli.version import __version__ as __version__

__all__ = ["main"]


def main() -> None:
    # Imports make no garbage, and looking for it, now and again at exit, costs a tenth of a command's time.
    gc.disable()
    from meneuse.cli.app import run_process

    gc.freeze()
    gc.enable()
    status = run_process(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
