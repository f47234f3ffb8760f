import ast
import importlib
import subprocess
import sys

import pytest

from support import PROJECT

FORBIDDEN = {
    "rules": ("meneuse.cli", "typer", "rich", "gettext"),
    "tables": ("meneuse.cli", "meneuse.rules", "typer", "rich"),
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def loaded_by(line):
    script = "import sys; from meneuse.cli.app import run; run(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script, *line.split()], capture_output=True, text=True, check=True)
    return set(done.stderr.split())


def under(package, modules):
    return {name.removeprefix(f"{package}.") for name in modules if name.startswith(f"{package}.")}


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_imports_run_one_way(layer):
    imports = {name for path in (PROJECT / layer).rglob("*.py") for name in imported_by(path)}
    assert "msgspec.Struct" in imports
    assert [name for name in imports if name.startswith(FORBIDDEN[layer])] == []


def test_a_command_imports_only_its_own_modules():
    modules = loaded_by("poison 12 --con 14 --json")
    assert under("meneuse.cli.commands", modules) == {"poison"}
    assert {name.partition(".")[0] for name in under("meneuse.rules", modules)} == {
        "dice",
        "duration",
        "errors",
        "facts",
        "lazy",
        "limits",
        "runequest",
    }
    assert under("meneuse.rules.runequest", modules) == {"check", "location", "poison", "resist", "time"}
    assert under("meneuse.rules.dice", modules) == {
        "bands",
        "base",
        "expression",
        "pool",
        "rolling",
        "seeded",
        "traits",
    }
    assert not modules & {"rich", "filelock", "tomli_w", "babel", "pydantic"}


@pytest.mark.parametrize("path", sorted((PROJECT / "rules").rglob("*.py")), ids=lambda path: "/".join(path.parts[-2:]))
def test_every_public_name_exists(path):
    parts = path.relative_to(PROJECT).with_suffix("").parts
    module = importlib.import_module(".".join(["meneuse", *parts]).removesuffix(".__init__"))
    assert [name for name in getattr(module, "__all__", []) if not hasattr(module, name)] == []
