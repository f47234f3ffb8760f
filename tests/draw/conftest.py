from pathlib import Path

import pytest


@pytest.fixture
def put():
    """Write a file, by default among the random tables."""

    def write(name, text, folder="mj-random", encoding="utf-8"):
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return str(path)

    return write
