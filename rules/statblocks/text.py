"""Printed text, less what only a typesetter tells apart."""

import re

from meneuse.rules.printed import plain


def normalised(text: str) -> str:
    """Every dash is a hyphen and every space a plain one. Tabs and line breaks stay, and a terminal's colours go."""
    text = re.sub(r"\x1b\[[0-9;]{0,40}m", "", text)
    return plain(text.replace("\r\n", "\n"))
