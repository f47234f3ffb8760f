"""A duel's exact odds, against hand-worked ones and against brute force over both fighters' healths."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from fighters import duel, fighter
from meneuse.rules import RuleError, dice, fights, games
from meneuse.rules.dnd35.exchange import exchange as dnd35_exchange
from meneuse.rules.fight.game import Contender
from meneuse.rules.homebrew.exchange import exchange as homebrew_exchange
from meneuse.rules.pathfinder.exchange import exchange as pathfinder_exchange


def test_the_first_of_two_who_fell_at_even_odds_wins_two_times_in_three():
    assert duel("pathfinder", {"hp": 1}, {"hp": 1}, first="Ana").odds().probability("win") == Fraction(2, 3)
    assert duel("pathfinder", {"hp": 1}, {"hp": 1}, first="Bo").odds().probability("win") == Fraction(1, 3)


def test_a_tie_goes_to_the_higher_bonus_then_to_even_chances():
    assert duel("pathfinder", {"hp": 1}, {"hp": 1}).odds().probability("win") == Fraction(1, 2)
    # At +1, Ana is first unless Bo's die is 2 or more above hers: 171 of the 400 pairs.
    first = Fraction(400 - 171, 400)
    quick = duel("pathfinder", {"hp": 1, "init": 1}, {"hp": 1}).odds()
    assert quick.probability("win") == first * Fraction(2, 3) + (1 - first) * Fraction(1, 3)


def test_two_hits_against_one():
    """Each round Ana lands and is missed one time in three that count. Her second hit needs no miss from Bo."""
    ana, bo = {"hp": 1, "melee": "club +0 (1)"}, {"hp": 2, "immune": ["critical hits"]}
    assert duel("pathfinder", ana, bo, first="Ana").odds().probability("win") == Fraction(1, 3) * Fraction(2, 3)


def test_a_massive_blow_kills_on_a_failed_save_and_each_calls_for_its_own():
    """Both swings hit but on a 1, and +4 fails on 10 faces. Bo never misses, and fells Ana at once."""
    ana = {"hp": 1, "melee": "maul +30/+30 (50)"}
    bo = {"hp": 500, "fortitude": 4, "immune": ["critical hits"], "melee": "swarm (1d6)"}
    spared = 1 - Fraction(19, 20) * Fraction(1, 2)
    assert duel("dnd35", ana, bo, first="Ana").odds().probability("win") == 1 - spared**2
    assert duel("pathfinder", ana, bo, first="Ana").odds().probability("win") == 0


def test_fortitude_is_asked_for_only_if_a_massive_blow_can_be_survived():
    ana = {"melee": "axe +5 (1d12+10/x3)"}
    assert duel("dnd35", ana, {"hp": 30}).odds().omitted == 0
    for hp in 55, 60:  # at 55 the greatest blow kills, but a smaller one is massive too
        with pytest.raises(RuleError, match="lacks-key found=Bo key=fortitude"):
            duel("dnd35", ana, {"hp": hp})


def test_a_rolled_fight_needs_no_odds_of_a_blow_that_always_kills():
    wyrm = {"melee": "bite +20 (100d100/x4 plus 50d20 fire plus 40d20 cold)"}
    assert duel("dnd35", wyrm, {"hp": 60}, first="Ana").fight(dice.Given("10, t100, t50, t40")).dead == ("Bo",)


def test_whoever_cannot_be_hurt_wins_and_two_such_draw():
    tough = {"dr": "10/-"}
    assert dict(duel("pathfinder", tough, {}).odds().items()) == {"win": 1}
    assert dict(duel("pathfinder", {}, tough).odds().items()) == {"loss": 1}
    assert dict(duel("pathfinder", tough, tough).odds().items()) == {"draw": 1}


def test_damage_with_no_greatest_value_is_refused():
    with pytest.raises(RuleError, match="endless-blow"):
        duel("homebrew", {"weapon": "1d6e"}, {}).odds()


def brute_force(game, ana, bo, strike):
    """Ana's chance if she acts first, and if Bo does. Each turn is the game's `exchange`, with its effects."""
    own = games.game(game)

    def is_down(one):
        return one.status not in ("ok", "staggered")

    def turn(attacker, defender):
        odds = dice.odds(strike, attacker, defender).map(lambda made: defender.after(*made.aftermath().target))
        return odds.probability(defender), [(after, p) for after, p in odds.items() if after != defender]

    @cache
    def wins(ours, theirs):
        (we_miss, dealt), (they_miss, taken) = turn(ours, theirs), turn(theirs, ours)
        hit = sum(p * (1 if is_down(after) else wins(ours, after)[1]) for after, p in dealt)
        hurt = sum(p * (0 if is_down(after) else wins(after, theirs)[0]) for after, p in taken)
        either = 1 - we_miss * they_miss
        return (hit + we_miss * hurt) / either, (hurt + they_miss * hit) / either

    return wins(*(Contender(own, *one.read_by(own)) for one in (ana, bo)))


@pytest.mark.parametrize(("game", "rule"), [("pathfinder", pathfinder_exchange), ("dnd35", dnd35_exchange)])
@pytest.mark.parametrize(
    ("ours", "theirs", "temporary"),
    [
        ({"hp": 7, "melee": "sword +6/+1 (1d4/19-20)"}, {"hp": 6, "ac": 14, "melee": "axe +3 (1d3+1/x3)"}, 0),
        ({"melee": "2 claws +2 (1d3 plus 1d2 fire)"}, {"dr": "2/magic", "vulnerable": ["fire"], "type": "undead"}, 2),
        ({"hp": 4, "melee": "sword +6/+1 (1d2)"}, {"hp": 4, "melee": "bite +4 (1d3-1)"}, 0),
        ({"hp": 3, "melee": "2 claws +1 (1d2-1)"}, {"hp": 3, "melee": "sap +3/-2 (1d2 nonlethal) and bite +0 (1)"}, 1),
    ],
    ids=["plain", "defences", "one staggered", "both staggered"],
)
def test_a_d20_duel_equals_brute_force(game, rule, ours, theirs, temporary):
    ana, bo = replace(fighter(game, "Ana", **ours), temp_hp=temporary), fighter(game, "Bo", **theirs)
    expected = brute_force(game, ana, bo, lambda dice, who, whom: rule(dice, who, whom, full=who.status == "ok"))
    for first, chance in zip(("Ana", "Bo"), expected, strict=True):
        odds = fights.battle(game, [ana], [bo], first=first).odds()
        assert dict(odds.items()) == {"win": chance, "loss": 1 - chance}


def test_a_homebrew_duel_counts_the_lead_in_initiative():
    """At +6, Ana leads by 10 or more when her die is 4 above Bo's, and Bo then defends at -1."""
    ana = fighter("homebrew", "Ana", hp=3, init=6, parry=9, weapon="1d2")
    bo = fighter("homebrew", "Bo", hp=3, dodge=10, weapon="1d2")
    chances = {
        lead: brute_force("homebrew", replace(ana, init=lead), replace(bo, init=0), homebrew_exchange)
        for lead in (0, 10)
    }
    assert chances[0] != chances[10]
    expected = 0
    for ours, theirs in product(range(1, 11), repeat=2):
        lead, both = ours + 6 - theirs, Fraction((2 * ours - 1) * (2 * theirs - 1), 10_000)
        expected += both * chances[10 * (lead >= 10)][lead < 0]
    assert fights.battle("homebrew", [ana], [bo]).odds().probability("win") == expected


