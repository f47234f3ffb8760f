"""The lines that roll one group as `Pool._settle` does, with only the steps that its traits call for."""

from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.traits import Keep, Match, Traits

RELATIONS = {"<": "<", "<=": "<=", "=": "==", ">=": ">=", ">": ">"}

# Up to so many dice are written out one by one, which is quicker than a loop.
_MOST_UNROLLED = 30
# A die that is rolled only once, and has no more sides than this, looks up what each face is worth.
_MOST_LISTED = 100


def block(head: str, lines: list[str]) -> list[str]:
    return [f"{head}:", *[f" {line}" for line in lines]]


def spending(dice: str) -> list[str]:
    return [f"spare -= {dice}", "if spare < 0: raise LimitError('too-many-dice', limit=MAX_DICE)"]


def keeping(keep: Keep) -> list[str]:
    """The lines that leave in `values` only those that are kept."""
    turn = ["values.reverse()"] if keep.how[1] == "h" else []
    return [
        "values.sort()",
        *turn,
        f"del values[{keep.count:d}:]" if keep.how[0] == "k" else f"del values[:{keep.count:d}]",
    ]


def group(pool: Pool, count: int | str) -> list[str]:
    """The lines that leave a group's total in `total`. `count` may be the name of a number of dice that was rolled."""
    traits = pool.traits
    if pool._plain:
        return _adding(count, _index(pool), count)
    if traits.reroll or traits.explode or pool.sides > _MOST_LISTED:
        each = f"for value in {_listing(_face(pool), count)}"
        if not traits.keep:
            return ["total = 0", *block(each, _die(pool, f"total += {_score(traits)}"))]
        lines = ["values = []", *block(each, _die(pool, "values.append(value)"))]
    else:
        values, draw = [traits.clamp(pool._worth(face)) for face in pool._faces], f"worth[{_index(pool)}]"
        if not traits.keep:
            return [f"worth = {tuple(map(traits.score, values))}", *_adding(0, draw, count)]
        lines = [f"worth = {tuple(values)}", f"values = {_listing(draw, count)}"]
    lines += keeping(traits.keep)
    if traits.successes:
        return [*lines, "total = 0", f"for value in values: total += {_score(traits)}"]
    return [*lines, "total = sum(values)"]


def _index(pool: Pool) -> str:
    """The place of a random face, from 0. Python multiplies two floats quicker, and to the same result."""
    return f"floor(random() * {len(pool._faces):d}.0)"


def _face(pool: Pool) -> str:
    return f"{_index(pool)} + {pool._faces.start:d}"


def _adding(start: int | str, draw: str, count: int | str) -> list[str]:
    if isinstance(count, int) and count <= _MOST_UNROLLED:
        return [f"total = {' + '.join([str(start), *[draw] * count])}"]
    return [f"total = {start}", f"for _ in repeat(None, {count}): total += {draw}"]


def _listing(draw: str, count: int | str) -> str:
    if isinstance(count, int) and count <= _MOST_UNROLLED:
        return f"[{', '.join([draw] * count)}]"
    return f"[{draw} for _ in repeat(None, {count})]"


def _die(pool: Pool, add: str) -> list[str]:
    """The lines that take one die from its first face, in `value`, to the line that will `add` it to the others."""
    traits = pool.traits
    rest = [f"if value > {pool.sides:d}: value //= 2"] if traits.kind == "folded" else []
    extra = [*spending("1"), f"value = {_face(pool)}"]
    if traits.reroll:
        matches = " or ".join(map(_holds, traits.rerolls))
        rest += block(f"{'if' if traits.reroll_once else 'while'} {matches}", extra + rest)
    bounds = (("<", traits.floor), (">", traits.ceiling))
    end = [*[f"if value {past} {bound:d}: value = {bound:d}" for past, bound in bounds if bound is not None], add]
    if not traits.explode:
        return rest + end
    explodes = _holds(traits.explode)
    if traits.again:
        return rest + block(f"while {explodes}", end + extra + rest) + end
    chain = ["before = 0", *block(f"while {explodes}", ["before += value", *extra, *rest]), "value += before"]
    return rest + block(f"if {explodes}", chain) + end


def _holds(match: Match) -> str:
    return f"value {RELATIONS[match.relation]} {match.target:d}"


def _score(traits: Traits) -> str:
    matches = [f"(1 if {_holds(match)} else 0)" for match in (traits.successes, traits.failures) if match]
    return " - ".join(matches) or "value"
