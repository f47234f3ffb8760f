"""The command `mj`: read a line, call one rule, show the result."""

import atexit
import gc
import os
import signal
import sys

# More than the imports of any one command make.
_OBJECTS_IN_A_COMMAND = 50_000


def main() -> None:
    usual = signal.getsignal(signal.SIGINT)
    # Before the work and after it there is nothing to tidy, and an exception could not always be caught.
    at_once = (lambda number, _frame: os._exit(128 + number)) if usual is signal.default_int_handler else usual
    signal.signal(signal.SIGINT, at_once)
    # Imports make no garbage, and looking for it as often as Python does costs a tenth of a command's time.
    gc.disable()
    # Python would then free every module one by one. All output is already flushed, and this handler runs last.
    atexit.register(lambda: os._exit(status))
    status = 1
    from meneuse.cli.app import run_process

    if sys.platform == "win32":
        from meneuse.cli.windows import use_utf8_in_pipes

        use_utf8_in_pipes()
    gc.freeze()
    gc.set_threshold(_OBJECTS_IN_A_COMMAND)
    gc.enable()
    signal.signal(signal.SIGINT, usual)
    status = run_process(sys.argv[1:])
    signal.signal(signal.SIGINT, at_once)
    sys.exit(status)
