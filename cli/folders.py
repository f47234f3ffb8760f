"""The user's folders."""

import os


def named_by(variable: str, default: str) -> str:
    """As the XDG specification has it, a relative path is ignored."""
    path = os.environ.get(variable, "")
    return os.path.normpath(path if os.path.isabs(path) else os.path.expanduser(default))


def config() -> str:
    return named_by("XDG_CONFIG_HOME", "~/.config")


def data() -> str:
    return named_by("XDG_DATA_HOME", "~/.local/share")


def cache() -> str:
    return os.path.join(named_by("XDG_CACHE_HOME", "~/.cache"), "meneuse")


def searched(kind: str, asked: str | None) -> list[str]:
    """Those that hold `tables`, say, in order of precedence. One that was named is kept even if it is missing."""
    named = [os.path.expanduser(folder) for folder in (asked, os.environ.get(f"MJ_{kind.upper()}")) if folder]
    return list(dict.fromkeys([*named, *filter(os.path.isdir, (local(kind), f"{config()}/meneuse/{kind}"))]))


def local(kind: str) -> str:
    return f"mj-{kind}"
