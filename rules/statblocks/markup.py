"""What a page's HTML, Markdown or wiki text leaves around a stat block."""

import html
import re

from meneuse.rules.statblocks.text import normalised

# These keep their hyphen when a line breaks at it.
_HYPHENATED = "flat low mind spell two one half non off ghost mort morts pseudo croc en demi".split()  # noqa: SIM905
# And these follow a dash, as in `Filth fever-bite`.
_DELIVERY = re.compile(r"(?:injury|contact|inhaled|ingested|bite|slam|claw|blessure|morsure)\b")
_ENTITY = re.compile(r"&(?:[mn]dash;?|times;?|minus;?|nbsp;?|#?\w{1,8};)")
_CHANGES = (
    (r"(?i)<sup>[^<>]{0,20}+</sup>|</?(?:[biua]|em|strong|span|font|small|sup)(?: [^<>]{0,500}+)?>", ""),
    (r"(?i)</t[dh]>\s*+<t[dh](?: [^<>]{0,500}+)?>", "\t"),
    (r"(?i)</?[a-z][a-z0-9]{0,12}+(?:[ /][^<>]{0,500}+)?>", "\n"),
    (r"\[([^][\n]{1,200}+)\]\([^\s()]{0,300}+(?:\([^\s()]{0,99}+\)[^\s()]{0,99}+)?\)", r"\1"),
    (r"\[\[?[^][|\n]{1,200}+\|([^][\n]{1,200}+)\]\]?", r"\1"),
    (r"\(\(\(([^()\n]{1,40}+)\)\)\)", r"\1"),
    (r"[*_\\`•·▪■●◆†‡¹²³]++|'{2,}+|\[\[|\]\]|={2,}+|-{3,}+|\{s:[^{}\n]{0,80}+\}", ""),
    (r"(?m)^ *+(?:[#>|]++ *+|- (?=[^\W\d]))++", ""),
    (r"\|", "\t"),
    (r"(?=[CF])(?<=[a-zà-ÿ)])(?=(?:CR|FP) ?\d)", " "),
    (r"[\x00-\x08\x0e-\x1f\x7f-\x9f]", " "),
)


def unmarked(text: str) -> str:
    """A table's cells are left between tabs, and a word that a line broke is whole again."""
    text, entities = _ENTITY.subn(lambda found: html.unescape(found[0].rstrip(";") + ";"), text)
    text = normalised(text) if entities else text
    # A score that a creature lacks may be printed as several hyphens.
    text = re.sub(r"(?<=[^\W\d] )-{2,3}(?=[,;\s])", "-", text)
    for pattern, instead in _CHANGES:
        text = re.sub(pattern, instead, text)
    return re.sub(r"-(?<=[^\W\d]-) *+\n *+(?=[^\W\d])", _joined, text)


def _joined(hyphen: re.Match[str]) -> str:
    before = hyphen.string[max(0, hyphen.start() - 8) : hyphen.start()]
    if _DELIVERY.match(hyphen.string, hyphen.end()):
        return "-"
    return "-" if re.split(r"\W", before)[-1].lower() in _HYPHENATED else ""
