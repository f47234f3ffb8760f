import gc
import os
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from meneuse.rules.dice.exact import cost
from tools.compiling import compile_all

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("support")
compile_all()
# Without bytecode, each of the many processes that the tests start would compile all of mj again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

UNSET = {"BASH_COMPLETION_USER_DIR", "COLUMNS", "LANGUAGE", "LINES", "MANPATH", "NO_COLOR", "ZDOTDIR"}


def pytest_collection_finish():
    """Thousands of tests stay in memory to the end, and the collector would go through them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test runs in an empty folder that is also HOME, with none of the user's settings."""
    # `tmp_path` would list the folders of all earlier tests to find a free name.
    folder = Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))
    for name in list(os.environ):
        if name.startswith(("MJ_", "XDG_", "LC_")) or name in UNSET:
            monkeypatch.delenv(name)
    for name, setting in {"HOME": str(folder), "LANG": "C.UTF-8", "SHELL": "/bin/bash", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, setting)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def short_odds(monkeypatch):
    """For drawn lines, any of which may be refused: one that is too costly is then refused in less time."""
    monkeypatch.setattr(cost, "RULE_BUDGET", cost.RULE_BUDGET // 10)
