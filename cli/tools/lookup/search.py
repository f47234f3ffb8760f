"""Rank articles against words in either language, forgiving accents, endings and a typo."""

from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches

from meneuse.cli.games import GAMES
from meneuse.cli.tools.lookup.index import KEYWORD, NAME, TEXT, Indexed
from meneuse.rules.names import fold, words_of

_ENGLISH_FILLER = "a an and at by for how in is of on or the to what with rule rules"
_FRENCH_FILLER = "au aux d de des du en est et l la le les ou par pour que qu regle regles se sur un une"
_FILLER = frozenset([*_ENGLISH_FILLER.split(), *_FRENCH_FILLER.split()])
_MOST_WORDS = 12
_TYPO = 0.8

# What is left of a word's worth when it is only nearly there.
_INFLECTED, _BEGUN, _MISTYPED = 0.9, 0.6, 0.55
# For all the words together being a name, a heading or nearly a name.
_WHOLE_NAME, _WHOLE_HEADING, _NEARLY_WHOLE = 40.0, 20.0, 4.0
# An id or a title comes before another article's alias.
_OWN_NAME = 2.0


def split_game(text: str) -> tuple[str | None, list[str]]:
    """The game that the words name, if any, and the other words."""
    words = words_of(text[:200].casefold().replace("d&d", "dnd").replace("3.5", ""))
    game = next((game for game, named in GAMES.items() if set(named.keywords) & set(words)), None)
    return game, [word for word in words if game is None or word not in GAMES[game].keywords]


def search(text: str, entries: Sequence[Indexed], played: str | None = None) -> list[Indexed]:
    """The matches, best first. Those of the game that is `played` come before, if each word plainly leads to them."""
    game, typed = split_game(text)
    whole, exact_id = "".join(typed), fold(text)
    of_game = (entry for entry in entries if game in (None, entry.system))
    candidates = [entry for entry in of_game if entry.words or whole in entry.names]
    words = list(dict.fromkeys(word for word in typed if word not in _FILLER))[:_MOST_WORDS] or typed[:_MOST_WORDS]
    indexes = [{word: worth for worth, alike in entry.words for word in alike.split()} for entry in candidates]
    vocabulary = set().union(*indexes)
    near = [_likenesses(word, vocabulary) for word in words]
    names = _likenesses(whole, {name for entry in candidates for name in entry.names})
    ranked = []
    for place, (entry, index) in enumerate(zip(candidates, indexes, strict=True)):
        scores = [_score(likenesses, index) if entry.words else NAME for likenesses in near]
        likeness = max(names.get(name, 0) for name in entry.names)
        bonus = likeness * (_WHOLE_NAME if likeness >= _INFLECTED else _NEARLY_WHOLE)
        bonus = bonus or _WHOLE_HEADING * (whole in entry.headings)
        bonus += _OWN_NAME * max(names.get(name, 0) for name in entry.own_names) if entry.words else 0
        found = sum(map(bool, scores))
        if bonus or (found and found == len(words)) or (2 * found >= len(words) and max(scores, default=0) > KEYWORD):
            ours = played is not None and entry.system == played and min(scores, default=0) >= KEYWORD * _INFLECTED
            score = sum(scores) * found / max(1, len(words)) + bonus
            ranked.append((exact_id != fold(entry.id), not ours, -score, place))
    return [candidates[place] for *_rank, place in sorted(ranked)]


def nearest(text: str, entries: Iterable[Indexed]) -> list[Indexed]:
    names = {name: entry for entry in entries for name in entry.names}
    close = get_close_matches(fold(text)[:100], names, n=8, cutoff=0)
    return list({names[name].id: names[name] for name in close}.values())[:4]


def _score(likenesses: dict[str, float], index: dict[str, float]) -> float:
    """In running text, only the word itself or another form of it counts."""
    found = ((likeness, index[word]) for word, likeness in likenesses.items() if word in index)
    return max((likeness * worth for likeness, worth in found if worth > TEXT or likeness >= _INFLECTED), default=0)


def _stem(word: str) -> str:
    for ending in ("euses", "euse", "eux", "ees", "ing", "ee", "ed", "er", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word.removesuffix(ending)
    return word


def _likenesses(typed: str, vocabulary: Collection[str]) -> dict[str, float]:
    """The words that one typed may stand for, and how surely."""
    may_be_mistyped = len(typed) > 3 and typed not in vocabulary
    similar = (
        [word for word in vocabulary if abs(len(word) - len(typed)) < 3 and word[:1] in typed[:2]]
        if may_be_mistyped
        else []
    )
    found = dict.fromkeys(get_close_matches(typed, similar, n=12, cutoff=_TYPO), _MISTYPED)
    found |= {word: _MISTYPED for word in similar if _one_slip(typed, word)}
    found |= {word: _BEGUN for word in vocabulary if len(typed) > 2 and word.startswith(typed)}
    stem = _stem(typed)
    found |= {word: _INFLECTED for word in vocabulary if word.startswith(stem) and _stem(word) == stem}
    return found | {typed: 1}


def _one_slip(typed: str, word: str) -> bool:
    """A wrong letter, or two swapped, which a short word's ratio of likeness would not forgive."""
    wrong = [(a, b) for a, b in zip(typed, word, strict=False) if a != b]
    return len(typed) == len(word) and (len(wrong) == 1 or (len(wrong) == 2 and wrong[0] == wrong[1][::-1]))
