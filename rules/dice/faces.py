"""The faces that were rolled at the table, waiting to be used."""

import re
from collections import deque
from collections.abc import Iterable

from msgspec import Struct

from meneuse.rules.dice.pool import Pool
from meneuse.rules.errors import MoreDiceNeeded, RuleError


class Total(Struct, frozen=True):
    """A group's total, given in place of its faces."""

    value: int

    def __str__(self) -> str:
        return f"t{self.value}"


class Faces:
    """Faces from a text such as `12, t11, ...`, or from numbers. `open` is true after a final `...`."""

    def __init__(self, faces: str | Iterable[int | Total] = ()) -> None:
        self.open = False
        self.waiting: deque[int | Total] = deque()
        if isinstance(faces, str):
            self.read(faces)
        else:
            self.waiting.extend(faces)

    def read(self, text: str) -> None:
        text = text.replace("…", "...").replace("−", "-").lower().strip().rstrip(",")
        self.open = text.endswith("...")
        for word in re.findall(r"[^\s,;]+", text.removesuffix("...")):
            if not re.fullmatch(r"t?[-+]?[0-9]{1,16}", word):
                raise RuleError("bad-faces", found=word)
            self.waiting.append(Total(int(word[1:])) if word[0] == "t" else 100 if word == "00" else int(word))

    def take_as_total(self, pool: Pool) -> None:
        """Take a lone number for the group's total, if the group can come to it and none of its dice can show it."""
        if len(self.waiting) != 1 or isinstance(number := self.waiting[0], Total):
            return
        low, high = pool._bounds()
        if low <= number <= high and number not in pool._faces and (number or len(pool._faces) != 10):
            self.waiting[0] = Total(number)

    def next_total(self, pool: Pool) -> int | None:
        """The total of the group, if that is what comes next."""
        if not self.waiting or not isinstance(total := self.waiting[0], Total):
            return None
        low, high = pool._bounds()
        if not low <= total.value <= high:
            raise RuleError("bad-total", total=total.value, dice=str(pool))
        self.waiting.popleft()
        return total.value

    def next_face(self, pool: Pool, purpose: str) -> int:
        face = self.waiting.popleft()
        if isinstance(face, Total):
            raise RuleError("total-inside-group", total=face.value, dice=str(pool))
        faces = pool._faces
        if face == 0 and len(faces) == 10:
            return 10
        if face not in faces:
            raise RuleError("bad-face", face=face, purpose=purpose, dice=str(pool), least=faces[0], most=faces[-1])
        return face

    def whole_group(self, pool: Pool, purpose: str) -> int:
        """The total of a group that cannot be left partly open."""

        def face() -> int:
            if not self.waiting:
                raise MoreDiceNeeded("partial-group", purpose=purpose, dice=str(pool))
            return self.next_face(pool, purpose)

        return pool._settle([face() for _ in range(pool.count)], face)

    def finish(self) -> None:
        if self.waiting and not self.open:
            raise RuleError("faces-left", faces=",".join(map(str, self.waiting)))
