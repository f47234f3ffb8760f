from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.runequest import exchange
from meneuse.cli.games.runequest.exchange import losses
from meneuse.cli.games.runequest.views.attack import OUTCOMES
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS
from meneuse.cli.games.runequest.views.rolls import level_name, location_name
from meneuse.cli.games.runequest.views.wounds import ORDER_RULING
from meneuse.cli.output import Page, _, damage_text, headed
from meneuse.rules.fight.battle import Fought
from meneuse.rules.runequest.blow import Attack


def account(page: Page, fought: Fought) -> str:
    made: Attack = fought.account
    levels = page.word(made.level)
    if made.defence:
        how = _("parry") if made.defence.kind == "parry" else _("dodge")
        levels = _(
            "{attack} against {defence} ({level})", attack=levels, defence=how, level=level_name(made.defence.level)
        )
    outcome = _(str(OUTCOMES[made.outcome or "miss"]))
    if made.outcome == "hit" and made.location:
        damage = made.taken(fought.before[1].one.fighter.body, page.tables)
        outcome = f"{location_name(made.location)}, {damage_text(damage) if damage else _('no damage')}"
    names = fought.bout.who, fought.bout.whom
    (attacker, defender), (striker, struck) = (
        [one.named(name) for one, name in zip(pair, names, strict=True)] for pair in (fought.before, fought.after)
    )
    unarmed = [
        _("{name} has no weapon left.", name=name)
        for name, one in zip(names, fought.after, strict=True)
        if one.down == "unarmed"
    ]
    told = [*losses(page, made, (attacker, striker), (defender, struck)), *unarmed]
    return " ".join(filter(None, [headed(levels, outcome) + ".", *told]))


COMMAND = command(account, exchange.WORDS, [ORDER_RULING, exchange.MISSILE, exchange.NO_PARRY], errors=BLOW_ERRORS)
