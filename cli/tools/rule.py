from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from meneuse.cli import language
from meneuse.cli.declare import N_, Call, Command, Refusal, Text, _, argument, flag, option
from meneuse.cli.declare.rulings import Article
from meneuse.cli.games import GAME_NAME, GAMES
from meneuse.cli.output import Page, _n, listed
from meneuse.cli.reading.kinds import Offer
from meneuse.cli.run.choosing import chosen_game, tell_other_scene
from meneuse.cli.run.house_rules import tables_in_force
from meneuse.cli.tools.lookup.entries import article_of, articles
from meneuse.cli.tools.lookup.index import Indexed, index
from meneuse.cli.tools.lookup.results import Found, Index, Rulings, StatedRuling, found, mention, stated_rulings
from meneuse.cli.tools.lookup.search import nearest, search, split_game
from meneuse.cli.tools.table.names import table_rows
from meneuse.rules.names import kebab
from meneuse.tables import Tables

_KINDS = {"filled": N_("filled"), "assumed": N_("assumed")}
_MOST_TABLE_ROWS = 12
# A condition's or a weapon's own names say nothing new in its article.
_NAMING_KEYS = ("names", "summary", "en", "fr", "also")

Listed = TypeVar("Listed", Article, Indexed)


class _Words(Text):
    def offers(self, tables: Tables) -> Sequence[Offer]:
        offers: dict[str, Offer] = {}
        for entry in index(tables):
            summary = f"{entry.title[language.current()]} ({_game(entry.system)})"
            for word in dict.fromkeys([entry.id.partition("/")[2], kebab(entry.title["fr"])]):
                # A word that an earlier game has taken is offered with its own game.
                word = f"{entry.system}/{word}" if word in offers and offers[word].summary != summary else word
                offers[word] = Offer(word, summary)
        return list(offers.values())


def _look_up(call: Call, words: str = "", rulings: bool = False, game: str | None = None) -> Found | Index | Rulings:
    # Searching reads tables that the answer may not rest on, so it has its own.
    tables = tables_in_force(call)
    named, rest = split_game(words)
    if not rest and (named or not words.strip()):
        game = named or game
        if rulings:
            return Rulings(stated_rulings(_of_game(articles(tables), game)))
        return Index(list(map(mention, _of_game(index(tables), game))))
    known = index(tables)
    matches = search(words, known, chosen_game(call))
    if not matches:
        near = nearest(words, known)
        names = listed(f"{entry.title[language.current()]} ({entry.id})" for entry in near)
        message = _("Nothing matches “{text}”. The nearest topics are {names}.", text=words, names=names)
        raise Refusal("no-match", message, nearest=[entry.id for entry in near])
    best = article_of(matches[0].id, matches[0].table is not None, tables)
    tell_other_scene(call, best.system)
    return Rulings(stated_rulings([best])) if rulings else found(best, matches[1:], call.tables)


def show(page: Page, result: Found | Index | Rulings) -> None:
    match result:
        case Found():
            _show_found(page, result)
        case Index():
            _show_index(page, result)
        case Rulings():
            _show_rulings(page, result)


def _game(system: str | None) -> str:
    return _(GAMES[system].title) if system else _("Dice")


def _of_game(entries: Iterable[Listed], game: str | None) -> list[Listed]:
    """Or of each in turn."""
    chosen = [entry for entry in entries if game in (None, entry.system)]
    return sorted(chosen, key=lambda entry: [None, *GAMES].index(entry.system))


def _without_names(data: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in data.items() if key not in _NAMING_KEYS}
    return {key: _without_names(value) if isinstance(value, dict) else value for key, value in kept.items()}


def _show_found(page: Page, result: Found) -> None:
    code = language.current()
    page.tag = _game(result.system)
    page.verdict(result.title[code])
    for paragraph in result.summary[code].splitlines():
        page.say(paragraph)
    if result.example:
        page.say(_("Type: {line}", line=result.example))
    for table, data in result.tables.items():
        if table.endswith("/spells"):
            continue  # its text is written from that row, house rules included
        rows = table_rows(_without_names(data))
        overridden = table in page.tables.used
        if overridden:
            page.heading(_("House rule {table}, which prevails over the text above", table=table))
        elif rows:
            page.heading(_("Table {table}", table=table))
        for label, text in rows[:_MOST_TABLE_ROWS]:
            page.row(label, text)
        if len(rows) > _MOST_TABLE_ROWS:
            page.row("…", f"mj table show {table}")
    if result.others:
        page.heading(_("Also"))
    for other in result.others:
        page.row(other.id, f"{other.title[code]} ({_game(other.system)})")
    for ruling in result.rulings:
        if ruling.kind == "assumed":
            page.note(_("Assumed: {ruling}", ruling=ruling.text[code]))


def _show_index(page: Page, result: Index) -> None:
    page.verdict(_n("{n} topic", "{n} topics", len(result.entries)))
    for system, entries in groupby(result.entries, lambda entry: entry.system):
        page.heading(_game(system))
        page.say(", ".join(entry.title[language.current()] for entry in entries))


def _show_rulings(page: Page, result: Rulings) -> None:
    page.verdict(_n("{n} ruling", "{n} rulings", len(result.rulings)))
    for system, rulings in groupby(result.rulings, lambda ruling: ruling.system):
        page.heading(_game(system))
        for ruling in rulings:
            page.row(_(_KINDS[ruling.kind]), _ruling_text(ruling))


def _ruling_text(ruling: StatedRuling) -> str:
    code = language.current()
    return f"{ruling.text[code]} {ruling.reason[code]} ({', '.join(ruling.commands)})"


COMMAND = Command(
    _look_up,
    show,
    summary=N_("Look a rule, condition, spell or weapon up."),
    details=[
        N_(
            "Words may be French or English, and may name a game. Accents and a typo are forgiven. With no "
            "words, it lists everything. Where there is a scene, its game comes first."
        ),
        N_("Where a text is silent, a ruling is filled from the game's published rules, or else assumed."),
    ],
    value=N_("the id of the best match, like runequest/drown."),
    examples=["rule noyade", "rule croc en jambe", "rule dnd disarm", "rule --rulings homebrew"],
    parameters=[
        argument(N_("WORDS"), N_("What to look for."), _Words(several=True)),
        flag("--rulings --arbitrages", N_("List the filled and assumed rulings.")),
        option(
            "--game --jeu",
            N_("The game that comes first; by default MJ_GAME, else the scene's."),
            GAME_NAME,
            N_("GAME"),
        ),
    ],
    uses_scene=True,
)
