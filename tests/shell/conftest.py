from functools import cache

import pytest

from meneuse.cli import language
from meneuse.cli.tools.manual import man


@pytest.fixture(scope="module", autouse=True)
def pages_made_once():
    """Making the man pages is most of the time of `mj setup`, and they depend only on the language."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(man, "pages", lambda: _pages(language.current()))
        yield


@cache
def _pages(code, make=man.pages):
    return make()
