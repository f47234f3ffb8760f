"""The options that commands share."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from meneuse.cli import language
from meneuse.cli.errors import Refusal, clash
from meneuse.cli.language import N_, Language, _
from meneuse.cli.reading.kinds import FILE, FOLDER, Kind, Offer, Parameter, Text
from meneuse.cli.reading.numbers import Whole
from meneuse.cli.reading.values import read_parameter
from meneuse.cli.surroundings import Surroundings
from meneuse.rules.limits import MAX_SEED, MAX_TIMES
from meneuse.tables import Tables


class Shared(Struct, frozen=True):
    json: bool = False
    quiet: bool = False
    exit_status: bool = False
    lang: Language | None = None
    seed: int | None = None
    dice: str | None = None
    ask: bool = False
    odds: bool = False
    times: int | None = None
    tables: str | None = None
    scene: str | None = None
    who: str | None = None
    on: str | None = None
    apply: bool = False
    game: str | None = None

    @property
    def wants_dice(self) -> bool:
        """For a command that rolls only on request."""
        return self.seed is not None or self.dice is not None or self.ask or self.odds or self.times is not None


class _LanguageName(Kind):
    def read(self, text: str, tables: Tables) -> Language:
        found = language.named(text)
        if found is None:
            raise Refusal("bad-value", _("“{text}” is neither fr nor en.", text=text))
        return found

    def offers(self, tables: Tables) -> Sequence[Offer]:
        return Offer("en", "English"), Offer("fr", "français")


class _Faces(Kind):
    several = True

    def read(self, text: str, tables: Tables) -> str:
        from meneuse.rules.dice.faces import Faces

        Faces(text)
        return text


def _shared(name: str, flags: str, kind: Kind | None, help: str, metavar: str = "") -> Parameter:
    return Parameter(tuple(flags.split()), kind, help, metavar or (kind.metavar if kind else ""), name)


HELP = _shared("help", "-h --help", None, N_("Show this help."))
VERSION = _shared("version", "-V --version", None, N_("Show the version."))
EXIT_STATUS = _shared("exit_status", "-e --exit-status", None, N_("Exit with status 1 if the roll failed."))
DICE_OPTIONS = (
    _shared(
        "dice",
        "-d --dice",
        _Faces(),
        N_("The faces rolled at the table, in order: 12,2,5. t11 is a group's total, and a final ... rolls the rest."),
        N_("FACES"),
    ),
    _shared("ask", "--ask", None, N_("Ask for each roll; Enter rolls it.")),
    _shared("seed", "--seed", Whole(0, MAX_SEED), N_("Replay the roll of this seed.")),
    _shared(
        "odds",
        "--odds --chances",
        None,
        N_(
            "The exact odds, in place of a roll. One number may be a range to compare: 15..25, or "
            "20..80:20 with a step."
        ),
    ),
    _shared("times", "--times --fois", Whole(1, MAX_TIMES), N_("Roll so many times.")),
)
SCENE = _shared("scene", "--scene", FILE, N_("The scene's file; by default MJ_SCENE, else mj-scene.toml."))
WHO = _shared(
    "who",
    "--who --qui",
    Text(live="cast"),
    N_("Fill in what the scene knows of this one. A number may then be the name of a skill."),
    N_("NAME"),
)
ON = _shared("on", "--on --sur", Text(live="cast"), N_("The target, from the scene."), N_("NAME"))
APPLY = _shared("apply", "-a --apply --appliquer", None, N_("Record the result in the scene."))
SCENE_OPTIONS = (WHO, ON, APPLY, SCENE)
GAME = _shared(
    "game",
    "--game --jeu",
    Text(),
    N_("The game; by default the scene's if the line uses one, else MJ_GAME, else the scene's here."),
    N_("GAME"),
)
GENERAL_OPTIONS = (
    GAME,
    _shared("json", "--json", None, N_("Answer with one line of JSON.")),
    _shared("quiet", "-q --quiet", None, N_("Print the value alone.")),
    _shared("lang", "--lang", _LanguageName(), N_("The language of the answer."), "fr|en"),
    _shared("tables", "--tables", FOLDER, N_("A folder of house rules, read before the others.")),
    HELP,
)
SHARED = (*DICE_OPTIONS, *SCENE_OPTIONS, EXIT_STATUS, *GENERAL_OPTIONS)

SHARED_BY_NAME = {option.name: option for option in SHARED}
_CLASHES = (
    ("json", "quiet"),
    ("odds", "times"),
    ("odds", "ask"),
    ("odds", "exit_status"),
    ("odds", "apply"),
    ("times", "apply"),
)


def read_shared(texts: dict[str, list[str]], tables: Tables, surroundings: Surroundings) -> Shared:
    for first, second in _CLASHES:
        if first in texts and second in texts:
            raise clash(SHARED_BY_NAME[first].label, SHARED_BY_NAME[second].label)
    values: dict[str, Any] = {
        name: read_parameter(SHARED_BY_NAME[name], words, tables, surroundings) if words else True
        for name, words in texts.items()
        if name != "help"
    }
    return Shared(**values)


def option_value(words: Sequence[str], flag: str) -> str | None:
    """For the options that are needed before the line can be read."""
    for place, word in enumerate(words):
        if word == "--":
            break
        if word.startswith(flag) and word[len(flag) :][:1] == "=":
            return word.partition("=")[2]
        if word == flag and place + 1 < len(words):
            return words[place + 1]
    return None


def language_asked(words: Sequence[str]) -> Language | None:
    """So that the faults of a line are told in its own language."""
    asked = option_value(words, "--lang")
    return language.named(asked) if asked else None
