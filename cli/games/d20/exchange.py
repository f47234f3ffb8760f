"""`mj attack`, in either d20 game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from meneuse.cli.declare import MODIFIERS, Call, Choices, Command, Failing, Refusal, Text, Vocabulary, flag, option
from meneuse.cli.declare.fighters import FIGHTERS, SAID, SAID_HINT, contenders
from meneuse.cli.declare.parameters import OwnParameter
from meneuse.cli.declare.rulings import Ruling
from meneuse.cli.games.d20 import options, rulings
from meneuse.cli.games.d20.views.ability_names import ACTION_WORDS, naming_abilities
from meneuse.cli.games.d20.views.condition_names import STATUS_WORDS, naming_condition, status_text
from meneuse.cli.games.d20.views.defences import DAMAGE_WORDS, SOURCE_MEANINGS, WEAPON_SOURCES
from meneuse.cli.output import N_, Page, Words, _
from meneuse.cli.reading.announced import Said
from meneuse.rules import RuleError
from meneuse.rules.d20.actions.exchange import Exchange
from meneuse.rules.d20.attacks.arms import is_weapon
from meneuse.rules.d20.attacks.blow import AnnouncedBlow
from meneuse.rules.d20.sheets.ability_names import FEATS
from meneuse.rules.dice import Seeded
from meneuse.tables import Tables

OUTCOMES = {"miss": N_("miss"), "hit": N_("hit"), "critical": N_("critical hit")}
SWING_WORDS: Words = {
    **OUTCOMES,
    **DAMAGE_WORDS,
    "attack": N_("attack roll"),
    "attack-bonus": N_("attack bonus"),
    "ac": N_("AC"),
    "miss-chance": N_("miss chance"),
    "confirmation": N_("confirmation"),
}
CANNOT_CHARGE = N_("--charge: a creature that is {condition} cannot charge.")
AILMENT_ERRORS = {
    "unknown-ailment": N_("This game has no poison or disease named “{found}”: give its dc and effect on the sheet."),
    "no-ailment": N_("A sheet's poison or disease needs a name, or else both dc and effect."),
    "unknown-symptom": N_("“{found}” is neither a condition nor a loss, like 1d2 str or 2d12 hp."),
}
WEAPON_ERRORS = {
    "unknown-attack": N_("--with: {whose} has no such attack as “{found}”, but has: {known}."),
    "several-attacks": N_("--with: “{found}” fits several attacks: {known}."),
    "swallowed": N_("{found} is inside {by}, where no blow reaches."),
    "no-room-inside": N_(
        "{found} is no use from inside a creature. Name a light slashing or piercing weapon with --with, or try "
        "mj use escape."
    ),
}
_FULL_CHARGE = N_("Give --charge or --full, not both. With pounce, --charge alone makes the full attack.")
_FEAT_ERRORS = {
    "unknown-feat": N_("--feat: “{found}” is none of {known}. Points go after a colon, as in power-attack:2."),
    "lacks-feat": N_("--feat: {found} does not have {feat}, but has: {known}. Add it to the feats of its sheet."),
    "feat-is-one-attack": N_("--feat: {found} makes one attack, so it goes with no full attack and no charge."),
    "feat-too-much": N_("--feat: its base attack bonus allows {found} {most} at most."),
    "feat-other-weapon": N_("--feat: {feat} does not go with {found}. Choose another attack with --with."),
}
WORDS: Words = {
    **STATUS_WORDS,
    **SWING_WORDS,
    **ACTION_WORDS,
    "status": N_("the target's state"),
    "modifier": "",
    "nonlethal": N_("to subdue"),
}


def state_text(state: str, lifeless: bool, page: Page) -> str:
    return _("destroyed") if lifeless and state == "dead" else status_text(state, page.tables)


class _Weapon(Text):
    """A common weapon whose name has several words needs no quotes."""

    def span(self, words: Sequence[str], tables: Tables) -> int:
        counts = range(min(len(words), 5), 1, -1)
        named = (count for count in counts if all(word[:1].isalpha() for word in words[:count]))
        return next((count for count in named if is_weapon(" ".join(words[:count]), tables)), 1)


def _feats(tables: Tables) -> Vocabulary[str]:
    """A house rule's own goes by its key."""
    from meneuse.rules.d20.traits.table import AbilitiesTable

    return Vocabulary({key: FEATS.get(key, (key, key)) for key in tables[AbilitiesTable].feats})


def _source(call: Call, source: Any) -> str | None:
    """The strongest of those that matter to an incorporeal target. The others are qualities."""
    call.derived["qualities"] = tuple(key for key in source if key not in SOURCE_MEANINGS)
    return next((key for key in reversed(SOURCE_MEANINGS) if key in source), None)


def _announced(call: Call, said: Said | None = None) -> AnnouncedBlow | None:
    from meneuse.cli.games.d20.announced import announced_blow

    return announced_blow(call, said or Said())


