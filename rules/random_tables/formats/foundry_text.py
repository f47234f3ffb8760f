"""The text of a result of Foundry: its links become their labels, and its rolls are written `[[1d6]]`."""

import re

from meneuse.rules.random_tables.formats.markup import from_html
from meneuse.rules.random_tables.pieces import dice_of, with_dice_bracketed

_INSIDE = r"((?:[^][]|\[[^][]{0,50}\]){0,200})"
_LABEL = r"(?:\{([^{}]{0,300})\})?"
_DOCUMENT = re.compile(rf"[@&][A-Za-z]{{1,30}}\[([^][]{{0,300}})\]{_LABEL}")
_DAMAGE = re.compile(rf"@Damage\[{_INSIDE}\]")
_COMMAND = re.compile(rf"\[\[(?:/([a-z]{{1,20}}+) ?)?{_INSIDE}\]\]{_LABEL}")
_ROLLS = re.compile("(?:gm|b|blind|p|public|s|self)?r(?:oll)?|damage|heal(?:ing)?")
_TYPE = re.compile(r"\[([^][]*)\]| (?:type=)?([a-z]{3,})(?= |$)")
_OPTIONS = re.compile(r"[#|].*|formula=| (?!type=)\w+=\S*| (?:average|extended)\b")


def plain_text(markup: str) -> str:
    text = _DAMAGE.sub(r"[[/r \1]]", from_html(markup))
    return _COMMAND.sub(_command, _DOCUMENT.sub(lambda found: found[2] or found[1], text))


def _command(found: re.Match[str]) -> str:
    """A label is what Foundry shows, so its own dice are the ones to roll. With none, a type of damage is named."""
    command, inside, label = found[1], _OPTIONS.sub("", found[2]).strip(), found[3]
    formula = re.sub(r"^\{([^,]*)\}$", r"\1", _TYPE.sub("", inside))
    if command and not _ROLLS.fullmatch(command):
        return label or found[2]
    if not dice_of(formula) or (not command and re.search(" [a-z]{3}", re.sub(r"\[.*\]", "", inside))):
        return label or (f"[[{inside}]]" if command else found[0])
    if label:
        return rolled if (rolled := with_dice_bracketed(label)) != label else f"{label} ([[{formula}]])"
    next_words = found.string[found.end() : found.end() + 30].casefold()
    types = (word for one in _TYPE.finditer(inside) for word in re.findall(r"[^\s,]+", one[1] or one[2] or ""))
    return " ".join([f"[[{formula}]]", *(word for word in dict.fromkeys(types) if word.casefold() not in next_words)])
