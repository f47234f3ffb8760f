"""`mj cast`, in either d20 game."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from meneuse.cli.declare import N_, Call, Command, Refusal, Text, _, argument, assumed, flag, option
from meneuse.cli.declare.fighters import TARGETS, TOTALS_HINT, ActionName
from meneuse.cli.games.d20 import exchange, use
from meneuse.cli.games.d20.views.ability_names import ACTION_WORDS, OUTCOMES, choice_name, spell_name
from meneuse.cli.language import word
from meneuse.cli.output import Page, either
from meneuse.cli.reading.kinds import Offer
from meneuse.cli.wording.phrases import some_of, suggestion
from meneuse.rules import RuleError
from meneuse.rules.d20.actions.cast import Cast
from meneuse.rules.d20.actions.outcome import SpellLeft
from meneuse.rules.d20.actions.spell_choice import spell_named
from meneuse.rules.d20.actions.spellbook import book, spells_left, trades
from meneuse.rules.d20.attacks.area import Totals
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.spells import CasterLevel, SaveDC, SpellTable, TouchBonus
from meneuse.rules.dice import Dice
from meneuse.rules.names import fold, kebab, words_of
from meneuse.tables import BUILTIN, Count, Signed, Tables

_MOST_WORDS = 9
_ERRORS = {
    **use.ERRORS,
    "unknown-spell": N_("There is no spell “{found}”. {hint}"),
    "several-spells": N_("“{found}” fits several spells: {known}."),
    "lacks-spell": N_("{found} does not have {action}. mj cast alone lists its spells, and --free casts it anyway."),
    "none-left": N_("{found} has no {action} left. A night's rest brings it back, and --free casts it anyway."),
    "no-target": N_("Name whom {action} is cast on, after its name."),
    "only-itself": N_("{found} can cast {action} only on itself: name no target."),
    "heals-or-harms": N_("One spell heals ({healed}) or harms ({harmed}), never both."),
    "no-choice": N_("After {action}, say which: {known}."),
    "no-trade": N_("{found} cannot give up {other} for {action}."),
    "spell-lacks": N_("{action} needs a number that no sheet gives here: add {option} N."),
    "score-too-low": N_("{found} needs {ability} {least} to cast {action}."),
    "cannot-cast": N_("{found} cannot cast {action}: {condition}."),
    "no-caster": N_("A concentration check needs a caster and its target: name them, the first with --who."),
    "no-cmb": N_("Its concentration check goes by the grappler's CMB: add --cmb N."),
}
RULINGS = [
    assumed(
        N_("A list with no caster level goes by the HD, and one with no class by the best mental score."), use.UNSTATED
    ),
    assumed(
        N_("A cleric trades its lowest spell that will do, and first one that has no rule here, unless --trade says."),
        N_("The rules leave it to its choice."),
    ),
    assumed(
        N_("A spell that is harmless meets no save and no spell resistance, and a friend is touched with no roll."),
        N_("Its target is taken to be willing."),
    ),
]


class Spellbook(Struct, frozen=True):
    """The `spells` of an `actor`, for a line that names none. With no actor, they are all those that have a rule."""

    actor: str | None
    spells: tuple[SpellLeft, ...]

    @property
    def value(self) -> list[str]:
        return list(dict.fromkeys(own.name for own in self.spells))


class _Spell(ActionName):
    def length(self, words: Sequence[str], actor: Contender | None, cast: Sequence[Contender], tables: Tables) -> int:
        """A later word must be a whole one of the name, since a beginning may well be that of a target."""
        table = tables[SpellTable]
        plain = next((at for at, text in enumerate(words[:_MOST_WORDS]) if re.search("[,=]", text)), _MOST_WORDS)
        for count in range(min(len(words), plain), 0, -1):
            try:
                named = spell_named(" ".join(words[:count]), actor.fighter if actor else None, False, tables)
                names = [named.name, *named.metamagic, *[words[count - 1]] * bool(named.choice or named.metamagic)]
            except RuleError as error:
                names = error.details["known"] if error.code == "several-spells" else []
            own = {part for name in names for part in words_of(" ".join(table.names(name)))}
            if names and (count == 1 or set(words_of(words[count - 1])) <= own):
                return count
        people = [fold(one.name) for one in cast]
        targets = (at for at in range(1, len(words)) if any(name.startswith(fold(words[at])) for name in people))
        return max(1, min(next(targets, len(words)), plain))

    def choices(self, actor: Contender | None, cast: Sequence[Contender], tables: Tables) -> list[list[Offer]]:
        """Those that are left, with how many and each choice that they need, then by other names, then all the rest."""
        from meneuse.cli.games.d20.views.spells import full_name

        table, usual = tables[SpellTable], dict[str, str]()
        entries = (*book(actor.fighter, tables), *trades(actor.fighter, tables)) if actor else ()
        ready = [(entry, entry.left(actor)) for entry in entries if actor and entry.left(actor) != 0]
        for entry, left in ready:
            name, spell = full_name(entry.name, entry.listed.metamagic, tables), table.rows.get(entry.name, {})
            for choice in [""] if "choice" in spell else spell.get("choices", [""]):
                usual.setdefault(
                    kebab(f"{name} {choice_name(choice, tables)}"), f"×{left}" * bool(left and not entry.traded)
                )
        others = [entry.name for entry, _left in ready], table.rows
        return [
            [Offer(*own) for own in usual.items()],
            [Offer(kebab(spell_name(key, tables))) for key in table.rows if not actor],
            *([Offer(kebab(name)) for key in keys for name in table.names(key)] for keys in others),
        ]


def _refusal(error: RuleError, tables: Tables) -> Refusal:
    from meneuse.cli.games.d20.views.condition_names import status_text
    from meneuse.cli.games.d20.views.spells import full_name

    details: dict[str, Any] = dict(error.details)
    known = details.get("known", ())
    details |= {key: spell_name(details[key], tables) for key in ("action", "other") if key in details}
    if metamagic := details.get("metamagic"):
        details["action"] = full_name(error.details["action"], metamagic, tables)
    details |= {key: ", ".join(details[key]) for key in ("healed", "harmed") if key in details}
    details |= {"condition": status_text(details["condition"], tables)} if "condition" in details else {}
    if error.code == "unknown-spell":
        line = " ".join(["mj pf cast", details["found"]])
        hint = suggestion(details["found"], known) or _("mj cast alone lists them.")
        details["hint"] = _("For a concentration check: {line}", line=line) if details["found"].isdigit() else hint
    elif error.code == "spell-lacks" and details["option"] == "--level":
        return Refusal(
            error.code, _("Name who casts {action} with --who, or give its caster level with --level N.", **details)
        )
    elif error.code == "no-choice":
        details["known"] = either([choice_name(key, tables) for key in known])
    elif error.code == "several-spells":
        details["known"] = some_of([spell_name(key, tables) for key in known])
    elif error.code == "score-too-low":
        details["ability"] = word(ACTION_WORDS, details["ability"])
    return Refusal(error.code, _(_ERRORS[error.code], **details))


def _check(call: Call) -> None:
    if not call.has("action") and (call.shared.odds or call.shared.times):
        raise Refusal("usage", _("Name the spell. mj cast alone lists them."))


def _show(page: Page, result: Cast | Spellbook, call: Call, actor: Contender | None) -> None:
    from meneuse.cli.games.d20 import spell_view

    if isinstance(result, Spellbook):
        spell_view.show_spells(page, result.actor, result.spells)
    else:
        spell_view.show(page, result, call, actor)


def _every_spell(tables: Tables) -> tuple[SpellLeft, ...]:
    table = tables[SpellTable]
    levels = sorted((table.spell(name).level, name) for name in table.rows)
    return tuple(SpellLeft(name, (), "prepared", None, level, None, False, None, True) for level, name in levels)


def command(rule: Callable[..., Cast], **more: Any) -> Command:
    def spell(
        dice: Dice,
        actor: Contender | None,
        action: str | None = None,
        targets: Sequence[Contender] = (),
        cast: Sequence[Contender] = (),
        totals: Totals | None = None,
        order: Sequence[str] = (),
        foes: Sequence[str] | None = None,
        alone: bool = False,
        free: bool = False,
        level: CasterLevel | None = None,
        dc: SaveDC | None = None,
        bonus: TouchBonus | None = None,
        defensive: bool = False,
        damage: Count = 0,
        cmb: Signed | None = None,
        trade: str | None = None,
        tables: Tables = BUILTIN,
    ) -> Cast | Spellbook:
        if action is None:
            return Spellbook(actor.name, tuple(spells_left(actor))) if actor else Spellbook(None, _every_spell(tables))
        whom = {"cast": cast, "totals": totals, "order": order, "foes": foes, "alone": alone}
        how = {"free": free, "level": level, "dc": dc, "bonus": bonus, "trade": trade}
        try:
            return rule(
                dice, actor, action, targets, defensive=defensive, damage=damage, cmb=cmb, tables=tables, **whom, **how
            )
        except RuleError as error:
            if error.code not in _ERRORS:
                raise
            raise _refusal(error, tables) from None

    return Command(
        spell,
        _show,
        title=N_("Casting a spell"),
        summary=N_("Cast a spell of a sheet, or roll any spell's dice."),
        details=[
            N_(
                "The caster is whoever's turn it is, or --who, and its sheet gives the level, the DC and the touch "
                "attack. With no SPELL, it lists what that one has left. With no target, what helps is on the caster. "
                "-a records the effects and spends the spell, even one that has no rule here."
            ),
            N_(
                "With no caster, give --level, and --dc for a save. With no scene and no target, it rolls the amount "
                "alone. A choice follows the name: resist energy fire. Missiles and rays go to the targets in turn."
            ),
            N_(
                "Dice: any concentration check, then the damage of an area, once. Then for each target, in the order "
                "of the cast: the attack roll, the check against spell resistance, the save, its own damage or "
                "healing, a duration."
            ),
            N_(
                "A player owes its save, unless the line has its total: ana=17. After the caster's name, a total is "
                "that of its own first d20."
            ),
        ],
        value=N_("the hit points that each target loses; with no target, the amount; with no SPELL, their names."),
        examples=[
            "cast fireball --level 7 --odds",
            "cast fireball ogre,gobelin --who mage -a",
            "cast --who mage",
            "cast magic missile ogre --who mage --defensive",
            "cast hold person ana=14 --level 5 --dc 15",
        ],
        parameters=[
            argument(N_("SPELL"), N_("In English or French; a beginning is enough."), _Spell(), name="action"),
            TARGETS,
            flag("--free --gratuit", N_("Whether or not the caster has it, and spending nothing.")),
            option("--level --niveau", N_("The caster level.")),
            option("--dc --dd", N_("The DC of its save.")),
            option("--bonus", N_("The bonus of its touch attack.")),
            flag("--defensive", N_("Cast on the defensive, with a concentration check.")),
            option("--damage --degats", N_("The damage that the caster takes as it casts, for a concentration check.")),
            option("--cmb --bmo", N_("The CMB of a grappler whom the scene does not know.")),
            option(
                "--trade --echange",
                N_("The spell that a cleric gives up for a cure, or one whose higher slot a sorcerer uses."),
                Text(),
                N_("SPELL"),
            ),
        ],
        checks=[_check],
        tells_changes=True,
        errors={**exchange.WEAPON_ERRORS, **exchange.AILMENT_ERRORS, **TOTALS_HINT},
        words={**exchange.SWING_WORDS, **ACTION_WORDS, **OUTCOMES, "outcomes": N_("outcome"), "healed": N_("healing")},
        odds=["outcomes", "healed"],
        rulings=RULINGS,
        keywords="spell spells sort sorts magic magie slot emplacement metamagic métamagie",
        **more,
    )
