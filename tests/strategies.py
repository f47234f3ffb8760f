"""Random expressions, and random lines for any command."""

from functools import cache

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
    if isinstance(kind, Several):
        return _values(kind.each, extreme)
    if kind is SIDES.kind:
        return st.sampled_from(["ana vs ogre", "ana,gob1 contre ogre:2", "gob vs ana", "all"])
    if kind.live == "fighters":
        return st.sampled_from(["ogre", "gob2", "gob,ana", "all"] if kind.several else ["ogre", "ogre ana", "g1 ana"])
    if isinstance(kind, Modifier):
        return st.integers(-60, 60).map("{:+}".format)
    if isinstance(kind, Whole):
        least, most = max(kind.least, -12), min(kind.most, 160 if kind.percentage else 24)
        usual = st.integers(least, max(least, most))
        return (usual | st.sampled_from([kind.least, kind.most]) if extreme else usual).map(str)
    if isinstance(kind, Length):
        return st.sampled_from(["0", "1", "2,5", "7", "12m", "20ft", *(["1000000"] if extreme else [])])
    if isinstance(kind, Time):
        return st.sampled_from(["1r", "3r", "10min", "2h", "3d"])
    dice = ["1d6", "1d8+1", "2d6-3", "3", "-1d4", "1d7w", *(["1d6e", "0", "60d6kh3"] if extreme else [])]
    if isinstance(kind, Notation):
        return st.sampled_from(dice)
    return st.sampled_from([offer.word for offer in kind.offers(BUILTIN)] or [*dice, "Ana:12", "Bo:3"])


@st.composite
def lines(draw, node, extreme=True):
    """Arguments of the right kinds, though they may not make sense together."""
    words = list(node.path)
    parameters = node.command.parameters
    optional = [parameter for parameter in parameters if not parameter.required]
    chosen = draw(st.lists(st.sampled_from(optional), unique=True, max_size=5)) if optional else []
    for parameter in parameters:
        if parameter.required or parameter in chosen:
            for _ in range(
                draw(st.integers(1, 3)) if parameter.kind and parameter.kind.several and not parameter.kind.live else 1
            ):
                words += parameter.flags[:1]
                words += [draw(_values(parameter.kind, extreme))] if parameter.kind else []
    return words


@cache
def garbled_lines(node):
    """Any text, among the command's own options and a few troublesome values."""
    flags = [flag for parameter in node.command.parameters for flag in parameter.flags]
    odd = [
        "-",
        "--",
        "",
        " ",
        "-d",
        "--seed",
        "--ask",
        "-e",
        "-q",
        "nan",
        "1e9",
        "9" * 5000,
        "1/0",
        "\udcff",
        "\x1b[2J",
    ]
    word = st.sampled_from([*flags, *odd, "0", "-1", "7", "²", "٣", "{x}", "a:b:c", ":", ","]) | st.text(max_size=8)
    garble = st.lists(word, max_size=4)
    return st.builds(
        lambda line, junk, cut: line[: len(node.path) + cut] + junk, lines(node), garble, st.integers(0, 9)
    )
