"""Random expressions, and random lines for any command."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from meneuse.cli.declare.fighters import SIDES
from meneuse.cli.reading.dice import Notation
from meneuse.cli.reading.kinds import Several, Time
from meneuse.cli.reading.numbers import Length, Modifier, Whole
from meneuse.tables import BUILTIN

RELATIONS = st.sampled_from(["<", "<=", "=", ">=", ">"])


@st.composite
def groups(draw, endless=True, most_dice=4):
    """Not all are valid: `1d2r<3` never ends. Without `endless`, no die is rolled more than twice."""
    count, sides = draw(st.integers(0, most_dice)), draw(st.integers(1, 6))
    face = st.integers(0, sides + 1)
    text = f"{count}d" + draw(st.sampled_from([str(sides)] * 6 + ["5w", "F"]))
    traits = [
        f"ro{draw(RELATIONS)}{draw(face)}",
        f"mi{draw(face)}",
        f"ma{draw(face) + 2}",
        f"{draw(st.sampled_from(['kh', 'kl', 'dh', 'dl']))}{draw(st.integers(0, count))}",
        f"cs{draw(RELATIONS)}{draw(face)}",
        f"cs{draw(RELATIONS)}{draw(face)}f{draw(RELATIONS)}{draw(face)}",
        f"ro{draw(face)}ro{draw(face)}",
    ]
    if endless:
        explosion = draw(st.sampled_from("!a")) + draw(st.sampled_from(["", f"{draw(RELATIONS)}{draw(face)}"]))
        traits += [f"rr{draw(RELATIONS)}{draw(face)}", f"r{draw(face)}r{draw(face)}", explosion]
    return text + "".join(draw(st.lists(st.sampled_from(traits), unique=True, max_size=3)))


def expressions(endless=True, most_dice=4, leaves=5):
    def combine(parts):
        operators = st.sampled_from(["+", "+", "-", "*", "/", " >= ", " < ", " = "])
        return st.one_of(
            st.builds("({}){}({})".format, parts, operators, parts),
            st.builds("{}({},{})".format, st.sampled_from(["min", "max"]), parts, parts),
            st.builds("-({})".format, parts),
            st.builds(
                "{}(({})/{}+({})/2)".format,
                st.sampled_from(["floor", "ceil", "round"]),
                parts,
                st.sampled_from(["3", "1d3"]),
                parts,
            ),
            st.builds(
                "{{{},{},1d2}}{}".format, parts, parts, st.sampled_from(["kh1", "kl2", "dl1", "kh3", "k0", "cs>=2", ""])
            ),
            st.builds("(({})[fire] plus ({}) cold)".format, parts, parts),
            st.builds("(max(0,min(2,{})))d{}".format, parts, st.sampled_from(["2", "3", "3kh1", "3cs>=2"])),
        )

    return st.recursive(groups(endless, most_dice) | st.integers(0, 9).map(str), combine, max_leaves=leaves)


@cache
def _values(kind, extreme):
    """The words to pick from. The ends of a range are listed again, so that they come up more often."""
    if isinstance(kind, Several):
        return _values(kind.each, extreme)
    if kind is SIDES.kind:
        return ["ana vs ogre", "ana,gob1 contre ogre:2", "gob vs ana", "all"]
    if kind.live == "fighters":
        return ["ogre", "gob2", "gob,ana", "all"] if kind.several else ["ogre", "ogre ana", "g1 ana"]
    if isinstance(kind, Modifier):
        return [f"{number:+}" for number in (*range(-60, 61), *[0] * 12)]
    if isinstance(kind, Whole):
        least, most = max(kind.least, -12), min(kind.most, 160 if kind.percentage else 24)
        usual = range(least, max(least, most) + 1)
        ends = [least, max(least, 0), *([kind.least, kind.most] if extreme else [])]
        return [str(number) for number in (*usual, *ends * (1 + len(usual) // 6))]
    if isinstance(kind, Length):
        return ["0", "1", "2,5", "7", "12m", "20ft", *(["1000000"] if extreme else [])]
    if isinstance(kind, Time):
        return ["1r", "3r", "10min", "2h", "3d"]
    dice = ["1d6", "1d8+1", "2d6-3", "3", "-1d4", "1d7w", *(["1d6e", "0", "60d6kh3"] if extreme else [])]
    if isinstance(kind, Notation):
        return dice
    return [offer.word for offer in kind.offers(BUILTIN)] or [*dice, "Ana:12", "Bo:3"]


def _ending(node):
    """Its parameters, but the one with which a line would never end."""
    return [own for own in node.command.parameters if own.name != "watch"]


def sound_line(node, pick, extreme=True):
    """Arguments of the right kinds, though they may not make sense together."""
    words, parameters = list(node.path), _ending(node)
    optional = [parameter.name for parameter in parameters if not parameter.required]
    chosen = pick.sample(optional, pick.randint(0, min(5, len(optional))))
    if pick.random() < 0.15:  # some commands refuse nearly every set of options but those of their examples
        example = pick.choice(node.command.examples).split()
        chosen = [one.name for one in parameters if not one.flags or set(one.flags) & set(example)]
    for parameter in parameters:
        if parameter.required or parameter.name in chosen:
            kind = parameter.kind
            for _ in range(pick.randint(1, 3) if kind and kind.several and not kind.live else 1):
                words += parameter.flags[:1]
                words += [pick.choice(_values(kind, extreme))] if kind else []
    return words


_TROUBLESOME = [
    "-", "--", "", " ", "-d", "--seed", "--ask", "-e", "-q", "nan", "1e9", "9" * 5000, "1/0", "\udcff", "\x1b[2J", "0",
    "-1", "7", "²", "٣", "{x}", "a:b:c", ":", ",",
]  # fmt: skip
_CHARACTERS = [range(0x20, 0x7F), range(0x100), range(0xD800), range(0xE000, 0x110000)]


def garbled_line(node, pick):
    """The start of a sound line, then any text, among the command's own options and a few troublesome values."""
    known = [*(flag for parameter in _ending(node) for flag in parameter.flags), *_TROUBLESOME]

    def text():
        return "".join(chr(pick.choice(pick.choice(_CHARACTERS))) for _ in range(pick.randint(1, 8)))

    junk = [pick.choice(known) if pick.random() < 0.6 else text() for _ in range(pick.randint(0, 4))]
    return sound_line(node, pick)[: len(node.path) + pick.randint(0, 9)] + junk


def tried(check, draw, count, seed):
    """What `check` says of each different line of `count` that `draw` makes, and of more until it says true of one.

    Hypothesis would take longer to draw a line than `mj` takes to answer it, and a line is too short to need shrinking.
    """
    pick, said = Random(seed), {}
    for place in range(10 * count):
        if place >= count and any(said.values()):
            break
        if (line := tuple(draw(pick))) not in said:
            try:
                said[line] = check(list(line))
            except Exception as error:
                error.add_note(f"It was given {line!a}")
                raise
    return said.values()
