"""Word the scene's own errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _
from meneuse.cli.wording.phrases import MOST_NAMES, some_of, suggestion
from meneuse.rules import RuleError
from meneuse.rules.names import kebab

_MESSAGES = {
    "unknown-combatant": N_("Nobody in the scene is named “{found}”."),
    "ambiguous-name": N_("“{found}” could be {fitting}."),
    "behind-itself": N_("{found} cannot act after {found}."),
    "name-taken": N_("The name “{found}” is taken. Choose another, or change that one with mj scene set."),
    "band-taken": N_("“{band}” would then mean both one combatant and {found}. Choose another name."),
    "not-text": N_("--notes holds bytes that are not UTF-8 text."),
    "bad-name": N_("A name is text of 1 to {limit} characters, with no comma."),
    "cast-too-large": N_("A scene is limited to {limit} combatants."),
    "above-maximum": N_("--hp ({hp}) cannot be above --max-hp ({maximum})."),
    "no-hit-points": N_("{found} has no hit points yet: give them with mj scene set and --hp."),
    "no-abilities": N_("This scene's game has no abilities to lose."),
    "no-such-ability": N_("{found} has no “{ability}” to lose."),
    "no-save-owed": N_("{found} owes no such save."),
    "other-game": N_("This scene's game cannot keep that. Leave --apply out, and note the result with mj scene hurt."),
    "unknown-condition": N_("“{condition}” is no condition of this scene's game."),
    "no-locations": N_("--location is for a scene of RuneQuest."),
    "armor-by-location": N_("The armour of {found} differs by location: give --location, or leave --type out."),
    "no-nonlethal": N_("RuneQuest has no nonlethal damage: leave --nonlethal out."),
    "beyond-healing": N_("{found} is dead, and past healing. To overrule that, give hit points with mj scene set."),
    "antidote-for-the-dead": N_("{found} is dead, and an antidote only helps the living."),
    "no-recent-poison": N_("{found} has no poison from the last {minutes} minutes for an antidote to act on."),
    "nobody-to-act": N_("Nobody in the scene can take a turn. Add someone with mj scene add."),
    "scene-exists": N_("{file} exists already. Add --force to start afresh, which mj scene undo can take back."),
    "nothing-to-undo": N_("There is nothing to undo."),
    "nothing-to-redo": N_("There is nothing to redo."),
    "history-lost": N_("The .history file beside the scene does not hold this change. The scene itself is whole."),
    "edited-away": N_(
        "That change concerns {found}, who is no longer in the file under that name. Put the name back, or pass "
        "over it with mj scene {kind} --force."
    ),
}


@contextmanager
def worded() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        if error.code == "unknown-location":
            raise _no_such_location(error) from None
        if error.code not in _MESSAGES:
            raise
        message = _(_MESSAGES[error.code], **error.details | {"fitting": some_of(error.details.get("fitting", ()))})
        if known := error.details.get("known"):
            cast = ", ".join(known[:MOST_NAMES]) + "…" * (len(known) > MOST_NAMES)
            message += " " + (suggestion(error.details["found"], known) or _("It has: {names}.", names=cast))
        raise Refusal(error.code, message) from None


def _no_such_location(error: RuleError) -> Refusal:
    from meneuse.cli.games.scene_words import location_name

    names = [kebab(location_name(place)) for place in error.details["known"]]
    message = _("{name} has no location “{found}”.", name=error.details["name"], found=error.details["found"])
    return Refusal("unknown-name", message + " " + _("Choose {names}.", names=some_of(names)))
