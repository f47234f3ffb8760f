"""What we say of each built-in condition and benefit. The numbers in braces come from the tables."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from meneuse.cli.language import N_
from meneuse.rules.d20.conditions.table import Action


class Able(Struct, frozen=True):
    """A sentence that is true only of a creature that can still do all that it `needs`."""

    text: str
    needs: tuple[Action, ...]


class Description(Struct, frozen=True):
    """Together the three say everything. `reminder` is what a list of modifiers would leave out in play."""

    summary: str
    reminder: str | tuple[str | Able, ...] = ""
    more: tuple[str, ...] = ()

    def reminders(self, cannot: Collection[Action] = ()) -> Iterator[str]:
        for part in (self.reminder,) if isinstance(self.reminder, str) else self.reminder:
            if isinstance(part, str):
                yield part
            elif not any(action in cannot for action in part.needs):
                yield part.text


_HABIT = N_("In time it may partly adapt.")
_FEARS = N_("Fear has three degrees: shaken, frightened, panicked.")
_ONE_ACTION = N_("One standard or move action a round.")
_GRAPPLED_CASTING = N_(
    "A spell or spell-like ability needs concentration, DC {dc} + the grappler's CMB + its level, or is lost."
)

DESCRIPTIONS = {
    "bleed": Description(
        N_("An open wound that keeps draining it."),
        N_("It takes the damage as each round begins, until a DC {bleed_heal_dc} Heal check or any healing spell."),
        (
            N_(
                "Some bleeds damage or drain an ability score, and stop in the same ways. Bleeds of different "
                "kinds all apply; of one kind, only the worst, and drain is worse than damage."
            ),
        ),
    ),
    "blinded": Description(
        N_("{ac} AC, no Dex bonus to AC, misses {miss_chance}% of attacks."),
        (
            N_("No check that relies on sight, reading included."),
            Able(
                N_("Going past its reduced speed takes DC {blind_acrobatics_dc} Acrobatics, or it falls prone."),
                ("move",),
            ),
        ),
        (
            N_(
                "Every foe has total concealment from it. Speed {speed}. Opposed Perception "
                "{opposed_perception}; most skills based on Str {strength_skills}, on Dex {dexterity_skills}."
            ),
            _HABIT,
        ),
    ),
    "broken": Description(
        N_("An item that has lost over half its hit points."),
        N_(
            "Only the item suffers. A weapon: {broken_weapon} to attack and damage, critical on 20 for ×2. "
            "Armor: half its bonus, rounded down, and twice its check penalty. A tool: {broken_tool}. A wand "
            "or staff: double charges. Value: {broken_value_percent}%."
        ),
        (
            N_(
                "Back at half its hit points, it is no longer broken. A magic item needs mending or make whole, "
                "at a caster level no lower than its own."
            ),
            N_(
                "For any other, Craft works too: DC {repair_dc}, after {repair_hours} h for each hit point. An "
                "artisan charges about {repair_cost_percent}% of its value, more for a wreck."
            ),
        ),
    ),
    "confused": Description(
        N_("Acts at random, and cannot tell friend from foe."),
        (
            Able(N_("Each round begins with a d100: {confusion}."), ("act",)),
            Able(
                N_(
                    "If attacked, it turns on its last attacker from its next turn, until that one is dead or out of "
                    "sight."
                ),
                ("attack",),
            ),
        ),
        (
            N_("If the result is impossible, it babbles. Its familiar does not count as the nearest creature."),
            N_(
                "An ally's helpful touch spell needs a melee touch attack. Attackers gain no advantage. Its "
                "attacks of opportunity go only to the creature it is already set on."
            ),
        ),
    ),
    "cowering": Description(N_("Too terrified to act; {ac} AC, no Dex bonus to AC.")),
    "dazed": Description(N_("No actions, but keeps its AC.")),
    "dazzled": Description(N_("Sees poorly: {attack} to attacks, {perception} to Perception.")),
    "dead": Description(
        N_("Its life has ended."),
        N_("No healing works, even by magic, but magic can raise it."),
        (
            N_(
                "Death comes at negative hit points equal to Constitution, at Constitution 0, or outright from a "
                "spell, an effect or massive damage. The soul departs, and the body rots unless magic keeps it. "
                "Raising undoes all decay and, depending on the spell, gives full health or the state at death."
            ),
        ),
    ),
    "deafened": Description(
        N_("{initiative} initiative; loses {verbal_failure}% of verbal spells."),
        N_("Perception by ear always fails."),
        (N_("Opposed Perception {opposed_perception}."), _HABIT),
    ),
    "disabled": Description(
        N_("At 0 hp: one action a round, and effort wounds it."),
        (
            Able(N_("Moving is safe."), ("move",)),
            Able(
                N_(
                    "A standard action or another effort, such as a quickened spell, then costs {hit_points_lost} "
                    "hp: it is dying, unless that action healed it."
                ),
                ("standard-action",),
            ),
        ),
        (
            N_(
                "This is also the state of one who is below 0 hp, stable and awake. One standard or move action "
                "a round, no full-round action, speed {speed}."
            ),
            N_(
                "Below 0 hp it heals normally if tended. Alone, {disabled_rest_hours} h of rest earn a DC "
                "{constitution_dc} Constitution check, with its negative hp as a penalty. Success starts the "
                "healing, and it stops losing hp for good; failure costs {hit_points_lost} hp, but it stays "
                "awake."
            ),
        ),
    ),
    "dying": Description(
        N_("Below 0 hp, unconscious and slipping away."),
        N_(
            "On each of its turns, from the round it fell: a DC {constitution_dc} Constitution check, with "
            "its negative hp as a penalty. Success or a natural 20 makes it stable; failure costs "
            "{hit_points_lost} hp. It dies as many hp below 0 as it has Constitution."
        ),
    ),
    "energy-drained": Description(
        N_("Each negative level: {attack} to attacks, {hit_points} hp, and more."),
        N_("It dies at once if its negative levels reach its Hit Dice. They may become permanent."),
        (
            N_(
                "Each also gives {saves} to saves, {checks} to checks, {attack} to CMB and {cmd} to CMD. Their "
                "number follows a colon: energy-drained:2."
            ),
        ),
    ),
    "entangled": Description(
        N_("{attack} to attacks, {dexterity} Dex, speed {speed}, no run or charge."),
        N_("It cannot move at all if the bonds are anchored or firmly held."),
        (N_("A spell needs concentration, DC {dc} + its level, or is lost."),),
    ),
    "exhausted": Description(
        N_("{strength} Str, {dexterity} Dex, speed {speed}, no run or charge."),
        N_("After {exhausted_rest_hours} h of full rest it is only fatigued."),
        (N_("It is what a second fatigue leads to."),),
    ),
    "fascinated": Description(
        N_("Does nothing but watch; {reaction_skills} to skills used in reaction."),
        N_(
            "A possible threat gives a new save. A plain one (a drawn weapon, a spell, a shot) ends it, as "
            "does a shake, for a standard action."
        ),
        (
            N_(
                "It stays where it sits or stands while the spell or supernatural effect lasts. The penalty "
                "covers Perception."
            ),
        ),
    ),
    "fatigued": Description(
        N_("{strength} Str, {dexterity} Dex, no run or charge."),
        N_("It ends after {fatigued_rest_hours} h of full rest. Fatigued again, it is exhausted."),
    ),
    "flat-footed": Description(
        N_("No Dex bonus to AC or CMD, no attacks of opportunity."),
        N_("Everyone is, until their first action of a fight."),
    ),
    "frightened": Description(
        N_("Flees; {attack} to attacks, {saves} to saves, {checks} to checks."),
        (
            Able(N_("It runs from what it fears at top speed."), ("move",)),
            Able(N_("It may fight if cornered."), ("attack",)),
            Able(N_("It may use spells and powers to escape, and must if nothing else will do."), ("cast",)),
        ),
        (_FEARS,),
    ),
    "grappled": Description(
        N_("Held in place; {attack} to attacks and CMB, {dexterity} Dex."),
        (
            Able(
                N_("Its own {attack} does not apply to maneuvers made to grapple or to break free."),
                ("physical-action", "standard-action"),
            ),
        ),
        (
            N_("A creature, a trap or an effect holds it: nothing two-handed, and no attacks of opportunity."),
            _GRAPPLED_CASTING,
        ),
    ),
    "helpless": Description(
        N_("Cannot protect itself: Dex 0, {ac_melee} AC in melee."),
        N_(
            "Open to sneak attacks and to a coup de grace: a sure critical hit, then Fortitude DC "
            "{coup_de_grace_dc} + the damage, or death."
        ),
        (
            N_(
                "Anyone bound, asleep, held by a spell, paralyzed, unconscious or otherwise at a foe's mercy is "
                "helpless. The melee penalty does not add to prone's, and ranged attacks get no bonus of their "
                "own."
            ),
            N_(
                "A coup de grace is a full-round action that provokes an attack of opportunity. It takes a melee "
                "weapon, or a bow or crossbow from an adjacent square (1.5 m). Sneak attack dice add to it. "
                "Immunity to critical hits prevents it."
            ),
        ),
    ),
    "incorporeal": Description(
        N_("Has no body, and is hard to harm."),
        N_(
            "Mundane attacks do nothing. Magic weapons, spells, spell-like and supernatural effects deal "
            "{incorporeal_percent}%. Force effects and all that is incorporeal deal full damage."
        ),
    ),
    "invisible": Description(
        N_("Unseen: {attack} to attacks, and hard to hit."),
        (Able(N_("Its targets get no Dex bonus to AC."), ("attack",)),),
        (N_("The rest is under Invisibility, among the game's special abilities."),),
    ),
    "nauseated": Description(
        N_("Too sick to attack, cast or concentrate."),
        (Able(N_("Only one move action a round is left to it."), ("physical-action",)),),
        (N_("It cannot even keep up a spell already cast."),),
    ),
    "panicked": Description(
        N_("Flees in terror; {saves} to saves, {checks} to checks."),
        (
            Able(N_("It drops what it holds."), ("physical-action",)),
            Able(N_("It only flees, at random, away from every danger."), ("move",)),
            Able(N_("Spells and powers serve only to escape, and must if nothing else will do."), ("cast",)),
            Able(
                N_("Cornered, it cowers, usually in total defense, and does not attack."),
                ("physical-action", "standard-action"),
            ),
        ),
        (_FEARS,),
    ),
    "paralyzed": Description(
        N_("Frozen in place and helpless; Str and Dex 0."),
        (
            Able(N_("Mental actions remain."), ("act",)),
            N_("On the wing it falls, and in water it may drown."),
            N_("Anyone may enter its square, which costs {paralyzed_squares} to cross."),
        ),
    ),
    "petrified": Description(
        N_("A statue, which counts as unconscious."),
        N_(
            "Turned back to flesh, it is unharmed by cracks, or by pieces set back in place. Worse damage "
            "stays: the GM sets a lasting loss of hit points or a disability."
        ),
    ),
    "pinned": Description(
        N_("Held fast; {ac} AC, no Dex bonus to AC."),
        (
            Able(
                N_(
                    "It can only speak, take mental actions, or try to break free with a combat maneuver or Escape "
                    "Artist."
                ),
                ("physical-action", "standard-action"),
            ),
        ),
        (N_("It replaces grappled. No spell with a somatic or material component."), _GRAPPLED_CASTING),
    ),
    "prone": Description(
        N_("Melee: {attack_melee} to attacks, {ac_melee} AC. Ranged: {ac_ranged} AC."),
        (
            Able(N_("A crossbow is its only ranged weapon, at no penalty."), ("attack",)),
            Able(N_("Standing up takes a move action and provokes an attack of opportunity."), ("move",)),
        ),
    ),
    "shaken": Description(N_("{attack} to attacks, {saves} to saves, {checks} to checks."), more=(_FEARS,)),
    "sickened": Description(N_("{attack} to attacks, {damage} weapon damage, {saves} saves, {checks} checks.")),
    "stable": Description(
        N_("Below 0 hp and unconscious, but no longer dying."),
        N_(
            "Each hour: a DC {constitution_dc} Constitution check, with its negative hp as a penalty. If "
            "someone stabilized it, success wakes it, disabled, and failure costs nothing. If not, failure "
            "costs {hit_points_lost} hp, and success makes it as safe as if helped."
        ),
    ),
    "staggered": Description(
        _ONE_ACTION,
        (Able(N_("Swift, immediate and free actions remain."), ("physical-action", "standard-action")),),
        (N_("No full-round action. It comes when nonlethal damage just equals current hit points."),),
    ),
    "stunned": Description(
        N_("No actions; {ac} AC, no Dex bonus to AC."),
        N_("It drops what it holds."),
        (N_("Combat maneuvers against it are easier, counted here as a further {cmd} to CMD."),),
    ),
    "unconscious": Description(
        N_("Knocked out, and helpless."),
        more=(N_("It comes below 0 hp, short of death, or when nonlethal damage passes current hit points."),),
    ),
}

BEHAVIOURS = {
    "acts": N_("{faces} acts normally"),
    "babbles": N_("{faces} only babbles"),
    "self-harm": N_("{faces} hurts itself with what it holds, for {dice} + Str bonus"),
    "attacks": N_("{faces} attacks the nearest creature"),
}

BENEFITS = {
    "bleed": N_("Inflict spells deal {damage_per_die} for each die, except to heal undead."),
    "blinded": N_("A light spell ends the blindness."),
    "confused": N_(
        "In a round when it acts normally, its confusion and insanity spells get {dc} DC, and a "
        "{against_resistance} competence bonus against spell resistance."
    ),
    "dazzled": N_("A darkness spell ends the dazzling."),
    "deafened": N_("A sonic spell ends the deafness."),
    "disabled": N_(
        "If damage disabled it, a conjuration (healing) spell on itself gets {caster_level} caster "
        "levels. Not from an item."
    ),
    "entangled": N_("A force spell frees it. If anchored, it can move again but stays entangled."),
    "grappled": N_("A touch spell gets {attack} to hit the grappler."),
    "nauseated": N_("It may try a conjuration (healing) spell, which ends the nausea."),
    "shaken": N_("A fear spell gets {dc} DC. Not from an item."),
    "sickened": N_("A spell's poison or sickening effects get {dc} DC. A poisoned caster may do the same."),
    "staggered": N_("A spell cast as a swift or standard action gives a move action just after."),
}
