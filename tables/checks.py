"""What can be wrong with a data file, and the bounded numbers and checks that table types are made of."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Any, TypeAlias, TypeVar

from msgspec import Meta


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


Key = TypeVar("Key")

Signed: TypeAlias = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Ranges: TypeAlias = dict[Key, tuple[Signed, Signed]]


def check_ranges(key: str, ranges: Mapping[Key, tuple[int, int]], first: int, last: int) -> None:
    """Every number from `first` to `last` must fall in exactly one range."""
    expected = first
    for name, (low, high) in sorted(ranges.items(), key=lambda item: item[1]):
        if not first <= low <= high <= last:
            raise DataError("bad-range", f"{key}.{name}", first=first, last=last)
        if low != expected:
            raise DataError("gap" if low > expected else "overlap", f"{key}.{name}", at=min(low, expected))
        expected = high + 1
    if expected <= last:
        raise DataError("gap", key, at=expected)


def check_keys(key: str, names: Iterable[str], known: Collection[str]) -> None:
    """One part of a table may only name what another part defines."""
    for name in names:
        if name not in known:
            raise DataError("unknown-value", key, found=name, known=list(known))


def convert_custom(shape: Any, value: Any) -> Any:
    """A type that msgspec does not know reads itself through `from_table`; a Fraction is any TOML number."""
    if hasattr(shape, "from_table"):
        return shape.from_table(value)
    if type(value) not in (int, float) or not 0 <= value <= 1_000_000:
        raise DataError("wrong-type", expected="measure")
    return shape(str(value))
