import os

import pytest
from hypothesis import HealthCheck, settings

from tools.catalogue import compile_french

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("support")
compile_french()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test runs in an empty folder that is also HOME, with none of the user's settings."""
    for name in list(os.environ):
        if name.startswith(("MJ_", "XDG_", "LC_")) or name in ("LANGUAGE", "NO_COLOR", "ZDOTDIR"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path
