"""The penalties for fighting with a weapon in each hand."""

from msgspec import Struct

from meneuse.tables import BUILTIN, Signed, Table, Tables


class Hands(Table, frozen=True):
    main_hand: Signed
    off_hand: Signed


class TwoWeaponsTable(Table, frozen=True):
    ID = "dnd35/two-weapons"

    normal: Hands
    light: Hands
    feat: Hands
    light_and_feat: Hands


class TwoWeapons(Struct, frozen=True):
    main_hand: int
    off_hand: int

    @property
    def value(self) -> tuple[int, int]:
        return self.main_hand, self.off_hand


def two_weapons(*, light: bool = False, feat: bool = False, tables: Tables = BUILTIN) -> TwoWeapons:
    """`light` is for a light weapon in the off hand, or for a double weapon."""
    table = tables[TwoWeaponsTable]
    without, with_feat = (table.light, table.light_and_feat) if light else (table.normal, table.feat)
    hands = with_feat if feat else without
    return TwoWeapons(hands.main_hand, hands.off_hand)
