from collections.abc import Sequence

from meneuse.cli.declare import Choice, Command, Failing, argument, assumed, option
from meneuse.cli.games.homebrew import options
from meneuse.cli.games.homebrew.words import HOW, ROLL_WORDS, TEST_RULING
from meneuse.cli.output import N_, Page, Words, _, _n, signed
from meneuse.rules.facts import Term
from meneuse.rules.homebrew.defend import Defence, How, defend
from meneuse.rules.homebrew.weapons import Shield

LONGER = assumed(
    N_("A longer weapon's half penalty rounds down."), N_("The text halves it without saying how to round.")
)
SKILLS = assumed(
    N_("An effect on skills counts for a defence."), N_("The text has no such effects, and a defence tests a skill.")
)
WORDS: Words = {**ROLL_WORDS, **HOW.words, "initiative": N_("initiative"), "length": N_("length"), "flail": N_("flail")}


def show(
    page: Page, result: Defence, how: How, length_gap: int, shield: Shield | None, flail: bool, boosts: Sequence[Term]
) -> None:
    if not result.success:
        page.verdict(_("The defence fails"), "bad")
    elif how == "block":
        page.verdict(_n("{n} point of damage blocked", "{n} damage blocked", result.blocked), "good")
    else:
        page.verdict(_("{bonus} to the attack's difficulty", bonus=signed(result.value)), "good")
    page.steps()
    if result.success:
        option_text = f"--blocked {result.blocked}" if how == "block" else f"--defence {result.difficulty_added}"
        page.say(
            _("A block cannot make the attack miss.") if how == "block" else "",
            _("Give {option} to mj homebrew attack.", option=option_text),
        )
    page.say(
        _("The length of weapons matters only to a parry.") if length_gap and how != "parry" else "",
        _("Shields and flails matter only to a block.") if (flail or shield) and how != "block" else "",
    )
    page.assume(TEST_RULING)
    if how == "parry" and length_gap < 0 and length_gap % 2:
        page.assume(LONGER)
    if boosts:
        page.assume(SKILLS)


COMMAND = Command(
    defend,
    show,
    title=N_("Defence"),
    summary=N_("Dodge, parry or block an attack."),
    details=[
        N_(
            "A dodge or parry that succeeds makes the attack harder by 1, and 1 more for each margin. A "
            "block never stops the hit, but takes 4 to 7 off its damage."
        ),
        N_(
            "Any defence has −1 for each full 10 of initiative that the attacker leads by. A parry has −1 "
            "for each size of weapon (very small, small, medium, large, very large) that it lacks, or half "
            "of that if it is the longer."
        ),
    ],
    value=N_("the difficulty added, or the damage blocked."),
    examples=[
        "homebrew defend 10 --how dodge",
        "homebrew defend 8 --how parry --initiative-gap 20 --length-gap 2",
        "homebrew defend 10 --how block --shield large --flail -d 8,3",
    ],
    parameters=[
        argument(N_("SCORE"), N_("The skill plus its characteristic."), who=options.OWN_DEFENCE),
        option("--how --comment", N_("The kind of defence."), Choice(HOW), N_("DEFENCE")),
        option("--mod", N_("Any other modifier.")),
        options.INITIATIVE_GAP,
        options.LENGTH_GAP,
        options.SHIELD.filled(who=options.OWN_SHIELD),
        options.FLAIL,
        options.REACH,
    ],
    from_scene=options.defence_boosts,
    acts=True,
    natural_skills=True,
    words=WORDS,
    fails=Failing(test=lambda result: not result.success, text=N_("a failed defence")),
    errors={"no-shield": N_("A block needs --shield: small, medium, large or pavise.")},
    rulings=[TEST_RULING, LONGER, SKILLS],
    headings=["Défense", "Le blocage au bouclier"],
    keywords="defense dodge esquive parry parade block blocage shield bouclier pavise pavois",
    tables=["defend", "resolution"],
)
