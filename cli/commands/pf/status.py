from typing import Annotated

from meneuse.cli.kit import (
    COUNT,
    N_,
    SCORE,
    Answer,
    Call,
    Command,
    Page,
    Roles,
    _,
    capital,
    flag,
    listed,
    number,
    option,
)
from meneuse.cli.views.pathfinder import condition_name, condition_reminder, condition_summary
from meneuse.cli.views.pathfinder_wounds import HitPoints, show_next
from meneuse.rules.pathfinder.status import Health, status

_WORDS = {
    "ok": N_("able to act"),
    "staggered": N_("staggered"),
    "unconscious": N_("unconscious"),
    "disabled": N_("disabled"),
    "dying": N_("dying"),
    "stable": N_("stable"),
    "dead": N_("dead"),
}


@Command(
    system="pathfinder",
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
    words=_WORDS,
    errors={"no-hit-dice": N_("Negative levels kill when they reach the Hit Dice: give --hd.")},
    headings=["Chancelant", "Inconscient", "Mort", "Vidé de son énergie"],
    keywords="hp pv health santé nonlethal non létal death mort negative levels niveaux négatifs",
    roles=Roles(
        who={
            "hp": "hp",
            "con": "con",
            "stable": "recovery:stable,tended",
            "awake": "recovery:awake",
            "nonlethal": "nonlethal",
            "negative_levels": "negative_levels",
            "hd": "hd",
        }
    ),
)
def run(
    call: Call,
    hp: HitPoints,
    con: Annotated[int, option("--con", COUNT, N_("Its Constitution score."))],
    stable: Annotated[bool, flag("--stable", N_("Below 0 hp, it has been stabilized."))] = False,
    awake: Annotated[bool, flag("--awake --conscient", N_("Below 0 hp, it is stable and has woken."))] = False,
    nonlethal: Annotated[
        int, option("--nonlethal --non-letaux", COUNT, N_("The nonlethal damage that it has taken."))
    ] = 0,
    negative_levels: Annotated[
        int,
        option(
            "--negative-levels --niveaux-negatifs",
            COUNT,
            N_("Its negative levels, whose loss of hit points is already in --hp."),
        ),
    ] = 0,
    hd: Annotated[int | None, option("--hd --dv", SCORE, N_("Its Hit Dice."))] = None,
) -> Answer[Health]:
    tables = call.tables

    def show(page: Page, health: Health) -> None:
        state = health.status
        page.verdict(capital(page.word(state)), "good" if state == "ok" else "bad")
        if health.cause == "constitution":
            page.row("Constitution", "0")
        else:
            page.row(_("hit points"), _("{hp}, dead at {limit}", hp=number(hp), limit=number(health.dead_at)))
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
            page.say(condition_summary(state, tables))
        elif state in ("dying", "stable"):
            page.say(capital(listed(condition_name(key, tables) for key in ("unconscious", "helpless"))) + ".")
        if state != "ok":
            page.say(condition_reminder(state, tables))
        if state in ("dying", "stable", "disabled") and hp < 0:
            show_next(page, state, hp, con)
        if state == "stable":
            page.say(_("Add --tended if someone stabilized it."))
        if negative_levels and state != "dead":
            page.say(_("For their penalties: mj condition energy-drained:{levels}", levels=negative_levels))

    return Answer(
        status(hp, con, stable=stable, awake=awake, nonlethal=nonlethal, negative_levels=negative_levels, hd=hd), show
    )
