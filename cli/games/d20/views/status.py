from meneuse.cli.games.d20.views.condition_names import condition_name, condition_reminder, condition_summary
from meneuse.cli.games.d20.views.wounds import show_next
from meneuse.cli.output import N_, Page, _, capital, listed, number
from meneuse.rules.d20.conditions.status import Health
from meneuse.rules.d20.conditions.table import ConditionTable

WORDS = {
    "ok": N_("able to act"),
    "staggered": N_("staggered"),
    "unconscious": N_("unconscious"),
    "disabled": N_("disabled"),
    "dying": N_("dying"),
    "stable": N_("stable"),
    "dead": N_("dead"),
}


def show(
    page: Page, health: Health, hp: int, con: int | None, nonlethal: int, negative_levels: int, hd: int | None
) -> None:
    state = health.status
    page.verdict(capital(page.word(state)), "good" if state == "ok" else "bad")
    if health.cause == "constitution":
        page.row("Constitution", "0")
    else:
        page.row(_("hit points"), _("{hp}, dead at {limit}", hp=number(hp), limit=number(health.dead_at)))
    if con is None:
        page.say(_("With no Constitution, it is destroyed at 0 hp and takes no nonlethal damage."))
        return
    if nonlethal:
        page.row(
            _("nonlethal damage taken"),
            f"{nonlethal} {'=' if nonlethal == hp else '>' if nonlethal > hp else '<'} {number(hp)}",
        )
    if negative_levels:
        page.row(_("negative levels"), _("{hp}, dead at {limit}", hp=negative_levels, limit=hd))
    if state == "disabled":
        page.say(_("One standard or move action a round, at reduced speed."))
    elif state in ("staggered", "unconscious"):
        page.say(condition_summary(state, page.tables))
    elif state in ("dying", "stable"):
        page.say(capital(listed(condition_name(key, page.tables) for key in ("unconscious", "helpless"))) + ".")
    if state != "ok":
        page.say(condition_reminder(state, page.tables))
    if page.tables[ConditionTable].GAME != "pathfinder":
        page.say(_("To go on: {options}", options=f"mj dnd {state} --hp {hp}") if state in ("dying", "stable") else "")
    elif state in ("dying", "stable", "disabled") and hp < 0:
        show_next(page, state, hp, con)
    if state == "stable":
        page.say(_("Add --tended if someone stabilized it."))
    if negative_levels and state != "dead":
        page.say(_("For their penalties: mj condition energy-drained:{levels}", levels=negative_levels))
