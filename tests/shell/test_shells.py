"""Press Tab in the real shells, set up as `mj setup` says. Each is started once."""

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
from unittest.mock import patch

import pytest

from support import MJ, result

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
        bindkey '^I' complete-word  # zsh's usual Tab first expands the word, whatever the command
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


# What is typed, then what Tab adds.
LINES = [
    "mj scène bl|esser",
    "mj 'pf' \"save\" vig|ueur",
    "mj chase 60 60 --range=cote|-a-cote",
    "mj condition bleed:1d4,sha|ken",
    "mj pf attack 5 --while=prone,sha|ken",
    "mj attack --scene 'by: hand.toml' ÉLO|ïse",
    "mj poison --game '$(touch ran)' --antid|ote",
    "mj fall our-l|",
    "mj attack --scene 'by: hand.toml' --who=|Éloïse",
    "mj batch our-l|ines.txt",
]
POSIX_LINES = [
    "mj attack --scene=by:\\ hand.toml élo|ïse",
    "mj scene add 'dark t|roll'",
    "mj scene add dark\\ t|roll",
    "mj batch < ~/our-l|ines.txt",
    "mj --tables=our-|rules/",
    "mj batch $(touch ran)/x|",
    "mj scene add $(touch ran),zz|-touch-ran-2J",
]
SUMMARY = 'It\'s "so": $(touch ran) `touch ran` (touch ran) $HOME %F{red} !! a\\b end\\'
FILES = {
    "our-lines.txt": "",
    "our-rules/x": "",
    "by: hand.toml": 'format = 2\ngame = "dnd35"\n[[cast]]\nname = "Éloïse"\n',
    "mj-sheets/ours.toml": 'game = "dnd35"\n["Dark Troll"]\n["zz $(touch ran) * \\u001b[2J"]\n',
    "mj-tables/pathfinder/condition.toml": f"[conditions.zz-one]\nsummary = {{ en = {json.dumps(SUMMARY)} }}\n"
    '[conditions.zz-two]\nsummary = { en = "Two" }\n',
}


def set_up(name, home):
    """What `mj setup` says of that shell, in a home that has some files to complete from."""
    for path, text in FILES.items():
        (home / path).parent.mkdir(parents=True, exist_ok=True)
        (home / path).write_text(text, "utf-8")
    with patch.dict(os.environ, environment_of(home), clear=True):
        return result(f"setup --shell {name}")["shells"][0]


def environment_of(home):
    return {"HOME": str(home), "PATH": f"{Path(MJ).parent}:{os.environ['PATH']}", "TERM": "xterm", "LANG": "C.UTF-8"}


class Shell:
    """One that runs on a terminal."""

    def __init__(self, variant, home):
        self.name, self.home, self._seen = variant.partition("-")[0], home, b""
        setup = set_up(self.name, home)
        lines = [f"source {BASH_COMPLETION}"] if variant == "bash-completion" else setup["completion_lines"]
        Path(setup["start_up_file"]).write_text("\n".join([*lines, *setup["man_lines"], START_UP[self.name]]))
        # Without these, fish starts by reading every man page of the machine.
        for folder in (".local/share", ".cache"):
            (home / folder / "fish/generated_completions").mkdir(parents=True)
        self._terminal, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 400, 200, 0, 0))
        self._process = subprocess.Popen(
            [self.name, *ARGUMENTS[self.name]],
            cwd=home,
            env=environment_of(home),
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)
        self.press("", "ready> ")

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

    def run(self, line):
        return self.press(f"{line}; echo end$HOME\r", r"(?s)end/.*ready> ")

    def check(self, *lines):
        assert [self.completed(line.partition("|")[0]) for line in lines] == [line.replace("|", "") for line in lines]

    def close(self):
        self._process.kill()
        os.close(self._terminal)
        self._process.wait()


@pytest.mark.parametrize("variant", ["bash", "bash-completion", "zsh", "fish"])
def test_tab_in_a_shell(home, request, variant):
    if not shutil.which(variant.partition("-")[0]) or (variant == "bash-completion" and not BASH_COMPLETION.exists()):
        pytest.skip(f"{variant} is not installed")
    shell = Shell(variant, home)
    request.addfinalizer(shell.close)
    shell.check(*LINES, *POSIX_LINES)
    shell.listed("mj condition zz-", "zz-one", "zz-two", *[SUMMARY] * (shell.name != "bash"))
    if shell.name != "fish":  # which hides what comes after the cursor
        assert "wolfsbane" in shell.completed("mj poison wolfs --game pf" + "\x1b[D" * len(" --game pf"))
    if shell.name != "bash":  # which hides what comes before the command, and shows no summary
        shell.check("MJ_GAME=pf mj poison wolfs|bane", "MJ_GAME=pf true; mj poison wolfs|")
        shell.check("MJ_GAME=$(touch ran) mj poison wolfs|")
        shell.listed("MJ_LANG=fr mj fall --", "cette aide.")
    if shutil.which("man"):
        screen = shell.run("man -w mj-fall; manpath")
        assert f"{home}/.local/share/man/man1/mj-fall.1" in screen
        assert "/usr/share/man" in screen
    if variant == "zsh":  # its script may be sourced too
        shell.run("unfunction _mj; compdef -d mj; source ~/.local/share/zsh/site-functions/_mj")
        shell.check("mj fal|l")
    if variant == "bash":  # as on macOS, with no compopt; and with an mj that is not on the PATH
        shell.run("enable -n compopt; source ~/.local/share/bash-completion/completions/mj; PATH=")
        shell.check(f"{MJ} fal|l", f"{MJ} batch our-l|ines.txt")
    assert not (home / "ran").exists()


# For each line that it reads, what Tab would make of it, with the cursor at the bar.
POWERSHELL = """
$found = foreach ($case in Get-Content lines) {
    $line = $case.Replace('|', '')
    $tab = TabExpansion2 $line $case.IndexOf('|')
    $rest = $line.Remove($tab.ReplacementIndex, $tab.ReplacementLength)
    , @($tab.CompletionMatches | ForEach-Object { $rest.Insert($tab.ReplacementIndex, $_.CompletionText), $_.ToolTip })
}
ConvertTo-Json @($found)
"""


@pytest.mark.skipif(not shutil.which("pwsh"), reason="PowerShell is not installed")
def test_tab_in_powershell(home):
    expected = {line.partition("|")[0] + "|": line.replace("|", "") for line in LINES} | {
        "mj batch our-l|": "mj batch ./our-lines.txt",
        "mj attack --scene by:` hand.toml élo|": "mj attack --scene by:` hand.toml éloïse",
        "mj scene add 'dark t|": "mj scene add 'dark troll'",
        "1; mj poison wolfs| --game pf": "1; mj poison wolfsbane --game pf",
        "mj scene add $(touch ran) zz|": "mj scene add $(touch ran) zz-touch-ran-2J",
        "mj sheet |": "mj sheet list",
        "mj scene add zz,|": "mj scene add zz,Dark-Troll",
        "mj fall --|": "mj fall --dice",
        "mj condition zz-|": "mj condition zz-one",
    }
    (home / "lines").write_text("\n".join(expected), "utf-8")
    script = "\n".join([*set_up("powershell", home)["completion_lines"], POWERSHELL])
    quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    done = subprocess.run(
        ["pwsh", "-NoProfile", "-Command", script],
        env=environment_of(home) | quiet,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.stderr == ""
    found = json.loads(done.stdout)
    assert [matches[:1] for matches in found] == [[line] for line in expected.values()]
    assert found[-1][1:] == [SUMMARY, "mj condition zz-two", "Two"]
    assert not (home / "ran").exists()
