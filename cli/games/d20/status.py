from meneuse.cli.declare import N_, Command, Whole, filled, flag, option
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.views.condition_names import (
    PUBLISHED,
    STATUS_WORDS,
    condition_name,
    condition_reminder,
    condition_summary,
)
from meneuse.cli.games.d20.views.wounds import show_next
from meneuse.cli.output import Page, _, capital, listed, number
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.conditions.wounds import WoundStatus, status


def show(
    page: Page, health: WoundStatus, hp: int, con: int | None, nonlethal: int, negative_levels: int, hd: int | None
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


COMMAND = Command(
    status,
    show,
    title=N_("Hit points and death"),
    summary=N_("Tell what state a creature's wounds leave it in."),
    details=[
        N_(
            "At 0 hp it is disabled, below that dying or stable, and dead as many hp below 0 as it has "
            "Constitution. Nonlethal damage staggers it when equal to its hit points, and knocks it out when "
            "higher. Constitution 0 kills, as do as many negative levels as Hit Dice."
        )
    ],
    value=N_("ok, staggered, unconscious, disabled, dying, stable or dead."),
    examples=[
        "pf status --hp -3 --con 14",
        "pf status --hp 10 --con 12 --nonlethal 10",
        "pf status --hp 9 --con 12 --negative-levels 3 --hd 3",
    ],
    parameters=[
        options.HIT_POINTS.filled(who=known.HP),
        option(
            "--con",
            N_("Its Constitution score; — if it has none, and is destroyed at 0."),
            Whole(dash="none"),
            who=known.CON,
        ),
        flag("--stable", N_("Below 0 hp, it has been stabilized."), who=known.recovered("stable", "tended")),
        flag("--awake --conscient", N_("Below 0 hp, it is stable and has woken."), who=known.recovered("awake")),
        option("--nonlethal --non-letaux", N_("The nonlethal damage that it has taken."), who=known.NONLETHAL),
        option(
            "--negative-levels --niveaux-negatifs",
            N_("Its negative levels, whose loss of hit points is already in --hp."),
            who=known.NEGATIVE_LEVELS,
        ),
        option("--hd --dv", N_("Its Hit Dice."), who=known.HD),
    ],
    words=STATUS_WORDS,
    errors={"no-hit-dice": N_("Negative levels kill when they reach the Hit Dice: give --hd.")},
    rulings=[filled(N_("In a scene, nonlethal damage past the maximum hit points is lethal."), PUBLISHED)],
    headings=["Chancelant", "Inconscient", "Mort", "Vidé de son énergie"],
    keywords="hp pv health santé nonlethal non létal death mort negative levels niveaux négatifs",
)
