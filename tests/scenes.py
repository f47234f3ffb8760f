"""Quick ways to a scene, and to a process of one's own."""

import multiprocessing
import sys
from pathlib import Path

from support import mj, play

_FILES = (Path("mj-scene.toml"), Path("mj-scene.toml.history"))
_made = {}


def start(*lines):
    """The scene that these lines make, with its history. They are run only once, so they must read no other file."""
    if lines not in _made:
        for path in _FILES:
            path.unlink(missing_ok=True)
        play(*lines)
        _made[lines] = [path.read_bytes() for path in _FILES]
    for path, data in zip(_FILES, _made[lines], strict=True):
        path.write_bytes(data)


def in_a_process(target, *arguments):
    """Start a function in a process, which is forked where that is safe, since it then has nothing to import."""
    process = multiprocessing.get_context("fork" if sys.platform == "linux" else None).Process(
        None, target, args=arguments
    )
    process.start()
    return process


def exit_with(line):
    sys.exit(mj(line).status)
