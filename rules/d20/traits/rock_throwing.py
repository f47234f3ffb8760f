"""The range of its rocks. Its ranged attack holds the bonus, so no moment counts."""

from meneuse.rules.d20.traits.trait import Trait


class RockThrowing(Trait, frozen=True):
    FORM, LIKE = r"(?:[0-9]{1,3}(?:[.,][0-9]{1,2})? ?(?:ft|feet|m|c|cases)\.? ?)*", "(120 ft.)"
