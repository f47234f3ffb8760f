"""A line of armour, such as `3-point hide` or `Head 4, Chest/Abdomen 3, others 1`."""

import re

from meneuse.rules.names import words_of
from meneuse.rules.runequest.location import Body, meaning

_LONGEST = 400
# These say nothing of where the armour is.
_FILLERS = """point pt ap pa armor armour armure a an the of on in at de du en sur la le les au aux une un and et
    both each chaque location localisation hit natural naturel naturelle leather cuir cuirboilli bronze iron fer linen
    lin quilted padded plate plaque chain mail chainmail maille ring scale studded heavy light stiff hard soft thick
    tough boiled bouilli epais epaisse lourd leger open closed full composite broad brimmed"""
_WHOLE_BODY = """all over overall everywhere throughout partout toute tout tous else elsewhere other rest ailleurs autre
    reste hide skin fur pelt wool feather shell chitin carapace bark bristle peau fourrure ecaille chitine plume ecorce
    scaly bony shaggy leathery horny warty rocky stony armored armoured coriace ecailleuse"""
_NO_PLACE = frozenset(word.removesuffix("s") for word in (*_FILLERS.split(), *_WHOLE_BODY.split()))
# What the rules give for a piece of armour, and what a word for the trunk stands for in a body that has no such part.
_PIECES = {
    "head": "helm helmet cap hood coif casque heaume",
    "leg": "greave legging jambiere cnemide",
    "arm": "vambrace sleeve brassard",
    "abdomen": "abd",
    "chest": "linothorax cuirass cuirasse breastplate plastron",
    "chest abdomen": "hauberk haubert torso trunk tronc body corp",
    "arm leg": "limb membre",
}
_PLACES_OF = {word: places.split() for places, words in _PIECES.items() for word in words.split()}


def armor_by_part(line: str, body: Body) -> tuple[dict[str, int], bool] | None:
    """The points of the parts that it speaks of, and whether it names them outright. None unless all is understood."""
    line = re.sub(r"(?i)\b(?:none|nil|no armou?r|n/a|aucune?|néant)\b|^-$", "0", re.sub(r"\b[dl]'", "", line))
    items = _items(line) if len(line) <= _LONGEST and not re.search(r"[+*†‡%]|\d ?[-/.dD] ?\d", line) else []
    points: dict[str, int] = {}
    elsewhere: list[int] = []
    is_outright = True
    for number, places in items:
        if not places:
            elsewhere.append(number)
        for words in places:
            parts = [part for part in body if part.is_a(*meaning(" ".join(words)))]
            if not parts and len(words) == 1:
                parts = [part for part in body if any(map(part.is_a, _PLACES_OF.get(words[0], ())))]
                is_outright = False
            # Two numbers for one part may be layers that add up, or an exception.
            if not parts or any(points.setdefault(part.name, number) != number for part in parts):
                return None
    # Hide lies under what is worn, so only `others` or an exception in brackets may go with named places.
    is_layered = points and elsewhere and not re.search(r"(?i)\belse|other|\brest|ailleurs|autre|^[^(,;]*\(.*\d", line)
    if not items or len(elsewhere) > 1 or is_layered:
        return None
    return {part.name: number for part in body for number in elsewhere} | points, is_outright


def _items(line: str) -> list[tuple[int, list[list[str]]]]:
    """Each number, with the words of each place that it is for.

    The list is empty if it is unclear which go together.
    """
    pieces = re.split(r"[,;](?![^()]*\))", line)
    # Of `3 (head 5, arms 1)` or `Head 4 Chest 3`, each number is an item.
    for cut in (r"[(,;/]|\band\b|\bet\b", r"(?<=\d) (?=\D)"):
        pieces = [part for piece in pieces for part in (re.split(cut, piece) if len(_numbers(piece)) > 1 else [piece])]
    items: list[tuple[int, list[list[str]]]] = []
    waiting: list[list[str]] = []
    for piece in pieces:
        places, numbers = _places(piece), _numbers(piece)
        # In `Head 4 (open helm)`, the bracket only says what is worn there.
        outside, _, inside = piece.partition("(")
        if _places(outside) and all(word in _PLACES_OF for words in _places(inside) for word in words):
            places = _places(outside)
        # In `Chest, Abdomen 3` a place waits for the next number. In `3 on chest, abdomen` it has the last one.
        if not numbers and items and re.match(r"\W*\d", pieces[0]) and items[-1][1]:
            items[-1][1].extend(places)
        elif not numbers:
            waiting += places
        elif len(numbers) > 1 or (waiting and not places):
            return []
        else:
            items.append((numbers[0], waiting + places))
            waiting = []
    return [] if waiting else items


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", text)]


def _places(text: str) -> list[list[str]]:
    named = re.split(r"(?i)[/&,()]|\band\b|\bet\b", re.sub(r"\d+", " ", text))
    singular = ([word.removesuffix("s") or word for word in words_of(one)] for one in named)
    return [place for words in singular if (place := [word for word in words if word not in _NO_PLACE])]
