"""How a rule command uses the scene. Declaring it imports nothing of the scene."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage


class Roles(Struct, frozen=True):
    """`who` and `on` map the function's parameters to the traits that fill them. `record` serves `--apply`.

    A rule with two parties has an `on`, even an empty one.

    The traits are `str`, `con`, `siz`, `dex`, `pow`, `hd`, `hp`, `max_hp`, `nonlethal`, `armor`, `ac`, `conditions`,
    `bleeds` and `negative_levels`, and these, which take a detail:

    - `skill:jump`, or `skill:{kind}` for the skill that another parameter names
    - `modifier:str`, its d20 modifier under its conditions, or `modifier:str,dex` for the better
    - `save:will`, that skill under its conditions
    - `hp:dying`, which refuses someone whose status is another
    - `ac:melee`, the AC under its conditions
    - `location:head`, its hit points there
    - `is:prone` and `recovery:stable,tended`, for flags

    Any number may be typed as the name of a skill or characteristic. It is the actor's, unless its parameter is in
    `on`, where an empty trait says just that. A parameter in `only_with` is filled only if the line has the other.
    """

    who: Mapping[str, str] = {}
    on: Mapping[str, str] | None = None
    only_with: Mapping[str, str] = {}
    record: "Callable[[Stage, Any], object] | None" = None
