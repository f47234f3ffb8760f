"""What can be wrong with a data file."""

from typing import Any


class DataError(ValueError):
    """A fault in a file: `code` says which, `key` says where, and `details` hold the rest. Callers word it."""

    def __init__(self, code: str, key: str = "", **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.key = key
        self.details = details
        self.file = ""

    def within(self, file: str) -> "DataError":
        self.file = file
        return self

    def __str__(self) -> str:
        return f"{self.file}: {self.key}: {self.code} {self.details}"
