"""Word what is wrong with a file."""

import errno
from collections.abc import Mapping

from meneuse.cli.errors import BAD_FILE, Refusal
from meneuse.cli.language import N_, _
from meneuse.cli.wording.phrases import either, grouped, headed, number, suggestion
from meneuse.tables import DataError

MESSAGES = {
    "bad-range": N_("a range is [first, last], in that order, within {first} to {last}."),
    "gap": N_("the ranges leave a gap at {at}."),
    "overlap": N_("the ranges overlap at {at}."),
    "unknown-value": N_("“{found}” is not a known value."),
    "unknown-key": N_("“{found}” is not a known key."),
    "same-key": N_("another key already means {meant}."),
    "two-sheets": N_("another sheet of this name is in {other}. Remove or rename one of the two fighters."),
    "two-rules": N_("{other} is a house rule for the same table, and differs. Keep only one of the two files."),
    "near-condition": N_(
        "“{found}” would be a new condition. To change {meant}, write that id. To add one, give it names of its own."
    ),
    "no-game": N_('the file must name its game first, like game = "pathfinder".'),
    "no-fighter": N_("a fighter's keys go under its name in square brackets, like [Ogre]."),
    "unknown-file": N_("no table has this name."),
    "no-scene": N_("there is no scene here. Start one with mj scene new."),
    "no-folder": N_("the working folder no longer exists. Change to another."),
    "newer-format": N_("format {found} is newer than this mj, which reads format {known_format}. Upgrade meneuse."),
    "same-name": N_("another combatant is already named “{found}”."),
    "too-deep": N_("its keys and values are limited to {limit} levels of nesting."),
    "locked": N_("another command has held it for {seconds} seconds."),
    "missing-key": N_("this key is missing."),
    "not-text": N_("this is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."),
    "unreadable": N_("cannot be read: {reason}."),
    "too-large": N_("a file is limited to 10 MB ({limit} bytes)."),
    "syntax": N_("line {line} is not valid TOML: {text}"),
    "wrong-type": N_("this must be {expected}."),
    "wrong-length": N_("this must be a list of {length} values."),
    "out-of-range": N_("this must be from {least} to {most}."),
    "inconsistent": N_("these values contradict each other."),
    "bad-die": N_('“{found}” are not dice that fit here. Write them like "1d6".'),
    # A scene's copy of a d20 sheet is only parsed once a rule needs it.
    "bad-attack": N_('“{found}” is not an attack. Write it like "2 claws +6 (1d6+3/19-20 plus 1d6 fire)".'),
    "bad-damage": N_('“{found}” is not the damage of an attack. Write it like "1d8+3/19-20/x3".'),
    "bad-effect": N_('“{found}” is not an effect. Write it like "1d2 str", or "1 con drain / unconscious 1d3 h".'),
    "bad-action": N_('“{found}” cannot be read here. Write it like "{like}".'),
    "bad-time": N_('“{found}” is not a length of time. Write it like "10 min" or "1d3 days".'),
    "bad-frequency": N_('“{found}” is not a frequency. Write it like "6r", "4 min", "once" or "daily".'),
    "long-attacks": N_("attacks are limited to {limit} characters."),
    "long-spells": N_("spell lists are limited to {limit} characters."),
    "bad-reduction": N_('“{found}” is not a damage reduction. Write it like "5/magic", "10/silver or good" or "2/-".'),
}

_SYNTAX_CAUSES = {
    "odd-space": N_("It has a no-break or invisible space ({found}). Type a plain space in its place."),
    "curly-quote": N_('It has a curly quote ({found}). Type straight ones: "…".'),
    "odd-minus": N_("Its minus is a typographic or invisible dash ({found}). Type a plain hyphen: -."),
    "open-string": N_("A quote is not closed."),
    "bare-name": N_('A name with a space, an accent or a sign needs quotes: "{found}".'),
    "bare-key": N_('A name with a space, an accent or a sign needs quotes: "{found}".'),
    "colon": N_("Put = between a key and its value, not a colon."),
    "boolean": N_("Write true or false, in small letters."),
    "decimal-comma": N_("Write a decimal with a point, like 1.5, and a list in square brackets."),
    "bare-text": N_('Text and dice need quotes: "{found}".'),
    "twice": N_("This name or key is already given above."),
    "backslash": N_("In double quotes, a backslash must be typed twice."),
}
_EXPECTED = {
    "measure": N_("a number from 0 to 1,000,000"),
    "positive": N_("a number above 0"),
    "table": N_("a table of keys and values"),
    "filled-list": N_("a list of at least one value"),
    "integer": N_("a whole number, without quotes"),
    "text": N_("text, in quotes"),
    "boolean": N_("true or false"),
    "list": N_("a list, in square brackets"),
}
_SYSTEM_FAULTS = {
    errno.ENOENT: N_("no such file or folder"),
    errno.EACCES: N_("permission denied"),
    errno.EPERM: N_("permission denied"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOTDIR: N_("part of its path is not a folder"),
    errno.EEXIST: N_("a file is in the way"),
    errno.ENOSPC: N_("the disk is full"),
    errno.EDQUOT: N_("the disk is full"),
    errno.EFBIG: N_("the file would pass the size allowed"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ELOOP: N_("its links go round in a loop"),
    errno.ENAMETOOLONG: N_("its name is too long"),
    errno.EBADF: N_("it is closed"),
    errno.EPIPE: N_("it is closed"),
    errno.EIO: N_("the device has failed"),
    errno.EINVAL: N_("the system does not accept it"),
    errno.EBUSY: N_("another program holds it"),
}


def file_fault(error: DataError, own: Mapping[str, str] | None = None) -> str:
    """`own` words the codes of one kind of file."""
    details = dict(error.details)
    details.update({name: grouped(details[name]) for name in ("limit", "least", "most") if details.get(name)})
    if "total" in details:
        details["total"] = number(details["total"])
    if "expected" in details:
        details["expected"] = _(_EXPECTED[details["expected"]])
    if "errno" in details:
        details["reason"] = system_reason(details["errno"])
    text = _((own or {}).get(error.code) or MESSAGES[error.code], **details)
    if cause := details.get("cause"):
        text += " — " + _(_SYNTAX_CAUSES[cause], found=details["found"])
    if known := details.get("known"):
        text += " " + (suggestion(details["found"], known) or _("Choose {names}.", names=either(known)))
    if "nearest" in details:
        near = [f"{details['nearest']}.toml"] if details["nearest"] else []
        text += " " + (suggestion("", (), near) or _("mj table lists them."))
    for name in filter(None, (error.key, error.file)):
        text = headed(name, text)
    return text


def file_refusal(error: DataError, own: Mapping[str, str] | None = None) -> Refusal:
    return Refusal("bad-file", file_fault(error, own), BAD_FILE, file=error.file, key=error.key)


def encoding_warnings(file: str, encoding: str) -> list[str]:
    """Nothing in a file that is not Unicode says what it is."""
    told = N_("{file} is not UTF-8, so it was read as Windows-1252. If its accents look wrong, save it as UTF-8.")
    return [_(told, file=file)] if encoding == "cp1252" else []


def system_reason(number: int | None) -> str:
    if number in _SYSTEM_FAULTS:
        return _(_SYSTEM_FAULTS[number])
    return _("the system reports the error {code}", code=errno.errorcode.get(number or 0, "?"))


def system_fault(error: OSError) -> str:
    name = error.filename or _("the output")
    return _("Cannot write {file}: {reason}.", file=name, reason=system_reason(error.errno))
