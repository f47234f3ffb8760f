from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.runequest import exchange
from meneuse.cli.games.runequest.views.attack import OUTCOMES
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS
from meneuse.cli.games.runequest.views.rolls import level_name, location_name
from meneuse.cli.games.runequest.views.setbacks import label_text
from meneuse.cli.games.runequest.views.wounds import ORDER_RULING
from meneuse.cli.output import N_, Page, _, damage_text, headed
from meneuse.rules.fight.battle import Battle, Fought
from meneuse.rules.runequest.blow import Attack


def account(page: Page, fought: Fought, battle: Battle) -> str:
    made: Attack = fought.account
    levels = page.word(made.level)
    if made.defence:
        how = _("parry") if made.defence.kind == "parry" else _("dodge")
        levels = _(
            "{attack} against {defence} ({level})", attack=levels, defence=how, level=level_name(made.defence.level)
        )
    outcome = _(str(OUTCOMES[made.outcome or "miss"]))
    if made.outcome == "hit" and made.location:
        damage = made.taken(fought.before[1].fighter.body, page.tables)
        outcome = f"{location_name(made.location)}, {damage_text(damage) if damage else _('no damage')}"
    unarmed = [
        _("{name} has no weapon left.", name=one.name) for one in fought.after if battle.combat.down(one) == "unarmed"
    ]
    attacker, defender = zip(fought.before, fought.after, strict=True)
    told = [*exchange.losses(page, made, attacker, defender), *unarmed]
    return " ".join(filter(None, [headed(levels, outcome) + ".", *told]))


COMMAND = command(
    account,
    {**exchange.WORDS, "no-attack": N_("no attack")},
    [ORDER_RULING, exchange.MISSILE, exchange.NO_PARRY],
    label_text,
    errors=BLOW_ERRORS,
)
