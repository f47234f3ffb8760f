from support import PROJECT
from tools.generate import generated


def test_generated_files_have_not_drifted():
    """`python -m tools.generate` mends this."""
    stale = [
        name
        for name, text in generated().items()
        if not (PROJECT / name).exists() or (PROJECT / name).read_text("utf-8") != text
    ]
    assert stale == []
