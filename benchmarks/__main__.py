import compileall
import sys
from importlib import import_module
from pathlib import Path

NAMES = (
    "startup",
    "odds",
    "hazards",
    "rolling",
    "batch",
    "scene",
    "attack",
    "play",
    "fight",
    "lookup",
    "importing",
    "draw",
    "tab",
)


def main() -> int:
    chosen = sys.argv[1:] or NAMES
    if not set(chosen) <= set(NAMES):
        sys.exit(f"choose among: {' '.join(NAMES)}")
    for layer in ("cli", "rules", "tables"):
        compileall.compile_dir(Path(__file__).parents[1] / layer, quiet=1)
    met = []
    for name in chosen:
        print(name)
        for ratio in import_module(f"benchmarks.{name}").ratios():
            print(f"  {ratio}", flush=True)
            met.append(ratio.met)
    return 0 if all(met) else 1


sys.exit(main())
