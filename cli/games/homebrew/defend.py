from meneuse.cli.declare import N_, Choice, Command, Failing, argument, flag, option
from meneuse.cli.games.homebrew import options, traits
from meneuse.cli.games.homebrew.views import defend as view
from meneuse.cli.games.homebrew.views.rolls import TEST_RULING
from meneuse.rules.homebrew.defend import defend

COMMAND = Command(
    defend,
    view.show,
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
        argument(N_("SCORE"), N_("The skill plus its characteristic."), who=traits.DEFENCE),
        option("--how --comment", N_("The kind of defence."), Choice(view.HOW), N_("DEFENCE")),
        option("--mod", N_("Any other modifier.")),
        options.INITIATIVE_GAP,
        options.LENGTH_GAP,
        options.SHIELD.filled(who=traits.SHIELD),
        options.FLAIL,
        flag("--reach --allonge", N_("A spear keeps the opponent at its point.")),
    ],
    from_scene=traits.defence_boosts,
    words=view.WORDS,
    fails=Failing(test=lambda result: not result.success, text=N_("a failed defence")),
    errors={"no-shield": N_("A block needs --shield: small, medium, large or pavise.")},
    rulings=[TEST_RULING, view.LONGER, view.SKILLS],
    headings=["Défense", "Le blocage au bouclier"],
    keywords="defense dodge esquive parry parade block blocage shield bouclier pavise pavois",
    tables=["defend", "resolution"],
)
