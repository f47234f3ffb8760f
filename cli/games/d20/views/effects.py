"""All that an effect does in the d20 games, in short words."""

import re
from collections.abc import Iterable, Iterator

from meneuse.cli.games.boosts import boost_details
from meneuse.cli.games.d20.views.condition_names import condition_text
from meneuse.cli.games.d20.views.creatures import creature_word
from meneuse.cli.output import N_, _, _n, listed, percent
from meneuse.rules.fight.effects import Boost, Magic
from meneuse.tables import BUILTIN

_FLAGS = {
    "idle": N_("takes no action"),
    "extra_attack": N_("one more attack in a full attack"),
    "larger": N_("one size larger"),
    "sure": N_("ignores concealment"),
}
_ENDS = {
    "start": N_("a new save takes each turn"),
    "once": N_("one new save takes its next turn"),
    "end": N_("a new save as each turn ends"),
    "attack": N_("until it attacks"),
    "roll": N_("for one roll"),
    "hurt": N_("until it is hurt"),
}


def effect_details(parts: Iterable[Boost]) -> list[str]:
    """The parts of one spell are told together."""
    details = ((*boost_details(own), *(_magic_details(own.magic) if own.magic else ())) for own in parts)
    text = _("; ").join(filter(None, (", ".join(filter(None, own)) for own in details)))
    return [text] * bool(text)


def _magic_details(magic: Magic) -> Iterator[str]:
    yield _("against {what}", what=creature_word(magic.against)) if magic.against else ""
    yield from (_(text) for key, text in _FLAGS.items() if getattr(magic, key))
    yield _("miss chance {chance}", chance=percent(magic.miss_chance)) * bool(magic.miss_chance)
    yield _("{chance} at range", chance=percent(magic.fog)) * bool(magic.fog)
    if magic.dr:
        yield _("DR {reduction}", reduction=re.sub(r"[^\W\d]+", lambda word: creature_word(word[0]), magic.dr))
    if energy := magic.energy and creature_word(magic.energy):
        yield _("{energy} halved", energy=energy) if magic.halves else f"{energy} −{magic.resist}" * bool(magic.resist)
    if magic.pool:
        count = int(magic.pool) if str(magic.pool).isdigit() else 2
        text = _n("{pool} image", "{pool} images", count, pool=magic.pool)
        yield text if magic.images else _("{pool} points to absorb", pool=magic.pool)
    if magic.burns:
        dice, _space, kind = magic.burns.partition(" ")
        yield _("{damage} to whoever hits it in melee", damage=f"{dice} {creature_word(kind)}")
    if magic.immune:
        names = map(_immunity_text, magic.immune)
        yield _("proof against {what}", what=listed(list(dict.fromkeys(names))))
    yield _(_ENDS.get(magic.retry or magic.until or "", ""))


def _immunity_text(key: str) -> str:
    """It may be a condition, a spell, or any immunity of a sheet."""
    plain = key.replace("-", " ")
    if key == "concealment":
        return _("concealment")
    return next((own for own in (condition_text(plain, BUILTIN), creature_word(key)) if own != plain), plain)
