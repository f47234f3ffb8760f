"""Tab completes the names of random tables, in the real shells."""

import json
import re
import subprocess

import pytest

from support import mj

FILES = {
    "mj-random/a b/c/note.md": (
        "---\ntags:\n  - x\n---\n# Prose\n\n- [[#Météo]]\n\n## **Météo** du [jour](x.md)\n\n- pluie\n\n"
        "## Hidden\n\n** Table: Zz $(touch ran) **\n\n|d2|A|\n|-|-|\n|1-2|a|\n\nUnderlined\n---\n\n1. a\n\n"
        "# Code\n```\n- a\n```\n"
    ),
    "mj-random/headless.md": "\ufeff|d2|A|\r\n|-|-|\r\n|1-2|a|\r\n",
    "mj-random/Road.CSV": "d2;A\n1-2;a\n",
    "mj-random/.trash/roam.txt": "a",
    "mj-random/x.json": json.dumps({"results": [{"name": 'Inner "}', "range": [1, 1]}], "name": "Épées"}),
    "mj-random/y.json": json.dumps({"name": "Potions", "flags": {"name": "No"}, "results": [{"text": "a"}]}, indent=2),
    "mj-random/z.json": json.dumps({"name": "Actor"}),
    "mj-random/pack.db": "".join(
        json.dumps({"name": name, "results": [{"text": "a"}]}) + "\n" for name in ("Ka", "Ki")
    ),
    ".config/meneuse/random/own.txt": "a",
    "far away/gems.txt": "a",
}
# What is typed, then what Tab adds.
LINES = [
    "mj draw mete|o-du-jour",
    "mj tirer ro|ad",
    "mj draw ow|n",
    "mj draw pot|ions",
    "mj draw ge|",
    "mj draw --from 'far away' ge|ms",
    "mj draw --from=far\\ away/gems.txt ge|ms",
    "mj draw --from 'far away' ro|",
    "mj draw road --uni|que",
]


def fill(home):
    for name, text in FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(text.encode())


@pytest.mark.parametrize("line", LINES)
def test_tab_completes_tables(shell, line):
    fill(shell.home)
    typed, _bar, added = line.partition("|")
    assert shell.completed(typed) == typed + added


def test_tab_offers_every_table_and_nothing_else(home):
    fill(home)
    script = f'{mj("completion bash").out}\nCOMP_WORDS=(mj draw ""); COMP_CWORD=2; _mj; echo "${{COMPREPLY[@]}}"'
    names = subprocess.run(["bash"], input=script, capture_output=True, encoding="utf-8", check=True).stdout.split()
    assert all(re.fullmatch(r"[\w-]+", name) for name in names)
    drawn = [mj(["draw", name, "--json"]).json["result"]["table"] for name in names]
    assert sorted(drawn) == sorted(mj("draw --json").json["value"])
    assert len(drawn) == 10
