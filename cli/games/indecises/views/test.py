from meneuse.cli.games.indecises.views.rolls import show_total
from meneuse.cli.output import Page
from meneuse.rules.indecises.test import Test


def show(page: Page, result: Test, target: int | None) -> None:
    show_total(page, result.total, result.success, target)
