"""Let a package offer names whose modules are imported only when asked for, to spare start-up time."""

import sys
from importlib import import_module
from types import ModuleType


class _Package(ModuleType):
    homes: dict[str, str]

    def __getattr__(self, name: str) -> object:
        if name not in self.homes:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        setattr(self, name, found := getattr(import_module(f"{self.__name__}.{self.homes[name]}"), name))
        return found

    def __setattr__(self, name: str, value: object) -> None:
        # Importing a submodule binds it here, where it would hide the rule of the same name.
        if isinstance(value, ModuleType) and name in self.homes:
            value = getattr(value, name)
        super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.homes})


def export_lazily(package: str, modules: dict[str, str] | None = None) -> None:
    """`modules` lists the names that each one holds. By default, each name of `__all__` has a module to itself."""
    module = sys.modules[package]
    modules = modules or {name: name for name in module.__all__}
    vars(module)["homes"] = {name: home for home, names in modules.items() for name in names.split()}
    module.__class__ = _Package
