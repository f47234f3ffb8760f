"""Stat blocks of made-up creatures, in each layout of the d20 games."""

ENGLISH = """Stalker, Peat CR 6
XP 2,400
NE Large monstrous humanoid (aquatic)
Init –1; Senses darkvision 60 ft.; Perception +9
DEFENSE
AC 19, touch 8, flat-footed 18 (–1 Dex, +11 natural, –1 size)
hp 68 (5d10+3d8+27); regeneration 3 (fire)
Fort +9, Ref +4, Will +7; +2 vs. poison
Defensive Abilities evasion; DR 5/cold iron or good; Immune acid, sleep; Resist cold 10, sonic 5; SR 17
Weaknesses vulnerability to electricity
OFFENSE
Speed 30 ft., swim 20 ft.
Melee +1 flaming longspear +13/+8 (2d6+8/19–20/×3 plus 1d6 fire) or 2 claws +12 (1d6+5 plus grab)
Ranged clod +6 (1d8+5)
Special Attacks swallow whole (2d6 acid, AC 15, 6 hp)
TACTICS
During Combat It calls up a Huge elemental and hides.
Base Statistics Out of the bog it has Init +3; AC 14, touch 9; hp 50; Melee claw +1 (1d4); Str 12, Dex 10; CMD 11.
STATISTICS
Str 21, Dex 8, Con 17, Int —, Wis 13, Cha 6
Base Atk +8; CMB +14; CMD 23
Feats Power Attack, Toughness
Skills Knowledge (nature) +4, Sense Motive +7 (+9 in mud); Racial Modifiers +4 Stealth
"""
ENGLISH_KEYS = {
    "cr": 6, "alignment": "NE", "sr": 17, "traits": ["regeneration 3 (fire)"], "feats": ["power-attack"],
    "actions": {
        "swallow-whole": {"maneuver": "grapple", "largest": -1, "ongoing": "2d6 acid", "inside": {"ac": 15, "hp": 6}},
    },
    "size": "large", "type": "monstrous-humanoid", "subtypes": ["aquatic"], "ac_bonuses": {"natural-armor": 11},
    "hp": 68, "hd": 8, "init": -1, "speed": "30 ft., swim 20 ft.",
    "ac": 19, "touch": 8, "flat_footed": 18, "fortitude": 9, "reflex": 4, "will": 7, "dr": "5/cold iron or good",
    "resist": {"cold": 10, "sonic": 5}, "immune": ["acid", "sleep"], "vulnerable": ["electricity"], "evasion": True,
    "melee": "+1 flaming longspear +13/+8 (2d6+8/19-20/x3 plus 1d6 fire) or 2 claws +12 (1d6+5 plus grab)",
    "ranged": "clod +6 (1d8+5)", "bab": 8, "cmb": 14, "cmd": 23, "str": 21, "dex": 8, "con": 17, "wis": 13, "cha": 6,
    "skills": {"perception": 9, "knowledge-nature": 4, "sense-motive": 7},
}  # fmt: skip

FRENCH = """Écho des puits FP 4
PX 1 200
Mort-vivant (intangible) de taille TP, CM
Init +6 ; Sens vision dans le noir 18 m (12 c) ; Perception +8
Défense
CA 17, contact 16, pris au dépourvu 13 (Dex +4, parade +1, taille +2)
pv 33 (6d8+6) ; guérison accélérée 2
Réf +6, Vig +3, Vol +7
RD 5/argent et magie ; Immunités froid et poison ; Résistances électricité 10
Faiblesses vulnérable au son
Attaque
VD vol 12 m (8 c)
Corps à corps serpe +1, +9/+4 (1d4+1/18-20 plus 1d6 de froid) et 2 griffes, +3 (1d3)
À distance caillou, +8 (1d2)
Caractéristiques
For —, Dex 18, Con —, Int 9, Sag 14, Cha 13
BBA +4, BMO +6, DMD 17
Compétences Discrétion +19, Vol +12
"""

TABLE = """Ditch Warden
Medium Giant (Earth)
Hit Dice:\t3d8+6 plus 2d10+4 (34 hp)
Initiative:\t+1
Speed:\t20 ft. (4 squares)
Armor Class:\t16 (+1 Dex, +5 natural), touch 11, flat-footed 15
Base Attack/Grapple:\t+4/+7
Attack:\tSpade +7 melee (1d8+3/x3) or brick +5 ranged (1d4+3)
Full Attack:\tSpade +5 melee (1d8+3/x3) and kick +2 melee (1d3+1); or brick +5 ranged (1d4+3); or slam +7 melee (1d6)
Space/Reach:\t5 ft./5 ft.
Special Attacks:\tBury
Special Qualities:\tDamage reduction 5/adamantine, darkvision 60 ft., immunity to acid, sleep, and poison, \
resistance to cold and fire 5, fast healing 1, sonic vulnerability
Saves:\tFort +8, Ref +2, Will –1
Abilities:\tStr 17, Dex 12, Con 15, Int 6, Wis 7, Cha 8
Skills:\tListen +3, Spot +2*
Feats:\tCleave
Environment:\tAny ditch
Challenge Rating:\t3

Skills: Wardens get Hide +8 in a ditch.
"""

COLUMNS = """\tTick, Small\tTick, Huge
\tSmall Vermin\tHuge Vermin
Hit Dice:\t1/2 d8 (2 hp)\t9d8+27 (67 hp)
Initiative:\t+3\t–1
Armor Class:\t14 (+1 size, +3 Dex), touch 14, flat-footed 11\t17 (–2 size, +9 natural), touch 8, flat-footed 17
Attack:\tBite +4 melee (1d3–2)\tBite +10 melee (2d6+9)
Full Attack:\tBite +4 melee (1d3–2)\tBite +10 melee (2d6+9)
Saves:\tFort +2, Ref +3, Will +0\tFort +9, Ref +2, Will +3
Abilities:\tStr 6, Dex 16, Con 10, Int —, Wis 10, Cha 2\tStr 23, Dex 9, Con 16, Int —, Wis 10, Cha 2
"""

LATER = """TOLL KEEPER CR 5
Usually LE Medium humanoid (goblinoid)
Init +2; Senses Listen +4, Spot +5
Languages Common
AC 18, touch 12, flat-footed 16
(+2 Dex, +6 armor)
hp 41 (6 HD); DR 2/—
Resist fire 5; improved evasion
Fort +7, Ref +4, Will +2
Speed 20 ft. (4 squares)
Melee mwk flail +10/+5 (1d8+3) or
Melee 2 fists +9 each (1d3+3)
Base Atk +6; Grp +9
Atk Options Cleave
Abilities Str 16, Dex 14, Con 14, Int 10, Wis 11, Cha 9
"""
