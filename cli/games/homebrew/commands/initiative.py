import re

from meneuse.cli.declare import N_, NUMBER, Command, Kind, Refusal, _, argument
from meneuse.cli.games.homebrew.views import initiative as view
from meneuse.rules.homebrew.initiative import initiative
from meneuse.tables import Tables


class _Scores(Kind):
    """`Ana:12 Bo:8+7`. A name may have several words."""

    several = True

    def read(self, text: str, tables: Tables) -> dict[str, int]:
        scores: dict[str, int] = {}
        *entries, rest = re.split(r":\s*([^\s,;]+)[\s,;]*", text)
        for name, score in zip(map(str.strip, entries[::2]), entries[1::2], strict=True):
            if not name:
                rest = f":{score}"
            elif name in scores:
                raise Refusal("bad-value", _("“{name}” is given twice.", name=name))
            scores[name] = NUMBER.read(score, tables)
        if rest or not scores:
            raise Refusal("bad-value", _("“{text}” needs a name and a score, like Ana:12.", text=rest))
        return scores


COMMAND = Command(
    initiative,
    view.show,
    title=N_("Initiative"),
    summary=N_("Put the fighters in order."),
    details=[
        N_(
            "Each adds the better of 2D10 to a score: the round's main skill plus its characteristic. With "
            "no skill, count the characteristic twice, or two of them. The highest acts first."
        )
    ],
    value=N_("the names, in order."),
    examples=["homebrew initiative Ana:12 Bo:8+7", "homebrew initiative Bo:15 Ana:12 -d 2,4,3,9"],
    parameters=[argument(N_("NAME:SCORE"), N_("Each fighter, like Ana:12."), _Scores(), name="scores")],
    words=view.WORDS,
    rulings=[view.TIES, view.HALF],
    headings=["Initiative"],
    keywords="order ordre round turn tour",
    tables=["initiative", "resolution"],
)
