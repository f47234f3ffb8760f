"""How a case of poison or disease begins: by its name, by its description, or with an attack."""

from collections.abc import Iterator

from meneuse.rules.d20.ailments.ailment import TABLES, AilmentKind, Carrying, Described, check_texts
from meneuse.rules.d20.ailments.lingering import Case
from meneuse.rules.d20.ailments.symptoms import Symptom, harms_of
from meneuse.rules.d20.conditions.queries import D20Conditions
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.sheet import under
from meneuse.rules.names import fold, words_of
from meneuse.tables import DataError, Tables
from meneuse.tables.loader import counterpart

WORDS: dict[AilmentKind, tuple[str, ...]] = {"poison": ("poison", "venom", "venin"), "disease": ("disease", "maladie")}


def check_carried(kind: AilmentKind, own: Described, tables: Tables) -> None:
    """Both games have the same sheets, so a name may be of either."""
    with under(kind):
        check_texts(own.effect, own.onset, own.frequency)
        if own.effect is not None:
            try:
                check_symptoms(own.effect, tables)
            except RuleError:
                raise DataError("bad-effect", "effect", found=own.effect) from None
        if own.dc is not None and own.effect is not None:
            return
        if own.name is None:
            raise DataError("missing-key", "dc" if own.dc is None else "effect")
        table = tables[TABLES[kind]]
        if not table.id_of(own.name) and not tables[counterpart(TABLES[kind], "dnd35")].id_of(own.name):
            known = [name for one in table.listed.values() for name in one.names]
            raise DataError("unknown-value", found=own.name, known=known)


def condition_of(symptom: Symptom, tables: Tables) -> str:
    conditions = D20Conditions(tables)
    return conditions.spelt(conditions.by_id(symptom.condition))


def check_symptoms(effect: str, tables: Tables) -> None:
    for harm in (harm for harms in harms_of(effect) for harm in harms if isinstance(harm, Symptom)):
        try:
            condition_of(harm, tables)
        except RuleError:
            raise RuleError("unknown-symptom", found=harm.condition) from None


def exposure(kind: AilmentKind, what: Described, tables: Tables, doses: int = 1) -> Case:
    table = tables[TABLES[kind]]
    name, ailment = table.settled(what)
    check_symptoms(ailment.effect, tables)
    return Case(kind, table.game, ailment, name, doses)


def rider_cases(rider: str, carrying: Carrying, tables: Tables) -> Iterator[Case]:
    """What `plus poison` or `plus filth fever` stands for, if the sheet or a table says."""
    words = words_of(rider)
    for kind, own in carrying:
        if (words[:1] and words[0] in WORDS[kind]) or (own.name and fold(own.name) == fold(rider)):
            yield exposure(kind, own, tables)
            return
    for kind, shape in TABLES.items():
        bare = words[1:] if words[:1] and words[0] in WORDS[kind] else words
        if name := tables[shape].id_of(rider) or tables[shape].id_of(" ".join(bare)):
            yield exposure(kind, Described(name), tables)
