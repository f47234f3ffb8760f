"""Let `runequest.fall` be the function of the module `fall`, imported only when asked for."""

import sys
from importlib import import_module
from types import ModuleType


class _Game(ModuleType):
    __all__: list[str]

    def __getattr__(self, name: str) -> object:
        if name not in self.__all__:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{self.__name__}.{name}"), name)

    def __setattr__(self, name: str, value: object) -> None:
        # Importing a submodule binds it here, where it would hide the rule of the same name.
        if isinstance(value, ModuleType) and name in self.__all__:
            value = getattr(value, name)
        super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.__all__})


def export_lazily(package: str) -> None:
    sys.modules[package].__class__ = _Game
