"""The characters that books print and keyboards lack."""

import re
import unicodedata

# With the usual dashes come the minus of the Symbol font, and Word's own hyphen that does not break.
DASHES = (
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u2500\ufe58\ufe63\uff0d\x96\x97\u02d7\u207b\u208b\u2796\uf02d\x1e"
)
_SIGN = f"[-+{DASHES}]"
# A soft hyphen is where a word may break. Before a number, or away from any letter, it is a dash that a PDF lost.
_SOFT_DASH = rf"\xad(?<!{_SIGN}\xad)(?:(?=\n?[0-9])|(?<![^\W\d]\xad)(?![^\W\d]|{_SIGN}))"
_PLAIN = {
    **dict.fromkeys(map(ord, DASHES), "-"),
    **dict.fromkeys([0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
    **dict.fromkeys(map(ord, "\r\v\f\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc"), "'"),
    **dict.fromkeys(map(ord, "\u2044\u2215"), "/"),
    **dict.fromkeys(map(ord, "\u00d7\u2715\u2716"), "x"),
    **{ord(sign): f"1/{under}" for sign, under in zip("½⅓¼⅙⅛", "23468", strict=True)},
    # Ligatures, and the wide forms of ASCII.
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F))},
    # Small capitals: Unicode's, and those that Adobe's fonts keep in a private range.
    **dict(zip(map(ord, "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ"), "abcdefghijklmnopqrstuvwyz", strict=True)),
    **{0xF700 + code: chr(code) for code in (*b"0123456789abcdefghijklmnopqrstuvwxyz", *range(0xE0, 0xF7))},
}


def plain(text: str) -> str:
    return with_soft_dashes(unicodedata.normalize("NFC", text)).translate(_PLAIN)


def with_soft_dashes(text: str) -> str:
    """A soft hyphen that stands for a dash becomes one. Any other goes, with the line break or the dash after it."""
    if "\xad" not in text:
        return text
    return re.sub(rf"\xad(?:\n|(?<=-\xad)[{DASHES}])?", "", re.sub(_SOFT_DASH, "-", re.sub("\xad+", "\xad", text)))
