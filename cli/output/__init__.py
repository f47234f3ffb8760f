"""Show a result to people, or to scripts. This has what a view needs, in one import."""

from meneuse.cli.language import N_, Words, _, _n
from meneuse.cli.output.page import Page, Tone, shows, sum_text
from meneuse.cli.wording.phrases import (
    capital,
    damage_text,
    duration,
    either,
    headed,
    listed,
    metres,
    name_among,
    number,
    percent,
    pieces,
    signed,
    typed,
)

__all__ = [
    "N_", "Page", "Tone", "Words", "_", "_n", "capital", "damage_text", "duration", "either", "headed", "listed",
    "metres", "name_among", "number", "percent", "pieces", "shows", "signed", "sum_text", "typed",
]  # fmt: skip