@pytest.mark.parametrize(
    ("game", "ours", "theirs"),
    [
        ("pathfinder", {"hp": 20, "melee": "sword +6/+1 (1d8+1)"}, {"hp": 30, "melee": "2 claws +5 (1d8-2)"}),
        (
            "dnd35",
            {"hp": 120, "fortitude": 3, "melee": "axe +9 (8d12)"},
            {"hp": 99, "fortitude": 9, "melee": "a +5 (60)"},
        ),
        ("homebrew", {"hp": 24, "init": 9, "dodge": 9}, {"hp": 12, "parry": 11, "weapon": "1d6", "armor": 1}),
    ],
)
def test_rolled_wins_fall_within_their_margin_of_the_exact_odds(game, ours, theirs):
    battle, count = duel(game, ours, theirs), 8000
    exact = battle.odds().probability("win")
    seen = sum(fight.outcome == "win" for fight in battle.replays(range(count))) / count
    assert 0.1 < exact < 0.9
    assert abs(seen - exact) < 3 * (exact * (1 - exact) / count) ** 0.5


def test_a_duel_past_the_limit_is_refused():
    with pytest.raises(RuleError, match="odds-too-costly"):
        duel("pathfinder", {"hp": 1_000_000}, {"hp": 1_000_000}).odds()
