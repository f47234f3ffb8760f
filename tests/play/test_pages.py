"""The evenings that the docs show are played again."""

import re

from support import MJ, PROJECT
from tools.picture import PICTURE, picture
from tools.terminal import ESCAPE, PseudoTerminal

PANEL = re.compile(r"(?ms)^──.*?^──[^\n]*")


def filled(text):
    return [row for row in text.split("\n") if row]


def test_the_french_evening_is_what_the_prompt_shows(home):
    """Each row that begins as the prompt or its question does is typed, and each panel must be the one in view."""
    page = (PROJECT / "docs/demarrage.md").read_text("utf-8")
    command, pasted = re.search(r"`mj (jouer --seed \d+)`", page)[1], re.search(r"\((examples/\w+\.txt)\)", page)[1]
    shown = "".join(re.findall(r"(?ms)^```text\n(.*?)^```", page))
    terminal = PseudoTerminal([MJ, *command.split()], {"HOME": str(home), "MJ_LANG": "fr"})
    terminal.wait_for_prompt()
    for part in re.findall(rf"{PANEL.pattern}|^[^\n]+", shown):
        label = terminal.rows[-1][: terminal.screen.cursor.x].rstrip()
        typed = part.removeprefix(label).strip()
        if PANEL.match(part):
            assert part == PANEL.search("\n".join(terminal.rows))[0]
        elif part.startswith(label) and typed == "(texte collé)":
            terminal.paste((PROJECT / "docs" / pasted).read_text("utf-8"))
        elif part.startswith(label):
            terminal.submit(ESCAPE) if typed == "–" else terminal.enter(typed)
    terminal.process.close()
    assert filled(PANEL.sub("", terminal.text))[:-1] == filled(PANEL.sub("", shown))


def test_the_picture_is_that_of_a_real_run():
    assert PICTURE.read_text("utf-8") == picture(), "run: python -m tools.picture"
