"""Damage and healing."""

from msgspec.structs import replace

from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.limits import MAX_NUMBER, MAX_RESULT
from meneuse.rules.runequest.location import Location
from meneuse.rules.scene.cast import find
from meneuse.rules.scene.games import D20_GAMES
from meneuse.rules.scene.sheets import drained_hit_points, status
from meneuse.rules.scene.state import Combatant, Recovery, Scene
from meneuse.tables import BUILTIN, Tables


def hurt(scene: Scene, names: str, damage: int, *, location: Location | None = None, nonlethal: bool = False) -> Scene:
    """Damage to a location comes off the total too. Someone stable who is hurt is dying again."""
    check_range("amount", damage, 0, MAX_RESULT)
    _check_options(scene, location, nonlethal)
    victims = find(scene, names)
    if nonlethal:
        return scene.with_changed(*(replace(one, nonlethal=min(one.nonlethal + damage, MAX_NUMBER)) for one in victims))
    return scene.with_changed(*(wounded(one, damage, location) for one in victims))


def wounded(victim: Combatant, damage: int, location: Location | None = None) -> Combatant:
    hp = max(hit_points(victim) - damage, -MAX_NUMBER)
    if not damage:
        return victim
    wounds = {location: min(victim.wounds.get(location, 0) + damage, MAX_NUMBER)} if location else {}
    return replace(victim, hp=hp, wounds=victim.wounds | wounds, recovery=None)


def heal(
    scene: Scene,
    names: str,
    points: int,
    *,
    location: Location | None = None,
    nonlethal: bool = False,
    tables: Tables = BUILTIN,
) -> Scene:
    """Never above the maximum. It mends as much nonlethal damage, and with no location, the worst wounds first.

    In the d20 games it makes the dying stable, and does nothing for the dead.
    """
    check_range("amount", points, 0, MAX_RESULT)
    _check_options(scene, location, nonlethal)
    healed = []
    for patient in find(scene, names):
        if not points or (scene.game in D20_GAMES and status(scene.game, patient, tables) == "dead"):
            continue
        patient = replace(patient, nonlethal=max(0, patient.nonlethal - points))
        if not nonlethal:
            patient = _mended(patient, points, location)
            below = hit_points(patient) - drained_hit_points(patient, tables) < 0 and scene.game in D20_GAMES
            recovery: Recovery = "awake" if patient.recovery == "awake" else "tended"
            patient = replace(patient, recovery=recovery if below else None)
        healed.append(patient)
    return scene.with_changed(*healed)


def restored(patient: Combatant, points: int) -> Combatant:
    """With so many hit points back, up to the maximum, and no location mended."""
    hp = hit_points(patient)
    return replace(patient, hp=max(hp, min(hp + points, patient.max_hp or MAX_NUMBER)))


def recover(scene: Scene, names: str, recovery: Recovery | None) -> Scene:
    return scene.with_changed(*(replace(patient, recovery=recovery) for patient in find(scene, names)))


def hit_points(combatant: Combatant) -> int:
    if combatant.hp is None:
        raise RuleError("no-hit-points", found=combatant.name)
    return combatant.hp


def _mended(patient: Combatant, points: int, location: Location | None) -> Combatant:
    wounds, left = dict(patient.wounds), points
    for place in [location] if location else sorted(wounds, key=lambda place: -wounds[place]):
        mended = min(left, wounds.get(place, 0))
        wounds[place], left = wounds.get(place, 0) - mended, left - mended
    patient = restored(patient, points - left if location else points)
    return replace(patient, wounds={place: damage for place, damage in wounds.items() if damage})


def _check_options(scene: Scene, location: Location | None, nonlethal: bool) -> None:
    if location and scene.game != "runequest":
        raise RuleError("no-locations")
    if nonlethal and scene.game == "runequest":
        raise RuleError("no-nonlethal")
