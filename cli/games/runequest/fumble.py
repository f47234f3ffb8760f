from typing import Any

from meneuse.cli.declare import N_, Call, Command, Known, flag
from meneuse.cli.errors import lacking
from meneuse.cli.games.runequest import options
from meneuse.cli.games.runequest.views import fumble as view
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS, CRITICAL_RULING
from meneuse.cli.games.runequest.views.rolls import LOCATIONS_RULING
from meneuse.rules.runequest.fumble import fumble


def _fumbler(who: Known[Any] | None, on: Known[Any] | None) -> dict[str, object]:
    return {"fumbler": who and who.contender}


def _check_weapon(call: Call) -> None:
    if call.has("weapon") and "who" not in call.names:
        raise lacking("--with", "--who")


COMMAND = Command(
    fumble,
    view.show,
    title=N_("Fumbles"),
    summary=N_("Roll on the fumble table."),
    details=[
        N_(
            "For a fumbled attack, parry or dodge; mj attack rolls it by itself. Dice: the d100, then those of its "
            "row. After 99 or 00, each further result comes in turn, with its own dice. --odds are those of the "
            "first row alone."
        ),
        N_(
            "--apply records all but a hit on oneself or an ally, whose line is given. Later lines of mj attack "
            "heed it. mj scene clear NAME fumble ends all of it but a fall and a weapon's lost hit points."
        ),
    ],
    value=N_("the id of each row that came out, in order, those of 99 and 00 included."),
    examples=["rq fumble", "rq fumble -d 61,2,t27", "rq fumble -d 99,3,42,19"],
    parameters=[options.WITH, flag("--defence --defense", N_("It was a parry or a dodge, which hits nobody."))],
    checks=[_check_weapon],
    from_scene=_fumbler,
    tells_changes=True,
    words=view.WORDS,
    errors={**BLOW_ERRORS, **options.WEAPON_ERRORS, **view.ERRORS},
    rulings=[*view.RULINGS, LOCATIONS_RULING, CRITICAL_RULING],
    keywords="maladresse échec critique mishap botch",
    tables=["fumble", "location"],
)
