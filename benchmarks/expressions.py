"""Expressions drawn over the whole notation, at sizes that people roll, with their equals in d20 and icepool."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from random import Random

import icepool
from icepool import Die

DEPTH = 10
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
RELATIONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}
ROUNDINGS = {
    "floor": operator.floordiv,
    "ceil": lambda total, by: total.map(lambda one: -(-one // by)),
    "round": lambda total, by: total.map(lambda one: (2 * one + by) // (2 * by)),
}


@dataclass(frozen=True)
class Drawn:
    """`d20` is for timing: where that library has no equal, it is a text of comparable work, or else None."""

    text: str
    d20: str | None
    build: Callable[[int], Die]

    def icepool(self, depth: int = DEPTH) -> Die:
        """Made afresh, with so many explosions of each die at most."""
        forget()
        return self.build(depth)


def forget() -> None:
    """Keeping goes through a shared evaluator, a table of binomials and shared pools, which all remember."""
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    icepool.math.comb_row_cache.clear()
    icepool.Pool.clear_cache()


def drawn(seed: int, count: int) -> list[Drawn]:
    """So many different expressions. Each shape has its turn, so that a short list still has them all."""
    random, found = Random(seed), dict[str, Drawn]()
    shapes = cycle(SHAPES)
    while len(found) < count:
        one = next(shapes)(random)
        found[one.text] = one
    return list(found.values())


def die(sides: int) -> Die:
    """A new one each time, since a die keeps its sums."""
    return Die(range(1, sides + 1))


def added(count: int, one: Die) -> Die:
    return count @ one if count > 1 else one


def number(value: int) -> Drawn:
    return Drawn(str(value), str(value), lambda depth: value)


def joined(ours: str, theirs: str | None, combine: Callable[..., Die], *parts: Drawn) -> Drawn:
    texts = [part.d20 for part in parts]
    return Drawn(
        ours.format(*[part.text for part in parts]),
        theirs.format(*texts) if theirs and all(texts) else None,
        lambda depth: combine(*[part.build(depth) for part in parts]),
    )


def size(random: Random, least: int = 1) -> tuple[int, int]:
    count = random.randint(10, 60) if random.random() < 0.15 else random.choice([1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8])
    return max(count, least), random.choice([4, 6, 6, 6, 8, 8, 10, 10, 12, 20])


def plain(random: Random) -> Drawn:
    count, sides = size(random)
    return Drawn(f"{count}d{sides}", f"{count}d{sides}", lambda depth: added(count, die(sides)))


def one_die(random: Random, sides: int) -> Drawn:
    """What follows the number of dice. In d20, an explosion adds a separate die."""
    low = random.randint(1, 2)
    ours, theirs, build = random.choice(
        [
            (f"ro<={low}", f"ro<{low + 1}", lambda depth: die(sides).reroll(range(1, low + 1), depth=1)),
            (f"r<={low}", f"rr<{low + 1}", lambda depth: die(sides).reroll(range(1, low + 1), depth="inf")),
            ("!", f"e{sides}", lambda depth: die(sides).explode(depth=depth)),
            (f"mi{low + 1}", f"mi{low + 1}", lambda depth: die(sides).clip(low + 1, None)),
            (f"ma{sides - low}", f"ma{sides - low}", lambda depth: die(sides).clip(None, sides - low)),
        ]
    )
    return Drawn(f"d{sides}{ours}", f"d{sides}{theirs}", build)


def modified(random: Random) -> Drawn:
    count, sides = size(random)
    return joined(f"{count}{{}}", f"{count}{{}}", lambda one: added(count, one), one_die(random, sides))


def kept(random: Random) -> Drawn:
    count, sides = size(random, least=2)
    each = one_die(random, sides) if random.random() < 0.3 else Drawn(f"d{sides}", f"d{sides}", lambda _: die(sides))
    how, some = random.choice(["kh", "kh", "kl", "dl", "dh"]), random.randint(1, count - 1)
    best, left = Die.highest if how in ("kh", "dl") else Die.lowest, some if how[0] == "k" else count - some
    return joined(
        f"{count}{{}}{how}{some}", f"{count}{{}}{how.replace('d', 'p')}{some}", lambda one: best(one, count, left), each
    )


def successes(random: Random) -> Drawn:
    """d20 cannot count: it drops the dice that miss, and adds up the others."""
    count, sides = size(random, least=3)
    target, again, botch = random.randint(sides // 2 + 1, sides), random.random() < 0.4, random.random() < 0.4

    def build(depth: int) -> Die:
        scores = [(face >= target) - (botch and face == 1) for face in range(1, sides)]
        return count @ (
            Die([*scores, 1 + icepool.Again], again_depth=depth, again_end=0) if again else Die([*scores, 1])
        )

    ours = f"{count}d{sides}{'a' * again}cs>={target}{'f1' * botch}"
    return Drawn(ours, f"{count}d{sides}{f'e{sides}' * again}p<{target}", build)


def unusual(random: Random) -> Drawn:
    """d20 has no Fudge or folded dice, and rolls as many plain ones."""
    count, odd = random.randint(1, 4), random.choice([5, 7, 9, 11])
    return random.choice(
        [
            Drawn("4dF", "4d3", lambda depth: 4 @ Die([-1, 0, 1])),
            Drawn("d%", "1d100", lambda depth: die(100)),
            Drawn(
                f"{count}d{odd}w", f"{count}d{odd + 1}", lambda _: added(count, Die([*range(1, odd + 1), odd // 2 + 1]))
            ),
        ]
    )


def counted(random: Random) -> Drawn:
    """d20 cannot roll a number of dice: it rolls the first die, and the mean number of the others."""
    first, sides = random.choice([3, 4, 4, 6, 8]), size(random)[1]
    return Drawn(f"(1d{first})d{sides}", f"1d{first}+{(first + 1) // 2}d{sides}", lambda _: die(first) @ die(sides))


def group(random: Random) -> Drawn:
    return random.choice([plain] * 6 + [modified, modified, kept, unusual])(random)


def shifted(random: Random, first: Callable[[Random], Drawn] = group) -> Drawn:
    sign = random.choice("+++-")
    return joined(f"{{}}{sign}{{}}", f"{{}}{sign}{{}}", OPERATORS[sign], first(random), number(random.randint(1, 12)))


def several(random: Random) -> Drawn:
    total = group(random)
    for sign in random.choices("++++-", k=random.choice([1, 1, 2, 3])):
        total = joined(f"{{}}{sign}{{}}", f"{{}}{sign}{{}}", OPERATORS[sign], total, group(random))
    return shifted(random, lambda _: total) if random.random() < 0.6 else total


def product(random: Random) -> Drawn:
    sign, by = (
        random.choice("*/"),
        random.choice([number(2), number(3), number(10), Drawn("1d4", "1d4", lambda _: die(4))]),
    )
    return joined(f"({{}}){sign}{{}}", f"({{}}){sign.replace('/', '//')}{{}}", OPERATORS[sign], shifted(random), by)


def rounded(random: Random) -> Drawn:
    """d20 divides exactly, and cuts the total short."""
    name, by = random.choice(list(ROUNDINGS)), random.randint(2, 4)
    return joined(
        f"{name}({{}}/{by})",
        f"{{}}/{by}",
        lambda one: ROUNDINGS[name](one, by),
        group(random),
    )


def best_of(random: Random) -> Drawn:
    ours, theirs, combine, others = random.choice(
        [
            ("max({},{})", "({},{})kh1", icepool.highest, [number(1)]),
            ("max({},{})", "({},{})kh1", icepool.highest, [group(random)]),
            ("min({},{})", "({},{})kl1", icepool.lowest, [group(random)]),
            ("{{{},{}}}kh1", "({},{})kh1", icepool.highest, [group(random)]),
            ("{{{},{},{}}}kh2", "({},{},{})kh2", lambda *three: icepool.highest(*three, keep=2), [plain(random)] * 2),
        ]
    )
    return joined(ours, theirs, combine, shifted(random), *others)


def check(random: Random) -> Drawn:
    bonus = random.randint(1, 12)
    return random.choice(
        [
            Drawn("1d20", "1d20", lambda depth: die(20)),
            Drawn(f"1d20+{bonus}", f"1d20+{bonus}", lambda depth: die(20) + bonus),
            Drawn(f"1d20+{bonus} adv", f"2d20kh1+{bonus}", lambda depth: die(20).highest(2) + bonus),
            Drawn(f"1d20+{bonus} dis", f"2d20kl1+{bonus}", lambda depth: die(20).lowest(2) + bonus),
        ]
    )


def comparison(random: Random) -> Drawn:
    sign, against = random.choice(list(RELATIONS)), random.choice([number(random.randint(5, 20)), group(random)])
    text = f"{{}} {sign} {{}}"
    return joined(text, text, RELATIONS[sign], shifted(random), against)


def labelled(random: Random) -> Drawn:
    return joined("{} slashing + {} fire", "{} [slashing] + {} [fire]", operator.add, shifted(random), plain(random))


SHAPES = [
    *(plain, shifted, several, check, kept, modified, successes, product),
    *(several, best_of, comparison, counted, unusual, rounded, labelled),
]