def _check(call: Call, tables: Tables) -> None:
    """One run, on dice of its own, meets what conditions forbid, to name them. Other faults wait for the real run."""
    if call.has("charge") and call.has("full"):
        raise Refusal("usage", _(_FULL_CHARGE))
    with (
        suppress(RuleError),
        naming_abilities(_FEAT_ERRORS),
        naming_condition("cannot-attack", N_("A creature that is {condition} cannot attack."), tables),
        naming_condition("cannot-charge", CANNOT_CHARGE, tables),
        naming_condition("cannot-full-attack", N_("--full: a creature that is {condition} makes one attack."), tables),
    ):
        call.bind(call.node.command.rule, 1)(Seeded(0))


def command(
    rule: Callable[..., Exchange],
    show: Callable[..., None],
    stances: Sequence[OwnParameter],
    own_rulings: Sequence[Ruling],
    **texts: Any,
) -> Command:
    return Command(
        rule,
        show,
        title=N_("An attack from the sheets"),
        summary=N_("One swing or a full attack, ruled down to the hit points lost."),
        details=[
            N_(
                "It is the first swing of the first melee routine, or of --with. --full makes the whole routine in its "
                "printed order, and stops once the target is down. The conditions, effects and lost scores of both "
                "sides count, then the target's defences. "
                "A hit brings its riders, like a grab, a paralysis or a poison. Sneak attack is added when the target "
                "is flanked or denied its Dexterity, and --charge brings pounce, rake and powerful charge."
            ),
            N_(
                "Dice, swing by swing: the d20, the d100 of a miss chance, the d20 that confirms a threat, the d100 of "
                "fortification, the damage, the sneak attack, the extra dice, then each rider's check or save and its "
                "own dice. A player owes those rolls, as does anyone if the faces stop short of the last hit's riders."
            ),
            N_(
                "A player's totals are final, and hold all their own bonuses: 23 11 is 23 to hit and 11 damage. The "
                "attack may be nat1, nat20 or crit, and the damage 11+4fire. A signed modifier and --flanking still "
                "add, and all that is on the target's side counts."
            ),
        ],
        value=N_("the hit points that the target loses."),
        examples=[
            "attack ogre",
            "attack ogre 23 11+4fire -a",
            "attack gob2 --flanking --power 1 -a",
            "attack ogre ana --full --odds",
        ],
        parameters=[
            FIGHTERS,
            SAID.passed(through=_announced),
            MODIFIERS,
            option(
                "--with --avec",
                N_("One of its attacks; the beginning of a word is enough."),
                _Weapon(),
                N_("WEAPON"),
                name="weapon",
            ),
            flag("--ranged --distance", N_("Its first ranged attack, not a melee one.")),
            flag("--full --outrance", N_("A full attack: the whole routine.")),
            flag("--flanking --tenaille", N_("It flanks the target: +2.")),
            *stances,
            flag("--touch --contact", N_("Against the target's touch AC.")),
            flag("--flat-footed --depourvu", N_("Against the target's flat-footed AC.")),
            option("--power --puissance", N_("Power Attack: so much off the attack, for more damage.")),
            flag("--nonlethal --non-letal", N_("To subdue: nonlethal damage, at -4 with a lethal weapon.")),
            option(
                "--feat --don",
                N_("Feats that it chooses to use: power-attack,vital-strike, or combat-expertise:2 for some points."),
                Choices(_feats, build=lambda key, points, tables: key if points is None else f"{key}:{points}"),
                N_("FEAT"),
                name="feats",
            ),
            flag("--plain --simple", N_("Leave out the riders of its hits.")),
            flag("--one-limb --un-membre", N_("A grab holds with one limb: -20, and it is not itself grappled.")),
            options.WHILE,
            options.VS_WHILE,
            options.SNEAK,
            options.BROKEN,
            option(
                "--source",
                N_("What the weapon counts as, if its name does not say: magic, silver, ghost touch…"),
                WEAPON_SOURCES,
                N_("SOURCE"),
                through=_source,
            ),
        ],
        checks=[_check],
        from_scene=contenders,
        acts=True,
        tells_changes=True,
        targets=True,
        words={**WORDS, "value": N_("damage")},
        fails=Failing(test=lambda result: not result.hit, text=N_("no hit")),
        odds=["status"],
        errors={
            **WEAPON_ERRORS,
            "full-charge": _FULL_CHARGE,
            **AILMENT_ERRORS,
            **SAID_HINT,
            "full-announced": N_("--full takes no announced total: give each swing its own line."),
            "no-critical": N_("{found} takes no critical hit. Give the ordinary damage, after the total or nat20."),
            "melee-only": N_("{name} is for melee, and {found} is a ranged attack."),
        },
        rulings=[*own_rulings, *rulings.EXCHANGE, *rulings.ATTACK],
        keywords="outrance tenaille flanking puissance power réduction résistance vulnérabilité vulnerability feat don",
        **texts,
    )
