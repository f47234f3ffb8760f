"""A result or a refusal, for people."""

from collections.abc import Sequence
from typing import Any

import meneuse.cli.output.steps  # noqa: F401  (it registers the views of rolls, sums and rounds)
from meneuse.cli import language
from meneuse.cli.declare.call import Answer, Call, Printout
from meneuse.cli.language import _
from meneuse.cli.output.envelope import rolled_seed
from meneuse.cli.output.page import Page


def blank_page(call: Call, record: Sequence[object] = ()) -> Page:
    node, entry = call.node, call.node.entry
    name = entry.aliases[0] if entry.aliases and language.current() == "fr" else node.path[-1]
    group = [{"scene": _("scene"), "sheet": _("sheet")}.get(word, word) for word in node.path[:-1]]
    tag = " · ".join([_(node.section.title), name]) if node.system else " ".join([*group, name])
    page = Page(tag, node.command.words, record, call.tables, gives_text=node.command.gives_text)
    page.say(call.caveat)
    return page


def viewed(call: Call, answer: Answer[Any]) -> Page:
    page = blank_page(call, answer.record[: answer.followed.start] if answer.followed else answer.record)
    if isinstance(answer, Printout):
        page.verbatim(answer.text)
    elif show := call.node.command.show:
        call.bind(show, 2, **answer.context)(page, answer.result)
    return page


def result_page(call: Call, answer: Answer[Any]) -> Page:
    page = viewed(call, answer)
    for later in filter(None, [answer.followed, answer.applied]):
        later.show(page)
    add_notes(page, call, rolled_seed(answer))
    return page


def add_notes(page: Page, call: Call, seed: int | None) -> None:
    for warning in call.warnings:
        page.say(warning)
    for note in filter(None, [call.game_remark, *call.notes]):
        page.note(note)
    if used := sorted(call.tables.used):
        page.note(_("House rules: {tables}", tables=", ".join(used)))
    if seed is not None:
        page.note(_("seed {seed}", seed=seed))


def warn_of_assumptions(page: Page, call: Call) -> None:
    """For a page that sums up many results, whose views are not there to say which rulings they rest on."""
    node = call.node
    if any(ruling.kind == "assumed" for ruling in node.command.rulings):
        # Looked up, a name that goes by the game would find another game's rule.
        name = (
            f"{node.system}/{node.entry.name}"
            if node.entry.name in node.section.offers or node.by_system
            else node.name
        )
        page.note(_("Assumed rulings may apply: see mj rule {name}.", name=name))
