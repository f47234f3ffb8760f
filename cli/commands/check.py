from meneuse.cli.kit import N_, Call, Command, Failing, Page, Plan, Roles, Ruling, Tone, Topic, _, capital
from meneuse.cli.views.runequest import LEVELS_RULING, WORDS, level_name, level_verdict
from meneuse.cli.views.runequest_options import (
    HINDRANCES,
    SHARE_ERROR,
    Darkness,
    EarlierTries,
    Modifiers,
    Share,
    Skill,
    Vs,
    VsModifier,
)
from meneuse.rules.runequest.check import Check, CheckTable, Opposition, check

_OUTCOMES = {
    "win": N_("win"),
    "tie": N_("tie"),
    "none": N_("no winner"),
    "loss": N_("loss"),
}
_TONES: dict[Opposition, Tone] = {"win": "good", "tie": "neutral", "none": "neutral", "loss": "bad"}


@Command(
    system="runequest",
    title=N_("Skill rolls"),
    summary=N_("Roll d100 under a skill, alone or opposed."),
    details=[
        N_(
            "The chance is the natural skill plus its modifiers. In an opposed roll, our die comes first, and the "
            "better level wins if it is at least a success. What the best natural skill has over 100 comes off "
            "both chances; bonuses give no such excess."
        ),
        N_("--darkness and --earlier-tries hinder our side alone; give the opponent's penalties with --vs-mod."),
    ],
    value=N_("critical, special, success, failure or fumble; with --vs, win, loss, tie or none."),
    examples=["check 65", "check 65 -20 -d 42", "check 14x5", "check 90 --darkness 75", "check 120 --vs 75"],
    fails=Failing(("failure", "fumble", "loss", "tie", "none")),
    words={
        **WORDS,
        **_OUTCOMES,
        **HINDRANCES,
        "check": N_("test"),
        "opponent": N_("opponent"),
        "vs-chance": N_("opponent's chance"),
    },
    errors=SHARE_ERROR,
    rulings=[
        LEVELS_RULING,
        Ruling(
            "filled",
            N_("In an opposed roll the better level wins; equal successes tie, and two failures leave no winner."),
            N_("The text calls for opposed rolls without defining them."),
        ),
    ],
    keywords="d100 percentile critical critique special spéciale fumble maladresse opposed opposé mastery 100",
    tables=[CheckTable],
    topics=[
        Topic(
            name="spot-rules",
            title=N_("The spot rules"),
            summary=N_(
                "These rules settle common situations, sometimes more simply than the core book does. Where they "
                "are silent, the game master decides."
            ),
            headings=("Les Points de Règles",),
            keywords="game master meneuse arbitrage",
        ),
        Topic(
            name="darkness",
            title=N_("Darkness"),
            summary=N_(
                "Total darkness costs 75% on whatever needs sight, such as Scan, Search and combat skills. For "
                "partial darkness the game master picks a penalty, from 5% to 70%. Night vision, a troll's "
                "Darksense or a dwarf's Earthsense avoids it all."
            ),
            headings=("Les Ténèbres",),
            keywords="darkness ténèbres obscurité dark noir night nuit pénombre",
            example="check 90 --darkness 75",
            tables=(CheckTable,),
        ),
        Topic(
            name="skills-over-100",
            title=N_("Skills over 100%"),
            summary=N_(
                "Past 100%, specials and criticals keep growing, though 96–00 still fails. Against a lower "
                "skill, in combat too, the natural excess comes off both sides: 120 against 75 is rolled as 100 "
                "against 55. It may be shared out freely among several opponents. Passions and spells raise the "
                "chance but give no excess. A natural 100% can also be split into several attacks."
            ),
            headings=("Compétences Supérieures à 100 %",),
            keywords="mastery maîtrise excess excédent",
            example="check 125 --vs 75 --share 20",
            tables=(CheckTable,),
        ),
        Topic(
            name="repeated-actions",
            title=N_("Repeated actions"),
            summary=N_(
                "When a parry, a dodge or another action is repeated within a round, the game master may take "
                "20% off for each earlier try."
            ),
            keywords="parry parade dodge esquive cumulative cumulatif",
            example="check 70 --earlier-tries 2",
            tables=(CheckTable,),
        ),
    ],
    roles=Roles(on={"vs": ""}),
)
def run(
    call: Call,
    skill: Skill,
    modifiers: Modifiers = (),
    vs: Vs = None,
    vs_modifier: VsModifier = None,
    share: Share = None,
    darkness: Darkness = 0,
    earlier_tries: EarlierTries = 0,
) -> Plan[Check]:
    call.needs("vs", "vs_modifier", "share")
    return Plan(
        lambda dice: check(
            dice,
            skill,
            sum(modifiers),
            vs=vs,
            vs_modifier=vs_modifier or 0,
            share=share,
            darkness=darkness,
            earlier_tries=earlier_tries,
            tables=call.tables,
        ),
        show,
    )


def show(page: Page, result: Check) -> None:
    if result.vs and result.outcome:
        verdict = _(
            "{outcome}: {ours} against {theirs}",
            outcome=capital(page.word(result.outcome)),
            ours=level_name(result.level),
            theirs=level_name(result.vs.level),
        )
        page.verdict(verdict, _TONES[result.outcome])
    else:
        level_verdict(page, result.level)
    page.steps()
