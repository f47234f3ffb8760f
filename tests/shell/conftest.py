"""Real shells on a terminal, set up as `mj setup` says."""

import fcntl
import json
import os
import re
import select
import shutil
import struct
import subprocess
import termios
import time
from pathlib import Path

import pytest

from support import MJ

BASH_COMPLETION = Path("/usr/share/bash-completion/bash_completion")
PATIENCE = 60

# Ctrl-B prints the line between two marks, and empties it.
START_UP = {
    "bash": r"""
        PS1='ready> '
        bind 'set show-all-if-ambiguous on'
        bind 'set completion-query-items 9999'
        bind 'set page-completions off'
        show_line() { printf '\n<<%s>>\n' "$READLINE_LINE"; READLINE_LINE=; }
        bind -x '"\C-b": show_line'
    """,
    "zsh": r"""
        PS1='ready> ' LISTMAX=9999
        unsetopt list_ambiguous
        show-line() { printf '\n<<%s>>\n' "$BUFFER"; BUFFER=; }
        zle -N show-line
        bindkey -e
        bindkey '^B' show-line
    """,
    "fish": r"""
        set fish_greeting
        set fish_autosuggestion_enabled 0
        function fish_prompt; printf 'ready> '; end
        bind \cb 'printf "\n<<%s>>\n" (commandline); commandline ""'
    """,
}
ARGUMENTS = {"bash": ["--noprofile", "-i"], "zsh": ["--no-global-rcs", "-i"], "fish": ["-i"]}
ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\(.|[=>])")


class Shell:
    """Its `mj` only leaves a file named `ran`, since Tab must never start it."""

    def __init__(self, variant, home, **variables):
        self.name, self.home = variant.partition("-")[0], home
        if not shutil.which(self.name):
            pytest.skip(f"{self.name} is not installed")
        if variant == "bash-completion" and not BASH_COMPLETION.exists():
            pytest.skip("bash-completion is not installed")
        environment = {
            "HOME": str(home),
            "PATH": f"{home}/bin:{os.environ['PATH']}",
            "TERM": "xterm",
            "LANG": "C.UTF-8",
        }
        self._set_up(variant, environment)
        self._terminal, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 400, 200, 0, 0))
        self._process = subprocess.Popen(
            [self.name, *ARGUMENTS[self.name]],
            cwd=home,
            env=environment | variables,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)
        self._seen = b""

    def _set_up(self, variant, environment):
        line = [MJ, "setup", "--shell", self.name, "--json"]
        done = subprocess.run(line, cwd=self.home, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        (setup,) = json.loads(done.stdout)["result"]["shells"]
        lines = [f"source {BASH_COMPLETION}"] if variant == "bash-completion" else setup["completion_lines"]
        Path(setup["start_up_file"]).write_text("\n".join([*lines, *setup["man_lines"], START_UP[self.name]]))
        (self.home / "bin").mkdir()
        (self.home / "bin/mj").write_text("#!/bin/sh\ntouch ran\n")
        (self.home / "bin/mj").chmod(0o755)
        # Without these, fish starts by reading every man page of the machine.
        for folder in (".local/share", ".cache"):
            (self.home / folder / "fish/generated_completions").mkdir(parents=True)

    def press(self, keys, until):
        """What the screen gets, once it matches a pattern."""
        os.write(self._terminal, keys.encode())
        deadline = time.monotonic() + PATIENCE
        while not re.search(until, screen := ESCAPE.sub("", self._seen.decode(errors="replace"))):
            if not select.select([self._terminal], [], [], max(0, deadline - time.monotonic()))[0]:
                pytest.fail(f"{self.name} did not show {until!r}, but:\n{screen}")
            data = os.read(self._terminal, 65536)
            self._seen += data
            if b"\x1b[0c" in data:  # fish 4 waits to be told what the terminal is
                os.write(self._terminal, b"\x1b[?62c")
        self._seen = b""
        return screen

    def completed(self, line):
        """The line after one Tab."""
        screen = self.press(f"{line}\t\x02", r"<<.*>>\r*\n")
        assert not re.search(r"_mj|not found|rror", screen), screen
        return re.search("<<(.*)>>", screen)[1].rstrip()

    def listed(self, line, *expected):
        """What Tab lists. No key follows it until then, since a shell draws no list while keys are waiting."""
        screen = self.press(f"{line}\t", "(?s)^" + "".join(f"(?=.*{re.escape(text)})" for text in expected))
        return screen + self.press("\x02", r"<<.*>>\r*\n")

    def __enter__(self):
        self.press("", "ready> ")
        return self

    def __exit__(self, *fault):
        self._process.kill()
        os.close(self._terminal)
        self._process.wait()
        assert not (self.home / "ran").exists()


@pytest.fixture(scope="module", params=["bash", "bash-completion", "zsh", "fish"])
def shell(request, tmp_path_factory):
    with Shell(request.param, tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture
def start(home):
    """Start a shell of the test's own, in its home."""
    return lambda name, **variables: Shell(name, home, **variables)
