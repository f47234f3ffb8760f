"""An expression written out with the faces that it rolled: `[2 + 5 + 6] + 2`."""

from collections.abc import Sequence

from meneuse.cli.output.faces import MOST_FACES, faces
from meneuse.cli.wording.phrases import number
from meneuse.rules.dice import Expression, Given, Pool, Roll
from meneuse.rules.dice.annotated import Annotation, Noted
from meneuse.rules.dice.expression import PRODUCT, SIGN, SUM, binding
from meneuse.rules.dice.faces import Total
from meneuse.rules.dice.nodes import Comparison, Counted, Extreme, Kept, Negation, Number, Product, Rounded, Sum

_RELATIONS = {"<=": "≤", ">=": "≥"}


def working(expression: Expression, rolls: Sequence[Roll]) -> str:
    return _Writer(rolls).write(expression)


class _Writer:
    def __init__(self, rolls: Sequence[Roll]) -> None:
        self.rolls = rolls
        self.used = 0
        self.room = MOST_FACES

    def write(self, node: Expression, least: int = 0) -> str:
        text = self.bare(node)
        return text if binding(node) >= least else f"({text})"

    def bare(self, node: Expression) -> str:
        match node:
            case Number():
                return number(node.value)
            case Pool():
                return self.group() if node.count else "0"
            case Counted():
                start = self.used
                count = self.write(node.count)
                rolled = self.group() if self.total(node.count, start) else "0"
                return f"({count} → {rolled})"
            case Negation():
                return f"−{self.write(node.operand, SIGN + 1)}"
            case Sum():
                return "".join(f" {'+' if s > 0 else '−'} {self.write(term, PRODUCT)}" for s, term in node.terms)[3:]
            case Product():
                return "".join(f" {'×' if o == '*' else '/'} {self.write(f, SIGN)}" for o, f in node.factors)[3:]
            case Extreme():
                return f"{node.name}({', '.join(map(self.write, node.arguments))})"
            case Comparison():
                relation = _RELATIONS.get(node.relation, node.relation)
                return f"{self.write(node.left, SUM)} {relation} {self.write(node.right, SUM)}"
            case Rounded():
                return f"{node.name}({self.write(node.inner)})"
            case Kept():
                return self.kept(node)
            case Noted():
                return f"{self.write(node.inner, SIGN + 1)} {node.note}"
        assert isinstance(node, Annotation)
        return self.write(node.inner)

    def kept(self, node: Kept) -> str:
        """A total that is dropped is in brackets, as a die would be."""
        texts, totals = [], []
        for member in node.members:
            start = self.used
            texts.append(self.write(member))
            totals.append(self.total(member, start))
        kept = node.places(totals)
        return "{" + ", ".join(text if place in kept else f"({text})" for place, text in enumerate(texts)) + "}"

    def group(self) -> str:
        roll = self.rolls[self.used]
        self.used += 1
        if self.room <= 0 or not roll.faces:
            return f"[{number(roll.total)}]"
        text = faces(roll, self.room)
        self.room -= roll.dice.count
        return f"[{text}]"

    def total(self, node: Expression, start: int) -> int:
        """What a part came to, from the rolls that it has just used."""
        return Given([Total(roll.total) for roll in self.rolls[start : self.used]]).total(node, "")
