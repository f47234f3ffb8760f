# Completion for mj, written by `mj completion fish` from its commands and tables. Do not edit.

function __mj_place --no-scope-shadowing
  switch $argv[1]
    case mj
      set menus mj:options mj:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder
      set slots mj:commands nothing
      set steps help mj aide mj roll mj.roll jet mj.roll lancer mj.roll draw mj.draw tirer mj.draw tirage mj.draw attack mj.attack attaque mj.attack attaquer mj.attack area mj.area zone mj.area fight mj.fight combat mj.fight combattre mj.fight check mj.check test mj.check resist mj.resist 'résistance' mj.resist resistance mj.resist 'résister' mj.resist resister mj.resist chase mj.chase poursuite mj.chase disease mj.disease maladie mj.disease drown mj.drown noyade mj.drown asphyxie mj.drown fall mj.fall chute mj.fall poison mj.poison rq mj.rq runequest mj.rq condition mj.condition 'état' mj.condition etat mj.condition 'états' mj.condition etats mj.condition conditions mj.condition pf mj.pf pathfinder mj.pf dnd mj.dnd dnd35 mj.dnd dmg-die mj.dmg-die 'dé-dégâts' mj.dmg-die de-degats mj.dmg-die 'dégâts' mj.dmg-die degats mj.dmg-die homebrew mj.homebrew maison mj.homebrew indecises mj.indecises 'indécises' mj.indecises scene mj.scene sheet mj.sheet fiche mj.sheet sheets mj.sheet fiches mj.sheet rule mj.rule 'règle' mj.rule regle mj.rule rules mj.rule 'règles' mj.rule regles mj.rule table mj.table batch mj.batch lot mj.batch schema mj.schema completion mj.completion setup mj.setup installer mj.setup
      set games
    case mj.roll
      set menus mj.roll:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --vs nothing --contre nothing
      set slots nothing
      set steps
      set games
    case mj.draw
      set menus mj.draw:options mj.draw:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --lang mj:--lang --tables folder --column nothing --colonne nothing --count nothing --nombre nothing --from file --dans file
      set slots live:random, options
      set steps
      set games
    case mj.attack
      set menus mj.attack:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --with nothing --avec nothing --defence mj.attack:--defence --defense mj.attack:--defence --parry-with nothing --parer-avec nothing --vs-mod nothing --share nothing --part nothing --aim mj.attack:--aim --viser mj.attack:--aim --darkness nothing --tenebres nothing --obscurite nothing --earlier-tries nothing --essais nothing --ride nothing --monte nothing --melee nothing --exposed mj.attack:--aim, --expose mj.attack:--aim, --mount-bonus nothing --bonus-monture nothing --power nothing --puissance nothing --while mj.attack:--while, --etat mj.attack:--while, --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --sneak nothing --sournoise nothing --source mj.attack:--source --shield mj.attack:--shield --bouclier mj.attack:--shield --initiative-gap nothing --length-gap nothing --size nothing --taille nothing --grip mj.attack:--grip --prise mj.attack:--grip --charge-damage nothing --situation mj.attack:--situation, --target nothing --seuil nothing --from nothing --depuis nothing --vs-target nothing --vs-seuil nothing
      set slots live:fighters, live:fighters, options
      set steps
      set games
    case mj.area
      set menus mj.area:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --save mj.area:--save --sauvegarde mj.area:--save --type mj.area:--type,
      set slots nothing live:fighters,
      set steps
      set games
    case mj.fight
      set menus mj.fight:options mj.fight:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --scene file --lang mj:--lang --tables folder --first live:fighters, --premier live:fighters,
      set slots live:fighters,
      set steps
      set games
    case mj.check
      set menus mj.check:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --vs-mod nothing --share nothing --part nothing --darkness nothing --tenebres nothing --obscurite nothing --earlier-tries nothing --essais nothing
      set slots nothing options
      set steps
      set games
    case mj.resist
      set menus mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder
      set slots nothing nothing options
      set steps
      set games
    case mj.chase
      set menus mj.chase:options mj.chase:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --range mj.chase:--range --portee mj.chase:--range --pursuer-mov nothing --dep-poursuivant nothing --quarry-mov nothing --dep-poursuivi nothing --rounds nothing
      set slots nothing nothing options
      set steps
      set games pathfinder mj.chase.pathfinder pf mj.chase.pathfinder dnd35 mj.chase.dnd35 dnd mj.chase.dnd35 dd mj.chase.dnd35 dd35 mj.chase.dnd35
    case mj.chase.pathfinder
      set menus mj.chase.pathfinder:options mj.chase:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --pursuer-speed nothing --vitesse-poursuivant nothing --quarry-speed nothing --vitesse-poursuivi nothing
      set slots nothing nothing options
      set steps
      set games
    case mj.chase.dnd35
      set menus mj.chase.pathfinder:options mj.chase:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --pursuer-speed nothing --vitesse-poursuivant nothing --quarry-speed nothing --vitesse-poursuivi nothing
      set slots nothing nothing options
      set steps
      set games
    case mj.disease
      set menus mj.disease:options mj.disease:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --con nothing --mod nothing --after nothing --apres nothing --attacks mj.disease:--attacks --attaque mj.disease:--attacks
      set slots options
      set steps
      set games pathfinder mj.disease.pathfinder pf mj.disease.pathfinder dnd35 mj.disease.dnd35 dnd mj.disease.dnd35 dd mj.disease.dnd35 dd35 mj.disease.dnd35
    case mj.disease.pathfinder
      set menus mj.disease.pathfinder:options mj.disease:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --days nothing --jours nothing --con nothing
      set slots mj.disease.pathfinder:_name options
      set steps
      set games
    case mj.disease.dnd35
      set menus mj.disease.pathfinder:options mj.disease:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --days nothing --jours nothing --con nothing
      set slots mj.disease.dnd35:_name options
      set steps
      set games
    case mj.drown
      set menus mj.drown:options mj.drown:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --con nothing --hp nothing --pv nothing --rounds nothing --from nothing --depuis nothing --pow nothing --pou nothing
      set slots options
      set steps
      set games pathfinder mj.drown.pathfinder pf mj.drown.pathfinder dnd35 mj.drown.dnd35 dnd mj.drown.dnd35 dd mj.drown.dnd35 dd35 mj.drown.dnd35
    case mj.drown.pathfinder
      set menus mj.drown.pathfinder:options mj.disease:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --con nothing --rounds nothing --from nothing --depuis nothing
      set slots options
      set steps
      set games
    case mj.drown.dnd35
      set menus mj.drown.pathfinder:options mj.disease:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --con nothing --rounds nothing --from nothing --depuis nothing
      set slots options
      set steps
      set games
    case mj.fall
      set menus mj.fall:options mj.drown:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --jump nothing --saut nothing
      set slots nothing options
      set steps
      set games pathfinder mj.fall.pathfinder pf mj.fall.pathfinder dnd35 mj.fall.dnd35 dnd mj.fall.dnd35 dd mj.fall.dnd35 dd35 mj.fall.dnd35
    case mj.fall.pathfinder
      set menus mj.fall.pathfinder:options mj.drown:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --check nothing --test nothing
      set slots nothing options
      set steps
      set games
    case mj.fall.dnd35
      set menus mj.fall.pathfinder:options mj.drown:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --check nothing --test nothing
      set slots nothing options
      set steps
      set games
    case mj.poison
      set menus mj.poison:options mj.drown:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --con nothing --doses nothing --antidote nothing
      set slots nothing options
      set steps
      set games pathfinder mj.poison.pathfinder pf mj.poison.pathfinder dnd35 mj.poison.dnd35 dnd mj.poison.dnd35 dd mj.poison.dnd35 dd35 mj.poison.dnd35
    case mj.poison.pathfinder
      set menus mj.poison.pathfinder:options mj.disease:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --doses nothing --con nothing
      set slots mj.poison.pathfinder:_name options
      set steps
      set games
    case mj.poison.dnd35
      set menus mj.poison.pathfinder:options mj.disease:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --doses nothing --con nothing
      set slots mj.poison.dnd35:_name options
      set steps
      set games
    case mj.rq
      set menus mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder
      set slots mj.rq:commands nothing
      set steps help mj.rq aide mj.rq attack mj.rq.attack attaque mj.rq.attack attaquer mj.rq.attack location mj.rq.location localisation mj.rq.location fumble mj.rq.fumble maladresse mj.rq.fumble 'échec-critique' mj.rq.fumble echec-critique mj.rq.fumble disarm mj.rq.disarm 'désarmer' mj.rq.disarm desarmer mj.rq.disarm burn mj.rq.burn 'brûler' mj.rq.burn bruler mj.rq.burn feu mj.rq.burn fire mj.rq.burn extinguish mj.rq.extinguish 'éteindre' mj.rq.extinguish eteindre mj.rq.extinguish grapple mj.rq.grapple saisie mj.rq.grapple lutte mj.rq.grapple kill mj.rq.kill achever mj.rq.kill tuer mj.rq.kill knockback mj.rq.knockback repoussement mj.rq.knockback repousser mj.rq.knockback stun mj.rq.stun assommer mj.rq.stun slash mj.rq.slash entaille mj.rq.slash impale mj.rq.impale empalement mj.rq.impale wake mj.rq.wake 'réveil' mj.rq.wake reveil mj.rq.wake first-aid mj.rq.first-aid premiers-soins mj.rq.first-aid mount mj.rq.mount monture mj.rq.mount ranks mj.rq.ranks rangs mj.rq.ranks actions mj.rq.ranks split mj.rq.split diviser mj.rq.split two-weapons mj.rq.two-weapons deux-armes mj.rq.two-weapons throw mj.rq.throw lancer mj.rq.throw encumbrance mj.rq.encumbrance encombrement mj.rq.encumbrance enc mj.rq.encumbrance chase mj.rq.chase poursuite mj.rq.chase disease mj.rq.disease maladie mj.rq.disease drown mj.rq.drown noyade mj.rq.drown asphyxie mj.rq.drown fall mj.rq.fall chute mj.rq.fall poison mj.rq.poison
      set games
    case mj.rq.attack
      set menus mj.rq.attack:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --dodge nothing --esquive nothing --parry nothing --parade nothing --parry-hp nothing --pv-parade nothing --parry-damage nothing --degats-parade nothing --weapon-hp nothing --pv-arme nothing --vs-mod nothing --share nothing --part nothing --aim mj.attack:--aim --viser mj.attack:--aim --darkness nothing --tenebres nothing --obscurite nothing --earlier-tries nothing --essais nothing --ride nothing --monte nothing --melee nothing --exposed mj.attack:--aim, --expose mj.attack:--aim, --damage nothing --degats nothing --bonus nothing --mount-bonus nothing --bonus-monture nothing --kind mj.rq.attack:--kind --type mj.rq.attack:--kind --armor nothing --armure nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.location
      set menus mj.rq.location:options mj.rq.location:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.rq.fumble
      set menus mj.rq.fumble:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --with nothing --avec nothing
      set slots options
      set steps
      set games
    case mj.rq.disarm
      set menus mj.rq.disarm:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --how mj.rq.disarm:--how --methode mj.rq.disarm:--how --target-sr nothing --ra-cible nothing --own-sr nothing --ra nothing --damage nothing --degats nothing --bonus nothing --kind mj.rq.attack:--kind --type mj.rq.attack:--kind --weapon-hp nothing --pv-arme nothing --str nothing --for nothing --target-str nothing --target-for nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.burn
      set menus mj.rq.burn:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --rounds nothing --pow nothing --pou nothing --armor nothing --armure nothing --protection nothing --location mj.attack:--aim --localisation mj.attack:--aim
      set slots options
      set steps
      set games
    case mj.rq.extinguish
      set menus mj.rq.extinguish:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --locations nothing --localisations nothing
      set slots options
      set steps
      set games
    case mj.rq.grapple
      set menus mj.rq.grapple:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --vs-mod nothing --defence mj.rq.grapple:--defence --defense mj.rq.grapple:--defence --vs-step mj.rq.grapple:--vs-step --etape-adverse mj.rq.grapple:--vs-step --str nothing --for nothing --siz nothing --tai nothing --dex nothing --target-str nothing --target-for nothing --target-siz nothing --target-tai nothing --target-dex nothing --armor nothing --armure nothing --own-armor nothing --notre-armure nothing
      set slots mj.rq.grapple:--vs-step nothing options
      set steps
      set games
    case mj.rq.kill
      set menus mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder
      set slots nothing options
      set steps
      set games
    case mj.rq.knockback
      set menus mj.rq.knockback:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --str nothing --for nothing --siz nothing --tai nothing --dex nothing --target-siz nothing --target-tai nothing --target-dex nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.stun
      set menus mj.rq.stun:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --damage nothing --degats nothing --head-hp nothing --pv-tete nothing --bonus nothing --armor nothing --armure nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.slash
      set menus mj.rq.slash:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --con nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.impale
      set menus mj.rq.impale:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --with nothing --avec nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.wake
      set menus mj.rq.slash:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --con nothing
      set slots options
      set steps
      set games
    case mj.rq.first-aid
      set menus mj.rq.first-aid:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --location mj.attack:--aim --localisation mj.attack:--aim
      set slots nothing options
      set steps
      set games
    case mj.rq.mount
      set menus mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots nothing options
      set steps
      set games
    case mj.rq.ranks
      set menus mj.rq.ranks:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots nothing
      set steps
      set games
    case mj.rq.split
      set menus mj.rq.split:options mj.rq.split:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --sr nothing --ra nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.two-weapons
      set menus mj.rq.two-weapons:options mj.rq.split:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dex nothing --min-dex nothing --dex-min nothing --manipulation nothing
      set slots nothing nothing options
      set steps
      set games
    case mj.rq.throw
      set menus mj.rq.throw:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --str nothing --for nothing --dex nothing --siz nothing --tai nothing --skill nothing --competence nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.encumbrance
      set menus mj.rq.encumbrance:options mj.rq.split:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --str nothing --for nothing --con nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.chase
      set menus mj.chase:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --range mj.chase:--range --portee mj.chase:--range --pursuer-mov nothing --dep-poursuivant nothing --quarry-mov nothing --dep-poursuivi nothing --rounds nothing
      set slots nothing nothing options
      set steps
      set games
    case mj.rq.disease
      set menus mj.disease:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --con nothing --mod nothing --after nothing --apres nothing --attacks mj.disease:--attacks --attaque mj.disease:--attacks
      set slots options
      set steps
      set games
    case mj.rq.drown
      set menus mj.drown:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --con nothing --hp nothing --pv nothing --rounds nothing --from nothing --depuis nothing --pow nothing --pou nothing
      set slots options
      set steps
      set games
    case mj.rq.fall
      set menus mj.fall:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --jump nothing --saut nothing
      set slots nothing options
      set steps
      set games
    case mj.rq.poison
      set menus mj.poison:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --con nothing --doses nothing --antidote nothing
      set slots nothing options
      set steps
      set games
    case mj.condition
      set menus mj.condition:options mj.condition:shared
      set takes --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --str nothing --for nothing --dex nothing --ac nothing --ca nothing --speed nothing --vitesse nothing
      set slots mj.attack:--while,
      set steps
      set games dnd35 mj.condition.dnd35 dnd mj.condition.dnd35 dd mj.condition.dnd35 dd35 mj.condition.dnd35
    case mj.condition.dnd35
      set menus mj.condition.dnd35:options mj.condition:shared
      set takes --who live:cast, --qui live:cast, --scene file --game mj:--game --jeu mj:--game --lang mj:--lang --tables folder --str nothing --for nothing --dex nothing --ac nothing --ca nothing --speed nothing --vitesse nothing
      set slots mj.condition.dnd35:_names,
      set steps
      set games
    case mj.pf
      set menus mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder
      set slots mj.pf:commands nothing
      set steps help mj.pf aide mj.pf attack mj.pf.attack attaque mj.pf.attack attaquer mj.pf.attack maneuver mj.pf.maneuver 'manœuvre' mj.pf.maneuver manoeuvre mj.pf.maneuver bull-rush mj.pf.bull-rush bousculade mj.pf.bull-rush disarm mj.pf.disarm 'désarmement' mj.pf.disarm desarmement mj.pf.disarm 'désarmer' mj.pf.disarm desarmer mj.pf.disarm grapple mj.pf.grapple lutte mj.pf.grapple overrun mj.pf.overrun renversement mj.pf.overrun sunder mj.pf.sunder destruction mj.pf.sunder trip mj.pf.trip croc-en-jambe mj.pf.trip save mj.pf.save sauvegarde mj.pf.save js mj.pf.save cast mj.pf.cast sort mj.pf.cast incantation mj.pf.cast status mj.pf.status statut mj.pf.status 'santé' mj.pf.status sante mj.pf.status dying mj.pf.dying mourant mj.pf.dying agonie mj.pf.dying stable mj.pf.stable disabled mj.pf.disabled hors-de-combat mj.pf.disabled coup-de-grace mj.pf.coup-de-grace 'coup-de-grâce' mj.pf.coup-de-grace achever mj.pf.coup-de-grace bleed mj.pf.bleed saignement mj.pf.bleed confusion mj.pf.confusion confus mj.pf.confusion incorporeal mj.pf.incorporeal intangible mj.pf.incorporeal item mj.pf.item objet mj.pf.item condition mj.pf.condition 'état' mj.pf.condition etat mj.pf.condition 'états' mj.pf.condition etats mj.pf.condition conditions mj.pf.condition chase mj.pf.chase poursuite mj.pf.chase disease mj.pf.disease maladie mj.pf.disease drown mj.pf.drown noyade mj.pf.drown asphyxie mj.pf.drown fall mj.pf.fall chute mj.pf.fall poison mj.pf.poison burn mj.pf.burn 'brûler' mj.pf.burn bruler mj.pf.burn feu mj.pf.burn fire mj.pf.burn
      set games
    case mj.pf.attack
      set menus mj.pf.attack:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --ac nothing --ca nothing --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-dex nothing --contre-dex nothing --damage nothing --degats nothing --sneak nothing --sournoise nothing --threat nothing --multiplier nothing --multiplicateur nothing --crit nothing --critique nothing --source mj.attack:--source --type mj.area:--type,
      set slots nothing options
      set steps
      set games
    case mj.pf.maneuver
      set menus mj.pf.maneuver:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --cmd nothing --dmd nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --damage nothing --degats nothing --hardness nothing --solidite nothing --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-str nothing --contre-for nothing --vs-for nothing --vs-dex nothing --contre-dex nothing
      set slots mj.pf.maneuver:_kind nothing options
      set steps
      set games
    case mj.pf.bull-rush
      set menus mj.pf.bull-rush:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --cmd nothing --dmd nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-str nothing --contre-for nothing --vs-for nothing --vs-dex nothing --contre-dex nothing
      set slots nothing options
      set steps
      set games
    case mj.pf.disarm
      set menus mj.pf.bull-rush:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --cmd nothing --dmd nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-str nothing --contre-for nothing --vs-for nothing --vs-dex nothing --contre-dex nothing
      set slots nothing options
      set steps
      set games
    case mj.pf.grapple
      set menus mj.pf.grapple:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --cmd nothing --dmd nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-str nothing --contre-for nothing --vs-for nothing --vs-dex nothing --contre-dex nothing
      set slots nothing options
      set steps
      set games
    case mj.pf.overrun
      set menus mj.pf.bull-rush:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --cmd nothing --dmd nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-str nothing --contre-for nothing --vs-for nothing --vs-dex nothing --contre-dex nothing
      set slots nothing options
      set steps
      set games
    case mj.pf.sunder
      set menus mj.pf.sunder:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --cmd nothing --dmd nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --damage nothing --degats nothing --hardness nothing --solidite nothing --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-str nothing --contre-for nothing --vs-for nothing --vs-dex nothing --contre-dex nothing
      set slots nothing options
      set steps
      set games
    case mj.pf.trip
      set menus mj.pf.bull-rush:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --cmd nothing --dmd nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --while mj.attack:--while, --etat mj.attack:--while, --str nothing --for nothing --dex nothing --vs-while mj.attack:--while, --contre-etat mj.attack:--while, --vs-str nothing --contre-for nothing --vs-for nothing --vs-dex nothing --contre-dex nothing
      set slots nothing options
      set steps
      set games
    case mj.pf.save
      set menus mj.pf.save:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --against mj.pf.save:--against --contre mj.pf.save:--against --while mj.attack:--while, --etat mj.attack:--while, --dex nothing
      set slots mj.area:--save nothing options
      set steps
      set games
    case mj.pf.cast
      set menus mj.pf.cast:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --bonus nothing --while mj.attack:--while, --etat mj.attack:--while, --cmb nothing --bmo nothing --components mj.pf.cast:--components, --composantes mj.pf.cast:--components, --arcane-failure nothing --echec-profane nothing --benefit mj.pf.cast:--benefit, --avantage mj.pf.cast:--benefit,
      set slots nothing options
      set steps
      set games
    case mj.pf.status
      set menus mj.pf.status:options mj.rq.split:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --con nothing --nonlethal nothing --non-letaux nothing --negative-levels nothing --niveaux-negatifs nothing --hd nothing --dv nothing
      set slots options
      set steps
      set games
    case mj.pf.dying
      set menus mj.pf.dying:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --con nothing --rounds nothing
      set slots options
      set steps
      set games
    case mj.pf.stable
      set menus mj.pf.stable:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --con nothing --hours nothing --heures nothing
      set slots options
      set steps
      set games
    case mj.pf.disabled
      set menus mj.pf.disabled:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --con nothing
      set slots options
      set steps
      set games
    case mj.pf.coup-de-grace
      set menus mj.pf.coup-de-grace:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --con nothing --fortitude nothing --vigueur nothing --multiplier nothing --multiplicateur nothing --crit nothing --critique nothing --sneak nothing --sournoise nothing --type mj.area:--type,
      set slots nothing options
      set steps
      set games
    case mj.pf.bleed
      set menus mj.pf.bleed:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --heal nothing --secours nothing
      set slots nothing
      set steps
      set games
    case mj.pf.confusion
      set menus mj.pf.confusion:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --str nothing --for nothing
      set slots options
      set steps
      set games
    case mj.pf.incorporeal
      set menus mj.pf.incorporeal:options mj.pf.incorporeal:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --source mj.attack:--source
      set slots nothing options
      set steps
      set games
    case mj.pf.item
      set menus mj.pf.item:options mj.rq.split:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --max-hp nothing --pv-max nothing --price nothing --prix nothing
      set slots options
      set steps
      set games
    case mj.pf.condition
      set menus mj.condition:options mj.pf.incorporeal:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --str nothing --for nothing --dex nothing --ac nothing --ca nothing --speed nothing --vitesse nothing
      set slots mj.attack:--while,
      set steps
      set games
    case mj.pf.chase
      set menus mj.chase.pathfinder:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --pursuer-speed nothing --vitesse-poursuivant nothing --quarry-speed nothing --vitesse-poursuivi nothing
      set slots nothing nothing options
      set steps
      set games
    case mj.pf.disease
      set menus mj.disease.pathfinder:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --days nothing --jours nothing --con nothing
      set slots mj.disease.pathfinder:_name options
      set steps
      set games
    case mj.pf.drown
      set menus mj.drown.pathfinder:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --con nothing --rounds nothing --from nothing --depuis nothing
      set slots options
      set steps
      set games
    case mj.pf.fall
      set menus mj.fall.pathfinder:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --check nothing --test nothing
      set slots nothing options
      set steps
      set games
    case mj.pf.poison
      set menus mj.poison.pathfinder:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --doses nothing --con nothing
      set slots mj.poison.pathfinder:_name options
      set steps
      set games
    case mj.pf.burn
      set menus mj.pf.burn:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --reflex nothing --reflexes nothing --rounds nothing
      set slots options
      set steps
      set games
    case mj.dnd
      set menus mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder
      set slots mj.dnd:commands nothing
      set steps help mj.dnd aide mj.dnd turn mj.dnd.turn tour mj.dnd.turn round mj.dnd.turn attack mj.dnd.attack attaque mj.dnd.attack two-weapons mj.dnd.two-weapons deux-armes mj.dnd.two-weapons 'combat-à-deux-armes' mj.dnd.two-weapons combat-a-deux-armes mj.dnd.two-weapons aid mj.dnd.aid aider mj.dnd.aid bull-rush mj.dnd.bull-rush bousculade mj.dnd.bull-rush trip mj.dnd.trip croc-en-jambe mj.dnd.trip disarm mj.dnd.disarm 'désarmement' mj.dnd.disarm desarmement mj.dnd.disarm 'désarmer' mj.dnd.disarm desarmer mj.dnd.disarm sunder mj.dnd.sunder destruction mj.dnd.sunder feint mj.dnd.feint feinte mj.dnd.feint overrun mj.dnd.overrun renversement mj.dnd.overrun splash mj.dnd.splash impact mj.dnd.splash 'arme-à-impact' mj.dnd.splash arme-a-impact mj.dnd.splash concentration mj.dnd.concentration run mj.dnd.run course mj.dnd.run courir mj.dnd.run condition mj.dnd.condition 'état' mj.dnd.condition etat mj.dnd.condition 'états' mj.dnd.condition etats mj.dnd.condition conditions mj.dnd.condition save mj.dnd.save sauvegarde mj.dnd.save js mj.dnd.save status mj.dnd.status statut mj.dnd.status 'santé' mj.dnd.status sante mj.dnd.status dying mj.dnd.dying mourant mj.dnd.dying agonie mj.dnd.dying stable mj.dnd.stable confusion mj.dnd.confusion confus mj.dnd.confusion chase mj.dnd.chase poursuite mj.dnd.chase disease mj.dnd.disease maladie mj.dnd.disease drown mj.dnd.drown noyade mj.dnd.drown asphyxie mj.dnd.drown fall mj.dnd.fall chute mj.dnd.fall poison mj.dnd.poison burn mj.dnd.burn 'brûler' mj.dnd.burn bruler mj.dnd.burn feu mj.dnd.burn fire mj.dnd.burn
      set games
    case mj.dnd.turn
      set menus mj.dnd.turn:options mj.rq.ranks:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots mj.dnd.turn:_actions,
      set steps
      set games
    case mj.dnd.attack
      set menus mj.dnd.attack:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --ac nothing --ca nothing --while mj.condition.dnd35:_names, --etat mj.condition.dnd35:_names, --str nothing --for nothing --dex nothing --vs-while mj.condition.dnd35:_names, --contre-etat mj.condition.dnd35:_names, --vs-dex nothing --contre-dex nothing --damage nothing --degats nothing --sneak nothing --sournoise nothing --threat nothing --multiplier nothing --multiplicateur nothing --crit nothing --critique nothing --source mj.attack:--source --type mj.area:--type,
      set slots nothing options
      set steps
      set games
    case mj.dnd.two-weapons
      set menus mj.dnd.two-weapons:options mj.rq.split:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.dnd.aid
      set menus mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots nothing options
      set steps
      set games
    case mj.dnd.bull-rush
      set menus mj.dnd.bull-rush:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size
      set slots nothing options
      set steps
      set games
    case mj.dnd.trip
      set menus mj.dnd.trip:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --touch nothing --contact nothing --touch-ac nothing --ca-contact nothing --dex-mod nothing --vs-str-mod nothing --vs-for-mod nothing
      set slots nothing options
      set steps
      set games
    case mj.dnd.disarm
      set menus mj.dnd.disarm:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --weapon mj.dnd.disarm:--weapon --arme mj.dnd.disarm:--weapon --vs-weapon mj.dnd.disarm:--weapon --vs-arme mj.dnd.disarm:--weapon
      set slots nothing options
      set steps
      set games
    case mj.dnd.sunder
      set menus mj.dnd.sunder:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --weapon mj.dnd.disarm:--weapon --arme mj.dnd.disarm:--weapon --vs-weapon mj.dnd.disarm:--weapon --vs-arme mj.dnd.disarm:--weapon --object mj.pf.maneuver:--size --objet mj.pf.maneuver:--size --vs-dex-mod nothing --damage nothing --degats nothing --hardness nothing --solidite nothing --hp nothing --pr nothing
      set slots nothing options
      set steps
      set games
    case mj.dnd.feint
      set menus mj.dnd.feint:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --vs-bab nothing --vs-bba nothing --int nothing
      set slots nothing options
      set steps
      set games
    case mj.dnd.overrun
      set menus mj.dnd.overrun:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --vs nothing --contre nothing --size mj.pf.maneuver:--size --taille mj.pf.maneuver:--size --vs-size mj.pf.maneuver:--size --vs-taille mj.pf.maneuver:--size --dex-mod nothing --vs-str-mod nothing --vs-for-mod nothing
      set slots nothing options
      set steps
      set games
    case mj.dnd.splash
      set menus mj.dnd.splash:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --ac nothing --ca nothing --increments nothing --facteurs nothing
      set slots nothing options
      set steps
      set games
    case mj.dnd.concentration
      set menus mj.dnd.concentration:options mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --level nothing --niveau nothing --damage nothing --degats nothing --continuous nothing --continus nothing
      set slots nothing options
      set steps
      set games
    case mj.dnd.run
      set menus mj.dnd.run:options mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --speed nothing --vitesse nothing --con nothing --rounds nothing
      set slots options
      set steps
      set games
    case mj.dnd.condition
      set menus mj.condition.dnd35:options mj.pf.incorporeal:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --str nothing --for nothing --dex nothing --ac nothing --ca nothing --speed nothing --vitesse nothing
      set slots mj.condition.dnd35:_names,
      set steps
      set games
    case mj.dnd.save
      set menus mj.pf.save:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --against mj.pf.save:--against --contre mj.pf.save:--against --while mj.condition.dnd35:_names, --etat mj.condition.dnd35:_names, --dex nothing
      set slots mj.area:--save nothing options
      set steps
      set games
    case mj.dnd.status
      set menus mj.pf.status:options mj.rq.split:shared
      set takes --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --con nothing --nonlethal nothing --non-letaux nothing --negative-levels nothing --niveaux-negatifs nothing --hd nothing --dv nothing
      set slots options
      set steps
      set games
    case mj.dnd.dying
      set menus mj.dnd.dying:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --rounds nothing
      set slots options
      set steps
      set games
    case mj.dnd.stable
      set menus mj.dnd.stable:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --hp nothing --pv nothing --hours nothing --heures nothing
      set slots options
      set steps
      set games
    case mj.dnd.confusion
      set menus mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.dnd.chase
      set menus mj.chase.pathfinder:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --pursuer-speed nothing --vitesse-poursuivant nothing --quarry-speed nothing --vitesse-poursuivi nothing
      set slots nothing nothing options
      set steps
      set games
    case mj.dnd.disease
      set menus mj.disease.pathfinder:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --days nothing --jours nothing --con nothing
      set slots mj.disease.dnd35:_name options
      set steps
      set games
    case mj.dnd.drown
      set menus mj.drown.pathfinder:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --con nothing --rounds nothing --from nothing --depuis nothing
      set slots options
      set steps
      set games
    case mj.dnd.fall
      set menus mj.fall.pathfinder:options mj.area:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --check nothing --test nothing
      set slots nothing options
      set steps
      set games
    case mj.dnd.poison
      set menus mj.poison.pathfinder:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --dc nothing --dd nothing --effect nothing --effet nothing --onset nothing --incubation nothing --frequency nothing --frequence nothing --cure nothing --guerison nothing --fortitude nothing --vigueur nothing --doses nothing --con nothing
      set slots mj.poison.dnd35:_name options
      set steps
      set games
    case mj.dnd.burn
      set menus mj.pf.burn:options mj.rq.extinguish:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --reflex nothing --reflexes nothing --rounds nothing
      set slots options
      set steps
      set games
    case mj.dmg-die
      set menus mj.dmg-die:options mj.dmg-die:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --str-mod nothing --for-mod nothing --grip mj.attack:--grip --prise mj.attack:--grip
      set slots mj.dmg-die:_weapon options options
      set steps
      set games
    case mj.homebrew
      set menus mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder
      set slots mj.homebrew:commands nothing
      set steps help mj.homebrew aide mj.homebrew initiative mj.homebrew.initiative defend mj.homebrew.defend 'défense' mj.homebrew.defend defense mj.homebrew.defend 'défendre' mj.homebrew.defend defendre mj.homebrew.defend attack mj.homebrew.attack attaque mj.homebrew.attack unarmed mj.homebrew.unarmed mains-nues mj.homebrew.unarmed
      set games
    case mj.homebrew.initiative
      set menus mj.dmg-die:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots nothing
      set steps
      set games
    case mj.homebrew.defend
      set menus mj.homebrew.defend:options mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --how mj.homebrew.defend:--how --comment mj.homebrew.defend:--how --mod nothing --initiative-gap nothing --length-gap nothing --shield mj.attack:--shield --bouclier mj.attack:--shield
      set slots nothing options
      set steps
      set games
    case mj.homebrew.attack
      set menus mj.homebrew.attack:options mj.attack:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --mod nothing --defence nothing --defense nothing --weapon mj.dmg-die:_weapon --arme mj.dmg-die:_weapon --size nothing --taille nothing --str-mod nothing --for-mod nothing --grip mj.attack:--grip --prise mj.attack:--grip --blocked nothing --bloque nothing --armor nothing --armure nothing --charge-damage nothing
      set slots nothing options
      set steps
      set games
    case mj.homebrew.unarmed
      set menus mj.homebrew.unarmed:options mj.roll:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --on live:cast, --sur live:cast, --scene file --lang mj:--lang --tables folder --armor nothing --armure nothing --gauntlet nothing --gantelet nothing
      set slots nothing options
      set steps
      set games
    case mj.indecises
      set menus mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder
      set slots mj.indecises:commands nothing
      set steps help mj.indecises aide mj.indecises test mj.indecises.test attack mj.indecises.attack attaque mj.indecises.attack dodge mj.indecises.dodge esquive mj.indecises.dodge
      set games
    case mj.indecises.test
      set menus mj.indecises.test:options mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --target nothing --seuil nothing
      set slots options
      set steps
      set games
    case mj.indecises.attack
      set menus mj.indecises.attack:options mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --situation mj.attack:--situation, --target nothing --seuil nothing
      set slots options
      set steps
      set games
    case mj.indecises.dodge
      set menus mj.indecises.test:options mj.rq.mount:shared
      set takes -d nothing --dice nothing --seed nothing --times nothing --fois nothing --who live:cast, --qui live:cast, --scene file --lang mj:--lang --tables folder --target nothing --seuil nothing
      set slots nothing options
      set steps
      set games
    case mj.scene
      set menus mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder
      set slots mj.scene:commands nothing
      set steps help mj.scene aide mj.scene new mj.scene.new nouvelle mj.scene.new add mj.scene.add ajouter mj.scene.add set mj.scene.set modifier mj.scene.set remove mj.scene.remove retirer mj.scene.remove hurt mj.scene.hurt blesser mj.scene.hurt heal mj.scene.heal soigner mj.scene.heal antidote mj.scene.antidote condition mj.scene.condition 'état' mj.scene.condition etat mj.scene.condition effect mj.scene.effect effet mj.scene.effect clear mj.scene.clear lever mj.scene.clear init mj.scene.init initiative mj.scene.init delay mj.scene.delay retarder mj.scene.delay next mj.scene.next suivant mj.scene.next wait mj.scene.wait attendre mj.scene.wait rest mj.scene.rest repos mj.scene.rest show mj.scene.show voir mj.scene.show afficher mj.scene.show log mj.scene.log journal mj.scene.log undo mj.scene.undo annuler mj.scene.undo redo mj.scene.redo 'rétablir' mj.scene.redo retablir mj.scene.redo
      set games
    case mj.scene.new
      set menus mj.scene.new:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder --game mj:--game --jeu mj:--game --keep live:cast, --garder live:cast,
      set slots options
      set steps
      set games
    case mj.scene.add
      set menus mj.scene.add:options mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder --count nothing --nombre nothing --sheet live:sheets, --fiche live:sheets, --side nothing --camp nothing --attack nothing --attaque nothing --hp nothing --pv nothing --max-hp nothing --pv-max nothing --init nothing --str nothing --for nothing --con nothing --siz nothing --tai nothing --dex nothing --pow nothing --pou nothing --ac nothing --ca nothing --armor nothing --armure nothing --hd nothing --dv nothing --skill nothing --competence nothing --notes nothing
      set slots live:sheets,
      set steps
      set games
    case mj.scene.set
      set menus mj.scene.set:options mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder --sheet live:sheets, --fiche live:sheets, --side nothing --camp nothing --attack nothing --attaque nothing --hp nothing --pv nothing --max-hp nothing --pv-max nothing --init nothing --str nothing --for nothing --con nothing --siz nothing --tai nothing --dex nothing --pow nothing --pou nothing --ac nothing --ca nothing --armor nothing --armure nothing --hd nothing --dv nothing --skill nothing --competence nothing --notes nothing
      set slots live:cast,
      set steps
      set games
    case mj.scene.remove
      set menus mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder
      set slots live:cast,
      set steps
      set games
    case mj.scene.hurt
      set menus mj.scene.hurt:options mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder --location mj.attack:--aim --localisation mj.attack:--aim --type mj.area:--type, --ability mj.scene.hurt:--ability --caracteristique mj.scene.hurt:--ability --carac mj.scene.hurt:--ability
      set slots live:cast, nothing options
      set steps
      set games
    case mj.scene.heal
      set menus mj.scene.heal:options mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder --location mj.attack:--aim --localisation mj.attack:--aim --ability mj.scene.hurt:--ability --caracteristique mj.scene.hurt:--ability --carac mj.scene.hurt:--ability
      set slots live:cast, nothing options
      set steps
      set games
    case mj.scene.antidote
      set menus mj.scene.antidote:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder
      set slots live:cast, nothing options
      set steps
      set games
    case mj.scene.condition
      set menus mj.scene.condition:options mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder --lasts mj.scene.condition:--lasts --duree mj.scene.condition:--lasts
      set slots live:cast, mj.scene.condition:_conditions,
      set steps
      set games
    case mj.scene.effect
      set menus mj.scene.effect:options mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder --attack nothing --attaque nothing --damage nothing --degats nothing --ac nothing --ca nothing --saves nothing --sauvegardes nothing --skills nothing --competences nothing --armor nothing --armure nothing --type mj.scene.effect:--type --lasts mj.scene.condition:--lasts --duree mj.scene.condition:--lasts
      set slots live:cast, nothing
      set steps
      set games
    case mj.scene.clear
      set menus mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder
      set slots live:cast, mj.scene.clear:_conditions,
      set steps
      set games
    case mj.scene.init
      set menus mj.scene.init:options mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder
      set slots live:cast,
      set steps
      set games
    case mj.scene.delay
      set menus mj.scene.delay:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder --after live:cast, --apres live:cast,
      set slots live:cast,
      set steps
      set games
    case mj.scene.next
      set menus mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.scene.wait
      set menus mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder
      set slots nothing options
      set steps
      set games
    case mj.scene.rest
      set menus mj.scene:shared
      set takes -d nothing --dice nothing --seed nothing --scene file --lang mj:--lang --tables folder
      set slots nothing options
      set steps
      set games
    case mj.scene.show
      set menus mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder
      set slots live:cast,
      set steps
      set games
    case mj.scene.log
      set menus mj.scene.log:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder --last nothing --derniers nothing
      set slots options
      set steps
      set games
    case mj.scene.undo
      set menus mj.scene.undo:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.scene.redo
      set menus mj.scene.undo:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.sheet
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.sheet:commands nothing
      set steps help mj.sheet aide mj.sheet list mj.sheet.list liste mj.sheet.list show mj.sheet.show voir mj.sheet.show afficher mj.sheet.show new mj.sheet.new nouvelle mj.sheet.new import mj.sheet.import importer mj.sheet.import check mj.sheet.check 'vérifier' mj.sheet.check verifier mj.sheet.check
      set games
    case mj.sheet.list
      set menus mj.sheet.list:options mj.sheet:shared
      set takes --lang mj:--lang --tables folder --game mj:--game --jeu mj:--game
      set slots options
      set steps
      set games
    case mj.sheet.show
      set menus mj.sheet.list:options mj.sheet:shared
      set takes --lang mj:--lang --tables folder --game mj:--game --jeu mj:--game
      set slots live:sheets,
      set steps
      set games
    case mj.sheet.new
      set menus mj.sheet.new:options mj.sheet:shared
      set takes --lang mj:--lang --tables folder --game mj:--game --jeu mj:--game
      set slots nothing
      set steps
      set games
    case mj.sheet.import
      set menus mj.sheet.import:options mj.sheet:shared
      set takes --lang mj:--lang --tables folder --game mj.sheet.import:--game --jeu mj.sheet.import:--game
      set slots file options
      set steps
      set games
    case mj.sheet.check
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.rule
      set menus mj.rule:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder --game mj:--game --jeu mj:--game
      set slots mj.rule:_words,
      set steps
      set games
    case mj.table
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.table:commands nothing
      set steps help mj.table aide mj.table list mj.table.list liste mj.table.list show mj.table.show voir mj.table.show afficher mj.table.show export mj.table.export exporter mj.table.export check mj.table.check 'vérifier' mj.table.check verifier mj.table.check
      set games
    case mj.table.list
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.table.show
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.table.show:_table options
      set steps
      set games
    case mj.table.export
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.table.show:_table options
      set steps
      set games
    case mj.table.check
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots options
      set steps
      set games
    case mj.batch
      set menus mj.batch:options mj.scene.new:shared
      set takes --scene file --lang mj:--lang --tables folder --seed nothing
      set slots file options
      set steps
      set games
    case mj.schema
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj:commands options
      set steps rq mj.schema.rq runequest mj.schema.rq pf mj.schema.pf pathfinder mj.schema.pf dnd mj.schema.dnd dnd35 mj.schema.dnd homebrew mj.schema.homebrew maison mj.schema.homebrew indecises mj.schema.indecises 'indécises' mj.schema.indecises scene mj.schema.scene sheet mj.schema.sheet fiche mj.schema.sheet sheets mj.schema.sheet fiches mj.schema.sheet table mj.schema.table
      set games
    case mj.schema.rq
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.rq:commands options
      set steps
      set games
    case mj.schema.pf
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.pf:commands options
      set steps
      set games
    case mj.schema.dnd
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.dnd:commands options
      set steps
      set games
    case mj.schema.homebrew
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.homebrew:commands options
      set steps
      set games
    case mj.schema.indecises
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.indecises:commands options
      set steps
      set games
    case mj.schema.scene
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.scene:commands options
      set steps
      set games
    case mj.schema.sheet
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.sheet:commands options
      set steps
      set games
    case mj.schema.table
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.table:commands options
      set steps
      set games
    case mj.completion
      set menus mj.sheet:shared
      set takes --lang mj:--lang --tables folder
      set slots mj.completion:_shell options
      set steps
      set games
    case mj.setup
      set menus mj.setup:options mj.sheet:shared
      set takes --lang mj:--lang --tables folder --shell mj.completion:_shell
      set slots options
      set steps
      set games
  end
end

function __mj_menu --no-scope-shadowing
  switch $argv[1]
    case mj:options
      set rows --version -V 'Show the version.' 'Affiche la version.'
    case mj:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--on --sur' '' 'The target, from the scene.' 'La cible, prise dans la scène.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        '--game --jeu' '' 'The game; by default the scene\'s if the line uses one, else MJ_GAME, else the scene\'s here.' 'Le jeu ; par défaut celui de la scène si la ligne s\'en sert, sinon MJ_GAME, sinon celui de la scène d\'ici.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj:--game
      set rows runequest '' runequest runequest \
        pathfinder '' pathfinder pathfinder \
        dnd35 '' dnd35 dnd35 \
        'homebrew maison' '' homebrew maison \
        indecises '' indecises 'indécises'
    case mj:--lang
      set rows en '' English English \
        fr '' 'français' 'français'
    case mj:commands
      set rows 'roll jet' lancer 'Roll any dice.' 'Lancer n\'importe quels dés.' \
        'draw tirer' tirage 'Draw from one of your own random tables.' 'Tirer sur l\'une de vos tables aléatoires.' \
        'attack attaque' attaquer 'One fighter strikes another, in any game.' 'Un combattant en frappe un autre, dans n\'importe quel jeu.' \
        'area zone' '' 'Damage to several fighters, who each save.' 'Des dégâts sur plusieurs combattants, chacun avec sa sauvegarde.' \
        'fight combat' combattre 'A whole fight, or the odds of winning it.' 'Un combat entier, ou les chances de le gagner.' \
        'check test' '' 'Roll d100 under a skill, alone or opposed.' 'Tester une compétence au d100, seule ou opposée.' \
        resist 'resistance resister' 'Match one value against another.' 'Opposer deux valeurs sur la table de résistance.' \
        'chase poursuite' '' 'Run a chase, round by round.' 'Jouer une poursuite, round après round.' \
        'disease maladie' '' 'Expose someone to a disease.' 'Exposer quelqu\'un à une maladie.' \
        'drown noyade' asphyxie 'Hold a breath, then drown.' 'Retenir son souffle, puis se noyer.' \
        'fall chute' '' 'Damage from a fall.' 'Les dégâts d\'une chute.' \
        poison '' 'Resist a poison, with or without an antidote.' 'Résister à un poison, avec ou sans antidote.' \
        'rq runequest' '' 'Attacks, manoeuvres and the other spot rules.' 'Attaques, manœuvres et autres points de règles.' \
        'condition etat' 'etats conditions' 'Explain a condition, or add several up.' 'Expliquer un état préjudiciable, ou en cumuler plusieurs.' \
        'pf pathfinder' '' 'Attacks, saves, spells, dying and hazards.' 'Attaques, sauvegardes, sorts, agonie et dangers.' \
        dnd dnd35 'Combat actions, conditions, dying and hazards.' 'Actions de combat, états, agonie et dangers.' \
        'dmg-die de-degats' degats 'A weapon\'s damage dice, by size and Strength.' 'Les dés de dégâts d\'une arme, selon la taille et la Force.' \
        'homebrew maison' '' 'Initiative, attack and defence.' 'Initiative, attaque et défense.' \
        indecises '' 'Tests, attacks and dodges on a d100.' 'Tests, attaques et esquives au d100.' \
        scene '' 'Remember who is hurt, and what happens when.' 'Retenir qui est blessé, et ce qui arrive quand.' \
        'sheet fiche' 'sheets fiches' 'Fighters\' numbers, typed once or imported.' 'Les valeurs des combattants, tapées une fois ou importées.' \
        'rule regle' 'rules regles' 'Look a rule, condition or weapon up.' 'Chercher une règle, un état ou une arme.' \
        table '' 'The rules\' tables, and house rules.' 'Les tables des règles, et les règles maison.' \
        'batch lot' '' 'Answer many lines, each in JSON.' 'Répondre à de nombreuses lignes, chacune en JSON.' \
        schema '' 'The JSON Schema of a command\'s output.' 'Le schéma JSON de la sortie d\'une commande.' \
        completion '' 'Print a shell\'s completion script.' 'Afficher le script de complétion d\'un shell.' \
        'setup installer' '' 'Install completion and the man pages.' 'Installer la complétion et le manuel.'
    case mj.roll:options
      set rows '--dc --dd' '' 'The total needed to succeed.' 'Le total à atteindre pour réussir.' \
        '--vs --contre' '' 'The opponent\'s dice, or a number.' 'Les dés de l\'adversaire, ou un nombre.'
    case mj.roll:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--on --sur' '' 'The target, from the scene.' 'La cible, prise dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.draw:options
      set rows '--column --colonne' '' 'The column of ranges to roll on, or else of text to give.' 'La colonne de plages où lire le jet, ou sinon celle du texte à donner.' \
        '--count --nombre' '' 'Draw so many rows.' 'Tirer ce nombre de lignes.' \
        --unique '' 'Roll a repeated row again.' 'Relancer une ligne déjà sortie.' \
        '--from --dans' '' 'Look for tables only there.' 'Ne chercher les tables que là.' \
        '--check --verifier' '' 'Report gaps, overlaps, broken links and files that cannot be read.' 'Signaler les trous, les chevauchements, les liens cassés et les fichiers illisibles.'
    case mj.draw:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.attack:options
      set rows '--with --avec' '' 'The weapon, if not the first that is usable.' 'L\'arme, si ce n\'est pas la première utilisable.' \
        '--defence --defense' '' 'The target\'s defence, if not its best.' 'La défense de la cible, si ce n\'est pas sa meilleure.' \
        '--parry-with --parer-avec' '' 'The weapon that the target parries with.' 'L\'arme avec laquelle la cible pare.' \
        --vs-mod '' 'The opponent\'s modifier.' 'Le modificateur de l\'adversaire.' \
        '--share --part' '' 'How much of our excess over 100 this opponent loses.' 'La part de notre excédent sur 100 que perd cet adversaire.' \
        '--aim --viser' '' 'Wait for rank 12 and aim at this location.' 'Attend le RA 12 pour viser cette localisation.' \
        '--darkness --tenebres --obscurite' '' 'What darkness costs us: 5 to 70 if partial, 75 if total.' 'Ce que nous coûte l\'obscurité : de 5 à 70 si elle est partielle, 75 si elle est totale.' \
        '--earlier-tries --essais' '' 'Times this was already tried in the round: −20% each.' 'Les essais déjà faits dans le round : −20 % chacun.' \
        '--prone --au-sol' '' 'The attacker is on the ground.' 'L\'attaquant est au sol.' \
        '--ride --monte' '' 'A mounted attacker\'s Ride skill.' 'La compétence Monte d\'un attaquant en selle.' \
        '--above --en-selle' '' 'A rider strikes down with a one-handed weapon.' 'Un cavalier frappe de haut, avec une arme à une main.' \
        '--target-prone --cible-au-sol' '' 'The target is on the ground.' 'La cible est au sol.' \
        '--target-helpless --cible-sans-defense' '' 'The target is defenceless or unconscious.' 'La cible est sans défense ou inconsciente.' \
        '--target-moving --cible-mouvante' '' 'The target of a shot moves, and not straight closer or away.' 'La cible d\'un tir se déplace, hors de l\'axe du tireur.' \
        '--target-evading --cible-evitant' '' 'The target of a shot weaves as it moves.' 'La cible d\'un tir se déplace en zigzag.' \
        --melee '' 'Shoot into a melee of so many fighters.' 'Tire dans une mêlée de tant de combattants.' \
        '--exposed --expose' '' 'The only locations that cover leaves in view.' 'Les seules localisations que le couvert laisse voir.' \
        '--mount-bonus --bonus-monture' '' 'In a charge, the mount\'s damage bonus.' 'Dans une charge, le bonus aux dégâts de la monture.' \
        '--ranged --distance' '' 'Its first ranged attack, not a melee one.' 'Sa première attaque à distance, et non au corps à corps.' \
        '--full --outrance' '' 'A full attack: the whole routine.' 'Une attaque à outrance : toute la série.' \
        '--flanking --tenaille' '' 'It flanks the target: +2.' 'La cible est prise en tenaille : +2.' \
        --charge '' 'At the end of a charge: +2 to hit, -2 to AC.' 'Au bout d\'une charge : +2 à l\'attaque, -2 à la CA.' \
        '--touch --contact' '' 'Against the target\'s touch AC.' 'Contre la CA de contact de la cible.' \
        '--flat-footed --depourvu' '' 'Against the target\'s flat-footed AC.' 'Contre la CA de la cible prise au dépourvu.' \
        '--power --puissance' '' 'Power Attack: so much off the attack, for more damage.' 'Attaque en puissance : autant de moins à l\'attaque, pour plus de dégâts.' \
        '--nonlethal --non-letal' '' 'To subdue: nonlethal damage, at -4 with a lethal weapon.' 'Pour assommer : dégâts non létaux, à -4 avec une arme létale.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        '--vs-while --contre-etat' '' 'The target\'s conditions.' 'Les états de la cible.' \
        '--sneak --sournoise' '' 'Sneak attack dice, which are never multiplied.' 'Les dés d\'attaque sournoise, jamais multipliés.' \
        '--broken --brisee' '' 'The weapon is broken.' 'L\'arme est brisée.' \
        --source '' 'What the weapon is, if its name does not say: magic, or ghost touch.' 'Ce qu\'est l\'arme, si son nom ne le dit pas : magique ou spectrale.' \
        --defensive '' 'Fighting defensively: -4 to hit, +2 to AC.' 'Sur la défensive : -4 à l\'attaque, +2 à la CA.' \
        '--vs-reach --vs-allonge' '' 'The target\'s spear keeps the attacker at its point.' 'La lance de la cible tient l\'attaquant à distance.' \
        '--shield --bouclier' '' 'The shield that blocks.' 'Le bouclier qui bloque.' \
        --initiative-gap '' 'The attacker\'s lead in initiative.' 'L\'avance de l\'attaquant en initiative.' \
        --length-gap '' 'The attacker\'s lead in sizes of weapon, from -4 to 4.' 'L\'avance de l\'attaquant en tailles d\'arme, de -4 à 4.' \
        '--flail --fleau' '' 'Against a flail, with no special training.' 'Contre un fléau, sans entraînement particulier.' \
        '--size --taille' '' 'Steps of size, from -2 to +4.' 'L\'écart de taille, de -2 à +4.' \
        '--grip --prise' '' 'How it is held, if not as usual.' 'La prise, si elle n\'est pas l\'habituelle.' \
        --composite '' 'A composite bow, which adds Strength as if thrown.' 'Un arc composite, qui ajoute la Force comme un lancer.' \
        '--placed --localiser' '' 'Spend the effects on location, not on damage.' 'Dépenser les effets en localisation, non en dégâts.' \
        --critical-die '' 'A critical adds 1D6 of damage, not an effect.' 'Un critique donne 1D6 de dégâts, non un effet.' \
        '--vicious --vicieuse' '' 'A vicious weapon, whose critical comes 1 sooner.' 'Une arme vicieuse, dont le critique vient 1 plus tôt.' \
        '--reach --allonge' '' 'A spear keeps the opponent at its point.' 'Une lance tient l\'adversaire à distance.' \
        --charge-damage '' 'What the GM adds for a spear set against a charge.' 'Ce que le MJ ajoute à une lance qui reçoit une charge.' \
        '--whirled --moulinet' '' 'A flail whirled for a round.' 'Un fléau qui a tournoyé un round.' \
        '--crowded --serre' '' 'A flail against a trained opponent who stays close.' 'Un fléau serré de près par un adversaire exercé.' \
        '--hurried --precipite' '' 'A bow shot without its round of reloading.' 'Un tir à l\'arc sans son round de recharge.' \
        '--in-melee --au-contact' '' 'A melee attack by someone who usually shoots.' 'Une attaque au corps à corps, de qui tire d\'ordinaire.' \
        --situation '' 'One situation, or several.' 'Une situation, ou plusieurs.' \
        '--target --seuil' '' 'The total needed to succeed.' 'Le total à atteindre pour réussir.' \
        '--from --depuis' '' 'How far the missile flies, in metres.' 'Le trajet du projectile, en mètres.' \
        '--vs-target --vs-seuil' '' 'The total that the dodge needs.' 'Le total que doit atteindre l\'esquive.'
    case mj.attack:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--on --sur' '' 'The target, from the scene.' 'La cible, prise dans la scène.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.attack:--defence
      set rows 'dodge esquive' '' dodge esquive \
        'parry parade' '' parry parade \
        'block blocage' '' block blocage \
        'none aucune' '' none aucune
    case mj.attack:--aim
      set rows 'right-leg jambe-droite' '' 'right leg' 'jambe droite' \
        'left-leg jambe-gauche' '' 'left leg' 'jambe gauche' \
        abdomen '' abdomen abdomen \
        'chest poitrine' '' chest poitrine \
        'right-arm bras-droit' '' 'right arm' 'bras droit' \
        'left-arm bras-gauche' '' 'left arm' 'bras gauche' \
        'head tete' '' head 'tête' \
        'right-hind-leg patte-arriere-droite' '' 'right hind leg' 'patte arrière droite' \
        'left-hind-leg patte-arriere-gauche' '' 'left hind leg' 'patte arrière gauche' \
        'hindquarters arriere-train' '' hindquarters 'arrière-train' \
        'forequarters avant-train' '' forequarters avant-train \
        'right-foreleg patte-avant-droite' '' 'right foreleg' 'patte avant droite' \
        'left-foreleg patte-avant-gauche' '' 'left foreleg' 'patte avant gauche' \
        'tail queue' '' tail queue \
        'body corps' '' body corps
    case mj.attack:--while
      set rows 'bleed saignement' '' 'An open wound that keeps draining it.' 'Une plaie ouverte qui ne cesse de l\'affaiblir.' \
        'blinded aveugle' '' '−2 AC, no Dex bonus to AC, misses 50% of attacks.' 'CA −2 sans bonus de DEX, 50 % d\'attaques ratées.' \
        'broken brise' '' 'An item that has lost over half its hit points.' 'Un objet qui a perdu plus de la moitié de ses pv.' \
        'confused confus' '' 'Acts at random, and cannot tell friend from foe.' 'Agit au hasard, et confond amis et ennemis.' \
        'cowering recroqueville' '' 'Too terrified to act; −2 AC, no Dex bonus to AC.' 'Trop terrifié pour agir ; CA −2 sans bonus de DEX.' \
        'dazed hebete' '' 'No actions, but keeps its AC.' 'Aucune action, mais garde sa CA.' \
        'dazzled ebloui' '' 'Sees poorly: −1 to attacks, −1 to Perception.' 'Voit mal : attaques −1, Perception −1.' \
        'dead mort' '' 'Its life has ended.' 'Sa vie a pris fin.' \
        'deafened assourdi' '' '−4 initiative; loses 20% of verbal spells.' 'Initiative −4 ; 20 % d\'échec aux sorts verbaux.' \
        'disabled hors-de-combat' '' 'At 0 hp: one action a round, and effort wounds it.' 'À 0 pv : une action par round, et l\'effort le blesse.' \
        'dying mourant' '' 'Below 0 hp, unconscious and slipping away.' 'Sous 0 pv, inconscient, entre la vie et la mort.' \
        'energy-drained vide-de-son-energie' '' 'Each negative level: −1 to attacks, −5 hp, and more.' 'Par niveau négatif : attaques −1, pv −5, etc.' \
        'entangled enchevetre' '' '−2 to attacks, −4 Dex, speed ×0.5, no run or charge.' 'Attaques −2, DEX −4, vitesse ×0,5, ni course ni charge.' \
        'exhausted epuise' '' '−6 Str, −6 Dex, speed ×0.5, no run or charge.' 'FOR −6, DEX −6, vitesse ×0,5, ni course ni charge.' \
        'fascinated fascine' '' 'Does nothing but watch; −4 to skills used in reaction.' 'Captivé, n\'agit plus ; compétences en réaction −4.' \
        'fatigued fatigue' '' '−2 Str, −2 Dex, no run or charge.' 'FOR −2, DEX −2, ni course ni charge.' \
        'flat-footed pris-au-depourvu' '' 'No Dex bonus to AC or CMD, no attacks of opportunity.' 'CA et DMD sans bonus de DEX, pas d\'attaque d\'opportunité.' \
        'frightened effraye' '' 'Flees; −2 to attacks, −2 to saves, −2 to checks.' 'Fuit ; attaques −2, sauvegardes −2, tests −2.' \
        'grappled agrippe' '' 'Held in place; −2 to attacks and CMB, −4 Dex.' 'Tenu sur place ; attaques et BMO −2, DEX −4.' \
        'helpless sans-defense' '' 'Cannot protect itself: Dex 0, −4 AC in melee.' 'Ne peut se protéger : DEX 0, CA −4 au corps à corps.' \
        'incorporeal intangible' '' 'Has no body, and is hard to harm.' 'Sans corps, et difficile à blesser.' \
        invisible '' 'Unseen: +2 to attacks, and hard to hit.' 'Échappe à la vue : attaques +2, difficile à toucher.' \
        'nauseated nauseeux' '' 'Too sick to attack, cast or concentrate.' 'Trop malade pour attaquer, incanter ou se concentrer.' \
        'panicked panique' '' 'Flees in terror; −2 to saves, −2 to checks.' 'Fuit, terrorisé ; sauvegardes −2, tests −2.' \
        'paralyzed paralyse' '' 'Frozen in place and helpless; Str and Dex 0.' 'Figé et sans défense ; FOR et DEX 0.' \
        'petrified petrifie' '' 'A statue, which counts as unconscious.' 'Une statue, qui compte comme inconsciente.' \
        'pinned immobilise' '' 'Held fast; −4 AC, no Dex bonus to AC.' 'Bloqué en lutte ; CA −4 sans bonus de DEX.' \
        'prone a-terre' '' 'Melee: −4 to attacks, −4 AC. Ranged: +4 AC.' 'Corps à corps : attaques −4, CA −4. Distance : CA +4.' \
        'shaken secoue' '' '−2 to attacks, −2 to saves, −2 to checks.' 'Attaques −2, sauvegardes −2, tests −2.' \
        'sickened fievreux' '' '−2 to attacks, −2 weapon damage, −2 saves, −2 checks.' 'Attaques −2, dégâts d\'armes −2, sauvegardes −2, tests −2.' \
        stable '' 'Below 0 hp and unconscious, but no longer dying.' 'Sous 0 pv et inconscient, mais plus mourant.' \
        'staggered chancelant' '' 'One standard or move action a round.' 'Une seule action par round, simple ou de mouvement.' \
        'stunned etourdi' '' 'No actions; −2 AC, no Dex bonus to AC.' 'Aucune action ; CA −2 sans bonus de DEX.' \
        'unconscious inconscient' '' 'Knocked out, and helpless.' 'Évanoui, donc sans défense.'
    case mj.attack:--source
      set rows 'mundane ordinaire' '' 'nonmagical attack' 'attaque non magique' \
        'magic magique' '' 'magic weapon, spell, spell-like or supernatural effect' 'arme ou pouvoir magique, sort, effet surnaturel' \
        force '' 'force effect, incorporeal attacker or effect' 'effet de force, créature ou effet intangible' \
        'ghost-touch spectrale' '' 'ghost touch weapon' 'arme spectrale'
    case mj.attack:--shield
      set rows 'small petit' '' small petit \
        'medium intermediaire' '' medium 'intermédiaire' \
        'large grand' '' large grand \
        'pavise pavois' '' pavise pavois
    case mj.attack:--grip
      set rows 'one-hand une-main' '' 'one hand' 'une main' \
        'two-hands deux-mains' '' 'two hands' 'deux mains' \
        'thrown lancer' '' thrown lancer
    case mj.attack:--situation
      set rows 'moving en-mouvement' '' moving 'en mouvement' \
        'both-moving tous-deux-en-mouvement' '' 'both moving' 'tous deux en mouvement' \
        'half-cover demi-couvert' '' 'half cover' demi-couvert \
        'heavy-cover couvert-important' '' 'heavy cover' 'couvert important' \
        'aimed tir-vise' '' aimed 'tir visé' \
        surprise '' surprise surprise
    case mj.area:options
      set rows '--dc --dd' '' 'The DC of the save.' 'Le DD de la sauvegarde.' \
        '--save --sauvegarde' '' 'Which save; Reflex unless given.' 'Quelle sauvegarde ; Réflexes par défaut.' \
        --type '' 'The type of the damage, like fire.' 'Le type des dégâts, comme feu.' \
        '--negates --annule' '' 'A save leaves no damage at all.' 'Une sauvegarde réussie annule tous les dégâts.'
    case mj.area:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.area:--save
      set rows 'fortitude vigueur' '' Fortitude Vigueur \
        'reflex reflexes' '' Reflex 'Réflexes' \
        'will volonte' '' Will 'Volonté'
    case mj.area:--type
      set rows 'fire feu' '' fire feu \
        'cold froid' '' cold froid \
        'acid acide' '' acid acide \
        'electricity electricite' '' electricity 'électricité' \
        'sonic son' '' sonic son \
        force '' force force \
        'negative energie-negative' '' 'negative energy' 'énergie négative' \
        'positive energie-positive' '' 'positive energy' 'énergie positive' \
        'slashing tranchant' '' slashing tranchant \
        'piercing perforant' '' piercing perforant \
        'bludgeoning contondant' '' bludgeoning contondant \
        'magic magie' '' magic magie \
        'epic epique' '' epic 'épique' \
        'silver argent' '' silver argent \
        'cold-iron fer-froid' '' 'cold iron' 'fer froid' \
        'adamantine adamantium' '' adamantine adamantium \
        'good bien' '' good Bien \
        'evil mal' '' evil Mal \
        'lawful loi' '' lawful Loi \
        'chaotic chaos' '' chaotic Chaos \
        poison '' poison poison \
        'disease maladie' '' disease maladie
    case mj.fight:options
      set rows '--first --premier' '' 'This one acts first, and rolls no initiative.' 'Celui-ci agit en premier, sans jet d\'initiative.' \
        '--focus --concentrer' '' 'All strike the enemy who has the fewest hit points.' 'Tous frappent l\'ennemi qui a le moins de points de vie.'
    case mj.fight:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.check:options
      set rows '--vs --contre' '' 'The opponent\'s natural skill.' 'La compétence naturelle de l\'adversaire.' \
        --vs-mod '' 'The opponent\'s modifier.' 'Le modificateur de l\'adversaire.' \
        '--share --part' '' 'How much of our excess over 100 this opponent loses.' 'La part de notre excédent sur 100 que perd cet adversaire.' \
        '--darkness --tenebres --obscurite' '' 'What darkness costs us: 5 to 70 if partial, 75 if total.' 'Ce que nous coûte l\'obscurité : de 5 à 70 si elle est partielle, 75 si elle est totale.' \
        '--earlier-tries --essais' '' 'Times this was already tried in the round: −20% each.' 'Les essais déjà faits dans le round : −20 % chacun.'
    case mj.chase:options
      set rows '--range --portee' '' 'The range at the start; close by default.' 'La portée de départ ; proche par défaut.' \
        '--pursuer-mov --dep-poursuivant' '' 'The pursuer\'s MOV.' 'Le DÉP du poursuivant.' \
        '--quarry-mov --dep-poursuivi' '' 'The quarry\'s MOV.' 'Le DÉP du poursuivi.' \
        --rounds '' 'Stop after so many rounds.' 'S\'arrête après ce nombre de rounds.'
    case mj.chase:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--on --sur' '' 'The target, from the scene.' 'La cible, prise dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        '--game --jeu' '' 'The game; by default the scene\'s if the line uses one, else MJ_GAME, else the scene\'s here.' 'Le jeu ; par défaut celui de la scène si la ligne s\'en sert, sinon MJ_GAME, sinon celui de la scène d\'ici.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.chase:--range
      set rows 'side-by-side cote-a-cote' '' 'Melee weapons reach, as do missiles and spells.' 'Les armes de mêlée portent, comme les projectiles et les sorts.' \
        'two-lengths deux-longueurs' '' 'Missiles and spells reach; melee weapons do not.' 'Projectiles et sorts portent, mais pas les armes de mêlée.' \
        'close proche' '' '50 to 100 m: no melee. Missiles take their range modifiers; Rune magic reaches, most spirit magic does not.' '50 à 100 m : pas de mêlée. Les tirs subissent leurs modificateurs de portée ; la magie runique porte, la magie spirituelle rarement.' \
        'in-sight en-vue' '' '100 to 500 m: only a few missile weapons reach, and perhaps Rune magic.' '100 à 500 m : seules de rares armes de tir portent, et peut-être la magie runique.' \
        'out-of-range hors-de-portee' '' 'Over 500 m and out of view: no missiles, and hardly any Rune magic. Finding the quarry may take Listen, Scan, Track or magic.' 'Plus de 500 m, hors de vue : aucun tir, et presque aucune magie runique. Retrouver le poursuivi peut demander Écoute, Observation, Pistage ou de la magie.'
    case mj.chase.pathfinder:options
      set rows '--pursuer-speed --vitesse-poursuivant' '' 'The pursuer\'s speed, with its unit: 30ft, 9m.' 'La vitesse du poursuivant, avec son unité : 9m, 30ft.' \
        '--quarry-speed --vitesse-poursuivi' '' 'The quarry\'s speed.' 'La vitesse du poursuivi.' \
        '--long --longue' '' 'A long chase, which tests Constitution.' 'Une longue poursuite, qui éprouve la Constitution.'
    case mj.disease:options
      set rows --con '' 'The victim\'s CON.' 'La CON de la victime.' \
        --mod '' 'A modifier to each roll.' 'Un modificateur à chaque test.' \
        '--after --apres' '' 'Count the points lost after this long: 3d.' 'Compte les points perdus après cette durée : 3j.' \
        '--attacks --attaque' '' 'The characteristic whose points it takes.' 'La caractéristique dont elle prend les points.'
    case mj.disease:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        '--game --jeu' '' 'The game; by default the scene\'s if the line uses one, else MJ_GAME, else the scene\'s here.' 'Le jeu ; par défaut celui de la scène si la ligne s\'en sert, sinon MJ_GAME, sinon celui de la scène d\'ici.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.disease:--attacks
      set rows 'str for' '' STR FOR \
        con '' CON CON \
        'siz tai' '' SIZ TAI \
        dex '' DEX DEX \
        'pow pou' '' POW POU \
        int '' INT INT \
        cha '' CHA CHA
    case mj.disease.pathfinder:options
      set rows '--dc --dd' '' 'The DC of its saves.' 'Le DD de ses sauvegardes.' \
        '--effect --effet' '' 'What a failure deals: \'1d2 str\', or \'1 con drain / 1d3 con\' if the first differs.' 'Ce qu\'inflige un échec : \'1d2 for\', ou \'1 con drain / 1d3 con\' si le premier effet diffère.' \
        '--onset --incubation' '' 'The delay after the first save: 10min, 1d3d.' 'Le délai après la première sauvegarde : 10min, 1d3j.' \
        '--frequency --frequence' '' 'The later saves: 6r is one each round for six; or once, daily or weekly.' 'Les sauvegardes suivantes : 6r en donne une par round pendant six ; ou une-fois, quotidien, hebdomadaire.' \
        '--cure --guerison' '' 'The successes in a row that end it; 0 for none.' 'Les réussites de suite qui y mettent fin ; 0 pour aucune guérison.' \
        '--fortitude --vigueur' '' 'The victim\'s Fortitude bonus.' 'Le bonus de Vigueur de la victime.' \
        '--days --jours' '' 'Stop so many days after the first save.' 'S\'arrêter tant de jours après la première sauvegarde.' \
        --con '' 'The victim\'s Constitution, to stop at death.' 'La Constitution de la victime, pour s\'arrêter à sa mort.'
    case mj.disease.pathfinder:_name
      set rows 'blinding-sickness mal-aveuglant' '' 'DC 16: 1d4 Str' 'DD 16 : 1d4 FOR' \
        'bubonic-plague peste-bubonique' '' 'DC 17: 1d4 Con, 1 Cha and fatigued' 'DD 17 : 1d4 CON, 1 CHA et fatigué' \
        'cackle-fever fievre-gloussante' '' 'DC 16: 1d6 Wis' 'DD 16 : 1d6 SAG' \
        'demon-fever peste-infernale' '' 'DC 18: 1d6 Con' 'DD 18 : 1d6 CON' \
        'devil-chills diantrespasme' '' 'DC 14: 1d4 Str' 'DD 14 : 1d4 FOR' \
        'filth-fever fievre-des-marais' '' 'DC 12: 1d3 Dex and 1d3 Con' 'DD 12 : 1d3 DEX et 1d3 CON' \
        'leprosy lepre' '' 'DC 12: 1d2 Cha' 'DD 12 : 1d2 CHA' \
        'mindfire bouille-crane' '' 'DC 12: 1d4 Int' 'DD 12 : 1d4 INT' \
        'red-ache mal-rouge' '' 'DC 15: 1d6 Str' 'DD 15 : 1d6 FOR' \
        'shakes tremblante' '' 'DC 13: 1d8 Dex' 'DD 13 : 1d8 DEX' \
        'slimy-doom mort-vaseuse' '' 'DC 14: 1d4 Con' 'DD 14 : 1d4 CON'
    case mj.disease.dnd35:_name
      set rows 'blinding-sickness mal-aveuglant' '' 'DC 16: 1d4 Str' 'DD 16 : 1d4 FOR' \
        'cackle-fever fievre-gloussante' '' 'DC 16: 1d6 Wis' 'DD 16 : 1d6 SAG' \
        'demon-fever peste-infernale' '' 'DC 18: 1d6 Con' 'DD 18 : 1d6 CON' \
        'devil-chills diantrespasme' '' 'DC 14: 1d4 Str' 'DD 14 : 1d4 FOR' \
        'filth-fever fievre-des-marais' '' 'DC 12: 1d3 Dex and 1d3 Con' 'DD 12 : 1d3 DEX et 1d3 CON' \
        'mindfire bouille-crane' '' 'DC 12: 1d4 Int' 'DD 12 : 1d4 INT' \
        'red-ache mal-rouge' '' 'DC 15: 1d6 Str' 'DD 15 : 1d6 FOR' \
        'shakes tremblante' '' 'DC 13: 1d8 Dex' 'DD 13 : 1d8 DEX' \
        'slimy-doom mort-vaseuse' '' 'DC 14: 1d4 Con' 'DD 14 : 1d4 CON'
    case mj.drown:options
      set rows --con '' 'The victim\'s CON.' 'La CON de la victime.' \
        '--hp --pv' '' 'The victim\'s hit points, to stop at death.' 'Les points de vie de la victime, pour s\'arrêter à sa mort.' \
        --rounds '' 'Rounds to play; by default, until breath fails.' 'Les rounds à jouer ; par défaut, jusqu\'à manquer de souffle.' \
        '--from --depuis' '' 'Resume at this round.' 'Reprend à ce round.' \
        '--drowning --sans-souffle' '' 'Breath has already failed.' 'Le souffle a déjà manqué.' \
        '--surprised --surpris' '' 'Plunged in without warning; needs --pow.' 'Immergé par surprise ; demande --pow.' \
        '--pow --pou' '' 'The victim\'s POW.' 'Le POU de la victime.'
    case mj.drown:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        '--game --jeu' '' 'The game; by default the scene\'s if the line uses one, else MJ_GAME, else the scene\'s here.' 'Le jeu ; par défaut celui de la scène si la ligne s\'en sert, sinon MJ_GAME, sinon celui de la scène d\'ici.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.drown.pathfinder:options
      set rows --con '' 'Its Constitution score.' 'Sa valeur de Constitution.' \
        '--active --actif' '' 'It fights or works meanwhile, so its breath lasts half as long.' 'Elle se bat ou s\'active, et son souffle dure moitié moins.' \
        '--unconscious --inconscient' '' 'It is unconscious already.' 'La créature est déjà inconsciente.' \
        --rounds '' 'Rounds to play; by default, until breath fails.' 'Les rounds à jouer ; par défaut, jusqu\'à manquer de souffle.' \
        '--from --depuis' '' 'Resume at this round.' 'Reprend à ce round.'
    case mj.fall:options
      set rows '--jump --saut' '' 'The Jump skill, to soften the fall.' 'La compétence Saut, pour amortir la chute.'
    case mj.fall.pathfinder:options
      set rows '--jump --saut' '' 'It jumped on purpose.' 'Elle a sauté exprès.' \
        '--check --test' '' 'It jumps with this bonus to Acrobatics, Jump or Tumble.' 'Elle saute avec ce bonus d\'Acrobaties ou de Saut.' \
        '--soft --meuble' '' 'It lands on soft ground.' 'Elle tombe sur un sol meuble.' \
        '--water --eau' '' 'It lands in deep water.' 'Elle tombe en eau profonde.'
    case mj.poison:options
      set rows --con '' 'The victim\'s CON.' 'La CON de la victime.' \
        --doses '' 'Doses taken, each resisted on its own.' 'Les doses prises, chacune testée à part.' \
        --antidote '' 'The antidote\'s potency.' 'La puissance de l\'antidote.' \
        '--partial --partiel' '' 'The antidote only half works.' 'L\'antidote n\'agit qu\'à moitié.' \
        '--slow --lent' '' 'A slow poison: 3 full turns, not 3 rounds.' 'Un poison lent : 3 tours complets, et non 3 rounds.'
    case mj.poison.pathfinder:options
      set rows '--dc --dd' '' 'The DC of its saves.' 'Le DD de ses sauvegardes.' \
        '--effect --effet' '' 'What a failure deals: \'1d2 str\', or \'1 con drain / 1d3 con\' if the first differs.' 'Ce qu\'inflige un échec : \'1d2 for\', ou \'1 con drain / 1d3 con\' si le premier effet diffère.' \
        '--onset --incubation' '' 'The delay after the first save: 10min, 1d3d.' 'Le délai après la première sauvegarde : 10min, 1d3j.' \
        '--frequency --frequence' '' 'The later saves: 6r is one each round for six; or once, daily or weekly.' 'Les sauvegardes suivantes : 6r en donne une par round pendant six ; ou une-fois, quotidien, hebdomadaire.' \
        '--cure --guerison' '' 'The successes in a row that end it; 0 for none.' 'Les réussites de suite qui y mettent fin ; 0 pour aucune guérison.' \
        '--fortitude --vigueur' '' 'The victim\'s Fortitude bonus.' 'Le bonus de Vigueur de la victime.' \
        --doses '' 'The doses taken at once.' 'Les doses prises d\'un coup.' \
        --con '' 'The victim\'s Constitution, to stop at death.' 'La Constitution de la victime, pour s\'arrêter à sa mort.'
    case mj.poison.pathfinder:_name
      set rows arsenic '' 'DC 13: 1d2 Con' 'DD 13 : 1d2 CON' \
        'belladonna belladone' '' 'DC 14: 1d2 Str' 'DD 14 : 1d2 FOR' \
        'black-adder-venom venin-de-vipere-a-tete-noire' '' 'DC 11: 1d2 Con' 'DD 11 : 1d2 CON' \
        'black-lotus-extract extrait-de-lotus-noir' '' 'DC 20: 1d6 Con' 'DD 20 : 1d6 CON' \
        'bloodroot tormentille' '' 'DC 12: 1 Con and 1 Wis' 'DD 12 : 1 CON et 1 SAG' \
        'blue-whinnis ajonc-a-feuilles-bleues' '' 'DC 14: 1 Con, then unconscious for 1d3 hours' 'DD 14 : 1 CON, puis inconscient pendant 1d3 heures' \
        'burnt-othur-fumes vapeurs-d-othur-brule' '' 'DC 18: 1 Con (drain), then 1d3 Con' 'DD 18 : 1 CON (diminution), puis 1d3 CON' \
        'dark-reaver-powder tenebreux-vireux' '' 'DC 18: 1d3 Con and 1 Str' 'DD 18 : 1d3 CON et 1 FOR' \
        'deathblade mortelame' '' 'DC 20: 1d3 Con' 'DD 20 : 1d3 CON' \
        'dragon-bile bile-de-dragon' '' 'DC 26: 1d3 Str' 'DD 26 : 1d3 FOR' \
        'drow-poison poison-drow' '' 'DC 13: unconscious for 1 minute, then unconscious for 2d4 hours' 'DD 13 : inconscient pendant 1 minute, puis inconscient pendant 2d4 heures' \
        'giant-wasp-poison venin-de-guepe-geante' '' 'DC 18: 1d2 Dex' 'DD 18 : 1d2 DEX' \
        'greenblood-oil extrait-de-sanvert' '' 'DC 13: 1 Con' 'DD 13 : 1 CON' \
        'hemlock cigue' '' 'DC 18: 1d6 Dex' 'DD 18 : 1d6 DEX' \
        'id-moss amnesite' '' 'DC 14: 1d3 Int' 'DD 14 : 1d3 INT' \
        'insanity-mist brume-de-folie' '' 'DC 15: 1d3 Wis' 'DD 15 : 1d3 SAG' \
        'kings-sleep sommeil-du-roi' '' 'DC 19: 1 Con (drain)' 'DD 19 : 1 CON (diminution)' \
        'large-scorpion-venom venin-de-scorpion-geant' '' 'DC 17: 1d2 Str' 'DD 17 : 1d2 FOR' \
        'lich-dust cendres-de-liche' '' 'DC 17: 1d3 Str' 'DD 17 : 1d3 FOR' \
        'malyass-root-paste racine-de-malyasse' '' 'DC 16: 1d2 Dex' 'DD 16 : 1d2 DEX' \
        'medium-spider-venom venin-d-araignee-de-taille-m' '' 'DC 14: 1d2 Str' 'DD 14 : 1d2 FOR' \
        'nightmare-vapor vapeur-de-cauchemar' '' 'DC 20: 1 Wis and confused for 1 round' 'DD 20 : 1 SAG et confus pendant 1 round' \
        'nitharit nitharite' '' 'DC 13: 1d3 Con' 'DD 13 : 1d3 CON' \
        'oil-of-taggit huile-de-taggit' '' 'DC 15: unconscious for 1d3 hours' 'DD 15 : inconscient pendant 1d3 heures' \
        'purple-worm-poison venin-de-ver-pourpre' '' 'DC 24: 1d3 Str' 'DD 24 : 1d3 FOR' \
        'sassone-leaf-residue poudre-d-assonne' '' 'DC 16: 2d12 hp, then 1 Con' 'DD 16 : 2d12 pv, puis 1 CON' \
        'shadow-essence essence-d-ombre' '' 'DC 17: 1 Str (drain), then 1d2 Str' 'DD 17 : 1 FOR (diminution), puis 1d2 FOR' \
        'small-centipede-poison venin-de-mille-pattes-de-taille-p' '' 'DC 11: 1 Dex' 'DD 11 : 1 DEX' \
        'striped-toadstool entolome-zebre' '' 'DC 11: 1d3 Wis and 1 Int' 'DD 11 : 1d3 SAG et 1 INT' \
        'tears-of-death larmes-de-la-mort' '' 'DC 22: 1d6 Con and paralyzed for 1 minute' 'DD 22 : 1d6 CON et paralysé pendant 1 minute' \
        'terinav-root terrinave' '' 'DC 16: 1d3 Dex' 'DD 16 : 1d3 DEX' \
        'ungol-dust cendres-d-ungol' '' 'DC 15: 1 Cha (drain), then 1d2 Cha' 'DD 15 : 1 CHA (diminution), puis 1d2 CHA' \
        'wolfsbane aconit' '' 'DC 16: 1d3 Con' 'DD 16 : 1d3 CON' \
        'wyvern-poison poison-de-vouivre' '' 'DC 17: 1d4 Con' 'DD 17 : 1d4 CON'
    case mj.poison.dnd35:_name
      set rows arsenic '' 'DC 13: 1 Con, then 1d8 Con' 'DD 13 : 1 CON, puis 1d8 CON' \
        'black-adder-venom venin-de-vipere-a-tete-noire' '' 'DC 11: 1d6 Con' 'DD 11 : 1d6 CON' \
        'black-lotus-extract extrait-de-lotus-noir' '' 'DC 20: 3d6 Con' 'DD 20 : 3d6 CON' \
        'bloodroot tormentille' '' 'DC 12: nothing, then 1d4 Con and 1d3 Wis' 'DD 12 : rien, puis 1d4 CON et 1d3 SAG' \
        'blue-whinnis ajonc-a-feuilles-bleues' '' 'DC 14: 1 Con, then unconscious for 1d3 hours' 'DD 14 : 1 CON, puis inconscient pendant 1d3 heures' \
        'burnt-othur-fumes vapeurs-d-othur-brule' '' 'DC 18: 1 Con (drain), then 3d6 Con' 'DD 18 : 1 CON (diminution), puis 3d6 CON' \
        'dark-reaver-powder tenebreux-vireux' '' 'DC 18: 2d6 Con, then 1d6 Con and 1d6 Str' 'DD 18 : 2d6 CON, puis 1d6 CON et 1d6 FOR' \
        'deathblade mortelame' '' 'DC 20: 1d6 Con, then 2d6 Con' 'DD 20 : 1d6 CON, puis 2d6 CON' \
        'dragon-bile bile-de-dragon' '' 'DC 26: 3d6 Str, then nothing' 'DD 26 : 3d6 FOR, puis rien' \
        'drow-poison poison-drow' '' 'DC 13: unconscious for 1 minute, then unconscious for 2d4 hours' 'DD 13 : inconscient pendant 1 minute, puis inconscient pendant 2d4 heures' \
        'giant-wasp-poison venin-de-guepe-geante' '' 'DC 18: 1d6 Dex' 'DD 18 : 1d6 DEX' \
        'greenblood-oil extrait-de-sanvert' '' 'DC 13: 1 Con, then 1d2 Con' 'DD 13 : 1 CON, puis 1d2 CON' \
        'id-moss amnesite' '' 'DC 14: 1d4 Int, then 2d6 Int' 'DD 14 : 1d4 INT, puis 2d6 INT' \
        'insanity-mist brume-de-folie' '' 'DC 15: 1d4 Wis, then 2d6 Wis' 'DD 15 : 1d4 SAG, puis 2d6 SAG' \
        'large-scorpion-venom venin-de-scorpion-geant' '' 'DC 18: 1d6 Str' 'DD 18 : 1d6 FOR' \
        'lich-dust cendres-de-liche' '' 'DC 17: 2d6 Str, then 1d6 Str' 'DD 17 : 2d6 FOR, puis 1d6 FOR' \
        'malyass-root-paste racine-de-malyasse' '' 'DC 16: 1 Dex, then 2d4 Dex' 'DD 16 : 1 DEX, puis 2d4 DEX' \
        'medium-spider-venom venin-d-araignee-de-taille-m' '' 'DC 14: 1d4 Str' 'DD 14 : 1d4 FOR' \
        'nitharit nitharite' '' 'DC 13: nothing, then 3d6 Con' 'DD 13 : rien, puis 3d6 CON' \
        'oil-of-taggit huile-de-taggit' '' 'DC 15: nothing, then unconscious for 1d3 hours' 'DD 15 : rien, puis inconscient pendant 1d3 heures' \
        'purple-worm-poison venin-de-ver-pourpre' '' 'DC 24: 1d6 Str, then 2d6 Str' 'DD 24 : 1d6 FOR, puis 2d6 FOR' \
        'sassone-leaf-residue poudre-d-assonne' '' 'DC 16: 2d12 hp, then 1d6 Con' 'DD 16 : 2d12 pv, puis 1d6 CON' \
        'shadow-essence essence-d-ombre' '' 'DC 17: 1 Str (drain), then 2d6 Str' 'DD 17 : 1 FOR (diminution), puis 2d6 FOR' \
        'small-centipede-poison venin-de-mille-pattes-de-taille-p' '' 'DC 11: 1d2 Dex' 'DD 11 : 1d2 DEX' \
        'striped-toadstool entolome-zebre' '' 'DC 11: 1 Wis, then 2d6 Wis and 1d4 Int' 'DD 11 : 1 SAG, puis 2d6 SAG et 1d4 INT' \
        'terinav-root terrinave' '' 'DC 16: 1d6 Dex, then 2d6 Dex' 'DD 16 : 1d6 DEX, puis 2d6 DEX' \
        'ungol-dust cendres-d-ungol' '' 'DC 15: 1 Cha, then 1d6 Cha and 1 Cha (drain)' 'DD 15 : 1 CHA, puis 1d6 CHA et 1 CHA (diminution)' \
        'wyvern-poison poison-de-vouivre' '' 'DC 17: 2d6 Con' 'DD 17 : 2d6 CON'
    case mj.rq:commands
      set rows 'attack attaque' attaquer 'Strike or shoot, with location and damage.' 'Frapper ou tirer, avec localisation et dégâts.' \
        'location localisation' '' 'Roll where a blow lands.' 'Tirer l\'endroit où porte un coup.' \
        'fumble maladresse' echec-critique 'Roll on the fumble table.' 'Tirez sur la table des échecs critiques.' \
        'disarm desarmer' '' 'Damage a weapon, knock it away or entangle it.' 'Endommager une arme, la faire lâcher ou l\'enchevêtrer.' \
        'burn bruler' 'feu fire' 'Burn someone with a flame.' 'Brûler quelqu\'un à la flamme.' \
        'extinguish eteindre' '' 'Smother a fire for one round.' 'Étouffer un feu pendant un round.' \
        'grapple saisie' lutte 'Grab an opponent, then hold or throw them.' 'Saisir un adversaire, puis l\'immobiliser ou le projeter.' \
        'kill achever' tuer 'Finish off someone wholly helpless.' 'Achever une victime totalement impuissante.' \
        'knockback repoussement' repousser 'Shove an opponent back.' 'Repousser un adversaire.' \
        'stun assommer' '' 'Knock someone out with a blow to the head.' 'Assommer quelqu\'un d\'un coup à la tête.' \
        'slash entaille' '' 'Stay conscious after a special slash.' 'Rester conscient après un coup de taille spécial.' \
        'impale empalement' '' 'Free a weapon that has impaled.' 'Dégager une arme qui a empalé.' \
        'wake reveil' '' 'Count the rounds until someone knocked out wakes.' 'Compter les rounds avant qu\'un assommé se réveille.' \
        'first-aid premiers-soins' '' 'Tend a wound.' 'Soigner une blessure.' \
        'mount monture' '' 'Keep control of an untrained mount.' 'Garder en main une monture non entraînée.' \
        'ranks rangs' actions 'Fit actions into a round\'s 12 strike ranks.' 'Placer des actions dans les 12 RA d\'un round.' \
        'split diviser' '' 'Divide a high skill between several attacks.' 'Répartir une haute compétence entre plusieurs attaques.' \
        'two-weapons deux-armes' '' 'Time the attacks of a weapon in each hand.' 'Placer les attaques d\'une arme dans chaque main.' \
        'throw lancer' '' 'Throw an object at a target.' 'Lancer un objet sur une cible.' \
        'encumbrance encombrement' enc 'Work out what a load costs.' 'Calculer ce que coûte une charge.' \
        'chase poursuite' '' 'Run a chase, round by round.' 'Jouer une poursuite, round après round.' \
        'disease maladie' '' 'Expose someone to a disease.' 'Exposer quelqu\'un à une maladie.' \
        'drown noyade' asphyxie 'Hold a breath, then drown.' 'Retenir son souffle, puis se noyer.' \
        'fall chute' '' 'Damage from a fall.' 'Les dégâts d\'une chute.' \
        poison '' 'Resist a poison, with or without an antidote.' 'Résister à un poison, avec ou sans antidote.'
    case mj.rq.attack:options
      set rows '--vs --contre' '' 'The natural skill of a defence that is only rolled and shown.' 'La compétence naturelle d\'une défense qui est seulement lancée et affichée.' \
        '--dodge --esquive' '' 'The target\'s Dodge.' 'L\'Esquive de la cible.' \
        '--parry --parade' '' 'The skill of the target\'s parry.' 'La compétence de parade de la cible.' \
        '--parry-hp --pv-parade' '' 'The hit points of the weapon that parries.' 'Les points de vie de l\'arme qui pare.' \
        '--parry-damage --degats-parade' '' 'Its damage, bonus included, for a parry that strikes back.' 'Ses dégâts, bonus compris, pour une parade qui frappe en retour.' \
        '--weapon-hp --pv-arme' '' 'The hit points of the attacking weapon.' 'Les points de vie de l\'arme de l\'attaquant.' \
        --vs-mod '' 'The opponent\'s modifier.' 'Le modificateur de l\'adversaire.' \
        '--share --part' '' 'How much of our excess over 100 this opponent loses.' 'La part de notre excédent sur 100 que perd cet adversaire.' \
        '--aim --viser' '' 'Wait for rank 12 and aim at this location.' 'Attend le RA 12 pour viser cette localisation.' \
        '--darkness --tenebres --obscurite' '' 'What darkness costs us: 5 to 70 if partial, 75 if total.' 'Ce que nous coûte l\'obscurité : de 5 à 70 si elle est partielle, 75 si elle est totale.' \
        '--earlier-tries --essais' '' 'Times this was already tried in the round: −20% each.' 'Les essais déjà faits dans le round : −20 % chacun.' \
        '--prone --au-sol' '' 'The attacker is on the ground.' 'L\'attaquant est au sol.' \
        '--ride --monte' '' 'A mounted attacker\'s Ride skill.' 'La compétence Monte d\'un attaquant en selle.' \
        '--above --en-selle' '' 'A rider strikes down with a one-handed weapon.' 'Un cavalier frappe de haut, avec une arme à une main.' \
        '--target-prone --cible-au-sol' '' 'The target is on the ground.' 'La cible est au sol.' \
        '--target-helpless --cible-sans-defense' '' 'The target is defenceless or unconscious.' 'La cible est sans défense ou inconsciente.' \
        '--target-moving --cible-mouvante' '' 'The target of a shot moves, and not straight closer or away.' 'La cible d\'un tir se déplace, hors de l\'axe du tireur.' \
        '--target-evading --cible-evitant' '' 'The target of a shot weaves as it moves.' 'La cible d\'un tir se déplace en zigzag.' \
        --melee '' 'Shoot into a melee of so many fighters.' 'Tire dans une mêlée de tant de combattants.' \
        '--exposed --expose' '' 'The only locations that cover leaves in view.' 'Les seules localisations que le couvert laisse voir.' \
        '--damage --degats' '' 'The weapon\'s damage: 1d8+1.' 'Les dégâts de l\'arme : 1d8+1.' \
        --bonus '' 'The attacker\'s damage bonus: 1d4.' 'Le bonus aux dégâts de l\'attaquant : 1d4.' \
        '--mount-bonus --bonus-monture' '' 'In a charge, the mount\'s damage bonus.' 'Dans une charge, le bonus aux dégâts de la monture.' \
        '--kind --type' '' 'The weapon\'s special: impale, slash (the default) or crush.' 'La réussite spéciale de l\'arme : empalement, taille (par défaut) ou écrasement.' \
        '--natural --naturelle' '' 'A fist, kick or claw, which keeps its bonus on the ground.' 'Poing, pied ou griffe, qui garde son bonus au sol.' \
        '--armor --armure' '' 'The target\'s armour points, magic included.' 'Les points d\'armure de la cible, magie comprise.'
    case mj.rq.attack:--kind
      set rows 'impale empalement' '' impale empalement \
        'slash taille' '' slash taille \
        'crush ecrasement' '' crush 'écrasement'
    case mj.rq.location:options
      set rows '--prone --au-sol' '' 'The attacker is on the ground.' 'L\'attaquant est au sol.' \
        '--above --en-selle' '' 'A rider strikes down with a one-handed weapon.' 'Un cavalier frappe de haut, avec une arme à une main.'
    case mj.rq.location:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--on --sur' '' 'The target, from the scene.' 'La cible, prise dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.rq.fumble:options
      set rows '--with --avec' '' 'The weapon, if not the first that is usable.' 'L\'arme, si ce n\'est pas la première utilisable.' \
        '--defence --defense' '' 'It was a parry or a dodge, which hits nobody.' 'C\'était une parade ou une esquive, qui ne frappe personne.'
    case mj.rq.disarm:options
      set rows '--how --methode' '' 'The method: damage, drop or entangle.' 'La méthode : endommager, lâcher ou enchevêtrer.' \
        '--target-sr --ra-cible' '' 'The strike rank of the target\'s weapon.' 'Le RA de l\'arme visée.' \
        '--own-sr --ra' '' 'The strike rank of our weapon; 0 by default.' 'Le RA de notre arme ; 0 par défaut.' \
        '--damage --degats' '' 'The weapon\'s damage: 1d8+1.' 'Les dégâts de l\'arme : 1d8+1.' \
        --bonus '' 'The attacker\'s damage bonus: 1d4.' 'Le bonus aux dégâts de l\'attaquant : 1d4.' \
        '--kind --type' '' 'The weapon\'s special: impale, slash (the default) or crush.' 'La réussite spéciale de l\'arme : empalement, taille (par défaut) ou écrasement.' \
        '--weapon-hp --pv-arme' '' 'The current hit points of the target\'s weapon.' 'Les PV actuels de l\'arme visée.' \
        '--str --for' '' 'The attacker\'s STR.' 'La FOR de l\'attaquant.' \
        '--target-str --target-for' '' 'The target\'s STR.' 'La FOR de la cible.' \
        '--two-handed --deux-mains' '' 'The target holds its weapon in both hands.' 'La cible tient son arme à deux mains.'
    case mj.rq.disarm:--how
      set rows 'damage endommager' '' damage endommager \
        'drop faire-lacher' '' drop 'faire lâcher' \
        'entangle enchevetrer' '' entangle 'enchevêtrer'
    case mj.rq.burn:options
      set rows --rounds '' 'Rounds under the flame or on fire; 1 by default.' 'Les rounds sous la flamme ou en feu ; 1 par défaut.' \
        '--pow --pou' '' 'The POW of a victim who resists, or is touched by chance.' 'Le POU d\'une victime qui résiste, ou touchée par hasard.' \
        '--armor --armure' '' 'The points of the armour that may come in the way.' 'Les points de l\'armure qui peut s\'interposer.' \
        --protection '' 'The points given by Protection or Shield spells.' 'Les points que donnent les sorts Protection ou Bouclier.' \
        '--flammable --inflammable' '' 'The victim catches fire if hurt.' 'La victime prend feu si elle est blessée.' \
        '--burning --en-feu' '' 'The victim is on fire already, and armour is no help.' 'La victime brûle déjà, et l\'armure n\'y fait rien.' \
        '--location --localisation' '' 'Where the flame is held.' 'L\'endroit où porte la flamme.'
    case mj.rq.extinguish:options
      set rows '--locations --localisations' '' 'How many locations are on fire; 1 by default.' 'Le nombre de localisations en feu ; 1 par défaut.'
    case mj.rq.extinguish:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.rq.grapple:options
      set rows '--vs --contre' '' 'The opponent\'s natural skill.' 'La compétence naturelle de l\'adversaire.' \
        --vs-mod '' 'The opponent\'s modifier.' 'Le modificateur de l\'adversaire.' \
        '--defence --defense' '' 'How --vs meets a grab: dodge, weapon, or fist (Fist or Grapple).' 'Ce que --vs oppose à la saisie : esquive, arme, ou poing (Poing ou Saisie).' \
        '--vs-step --etape-adverse' '' 'What the opponent tries at the same time, with --vs.' 'Ce que l\'adversaire tente en même temps, avec --vs.' \
        '--countering --contrer' '' 'The two holds aim to undo each other.' 'Les deux immobilisations cherchent à se contrer.' \
        '--str --for' '' 'The attacker\'s STR.' 'La FOR de l\'attaquant.' \
        '--siz --tai' '' 'The attacker\'s SIZ.' 'La TAI de l\'attaquant.' \
        --dex '' 'The attacker\'s DEX.' 'La DEX de l\'attaquant.' \
        '--target-str --target-for' '' 'The target\'s STR.' 'La FOR de la cible.' \
        '--target-siz --target-tai' '' 'The target\'s SIZ.' 'La TAI de la cible.' \
        --target-dex '' 'The target\'s DEX.' 'La DEX de la cible.' \
        '--armor --armure' '' 'The target\'s armour points, magic included.' 'Les points d\'armure de la cible, magie comprise.' \
        '--own-armor --notre-armure' '' 'Our armour points, should we be thrown.' 'Nos points d\'armure, si nous sommes projetés.'
    case mj.rq.grapple:--defence
      set rows 'dodge esquive' '' dodge esquive \
        'weapon arme' '' weapon arme \
        'fist poing' '' fist poing
    case mj.rq.grapple:--vs-step
      set rows 'grab saisir' '' grab saisir \
        'hold immobiliser' '' hold immobiliser \
        'throw projeter' '' throw projeter
    case mj.rq.knockback:options
      set rows '--str --for' '' 'The attacker\'s STR.' 'La FOR de l\'attaquant.' \
        '--siz --tai' '' 'The attacker\'s SIZ.' 'La TAI de l\'attaquant.' \
        --dex '' 'The attacker\'s DEX.' 'La DEX de l\'attaquant.' \
        '--target-siz --target-tai' '' 'The target\'s SIZ.' 'La TAI de la cible.' \
        --target-dex '' 'The target\'s DEX.' 'La DEX de la cible.'
    case mj.rq.stun:options
      set rows '--damage --degats' '' 'The weapon\'s damage: 1d8+1.' 'Les dégâts de l\'arme : 1d8+1.' \
        '--head-hp --pv-tete' '' 'The hit points of the target\'s head.' 'Les PV de la tête de la cible.' \
        --bonus '' 'The attacker\'s damage bonus: 1d4.' 'Le bonus aux dégâts de l\'attaquant : 1d4.' \
        '--armor --armure' '' 'The target\'s armour points, magic included.' 'Les points d\'armure de la cible, magie comprise.'
    case mj.rq.slash:options
      set rows --con '' 'The victim\'s CON.' 'La CON de la victime.'
    case mj.rq.impale:options
      set rows '--later --ensuite' '' 'The second try, at the end of the next round.' 'Le second essai, à la fin du round suivant.' \
        '--with --avec' '' 'The weapon, if not the first that is usable.' 'L\'arme, si ce n\'est pas la première utilisable.'
    case mj.rq.first-aid:options
      set rows '--location --localisation' '' 'The wound that is tended.' 'La blessure soignée.'
    case mj.rq.mount:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.rq.ranks:shared
      set rows '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --exit-status -e 'Exit with status 1 if the roll failed.' 'Quitte avec le code 1 si le jet a échoué.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.rq.split:options
      set rows '--sr --ra' '' 'The usual strike rank with this weapon.' 'Le RA habituel avec cette arme.'
    case mj.rq.split:shared
      set rows '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.rq.two-weapons:options
      set rows --dex '' 'The attacker\'s DEX.' 'La DEX de l\'attaquant.' \
        '--min-dex --dex-min' '' 'The minimum DEX of the off hand\'s weapon.' 'La DEX minimale de l\'arme en main non directrice.' \
        --manipulation '' 'The Manipulation skills modifier.' 'Le modificateur des compétences de Manipulation.'
    case mj.rq.throw:options
      set rows '--str --for' '' 'The attacker\'s STR.' 'La FOR de l\'attaquant.' \
        --dex '' 'The attacker\'s DEX; needed without --skill.' 'La DEX de l\'attaquant ; requise sans --skill.' \
        '--siz --tai' '' 'The object\'s SIZ.' 'La TAI de l\'objet.' \
        '--unbalanced --desequilibre' '' 'The object is ill-balanced or awkward.' 'L\'objet est mal équilibré ou malcommode.' \
        '--skill --competence' '' 'A throwing weapon\'s skill, in place of DEX×5.' 'La compétence d\'une arme de jet, au lieu de DEX×5.'
    case mj.rq.encumbrance:options
      set rows '--str --for' '' 'The bearer\'s STR.' 'La FOR du porteur.' \
        --con '' 'The bearer\'s CON.' 'La CON du porteur.'
    case mj.condition:options
      set rows '--str --for' '' 'The usual Strength score; 10 unless given.' 'La Force habituelle ; 10 par défaut.' \
        --dex '' 'The usual Dexterity score; 10 unless given.' 'La Dextérité habituelle ; 10 par défaut.' \
        '--ac --ca' '' 'The usual AC, to get the final one.' 'La CA habituelle, pour obtenir la CA finale.' \
        '--speed --vitesse' '' 'The usual speed in metres, or in feet: 9, 30ft.' 'La vitesse habituelle en mètres, ou en pieds : 9, 30ft.' \
        '--benefits --avantages' '' 'Add the optional rule\'s benefits for casters.' 'Ajouter les avantages de la règle optionnelle pour les lanceurs de sorts.'
    case mj.condition:shared
      set rows '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        '--game --jeu' '' 'The game; by default the scene\'s if the line uses one, else MJ_GAME, else the scene\'s here.' 'Le jeu ; par défaut celui de la scène si la ligne s\'en sert, sinon MJ_GAME, sinon celui de la scène d\'ici.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.condition.dnd35:options
      set rows '--str --for' '' 'The usual Strength score; 10 unless given.' 'La Force habituelle ; 10 par défaut.' \
        --dex '' 'The usual Dexterity score; 10 unless given.' 'La Dextérité habituelle ; 10 par défaut.' \
        '--ac --ca' '' 'The usual AC, to get the final one.' 'La CA habituelle, pour obtenir la CA finale.' \
        '--speed --vitesse' '' 'The usual speed in metres, or in feet: 9, 30ft.' 'La vitesse habituelle en mètres, ou en pieds : 9, 30ft.'
    case mj.condition.dnd35:_names
      set rows 'bleed saignement' '' 'An open wound that keeps draining it. Borrowed from Pathfinder.' 'Une plaie ouverte qui ne cesse de l\'affaiblir. Emprunté à Pathfinder.' \
        'blinded aveugle' '' '−2 AC, no Dex bonus to AC, misses 50% of attacks.' 'CA −2 sans bonus de DEX, 50 % d\'attaques ratées.' \
        'blown-away emporte-par-le-vent' '' 'Thrown prone by the wind, and rolled along.' 'Jeté à terre par le vent, qui le fait rouler.' \
        'broken brise' '' 'An item that has lost over half its hit points. Borrowed from Pathfinder.' 'Un objet qui a perdu plus de la moitié de ses pv. Emprunté à Pathfinder.' \
        'checked stoppe' '' 'Stopped by the wind or another force.' 'Arrêté par le vent ou une autre force.' \
        'confused confus' '' 'Acts at random, and cannot tell friend from foe.' 'Agit au hasard, et confond amis et ennemis.' \
        'cowering recroqueville' '' 'Too terrified to act; −2 AC, no Dex bonus to AC.' 'Trop terrifié pour agir ; CA −2 sans bonus de DEX.' \
        'dazed hebete' '' 'No actions, but keeps its AC.' 'Aucune action, mais garde sa CA.' \
        'dazzled ebloui' '' 'Sees poorly: −1 to attacks, −1 to Perception.' 'Voit mal : attaques −1, Perception −1.' \
        'dead mort' '' 'Its life has ended.' 'Sa vie a pris fin.' \
        'deafened assourdi' '' '−4 initiative; loses 20% of verbal spells.' 'Initiative −4 ; 20 % d\'échec aux sorts verbaux.' \
        'disabled hors-de-combat' '' 'At 0 hp: one action a round, and effort wounds it.' 'À 0 pv : une action par round, et l\'effort le blesse.' \
        'dying mourant' '' 'Below 0 hp, unconscious and slipping away.' 'Sous 0 pv, inconscient, entre la vie et la mort.' \
        'energy-drained vide-de-son-energie' '' 'Each negative level: −1 to attacks, −5 hp, and more.' 'Par niveau négatif : attaques −1, pv −5, etc.' \
        'entangled enchevetre' '' '−2 to attacks, −4 Dex, speed ×0.5, no run or charge.' 'Attaques −2, DEX −4, vitesse ×0,5, ni course ni charge.' \
        'exhausted epuise' '' '−6 Str, −6 Dex, speed ×0.5, no run or charge.' 'FOR −6, DEX −6, vitesse ×0,5, ni course ni charge.' \
        'fascinated fascine' '' 'Does nothing but watch; −4 to skills used in reaction.' 'Captivé, n\'agit plus ; compétences en réaction −4.' \
        'fatigued fatigue' '' '−2 Str, −2 Dex, no run or charge.' 'FOR −2, DEX −2, ni course ni charge.' \
        'flat-footed pris-au-depourvu' '' 'No Dex bonus to AC, no attacks of opportunity.' 'Pas de bonus de DEX à la CA, pas d\'attaque d\'opportunité.' \
        'frightened effraye' '' 'Flees; −2 to attacks, −2 to saves, −2 to checks.' 'Fuit ; attaques −2, sauvegardes −2, tests −2.' \
        'grappled agrippe' '' 'Held in place; no Dex bonus to AC against others.' 'Retenu sur place ; pas de bonus de DEX à la CA contre les tiers.' \
        'helpless sans-defense' '' 'Cannot protect itself: Dex 0, −4 AC in melee.' 'Ne peut se protéger : DEX 0, CA −4 au corps à corps.' \
        'incorporeal intangible' '' 'Has no body, and is hard to harm.' 'Sans corps, et difficile à blesser.' \
        invisible '' 'Unseen: +2 to attacks, and hard to hit.' 'Échappe à la vue : attaques +2, difficile à toucher.' \
        'knocked-down renverse' '' 'Thrown prone by the wind.' 'Jeté à terre par le vent.' \
        'nauseated nauseeux' '' 'Too sick to attack, cast or concentrate.' 'Trop malade pour attaquer, incanter ou se concentrer.' \
        'panicked panique' '' 'Flees in terror; −2 to saves, −2 to checks.' 'Fuit, terrorisé ; sauvegardes −2, tests −2.' \
        'paralyzed paralyse' '' 'Frozen in place and helpless; Str and Dex 0.' 'Figé et sans défense ; FOR et DEX 0.' \
        'petrified petrifie' '' 'A statue, which counts as unconscious.' 'Une statue, qui compte comme inconsciente.' \
        'pinned immobilise' '' 'Held fast; Dex 0, and −4 AC in melee against others.' 'Tenu ferme ; DEX 0, et −4 à la CA au corps à corps contre les tiers.' \
        'prone a-terre' '' 'Melee: −4 to attacks, −4 AC. Ranged: +4 AC.' 'Corps à corps : attaques −4, CA −4. Distance : CA +4.' \
        'shaken secoue' '' '−2 to attacks, −2 to saves, −2 to checks.' 'Attaques −2, sauvegardes −2, tests −2.' \
        'sickened fievreux' '' '−2 to attacks, −2 weapon damage, −2 saves, −2 checks.' 'Attaques −2, dégâts d\'armes −2, sauvegardes −2, tests −2.' \
        stable '' 'Below 0 hp and unconscious, but no longer dying.' 'Sous 0 pv et inconscient, mais plus mourant.' \
        'staggered chancelant' '' 'One standard or move action a round.' 'Une seule action par round, simple ou de mouvement.' \
        'stunned etourdi' '' 'No actions; −2 AC, no Dex bonus to AC.' 'Aucune action ; CA −2 sans bonus de DEX.' \
        'turned renvoye' '' 'Flees for 10 rounds.' 'Fuit pendant 10 rounds.' \
        'unconscious inconscient' '' 'Knocked out, and helpless.' 'Évanoui, donc sans défense.'
    case mj.pf:commands
      set rows 'attack attaque' attaquer 'Attack, with the conditions of both sides.' 'Attaquer, avec les états des deux camps.' \
        'maneuver manoeuvre' '' 'Try a combat manoeuvre: a d20 and CMB against CMD.' 'Tenter une manœuvre offensive : un d20 et le BMO contre le DMD.' \
        'bull-rush bousculade' '' 'Push an opponent back.' 'Repousser un adversaire.' \
        'disarm desarmement' desarmer 'Make an opponent drop an item.' 'Faire lâcher un objet à un adversaire.' \
        'grapple lutte' '' 'Seize, hold or pin an opponent.' 'Agripper, maintenir ou immobiliser un adversaire.' \
        'overrun renversement' '' 'Pass through an opponent\'s space.' 'Traverser l\'espace d\'un adversaire.' \
        'sunder destruction' '' 'Damage what an opponent holds.' 'Endommager ce que tient un adversaire.' \
        'trip croc-en-jambe' '' 'Knock an opponent prone.' 'Faire tomber un adversaire.' \
        'save sauvegarde' js 'Make a saving throw under conditions.' 'Faire un jet de sauvegarde malgré ses états.' \
        'cast sort' incantation 'Cast a spell under conditions.' 'Lancer un sort malgré ses états.' \
        'status statut' sante 'Tell what state a creature\'s wounds leave it in.' 'Dire dans quel état ses blessures laissent une créature.' \
        'dying mourant' agonie 'Roll for a dying creature until it is stable or dead.' 'Jouer une agonie, jusqu\'à la stabilisation ou la mort.' \
        stable '' 'Roll each hour for a stable creature, until it wakes or dies.' 'Jouer les heures d\'un blessé stable, jusqu\'au réveil ou à la mort.' \
        'disabled hors-de-combat' '' 'Rest a disabled creature that nobody tends.' 'Jouer le repos d\'un blessé hors de combat que nul ne veille.' \
        coup-de-grace achever 'Finish off a helpless creature.' 'Achever une créature sans défense.' \
        'bleed saignement' '' 'Roll one round of bleeding, or try to stop it.' 'Jouer un round de saignement, ou tenter de l\'arrêter.' \
        'confusion confus' '' 'Roll what a confused creature does this round.' 'Tirer la conduite d\'une créature confuse pour ce round.' \
        'incorporeal intangible' '' 'Work out the damage that an incorporeal creature takes.' 'Calculer les dégâts que subit une créature intangible.' \
        'item objet' '' 'Tell whether an item is broken, and what its repair takes.' 'Dire si un objet est brisé, et ce que demande sa réparation.' \
        'condition etat' 'etats conditions' 'Explain a condition, or add several up.' 'Expliquer un état préjudiciable, ou en cumuler plusieurs.' \
        'chase poursuite' '' 'Settle a chase with one opposed check.' 'Régler une poursuite d\'un seul test opposé.' \
        'disease maladie' '' 'Run a disease from its first save to its end.' 'Suivre une maladie, de la première sauvegarde à son terme.' \
        'drown noyade' asphyxie 'Hold a breath, then drown.' 'Retenir son souffle, puis se noyer.' \
        'fall chute' '' 'Damage from a fall.' 'Les dégâts d\'une chute.' \
        poison '' 'Run a poison from its first save to its end.' 'Suivre un poison, de la première sauvegarde à son terme.' \
        'burn bruler' 'feu fire' 'Catch fire, and burn until a save succeeds.' 'Prendre feu, et brûler jusqu\'à une sauvegarde réussie.'
    case mj.pf.attack:options
      set rows '--ac --ca' '' 'The target\'s usual AC.' 'La CA habituelle de la cible.' \
        '--ranged --distance' '' 'A ranged attack, not a melee one.' 'Une attaque à distance, et non au corps à corps.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        '--str --for' '' 'Its usual Strength score, which conditions may lower; 10 unless given.' 'Sa Force habituelle, que des états peuvent réduire ; 10 par défaut.' \
        --dex '' 'Its usual Dexterity score, which conditions may lower; 10 unless given.' 'Sa Dextérité habituelle, que des états peuvent réduire ; 10 par défaut.' \
        '--vs-while --contre-etat' '' 'The target\'s conditions.' 'Les états de la cible.' \
        '--vs-dex --contre-dex' '' 'The target\'s usual Dexterity score; 10 unless given.' 'La Dextérité habituelle de la cible ; 10 par défaut.' \
        '--damage --degats' '' 'The weapon\'s usual damage: 1d8+3, or 1d8+3/19-20 plus 1d6 fire.' 'Les dégâts habituels de l\'arme : 1d8+3, ou 1d8+3/19-20 plus 1d6 feu.' \
        '--sneak --sournoise' '' 'Sneak attack dice, which are never multiplied.' 'Les dés d\'attaque sournoise, jamais multipliés.' \
        --threat '' 'The lowest face that threatens a critical hit: 19 for 19–20.' 'La plus petite face qui menace d\'un critique : 19 pour 19–20.' \
        '--multiplier --multiplicateur' '' 'The weapon\'s critical multiplier; 2 unless given.' 'Le multiplicateur de critique de l\'arme ; 2 par défaut.' \
        '--crit --critique' '' 'The weapon\'s critical: 19-20, x3 or 19-20/x3.' 'Le critique de l\'arme : 19-20, x3 ou 19-20/x3.' \
        '--broken --brisee' '' 'The weapon is broken.' 'L\'arme est brisée.' \
        --source '' 'What deals the damage, against damage reduction or an incorporeal target: magic, or ghost touch.' 'Ce qui inflige les dégâts, face à une réduction de dégâts ou à une cible intangible : magique, ou spectrale.' \
        --type '' 'What the weapon is, like slashing,silver; by default, what the sheet of --who says.' 'La nature de l\'arme, comme tranchant,argent ; par défaut, ce que dit la fiche de --who.'
    case mj.pf.maneuver:options
      set rows '--cmd --dmd' '' 'The target\'s usual CMD.' 'Le DMD habituel de la cible.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--hold --prise' '' 'It already has a hold on the target, and keeps it: +5.' 'L\'attaquant a déjà une prise sur la cible, et la maintient : +5.' \
        '--pin --immobiliser' '' 'It has a hold, and pins the target.' 'L\'attaquant a une prise, et immobilise la cible.' \
        '--damage --degats' '' 'The attacker\'s damage, rolled on a hit.' 'Les dégâts de l\'attaquant, lancés s\'il touche.' \
        '--hardness --solidite' '' 'The object\'s hardness.' 'La solidité de l\'objet.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        '--str --for' '' 'Its usual Strength score, which conditions may lower; 10 unless given.' 'Sa Force habituelle, que des états peuvent réduire ; 10 par défaut.' \
        --dex '' 'Its usual Dexterity score, which conditions may lower; 10 unless given.' 'Sa Dextérité habituelle, que des états peuvent réduire ; 10 par défaut.' \
        '--vs-while --contre-etat' '' 'The target\'s conditions.' 'Les états de la cible.' \
        '--vs-str --contre-for --vs-for' '' 'The target\'s usual Strength score; 10 unless given.' 'La valeur de Force habituelle de la cible ; 10 par défaut.' \
        '--vs-dex --contre-dex' '' 'The target\'s usual Dexterity score; 10 unless given.' 'La Dextérité habituelle de la cible ; 10 par défaut.'
    case mj.pf.maneuver:--size
      set rows 'fine infime' '' Fine infime \
        'diminutive minuscule' '' Diminutive minuscule \
        'tiny tres-petit' '' Tiny 'très petit' \
        'small petit' '' Small petit \
        'medium moyen' '' Medium moyen \
        'large grand' '' Large grand \
        'huge tres-grand' '' Huge 'très grand' \
        'gargantuan gigantesque' '' Gargantuan gigantesque \
        colossal '' Colossal colossal
    case mj.pf.maneuver:_kind
      set rows 'bull-rush bousculade' '' 'bull rush' bousculade \
        'disarm desarmement' '' disarm 'désarmement' \
        'grapple lutte' '' grapple lutte \
        'overrun renversement' '' overrun renversement \
        'sunder destruction' '' sunder destruction \
        'trip croc-en-jambe' '' trip croc-en-jambe
    case mj.pf.bull-rush:options
      set rows '--cmd --dmd' '' 'The target\'s usual CMD.' 'Le DMD habituel de la cible.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        '--str --for' '' 'Its usual Strength score, which conditions may lower; 10 unless given.' 'Sa Force habituelle, que des états peuvent réduire ; 10 par défaut.' \
        --dex '' 'Its usual Dexterity score, which conditions may lower; 10 unless given.' 'Sa Dextérité habituelle, que des états peuvent réduire ; 10 par défaut.' \
        '--vs-while --contre-etat' '' 'The target\'s conditions.' 'Les états de la cible.' \
        '--vs-str --contre-for --vs-for' '' 'The target\'s usual Strength score; 10 unless given.' 'La valeur de Force habituelle de la cible ; 10 par défaut.' \
        '--vs-dex --contre-dex' '' 'The target\'s usual Dexterity score; 10 unless given.' 'La Dextérité habituelle de la cible ; 10 par défaut.'
    case mj.pf.grapple:options
      set rows '--cmd --dmd' '' 'The target\'s usual CMD.' 'Le DMD habituel de la cible.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--hold --prise' '' 'It already has a hold on the target, and keeps it: +5.' 'L\'attaquant a déjà une prise sur la cible, et la maintient : +5.' \
        '--pin --immobiliser' '' 'It has a hold, and pins the target.' 'L\'attaquant a une prise, et immobilise la cible.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        '--str --for' '' 'Its usual Strength score, which conditions may lower; 10 unless given.' 'Sa Force habituelle, que des états peuvent réduire ; 10 par défaut.' \
        --dex '' 'Its usual Dexterity score, which conditions may lower; 10 unless given.' 'Sa Dextérité habituelle, que des états peuvent réduire ; 10 par défaut.' \
        '--vs-while --contre-etat' '' 'The target\'s conditions.' 'Les états de la cible.' \
        '--vs-str --contre-for --vs-for' '' 'The target\'s usual Strength score; 10 unless given.' 'La valeur de Force habituelle de la cible ; 10 par défaut.' \
        '--vs-dex --contre-dex' '' 'The target\'s usual Dexterity score; 10 unless given.' 'La Dextérité habituelle de la cible ; 10 par défaut.'
    case mj.pf.sunder:options
      set rows '--cmd --dmd' '' 'The target\'s usual CMD.' 'Le DMD habituel de la cible.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--damage --degats' '' 'The attacker\'s damage, rolled on a hit.' 'Les dégâts de l\'attaquant, lancés s\'il touche.' \
        '--hardness --solidite' '' 'The object\'s hardness.' 'La solidité de l\'objet.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        '--str --for' '' 'Its usual Strength score, which conditions may lower; 10 unless given.' 'Sa Force habituelle, que des états peuvent réduire ; 10 par défaut.' \
        --dex '' 'Its usual Dexterity score, which conditions may lower; 10 unless given.' 'Sa Dextérité habituelle, que des états peuvent réduire ; 10 par défaut.' \
        '--vs-while --contre-etat' '' 'The target\'s conditions.' 'Les états de la cible.' \
        '--vs-str --contre-for --vs-for' '' 'The target\'s usual Strength score; 10 unless given.' 'La valeur de Force habituelle de la cible ; 10 par défaut.' \
        '--vs-dex --contre-dex' '' 'The target\'s usual Dexterity score; 10 unless given.' 'La Dextérité habituelle de la cible ; 10 par défaut.'
    case mj.pf.save:options
      set rows '--dc --dd' '' 'The DC of the save.' 'Le DD de la sauvegarde.' \
        '--against --contre' '' 'A Fortitude save that the scene calls for: massive-damage or negative-level.' 'Un jet de Vigueur que la scène réclame : dégâts-excessifs ou niveau-négatif.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        --dex '' 'Its usual Dexterity score, which conditions may lower; 10 unless given.' 'Sa Dextérité habituelle, que des états peuvent réduire ; 10 par défaut.'
    case mj.pf.save:--against
      set rows 'massive-damage degats-excessifs' '' 'massive damage' 'dégâts excessifs' \
        'negative-level niveau-negatif' '' 'negative level' 'niveau négatif'
    case mj.pf.cast:options
      set rows --bonus '' 'The usual concentration bonus.' 'Le bonus de Concentration habituel.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        --defensive '' 'Cast defensively, to provoke no attack of opportunity: DC 15 + twice the level.' 'Incanter sur la défensive, sans provoquer d\'attaque d\'opportunité : DD 15 + deux fois le niveau.' \
        '--cmb --bmo' '' 'The grappler\'s CMB.' 'Le BMO de celui qui le tient.' \
        '--components --composantes' '' 'Verbal and somatic unless given; none for a spell-like ability.' 'Verbale et somatique par défaut ; aucune pour un pouvoir magique.' \
        '--arcane-failure --echec-profane' '' 'The arcane spell failure chance of its armor.' 'Le risque d\'échec des sorts profanes dû à son armure.' \
        '--benefit --avantage' '' 'A condition to draw on (optional rule).' 'Un état dont tirer parti (règle optionnelle).' \
        '--anchored --ancre' '' 'What entangles it is anchored to the ground.' 'Ce qui l\'enchevêtre est ancré au sol.'
    case mj.pf.cast:--components
      set rows 'verbal verbale' '' verbal verbale \
        'somatic somatique' '' somatic somatique \
        'material materielle' '' material 'matérielle' \
        'none aucune' '' none aucune
    case mj.pf.cast:--benefit
      set rows 'bleed saignement' '' bleed saignement \
        'blinded aveugle' '' blinded 'aveuglé' \
        'confused confus' '' confused confus \
        'dazzled ebloui' '' dazzled 'ébloui' \
        'deafened assourdi' '' deafened assourdi \
        'disabled hors-de-combat' '' disabled 'hors de combat' \
        'entangled enchevetre' '' entangled 'enchevêtré' \
        'grappled agrippe' '' grappled 'agrippé' \
        'nauseated nauseeux' '' nauseated 'nauséeux' \
        'shaken secoue' '' shaken 'secoué' \
        'sickened fievreux' '' sickened 'fiévreux' \
        'staggered chancelant' '' staggered chancelant \
        'poisoned empoisonne' '' poisoned 'empoisonné'
    case mj.pf.status:options
      set rows '--hp --pv' '' 'Its current hit points, which may be negative.' 'Ses points de vie actuels, éventuellement négatifs.' \
        --con '' 'Its Constitution score; — if it has none, and is destroyed at 0.' 'Sa valeur de Constitution ; — s\'il n\'en a pas, et il est alors détruit à 0.' \
        --stable '' 'Below 0 hp, it has been stabilized.' 'Sous 0 pv, elle a été stabilisée.' \
        '--awake --conscient' '' 'Below 0 hp, it is stable and has woken.' 'Sous 0 pv, elle est stable et a repris connaissance.' \
        '--nonlethal --non-letaux' '' 'The nonlethal damage that it has taken.' 'Les dégâts non létaux qu\'elle a subis.' \
        '--negative-levels --niveaux-negatifs' '' 'Its negative levels, whose loss of hit points is already in --hp.' 'Ses niveaux négatifs, dont la perte de pv est déjà comptée dans --hp.' \
        '--hd --dv' '' 'Its Hit Dice.' 'Ses dés de vie.'
    case mj.pf.dying:options
      set rows '--hp --pv' '' 'Its current hit points, which may be negative.' 'Ses points de vie actuels, éventuellement négatifs.' \
        --con '' 'Its Constitution score.' 'Sa valeur de Constitution.' \
        --rounds '' 'Stop after so many rounds.' 'S\'arrête après ce nombre de rounds.' \
        '--bleeding --saigne' '' 'It also bleeds, and so fails without a roll.' 'Il saigne aussi, et échoue donc sans jet.'
    case mj.pf.stable:options
      set rows '--hp --pv' '' 'Its current hit points, which may be negative.' 'Ses points de vie actuels, éventuellement négatifs.' \
        --con '' 'Its Constitution score.' 'Sa valeur de Constitution.' \
        '--tended --secouru' '' 'Someone stabilized it, by Heal or by a spell.' 'Quelqu\'un l\'a stabilisé, par Premiers secours ou par un sort.' \
        '--hours --heures' '' 'Stop after so many hours.' 'S\'arrête après ce nombre d\'heures.'
    case mj.pf.disabled:options
      set rows '--hp --pv' '' 'Its current hit points, which may be negative.' 'Ses points de vie actuels, éventuellement négatifs.' \
        --con '' 'Its Constitution score.' 'Sa valeur de Constitution.'
    case mj.pf.coup-de-grace:options
      set rows '--hp --pv' '' 'The victim\'s current hit points.' 'Les points de vie actuels de la victime.' \
        --con '' 'The victim\'s Constitution score.' 'La Constitution de la victime.' \
        '--fortitude --vigueur' '' 'The victim\'s Fortitude bonus, with any penalties.' 'Le bonus de Vigueur de la victime, malus compris.' \
        '--multiplier --multiplicateur' '' 'The weapon\'s critical multiplier; 2 unless given.' 'Le multiplicateur de critique de l\'arme ; 2 par défaut.' \
        '--crit --critique' '' 'The weapon\'s critical: 19-20, x3 or 19-20/x3.' 'Le critique de l\'arme : 19-20, x3 ou 19-20/x3.' \
        '--sneak --sournoise' '' 'Sneak attack dice, which are never multiplied.' 'Les dés d\'attaque sournoise, jamais multipliés.' \
        --type '' 'What the weapon is, like slashing,silver; by default, what the sheet of --who says.' 'La nature de l\'arme, comme tranchant,argent ; par défaut, ce que dit la fiche de --who.'
    case mj.pf.bleed:options
      set rows '--heal --secours' '' 'The Heal bonus of someone who tries to stop it.' 'Le bonus de Premiers secours de qui tente de l\'arrêter.'
    case mj.pf.confusion:options
      set rows '--str --for' '' 'Its Strength score; 10 unless given.' 'Sa valeur de Force ; 10 par défaut.'
    case mj.pf.incorporeal:options
      set rows --source '' 'What deals it.' 'Ce qui les inflige.'
    case mj.pf.incorporeal:shared
      set rows '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        '--apply --appliquer' -a 'Record the result in the scene.' 'Inscrire le résultat dans la scène.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.pf.item:options
      set rows '--hp --pv' '' 'The item\'s current hit points.' 'Les points de vie actuels de l\'objet.' \
        '--max-hp --pv-max' '' 'Its hit points when undamaged.' 'Ses points de vie à l\'état neuf.' \
        '--price --prix' '' 'Its price when undamaged, in any coin.' 'Son prix à l\'état neuf, dans la monnaie de votre choix.'
    case mj.pf.burn:options
      set rows '--reflex --reflexes' '' 'Its Reflex bonus.' 'Son bonus de Réflexes.' \
        --rounds '' 'Stop after so many rounds.' 'S\'arrête après ce nombre de rounds.' \
        '--smother --etouffer' '' 'It rolls on the ground, or the flames are smothered: +4.' 'Elle se roule par terre, ou on étouffe les flammes : +4.'
    case mj.dnd:commands
      set rows 'turn tour' round 'Whether some actions fit one round, and what they change.' 'Dire si des actions tiennent en un round, et ce qu\'elles changent.' \
        'attack attaque' '' 'Attack, perhaps charging or on the defensive.' 'Attaquer, au besoin en charge ou sur la défensive.' \
        'two-weapons deux-armes' combat-a-deux-armes 'The penalties for a weapon in each hand.' 'Calculer les malus d\'une arme dans chaque main.' \
        aid aider 'Distract an ally\'s opponent.' 'Distraire l\'adversaire d\'un allié.' \
        'bull-rush bousculade' '' 'Drive an opponent back.' 'Repousser un adversaire.' \
        'trip croc-en-jambe' '' 'Trip an opponent, who may trip back.' 'Faire tomber un adversaire, qui peut riposter.' \
        'disarm desarmement' desarmer 'Disarm an opponent, who may try the same.' 'Désarmer un adversaire, qui peut riposter.' \
        'sunder destruction' '' 'Strike a weapon, a shield or a carried object.' 'Frapper une arme, un bouclier ou un objet porté.' \
        feint feinte 'Bluff an opponent out of their Dexterity bonus.' 'Priver un adversaire de son bonus de Dextérité, au Bluff.' \
        'overrun renversement' '' 'Go through an opponent\'s square.' 'Forcer le passage à travers la case d\'un adversaire.' \
        'splash impact' arme-a-impact 'Throw a splash weapon, and see where it lands.' 'Lancer une arme à impact, et voir où elle tombe.' \
        concentration '' 'Keep a spell when hurt, or cast it defensively.' 'Garder un sort malgré une blessure, ou l\'incanter sur la défensive.' \
        'run course' courir 'How far a run goes, and how long it lasts.' 'Calculer la distance d\'une course, et le temps qu\'elle dure.' \
        'condition etat' 'etats conditions' 'Explain a condition, or add several up.' 'Expliquer un état préjudiciable, ou en cumuler plusieurs.' \
        'save sauvegarde' js 'Make a saving throw under conditions.' 'Faire un jet de sauvegarde malgré ses états.' \
        'status statut' sante 'Tell what state a creature\'s wounds leave it in.' 'Dire dans quel état ses blessures laissent une créature.' \
        'dying mourant' agonie 'Roll for a dying creature until it is stable or dead.' 'Jouer une agonie, jusqu\'à la stabilisation ou la mort.' \
        stable '' 'Roll each hour for a stable creature, until it wakes or dies.' 'Jouer les heures d\'un blessé stable, jusqu\'au réveil ou à la mort.' \
        'confusion confus' '' 'Roll what a confused creature does this round.' 'Tirer la conduite d\'une créature confuse pour ce round.' \
        'chase poursuite' '' 'Settle a chase with one opposed check.' 'Régler une poursuite d\'un seul test opposé.' \
        'disease maladie' '' 'Run a disease from its first save to its end.' 'Suivre une maladie, de la première sauvegarde à son terme.' \
        'drown noyade' asphyxie 'Hold a breath, then drown.' 'Retenir son souffle, puis se noyer.' \
        'fall chute' '' 'Damage from a fall.' 'Les dégâts d\'une chute.' \
        poison '' 'Run a poison from its first save to its end.' 'Suivre un poison, de la première sauvegarde à son terme.' \
        'burn bruler' 'feu fire' 'Catch fire, and burn until a save succeeds.' 'Prendre feu, et brûler jusqu\'à une sauvegarde réussie.'
    case mj.dnd.turn:options
      set rows '--difficult --difficile' '' 'On difficult terrain.' 'En terrain difficile.' \
        '--blind --aveugle' '' 'The character cannot see the way.' 'Le personnage ne voit pas son chemin.'
    case mj.dnd.turn:_actions
      set rows 'attack attaque' '' attack attaque \
        'defensive-attack attaque-sur-la-defensive' '' 'defensive attack' 'attaque sur la défensive' \
        'full-attack attaque-a-outrance' '' 'full attack' 'attaque à outrance' \
        'two-weapons combat-a-deux-armes' '' 'two weapons' 'combat à deux armes' \
        charge '' charge charge \
        'move deplacement' '' move 'déplacement' \
        'step pas-de-placement' '' step 'pas de placement' \
        'run course' '' run course \
        'withdraw retraite' '' withdraw retraite \
        'total-defense defense-totale' '' 'total defence' 'défense totale' \
        'aid aider' '' aid aider \
        'bull-rush bousculade' '' 'bull rush' bousculade \
        'trip croc-en-jambe' '' trip croc-en-jambe \
        'disarm desarmement' '' disarm 'désarmement' \
        'sunder destruction' '' sunder destruction \
        'feint feinte' '' feint feinte \
        'improved-feint science-de-la-feinte' '' 'improved feint' 'science de la feinte' \
        'overrun renversement' '' overrun renversement \
        'splash arme-a-impact' '' 'splash weapon' 'arme à impact' \
        'cast incantation' '' cast incantation \
        'cast-defensively incantation-sur-la-defensive' '' 'cast defensively' 'incantation sur la défensive' \
        'standard-action action-simple' '' 'standard action' 'action simple' \
        'move-action action-de-mouvement' '' 'move action' 'action de mouvement' \
        'full-round-action action-complexe' '' 'full-round action' 'action complexe' \
        'free-action action-libre' '' 'free action' 'action libre'
    case mj.dnd.attack:options
      set rows '--ac --ca' '' 'The defender\'s AC.' 'La CA du défenseur.' \
        --charge '' 'At the end of a charge: +2 to hit, -2 to AC.' 'Au bout d\'une charge : +2 à l\'attaque, -2 à la CA.' \
        --defensive '' 'Fighting defensively: -4 to hit, +2 to AC.' 'Sur la défensive : -4 à l\'attaque, +2 à la CA.' \
        '--ranged --distance' '' 'A ranged attack, not a melee one.' 'Une attaque à distance, et non au corps à corps.' \
        '--while --etat' '' 'Its conditions: shaken,prone.' 'Ses états : secoué,à-terre.' \
        '--str --for' '' 'Its usual Strength score, which conditions may lower; 10 unless given.' 'Sa Force habituelle, que des états peuvent réduire ; 10 par défaut.' \
        --dex '' 'Its usual Dexterity score, which conditions may lower; 10 unless given.' 'Sa Dextérité habituelle, que des états peuvent réduire ; 10 par défaut.' \
        '--vs-while --contre-etat' '' 'The target\'s conditions.' 'Les états de la cible.' \
        '--vs-dex --contre-dex' '' 'The target\'s usual Dexterity score; 10 unless given.' 'La Dextérité habituelle de la cible ; 10 par défaut.' \
        '--damage --degats' '' 'The weapon\'s usual damage: 1d8+3, or 1d8+3/19-20 plus 1d6 fire.' 'Les dégâts habituels de l\'arme : 1d8+3, ou 1d8+3/19-20 plus 1d6 feu.' \
        '--sneak --sournoise' '' 'Sneak attack dice, which are never multiplied.' 'Les dés d\'attaque sournoise, jamais multipliés.' \
        --threat '' 'The lowest face that threatens a critical hit: 19 for 19–20.' 'La plus petite face qui menace d\'un critique : 19 pour 19–20.' \
        '--multiplier --multiplicateur' '' 'The weapon\'s critical multiplier; 2 unless given.' 'Le multiplicateur de critique de l\'arme ; 2 par défaut.' \
        '--crit --critique' '' 'The weapon\'s critical: 19-20, x3 or 19-20/x3.' 'Le critique de l\'arme : 19-20, x3 ou 19-20/x3.' \
        '--broken --brisee' '' 'The weapon is broken.' 'L\'arme est brisée.' \
        --source '' 'What deals the damage, against damage reduction or an incorporeal target: magic, or ghost touch.' 'Ce qui inflige les dégâts, face à une réduction de dégâts ou à une cible intangible : magique, ou spectrale.' \
        --type '' 'What the weapon is, like slashing,silver; by default, what the sheet of --who says.' 'La nature de l\'arme, comme tranchant,argent ; par défaut, ce que dit la fiche de --who.'
    case mj.dnd.two-weapons:options
      set rows '--light --legere --double' '' 'A light weapon in the off hand, or a double weapon.' 'Une arme secondaire légère, ou une arme double.' \
        '--feat --don' '' 'With the Two-Weapon Fighting feat.' 'Avec le don Combat à deux armes.'
    case mj.dnd.bull-rush:options
      set rows '--vs --contre' '' 'The defender\'s Strength modifier.' 'Le modificateur de Force du défenseur.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--improved --science' '' 'The attacker has this manoeuvre\'s Improved feat.' 'L\'attaquant a le don Science de cette manœuvre.' \
        --stable '' 'The defender is a dwarf, or has more than two legs: +4.' 'Le défenseur est un nain, ou a plus de deux pattes : +4.' \
        --charge '' 'At the end of a charge: +2 to the check, -2 to AC.' 'Au bout d\'une charge : +2 au test, -2 à la CA.'
    case mj.dnd.trip:options
      set rows '--vs --contre' '' 'The defender\'s Strength or Dexterity modifier, as they choose.' 'Le modificateur de Force ou de Dextérité du défenseur, à son choix.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--improved --science' '' 'The attacker has this manoeuvre\'s Improved feat.' 'L\'attaquant a le don Science de cette manœuvre.' \
        --stable '' 'The defender is a dwarf, or has more than two legs: +4.' 'Le défenseur est un nain, ou a plus de deux pattes : +4.' \
        '--trip-weapon --arme' '' 'With a spiked chain, heavy flail, whip or the like, which does not provoke.' 'Avec un fouet, un fléau lourd, une chaîne cloutée ou autre : pas d\'attaque d\'opportunité.' \
        '--touch --contact' '' 'Roll the touch attack first, with this attack bonus.' 'Lance d\'abord l\'attaque de contact, avec ce bonus.' \
        '--touch-ac --ca-contact' '' 'The defender\'s touch AC.' 'La CA de contact du défenseur.' \
        '--counter --riposte' '' 'A defender who wins tries the same in return, if allowed.' 'S\'il gagne, le défenseur riposte de même, quand il en a le droit.' \
        --dex-mod '' 'The attacker\'s Dexterity modifier, used in the second roll if better.' 'Le modificateur de Dextérité de l\'attaquant, pris au second jet s\'il est meilleur.' \
        '--vs-str-mod --vs-for-mod' '' 'The defender\'s Strength modifier for the second roll, if --vs is Dexterity.' 'Le modificateur de Force du défenseur pour le second jet, si --vs est sa Dextérité.'
    case mj.dnd.disarm:options
      set rows '--vs --contre' '' 'The defender\'s attack bonus.' 'Le bonus d\'attaque du défenseur.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--improved --science' '' 'The attacker has this manoeuvre\'s Improved feat.' 'L\'attaquant a le don Science de cette manœuvre.' \
        '--weapon --arme' '' 'The attacker\'s kind of weapon; one-handed by default.' 'Le type d\'arme de l\'attaquant ; à une main par défaut.' \
        '--vs-weapon --vs-arme' '' 'The defender\'s kind of weapon; one-handed by default.' 'Le type d\'arme du défenseur ; à une main par défaut.' \
        '--counter --riposte' '' 'A defender who wins tries the same in return, if allowed.' 'S\'il gagne, le défenseur riposte de même, quand il en a le droit.'
    case mj.dnd.disarm:--weapon
      set rows 'light legere' '' light 'légère' \
        'one-handed a-une-main' '' one-handed 'à une main' \
        'two-handed a-deux-mains' '' two-handed 'à deux mains' \
        'ranged a-distance' '' ranged 'à distance' \
        'unarmed mains-nues' '' unarmed 'mains nues'
    case mj.dnd.sunder:options
      set rows '--vs --contre' '' 'The defender\'s attack bonus.' 'Le bonus d\'attaque du défenseur.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--improved --science' '' 'The attacker has this manoeuvre\'s Improved feat.' 'L\'attaquant a le don Science de cette manœuvre.' \
        '--weapon --arme' '' 'The attacker\'s kind of weapon; one-handed by default.' 'Le type d\'arme de l\'attaquant ; à une main par défaut.' \
        '--vs-weapon --vs-arme' '' 'The defender\'s kind of weapon; one-handed by default.' 'Le type d\'arme du défenseur ; à une main par défaut.' \
        '--object --objet' '' 'Attack the AC of a carried object of this size.' 'Attaque la CA d\'un objet porté de cette taille.' \
        --vs-dex-mod '' 'The Dexterity modifier of the object\'s bearer.' 'Le modificateur de Dextérité du porteur de l\'objet.' \
        '--damage --degats' '' 'The attacker\'s damage, rolled on a hit.' 'Les dégâts de l\'attaquant, lancés s\'il touche.' \
        '--hardness --solidite' '' 'The object\'s hardness.' 'La solidité de l\'objet.' \
        '--hp --pr' '' 'The object\'s hit points.' 'Les points de résistance de l\'objet.'
    case mj.dnd.feint:options
      set rows '--vs --contre' '' 'The defender\'s Sense Motive modifier.' 'Le modificateur de Psychologie du défenseur.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--improved --science' '' 'The attacker has this manoeuvre\'s Improved feat.' 'L\'attaquant a le don Science de cette manœuvre.' \
        '--vs-bab --vs-bba' '' 'The defender\'s base attack bonus.' 'Le bonus de base à l\'attaque du défenseur.' \
        '--non-humanoid --non-humanoide' '' 'The defender is not humanoid.' 'Le défenseur n\'est pas humanoïde.' \
        --int '' 'The defender\'s Intelligence; 0 if it has none.' 'L\'Intelligence du défenseur ; 0 s\'il n\'en a pas.'
    case mj.dnd.overrun:options
      set rows '--vs --contre' '' 'The defender\'s Strength or Dexterity modifier, as they choose.' 'Le modificateur de Force ou de Dextérité du défenseur, à son choix.' \
        '--size --taille' '' 'The attacker\'s size; Medium by default.' 'La taille de l\'attaquant ; M par défaut.' \
        '--vs-size --vs-taille' '' 'The defender\'s size; Medium by default.' 'La taille du défenseur ; M par défaut.' \
        '--improved --science' '' 'The attacker has this manoeuvre\'s Improved feat.' 'L\'attaquant a le don Science de cette manœuvre.' \
        --stable '' 'The defender is a dwarf, or has more than two legs: +4.' 'Le défenseur est un nain, ou a plus de deux pattes : +4.' \
        '--avoid --evite' '' 'The defender steps aside, if allowed.' 'Le défenseur s\'écarte, s\'il en a le droit.' \
        --dex-mod '' 'The attacker\'s Dexterity modifier, used in the second roll if better.' 'Le modificateur de Dextérité de l\'attaquant, pris au second jet s\'il est meilleur.' \
        '--vs-str-mod --vs-for-mod' '' 'The defender\'s Strength modifier for the second roll, if --vs is Dexterity.' 'Le modificateur de Force du défenseur pour le second jet, si --vs est sa Dextérité.'
    case mj.dnd.splash:options
      set rows '--ac --ca' '' 'Aim at a creature with this touch AC.' 'Vise une créature ayant cette CA de contact.' \
        --intersection '' 'Aim at a grid intersection.' 'Vise une intersection du quadrillage.' \
        '--increments --facteurs' '' 'Range increments to the mark, begun or whole; 1 by default.' 'Les facteurs de portée entamés jusqu\'au point visé ; 1 par défaut.'
    case mj.dnd.concentration:options
      set rows '--level --niveau' '' 'The level of the spell, 0 to 9.' 'Le niveau du sort, de 0 à 9.' \
        '--damage --degats' '' 'The damage just taken.' 'Les dégâts qui viennent d\'être subis.' \
        '--continuous --continus' '' 'The damage that a continuous source dealt, in full.' 'Les dégâts d\'une source continue, en entier.' \
        --defensive '' 'Cast defensively.' 'Incante sur la défensive.'
    case mj.dnd.run:options
      set rows '--speed --vitesse' '' 'The runner\'s speed, in their armour: 9, 30ft.' 'La vitesse du coureur, armure comprise : 9, 30ft.' \
        '--heavy --lourde' '' 'In heavy armour.' 'En armure lourde.' \
        '--feat --don' '' 'With the Run feat.' 'Avec le don Course.' \
        --con '' 'The runner\'s Constitution score.' 'La valeur de Constitution du coureur.' \
        --rounds '' 'Try to run for so many rounds.' 'Tente de courir ce nombre de rounds.'
    case mj.dnd.dying:options
      set rows '--hp --pv' '' 'Its current hit points, which may be negative.' 'Ses points de vie actuels, éventuellement négatifs.' \
        --rounds '' 'Stop after so many rounds.' 'S\'arrête après ce nombre de rounds.'
    case mj.dnd.stable:options
      set rows '--hp --pv' '' 'Its current hit points, which may be negative.' 'Ses points de vie actuels, éventuellement négatifs.' \
        '--tended --secouru' '' 'Someone stabilized it, by Heal or by a spell.' 'Quelqu\'un l\'a stabilisé, par Premiers secours ou par un sort.' \
        '--hours --heures' '' 'Stop after so many hours.' 'S\'arrête après ce nombre d\'heures.'
    case mj.dmg-die:options
      set rows '--str-mod --for-mod' '' 'The Strength modifier, -2 or more.' 'Le modificateur de Force, -2 ou plus.' \
        '--grip --prise' '' 'How it is held, if not as usual.' 'La prise, si elle n\'est pas l\'habituelle.' \
        --composite '' 'A composite bow, which adds Strength as if thrown.' 'Un arc composite, qui ajoute la Force comme un lancer.' \
        --roll '' 'Roll the damage.' 'Lancer les dégâts.'
    case mj.dmg-die:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        '--odds --chances' '' 'The exact odds, in place of a roll. One number may be a range to compare: 15..25, or 20..80:20 with a step.' 'Les chances exactes, au lieu d\'un jet. Un nombre peut être un intervalle à comparer : 15..25, ou 20..80:20 avec un pas.' \
        '--times --fois' '' 'Roll so many times.' 'Répéter le jet autant de fois.' \
        '--who --qui' '' 'Fill in what the scene knows of this one. A number may then be the name of a skill.' 'Compléter avec ce que la scène sait de ce personnage. Un nombre peut alors être le nom d\'une compétence.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.dmg-die:_weapon
      set rows 'dagger dague cosh matraque' '' 1d4 1d4 \
        'poniard poignard club gourdin light-javelin javeline' '' 1d5w 1d5w \
        'shortsword epee-courte hatchet hachette' '' 1d6 1d6 \
        'light-spear lance-legere' '' '1d6, reach' '1d6, allonge' \
        'javelin javelot rapier rapiere gladius glaive' '' 1d6 1d6 \
        sabre '' 1d7w 1d7w \
        'short-spear lance-courte' '' '1d7w, reach' '1d7w, allonge' \
        'spatha spata xiphos xyphos' '' 1d7w 1d7w \
        'longsword epee-longue axe hache mace masse' '' 1d8 1d8 \
        katana '' '1d8, 1d10 in two hands' '1d8, 1d10 à deux mains' \
        'superior-weapon arme-superieure dragon-sword epee-dragon norse-axe hache-nordique' '' 1d9w 1d9w \
        'superior-two-hander arme-superieure-a-2-mains' '' 1d10 1d10 \
        'pike pique' '' '1d10, reach' '1d10, allonge' \
        'halberd hallebarde' '' 1d11w 1d11w \
        'heavy-spear lance-lourde' '' '1d11w, reach' '1d11w, allonge' \
        'greatclub massue' '' 1d11w 1d11w \
        'heavy-weapon arme-lourde greatsword epee-a-2-mains battleaxe hache-d-armes heavy-mace masse-lourde' '' 2d6 2d6 \
        'shortbow arc-court' '' '1d6, 1 round to reload, −2 if hurried' '1d6, 1 round de recharge, −2 sans ce délai' \
        'longbow arc-long' '' '1d8, 1 round to reload, −3 if hurried' '1d8, 1 round de recharge, −3 sans ce délai' \
        'light-crossbow arbalete-legere' '' '1d6+1, 1 round to reload, penetration 1' '1d6+1, 1 round de recharge, pénétration 1' \
        'medium-crossbow arbalete-moyenne' '' '1d8+2, 2 rounds to reload, penetration 2' '1d8+2, 2 rounds de recharge, pénétration 2' \
        'heavy-crossbow arbalete-lourde' '' '1d10+3, 3 rounds to reload, penetration 3' '1d10+3, 3 rounds de recharge, pénétration 3' \
        'unarmed mains-nues' '' '1d3, temporary damage' '1d3, dégâts temporaires' \
        'martial-arts arts-martiaux' '' '1d4, temporary or mixed damage' '1d4, dégâts temporaires ou mixtes'
    case mj.homebrew:commands
      set rows initiative '' 'Put the fighters in order.' 'Ordonner les combattants.' \
        'defend defense' defendre 'Dodge, parry or block an attack.' 'Esquiver, parer ou bloquer une attaque.' \
        'attack attaque' '' 'Attack, with effects and damage.' 'Attaquer, avec effets et dégâts.' \
        'unarmed mains-nues' '' 'See whether punching armour hurts.' 'Voir si frapper une armure fait mal.'
    case mj.homebrew.defend:options
      set rows '--how --comment' '' 'The kind of defence.' 'Le type de défense.' \
        --mod '' 'Any other modifier.' 'Tout autre modificateur.' \
        --initiative-gap '' 'The attacker\'s lead in initiative.' 'L\'avance de l\'attaquant en initiative.' \
        --length-gap '' 'The attacker\'s lead in sizes of weapon, from -4 to 4.' 'L\'avance de l\'attaquant en tailles d\'arme, de -4 à 4.' \
        '--shield --bouclier' '' 'The shield that blocks.' 'Le bouclier qui bloque.' \
        '--flail --fleau' '' 'Against a flail, with no special training.' 'Contre un fléau, sans entraînement particulier.' \
        '--reach --allonge' '' 'A spear keeps the opponent at its point.' 'Une lance tient l\'adversaire à distance.'
    case mj.homebrew.defend:--how
      set rows 'dodge esquive' '' dodge esquive \
        'parry parade' '' parry parade \
        'block blocage' '' block blocage
    case mj.homebrew.attack:options
      set rows --mod '' 'Any other modifier.' 'Tout autre modificateur.' \
        '--defence --defense' '' 'What a dodge or parry added to the difficulty.' 'Ce qu\'une esquive ou une parade ajoute à la difficulté.' \
        '--weapon --arme' '' 'A weapon, or bare dice like 1d8+2.' 'Une arme, ou de simples dés comme 1d8+2.' \
        '--size --taille' '' 'Steps of size, from -2 to +4.' 'L\'écart de taille, de -2 à +4.' \
        '--str-mod --for-mod' '' 'The Strength modifier, -2 or more.' 'Le modificateur de Force, -2 ou plus.' \
        '--grip --prise' '' 'How it is held, if not as usual.' 'La prise, si elle n\'est pas l\'habituelle.' \
        --composite '' 'A composite bow, which adds Strength as if thrown.' 'Un arc composite, qui ajoute la Force comme un lancer.' \
        '--blocked --bloque' '' 'The damage that a shield blocked.' 'Les dégâts qu\'un bouclier a bloqués.' \
        '--armor --armure' '' 'What the target\'s armour takes off damage.' 'Ce que l\'armure de la cible ôte aux dégâts.' \
        '--placed --localiser' '' 'Spend the effects on location, not on damage.' 'Dépenser les effets en localisation, non en dégâts.' \
        --critical-die '' 'A critical adds 1D6 of damage, not an effect.' 'Un critique donne 1D6 de dégâts, non un effet.' \
        '--vicious --vicieuse' '' 'A vicious weapon, whose critical comes 1 sooner.' 'Une arme vicieuse, dont le critique vient 1 plus tôt.' \
        '--reach --allonge' '' 'A spear keeps the opponent at its point.' 'Une lance tient l\'adversaire à distance.' \
        --charge-damage '' 'What the GM adds for a spear set against a charge.' 'Ce que le MJ ajoute à une lance qui reçoit une charge.' \
        '--whirled --moulinet' '' 'A flail whirled for a round.' 'Un fléau qui a tournoyé un round.' \
        '--crowded --serre' '' 'A flail against a trained opponent who stays close.' 'Un fléau serré de près par un adversaire exercé.' \
        '--hurried --precipite' '' 'A bow shot without its round of reloading.' 'Un tir à l\'arc sans son round de recharge.'
    case mj.homebrew.unarmed:options
      set rows '--armor --armure' '' 'What the target\'s armour takes off damage.' 'Ce que l\'armure de la cible ôte aux dégâts.' \
        '--gauntlet --gantelet' '' 'The protection of the part that strikes.' 'La protection de la partie qui frappe.'
    case mj.indecises:commands
      set rows test '' 'Roll a d100 with its modifiers.' 'Lancer un dé 100 avec ses modificateurs.' \
        'attack attaque' '' 'Attack, then place the hit.' 'Attaquer, puis localiser le coup.' \
        'dodge esquive' '' 'Dodge or parry a missile.' 'Esquiver ou parer un projectile.'
    case mj.indecises.test:options
      set rows '--target --seuil' '' 'The total needed to succeed.' 'Le total à atteindre pour réussir.'
    case mj.indecises.attack:options
      set rows '--ranged --distance' '' 'A ranged attack.' 'Une attaque à distance.' \
        '--in-melee --au-contact' '' 'A melee attack by someone who usually shoots.' 'Une attaque au corps à corps, de qui tire d\'ordinaire.' \
        --situation '' 'One situation, or several.' 'Une situation, ou plusieurs.' \
        '--target --seuil' '' 'The total needed to succeed.' 'Le total à atteindre pour réussir.'
    case mj.scene:shared
      set rows --dice -d 'The faces rolled at the table, in order: 12,2,5. t11 is a group\'s total, and a final ... rolls the rest.' 'Les faces obtenues à la table, dans l\'ordre : 12,2,5. t11 donne le total d\'un groupe, et ... à la fin lance le reste.' \
        --ask '' 'Ask for each roll; Enter rolls it.' 'Demande chaque jet ; Entrée le lance.' \
        --seed '' 'Replay the roll of this seed.' 'Rejoue le jet de cette graine.' \
        --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.scene:commands
      set rows 'new nouvelle' '' 'Start a scene.' 'Commencer une scène.' \
        'add ajouter' '' 'Add someone to the scene.' 'Ajouter quelqu\'un à la scène.' \
        'set modifier' '' 'Change what the scene knows of someone.' 'Modifier ce que la scène sait de quelqu\'un.' \
        'remove retirer' '' 'Take someone out of the scene.' 'Retirer quelqu\'un de la scène.' \
        'hurt blesser' '' 'Deal damage.' 'Infliger des dégâts.' \
        'heal soigner' '' 'Heal, up to the maximum.' 'Soigner, jusqu\'au maximum.' \
        antidote '' 'Give an antidote.' 'Donner un antidote.' \
        'condition etat' '' 'Put conditions on someone.' 'Infliger des états à quelqu\'un.' \
        'effect effet' '' 'Put a spell or any other effect on someone.' 'Placer un sort ou tout autre effet sur quelqu\'un.' \
        'clear lever' '' 'End conditions, effects, a poison or a disease.' 'Lever des états, des effets, un poison ou une maladie.' \
        init initiative 'Roll initiative, and begin the first turn.' 'Lancer l\'initiative, et commencer le premier tour.' \
        'delay retarder' '' 'Move a turn to just after another.' 'Déplacer un tour juste après un autre.' \
        'next suivant' '' 'Go to the next turn.' 'Passer au tour suivant.' \
        'wait attendre' '' 'Let time pass.' 'Laisser passer le temps.' \
        'rest repos' '' 'Let time pass, with natural healing.' 'Laisser passer le temps, avec la guérison naturelle.' \
        'show voir' afficher 'Show everyone, or one combatant.' 'Afficher tout le monde, ou un combattant.' \
        'log journal' '' 'List every change, with its dice and seed.' 'Lister chaque changement, avec ses dés et sa graine.' \
        'undo annuler' '' 'Take back the last change.' 'Annuler le dernier changement.' \
        'redo retablir' '' 'Make again what was just undone.' 'Rétablir ce qui vient d\'être annulé.'
    case mj.scene.new:options
      set rows '--game --jeu' '' 'The game; by default MJ_GAME, else pathfinder.' 'Le jeu ; par défaut MJ_GAME, sinon pathfinder.' \
        --force '' 'Replace a scene; undo brings it back.' 'Remplacer une scène ; undo la ramène.' \
        '--keep --garder' '' 'Start afresh with these fighters, their wounds and their lasting effects.' 'Repartir de zéro avec ces combattants, leurs blessures et leurs effets durables.'
    case mj.scene.new:shared
      set rows --scene '' 'The scene\'s file; by default MJ_SCENE, else mj-scene.toml.' 'Le fichier de la scène ; par défaut MJ_SCENE, sinon mj-scene.toml.' \
        --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.scene.add:options
      set rows '--count --nombre' '' 'So many of them, numbered.' 'En créer autant, numérotés.' \
        '--sheet --fiche' '' 'The sheet to take the numbers from.' 'La fiche où prendre les valeurs.' \
        '--side --camp' '' 'A side, whose name then stands for its members.' 'Un camp, dont le nom désigne ensuite les membres.' \
        '--attack --attaque' '' 'In a d20 game, its attacks: \'club +7 (2d8+7)\'.' 'Dans un jeu au d20, ses attaques : \'gourdin +7 (2d8+7)\'.' \
        '--hp --pv' '' 'Hit points, and their maximum unless that is known.' 'Les points de vie, et leur maximum s\'il n\'est pas connu.' \
        '--max-hp --pv-max' '' 'The most hit points.' 'Le maximum de points de vie.' \
        --init '' 'Initiative; the highest acts first.' 'L\'initiative ; la plus haute agit d\'abord.' \
        '--str --for' '' Strength. 'La Force.' \
        --con '' Constitution. 'La Constitution.' \
        '--siz --tai' '' Size. 'La Taille.' \
        --dex '' Dexterity. 'La Dextérité.' \
        '--pow --pou' '' Power. 'Le Pouvoir.' \
        '--ac --ca' '' 'The usual AC.' 'La CA habituelle.' \
        '--armor --armure' '' 'Armour points.' 'Les points d\'armure.' \
        '--hd --dv' '' 'Hit dice, which negative levels must not reach.' 'Les DV, que les niveaux négatifs ne doivent pas atteindre.' \
        '--skill --competence' '' 'A skill or bonus, like jump=50. It may be repeated.' 'Une compétence ou un bonus, comme saut=50. Peut se répéter.' \
        --notes '' 'Anything worth remembering.' 'Tout ce qui mérite d\'être noté.'
    case mj.scene.set:options
      set rows '--sheet --fiche' '' 'The sheet to take the numbers from.' 'La fiche où prendre les valeurs.' \
        '--side --camp' '' 'A side, whose name then stands for its members.' 'Un camp, dont le nom désigne ensuite les membres.' \
        '--attack --attaque' '' 'In a d20 game, its attacks: \'club +7 (2d8+7)\'.' 'Dans un jeu au d20, ses attaques : \'gourdin +7 (2d8+7)\'.' \
        '--hp --pv' '' 'Hit points, and their maximum unless that is known.' 'Les points de vie, et leur maximum s\'il n\'est pas connu.' \
        '--max-hp --pv-max' '' 'The most hit points.' 'Le maximum de points de vie.' \
        --init '' 'Initiative; the highest acts first.' 'L\'initiative ; la plus haute agit d\'abord.' \
        '--str --for' '' Strength. 'La Force.' \
        --con '' Constitution. 'La Constitution.' \
        '--siz --tai' '' Size. 'La Taille.' \
        --dex '' Dexterity. 'La Dextérité.' \
        '--pow --pou' '' Power. 'Le Pouvoir.' \
        '--ac --ca' '' 'The usual AC.' 'La CA habituelle.' \
        '--armor --armure' '' 'Armour points.' 'Les points d\'armure.' \
        '--hd --dv' '' 'Hit dice, which negative levels must not reach.' 'Les DV, que les niveaux négatifs ne doivent pas atteindre.' \
        '--skill --competence' '' 'A skill or bonus, like jump=50. It may be repeated.' 'Une compétence ou un bonus, comme saut=50. Peut se répéter.' \
        --notes '' 'Anything worth remembering.' 'Tout ce qui mérite d\'être noté.'
    case mj.scene.hurt:options
      set rows '--location --localisation' '' 'A hit location, in RuneQuest.' 'Une localisation, dans RuneQuest.' \
        '--nonlethal --non-letal' '' 'Nonlethal damage only.' 'Des dégâts non létaux seulement.' \
        --type '' 'Its type, like fire or slashing,silver: it then meets the fighter\'s defences.' 'Leur type, comme feu ou tranchant,argent : les défenses du combattant s\'appliquent alors.' \
        '--ability --caracteristique --carac' '' 'The points are of this ability, and not hit points.' 'Ce sont des points de cette caractéristique, et non de vie.' \
        '--drain --diminution' '' 'They are drain, which no rest gives back.' 'C\'est une diminution permanente, que le repos ne rend pas.'
    case mj.scene.hurt:--ability
      set rows 'str for' '' Str FOR \
        dex '' Dex DEX \
        con '' Con CON \
        int '' Int INT \
        'wis sag' '' Wis SAG \
        cha '' Cha CHA \
        'siz tai' '' Siz TAI \
        'pow pou' '' Pow POU
    case mj.scene.heal:options
      set rows '--location --localisation' '' 'A hit location, in RuneQuest.' 'Une localisation, dans RuneQuest.' \
        '--nonlethal --non-letal' '' 'Nonlethal damage only.' 'Des dégâts non létaux seulement.' \
        '--temp --temporaires' '' 'Temporary hit points: spent first, never healed back; the higher amount stays.' 'Des points de vie temporaires : perdus en premier, jamais soignés ; le plus haut total reste.' \
        '--ability --caracteristique --carac' '' 'The points are of this ability, and not hit points.' 'Ce sont des points de cette caractéristique, et non de vie.' \
        '--drain --diminution' '' 'They are drain, which no rest gives back.' 'C\'est une diminution permanente, que le repos ne rend pas.'
    case mj.scene.antidote:options
      set rows --partial '' 'The antidote only half works.' 'L\'antidote n\'agit qu\'à moitié.'
    case mj.scene.condition:options
      set rows '--lasts --duree' '' 'How long: 3r, 10min, 1d4r, or end, of that fighter\'s next turn. By default, until cleared.' 'Combien de temps : 3r, 10min, 1d4r, ou fin, celle du prochain tour de ce combattant. Par défaut, jusqu\'à sa levée.'
    case mj.scene.condition:--lasts
      set rows 'end fin' '' 'To the end of that fighter\'s next turn.' 'Jusqu\'à la fin du prochain tour de ce combattant.'
    case mj.scene.condition:_conditions
      set rows 'bleed saignement' '' 'An open wound that keeps draining it.' 'Une plaie ouverte qui ne cesse de l\'affaiblir.' \
        'blinded aveugle' '' '−2 AC, no Dex bonus to AC, misses 50% of attacks.' 'CA −2 sans bonus de DEX, 50 % d\'attaques ratées.' \
        'blown-away emporte-par-le-vent' '' 'Thrown prone by the wind, and rolled along.' 'Jeté à terre par le vent, qui le fait rouler.' \
        'broken brise' '' 'An item that has lost over half its hit points.' 'Un objet qui a perdu plus de la moitié de ses pv.' \
        'checked stoppe' '' 'Stopped by the wind or another force.' 'Arrêté par le vent ou une autre force.' \
        'confused confus' '' 'Acts at random, and cannot tell friend from foe.' 'Agit au hasard, et confond amis et ennemis.' \
        'cowering recroqueville' '' 'Too terrified to act; −2 AC, no Dex bonus to AC.' 'Trop terrifié pour agir ; CA −2 sans bonus de DEX.' \
        'dazed hebete' '' 'No actions, but keeps its AC.' 'Aucune action, mais garde sa CA.' \
        'dazzled ebloui' '' 'Sees poorly: −1 to attacks, −1 to Perception.' 'Voit mal : attaques −1, Perception −1.' \
        'dead mort' '' 'Its life has ended.' 'Sa vie a pris fin.' \
        'deafened assourdi' '' '−4 initiative; loses 20% of verbal spells.' 'Initiative −4 ; 20 % d\'échec aux sorts verbaux.' \
        'disabled hors-de-combat' '' 'At 0 hp: one action a round, and effort wounds it.' 'À 0 pv : une action par round, et l\'effort le blesse.' \
        'dying mourant' '' 'Below 0 hp, unconscious and slipping away.' 'Sous 0 pv, inconscient, entre la vie et la mort.' \
        'energy-drained vide-de-son-energie' '' 'Each negative level: −1 to attacks, −5 hp, and more.' 'Par niveau négatif : attaques −1, pv −5, etc.' \
        'entangled enchevetre' '' '−2 to attacks, −4 Dex, speed ×0.5, no run or charge.' 'Attaques −2, DEX −4, vitesse ×0,5, ni course ni charge.' \
        'exhausted epuise' '' '−6 Str, −6 Dex, speed ×0.5, no run or charge.' 'FOR −6, DEX −6, vitesse ×0,5, ni course ni charge.' \
        'fascinated fascine' '' 'Does nothing but watch; −4 to skills used in reaction.' 'Captivé, n\'agit plus ; compétences en réaction −4.' \
        'fatigued fatigue' '' '−2 Str, −2 Dex, no run or charge.' 'FOR −2, DEX −2, ni course ni charge.' \
        'flat-footed pris-au-depourvu' '' 'No Dex bonus to AC or CMD, no attacks of opportunity.' 'CA et DMD sans bonus de DEX, pas d\'attaque d\'opportunité.' \
        'frightened effraye' '' 'Flees; −2 to attacks, −2 to saves, −2 to checks.' 'Fuit ; attaques −2, sauvegardes −2, tests −2.' \
        'grappled agrippe' '' 'Held in place; −2 to attacks and CMB, −4 Dex.' 'Tenu sur place ; attaques et BMO −2, DEX −4.' \
        'helpless sans-defense' '' 'Cannot protect itself: Dex 0, −4 AC in melee.' 'Ne peut se protéger : DEX 0, CA −4 au corps à corps.' \
        'incorporeal intangible' '' 'Has no body, and is hard to harm.' 'Sans corps, et difficile à blesser.' \
        invisible '' 'Unseen: +2 to attacks, and hard to hit.' 'Échappe à la vue : attaques +2, difficile à toucher.' \
        'knocked-down renverse' '' 'Thrown prone by the wind.' 'Jeté à terre par le vent.' \
        'nauseated nauseeux' '' 'Too sick to attack, cast or concentrate.' 'Trop malade pour attaquer, incanter ou se concentrer.' \
        'panicked panique' '' 'Flees in terror; −2 to saves, −2 to checks.' 'Fuit, terrorisé ; sauvegardes −2, tests −2.' \
        'paralyzed paralyse' '' 'Frozen in place and helpless; Str and Dex 0.' 'Figé et sans défense ; FOR et DEX 0.' \
        'petrified petrifie' '' 'A statue, which counts as unconscious.' 'Une statue, qui compte comme inconsciente.' \
        'pinned immobilise' '' 'Held fast; −4 AC, no Dex bonus to AC.' 'Bloqué en lutte ; CA −4 sans bonus de DEX.' \
        'prone a-terre' '' 'Melee: −4 to attacks, −4 AC. Ranged: +4 AC.' 'Corps à corps : attaques −4, CA −4. Distance : CA +4.' \
        'shaken secoue' '' '−2 to attacks, −2 to saves, −2 to checks.' 'Attaques −2, sauvegardes −2, tests −2.' \
        'sickened fievreux' '' '−2 to attacks, −2 weapon damage, −2 saves, −2 checks.' 'Attaques −2, dégâts d\'armes −2, sauvegardes −2, tests −2.' \
        stable '' 'Below 0 hp and unconscious, but no longer dying.' 'Sous 0 pv et inconscient, mais plus mourant.' \
        'staggered chancelant' '' 'One standard or move action a round.' 'Une seule action par round, simple ou de mouvement.' \
        'stunned etourdi' '' 'No actions; −2 AC, no Dex bonus to AC.' 'Aucune action ; CA −2 sans bonus de DEX.' \
        'turned renvoye' '' 'Flees for 10 rounds.' 'Fuit pendant 10 rounds.' \
        'unconscious inconscient' '' 'Knocked out, and helpless.' 'Évanoui, donc sans défense.'
    case mj.scene.effect:options
      set rows '--attack --attaque' '' 'What it adds to attacks.' 'Ce qu\'il ajoute aux attaques.' \
        '--damage --degats' '' 'What it adds to a weapon\'s damage.' 'Ce qu\'il ajoute aux dégâts d\'une arme.' \
        '--ac --ca' '' 'What it adds to AC.' 'Ce qu\'il ajoute à la CA.' \
        '--saves --sauvegardes' '' 'What it adds to saves.' 'Ce qu\'il ajoute aux sauvegardes.' \
        '--skills --competences' '' 'What it adds to skills.' 'Ce qu\'il ajoute aux compétences.' \
        '--armor --armure' '' 'What it adds to armour points.' 'Ce qu\'il ajoute aux points d\'armure.' \
        --type '' 'Its type of bonus, like morale.' 'Son type de bonus, comme moral.' \
        '--lasts --duree' '' 'How long: 3r, 10min, 1d4r, or end, of that fighter\'s next turn. By default, until cleared.' 'Combien de temps : 3r, 10min, 1d4r, ou fin, celle du prochain tour de ce combattant. Par défaut, jusqu\'à sa levée.'
    case mj.scene.effect:--type
      set rows 'alchemical alchimie' '' alchemical alchimie \
        'armor armure' '' armour armure \
        'circumstance circonstances' '' circumstance circonstances \
        'competence aptitude' '' competence aptitude \
        'deflection parade' '' deflection parade \
        'dodge esquive' '' dodge esquive \
        'enhancement alteration' '' enhancement 'altération' \
        'inherent inne' '' inherent 'inné' \
        'insight intuition' '' insight intuition \
        'luck chance' '' luck chance \
        'morale moral' '' morale moral \
        'natural-armor armure-naturelle' '' 'natural armour' 'armure naturelle' \
        'profane malfaisance' '' profane malfaisance \
        racial '' racial racial \
        resistance '' resistance 'résistance' \
        'sacred saintete' '' sacred 'sainteté' \
        'shield bouclier' '' shield bouclier \
        'size taille' '' size taille \
        trait '' trait trait \
        'untyped sans-type' '' untyped 'sans type'
    case mj.scene.clear:_conditions
      set rows 'bleed saignement' '' 'An open wound that keeps draining it.' 'Une plaie ouverte qui ne cesse de l\'affaiblir.' \
        'blinded aveugle' '' '−2 AC, no Dex bonus to AC, misses 50% of attacks.' 'CA −2 sans bonus de DEX, 50 % d\'attaques ratées.' \
        'blown-away emporte-par-le-vent' '' 'Thrown prone by the wind, and rolled along.' 'Jeté à terre par le vent, qui le fait rouler.' \
        'broken brise' '' 'An item that has lost over half its hit points.' 'Un objet qui a perdu plus de la moitié de ses pv.' \
        'checked stoppe' '' 'Stopped by the wind or another force.' 'Arrêté par le vent ou une autre force.' \
        'confused confus' '' 'Acts at random, and cannot tell friend from foe.' 'Agit au hasard, et confond amis et ennemis.' \
        'cowering recroqueville' '' 'Too terrified to act; −2 AC, no Dex bonus to AC.' 'Trop terrifié pour agir ; CA −2 sans bonus de DEX.' \
        'dazed hebete' '' 'No actions, but keeps its AC.' 'Aucune action, mais garde sa CA.' \
        'dazzled ebloui' '' 'Sees poorly: −1 to attacks, −1 to Perception.' 'Voit mal : attaques −1, Perception −1.' \
        'dead mort' '' 'Its life has ended.' 'Sa vie a pris fin.' \
        'deafened assourdi' '' '−4 initiative; loses 20% of verbal spells.' 'Initiative −4 ; 20 % d\'échec aux sorts verbaux.' \
        'disabled hors-de-combat' '' 'At 0 hp: one action a round, and effort wounds it.' 'À 0 pv : une action par round, et l\'effort le blesse.' \
        'dying mourant' '' 'Below 0 hp, unconscious and slipping away.' 'Sous 0 pv, inconscient, entre la vie et la mort.' \
        'energy-drained vide-de-son-energie' '' 'Each negative level: −1 to attacks, −5 hp, and more.' 'Par niveau négatif : attaques −1, pv −5, etc.' \
        'entangled enchevetre' '' '−2 to attacks, −4 Dex, speed ×0.5, no run or charge.' 'Attaques −2, DEX −4, vitesse ×0,5, ni course ni charge.' \
        'exhausted epuise' '' '−6 Str, −6 Dex, speed ×0.5, no run or charge.' 'FOR −6, DEX −6, vitesse ×0,5, ni course ni charge.' \
        'fascinated fascine' '' 'Does nothing but watch; −4 to skills used in reaction.' 'Captivé, n\'agit plus ; compétences en réaction −4.' \
        'fatigued fatigue' '' '−2 Str, −2 Dex, no run or charge.' 'FOR −2, DEX −2, ni course ni charge.' \
        'flat-footed pris-au-depourvu' '' 'No Dex bonus to AC or CMD, no attacks of opportunity.' 'CA et DMD sans bonus de DEX, pas d\'attaque d\'opportunité.' \
        'frightened effraye' '' 'Flees; −2 to attacks, −2 to saves, −2 to checks.' 'Fuit ; attaques −2, sauvegardes −2, tests −2.' \
        'grappled agrippe' '' 'Held in place; −2 to attacks and CMB, −4 Dex.' 'Tenu sur place ; attaques et BMO −2, DEX −4.' \
        'helpless sans-defense' '' 'Cannot protect itself: Dex 0, −4 AC in melee.' 'Ne peut se protéger : DEX 0, CA −4 au corps à corps.' \
        'incorporeal intangible' '' 'Has no body, and is hard to harm.' 'Sans corps, et difficile à blesser.' \
        invisible '' 'Unseen: +2 to attacks, and hard to hit.' 'Échappe à la vue : attaques +2, difficile à toucher.' \
        'knocked-down renverse' '' 'Thrown prone by the wind.' 'Jeté à terre par le vent.' \
        'nauseated nauseeux' '' 'Too sick to attack, cast or concentrate.' 'Trop malade pour attaquer, incanter ou se concentrer.' \
        'panicked panique' '' 'Flees in terror; −2 to saves, −2 to checks.' 'Fuit, terrorisé ; sauvegardes −2, tests −2.' \
        'paralyzed paralyse' '' 'Frozen in place and helpless; Str and Dex 0.' 'Figé et sans défense ; FOR et DEX 0.' \
        'petrified petrifie' '' 'A statue, which counts as unconscious.' 'Une statue, qui compte comme inconsciente.' \
        'pinned immobilise' '' 'Held fast; −4 AC, no Dex bonus to AC.' 'Bloqué en lutte ; CA −4 sans bonus de DEX.' \
        'prone a-terre' '' 'Melee: −4 to attacks, −4 AC. Ranged: +4 AC.' 'Corps à corps : attaques −4, CA −4. Distance : CA +4.' \
        'shaken secoue' '' '−2 to attacks, −2 to saves, −2 to checks.' 'Attaques −2, sauvegardes −2, tests −2.' \
        'sickened fievreux' '' '−2 to attacks, −2 weapon damage, −2 saves, −2 checks.' 'Attaques −2, dégâts d\'armes −2, sauvegardes −2, tests −2.' \
        stable '' 'Below 0 hp and unconscious, but no longer dying.' 'Sous 0 pv et inconscient, mais plus mourant.' \
        'staggered chancelant' '' 'One standard or move action a round.' 'Une seule action par round, simple ou de mouvement.' \
        'stunned etourdi' '' 'No actions; −2 AC, no Dex bonus to AC.' 'Aucune action ; CA −2 sans bonus de DEX.' \
        'turned renvoye' '' 'Flees for 10 rounds.' 'Fuit pendant 10 rounds.' \
        'unconscious inconscient' '' 'Knocked out, and helpless.' 'Évanoui, donc sans défense.' \
        'poison disease maladie burning en-feu drowning noyade' '' 'End it, and what it has yet to take.' 'Y mettre fin, avec ce qu\'il lui restait à prendre.'
    case mj.scene.init:options
      set rows '--together --ensemble' '' 'One roll for each band.' 'Un seul jet par bande.'
    case mj.scene.delay:options
      set rows '--after --apres' '' 'Whose turn to follow.' 'Celui dont il suivra le tour.'
    case mj.scene.log:options
      set rows '--last --derniers' '' 'Only so many of the latest.' 'Seulement les derniers, en ce nombre.'
    case mj.scene.undo:options
      set rows --force '' 'Pass over those who were renamed or deleted by hand.' 'Passer outre ceux qui ont été renommés ou supprimés à la main.'
    case mj.sheet:shared
      set rows --json '' 'Answer with one line of JSON.' 'Répond par une ligne de JSON.' \
        --quiet -q 'Print the value alone.' 'N\'affiche que la valeur.' \
        --lang '' 'The language of the answer.' 'La langue de la réponse.' \
        --tables '' 'A folder of house rules, read before the others.' 'Un dossier de règles maison, lu avant les autres.' \
        --help -h 'Show this help.' 'Affiche cette aide.'
    case mj.sheet:commands
      set rows list liste 'List the sheets.' 'Lister les fiches.' \
        'show voir' afficher 'Show a sheet, with what is derived.' 'Afficher une fiche, avec ce qui s\'en déduit.' \
        'new nouvelle' '' 'Write a commented sheet to fill in.' 'Écrire une fiche commentée, à remplir.' \
        import importer 'Make sheets from stat blocks, as copied from a page or a PDF.' 'Faire des fiches de profils copiés d\'une page ou d\'un PDF.' \
        'check verifier' '' 'Check every sheet.' 'Vérifier toutes les fiches.'
    case mj.sheet.list:options
      set rows '--game --jeu' '' 'Only that game\'s.' 'Seulement pour ce jeu.'
    case mj.sheet.new:options
      set rows '--game --jeu' '' 'The game that it is for.' 'Le jeu auquel elle sert.'
    case mj.sheet.import:options
      set rows '--game --jeu' '' 'Their game, if it is not the one that they look like.' 'Leur jeu, si ce n\'est pas celui qu\'ils semblent avoir.' \
        '--dry-run --essai' '' 'Show what is read, and write nothing.' 'Montrer ce qui est lu, sans rien écrire.' \
        --force '' 'Replace a sheet of the same name, and keep its old file as .bak.' 'Remplacer une fiche de même nom, et garder son ancien fichier en .bak.'
    case mj.sheet.import:--game
      set rows pathfinder '' pathfinder pathfinder \
        dnd35 '' dnd35 dnd35 \
        runequest '' runequest runequest
    case mj.rule:options
      set rows '--rulings --arbitrages' '' 'List the filled and assumed rulings.' 'Lister les arbitrages complétés et supposés.' \
        '--game --jeu' '' 'The game that comes first; by default MJ_GAME, else the scene\'s.' 'Le jeu qui passe en premier ; par défaut MJ_GAME, sinon celui de la scène.'
    case mj.rule:_words
      set rows 'roll notation-des-des' '' 'Dice notation (Dice)' 'Notation des dés (Dés)' \
        'draw tables-aleatoires' '' 'Random tables (Dice)' 'Tables aléatoires (Dés)' \
        'exchange attaque-contre-parade-ou-esquive' '' 'Attack against parry or dodge (RuneQuest)' 'Attaque contre parade ou esquive (RuneQuest)' \
        'pathfinder/exchange une-attaque-d-apres-les-fiches' '' 'An attack from the sheets (Pathfinder)' 'Une attaque d\'après les fiches (Pathfinder)' \
        'dnd35/exchange dnd35/une-attaque-d-apres-les-fiches' '' 'An attack from the sheets (D&D 3.5)' 'Une attaque d\'après les fiches (D&D 3.5)' \
        'homebrew/exchange defense-et-attaque' '' 'Defence and attack (Homebrew 2D10)' 'Défense et attaque (Système maison 2D10)' \
        'indecises/exchange attaque-et-esquive' '' 'Attack and dodge (Les règles Indécises)' 'Attaque et esquive (Les règles Indécises)' \
        'area degats-de-zone' '' 'Damage to an area (Pathfinder)' 'Dégâts de zone (Pathfinder)' \
        'dnd35/area dnd35/degats-de-zone' '' 'Damage to an area (D&D 3.5)' 'Dégâts de zone (D&D 3.5)' \
        'fight un-combat-entier' '' 'A whole fight (RuneQuest)' 'Un combat entier (RuneQuest)' \
        'pathfinder/fight pathfinder/un-combat-entier' '' 'A whole fight (Pathfinder)' 'Un combat entier (Pathfinder)' \
        'dnd35/fight dnd35/un-combat-entier' '' 'A whole fight (D&D 3.5)' 'Un combat entier (D&D 3.5)' \
        'homebrew/fight homebrew/un-combat-entier' '' 'A whole fight (Homebrew 2D10)' 'Un combat entier (Système maison 2D10)' \
        'check tests-de-competence' '' 'Skill rolls (RuneQuest)' 'Tests de compétence (RuneQuest)' \
        'resist la-table-de-resistance' '' 'The resistance table (RuneQuest)' 'La table de résistance (RuneQuest)' \
        'chase poursuites' '' 'Chases (RuneQuest)' 'Poursuites (RuneQuest)' \
        'disease maladies' '' 'Diseases (RuneQuest)' 'Maladies (RuneQuest)' \
        'drown noyade-et-asphyxie' '' 'Drowning and asphyxiation (RuneQuest)' 'Noyade et asphyxie (RuneQuest)' \
        'fall chutes' '' 'Falling (RuneQuest)' 'Chutes (RuneQuest)' \
        'poison poisons-et-antidotes' '' 'Poisons and antidotes (RuneQuest)' 'Poisons et antidotes (RuneQuest)' \
        'attack attaques' '' 'Attacks (RuneQuest)' 'Attaques (RuneQuest)' \
        'location localisations' '' 'Hit locations (RuneQuest)' 'Localisations (RuneQuest)' \
        'fumble maladresses' '' 'Fumbles (RuneQuest)' 'Maladresses (RuneQuest)' \
        'disarm desarmement' '' 'Disarming (RuneQuest)' 'Désarmement (RuneQuest)' \
        'burn feu' '' 'Fire (RuneQuest)' 'Feu (RuneQuest)' \
        'extinguish eteindre-un-feu' '' 'Putting out a fire (RuneQuest)' 'Éteindre un feu (RuneQuest)' \
        'grapple saisie-et-lutte' '' 'Grappling (RuneQuest)' 'Saisie et lutte (RuneQuest)' \
        'kill adversaire-impuissant' '' 'Helpless victims (RuneQuest)' 'Adversaire impuissant (RuneQuest)' \
        'knockback repoussement' '' 'Knockback (RuneQuest)' 'Repoussement (RuneQuest)' \
        'stun assommer' '' 'Knocking out (RuneQuest)' 'Assommer (RuneQuest)' \
        'slash coup-de-taille-special' '' 'Special slash (RuneQuest)' 'Coup de taille spécial (RuneQuest)' \
        'impale empalement' '' 'Impale (RuneQuest)' 'Empalement (RuneQuest)' \
        'wake reprendre-conscience' '' 'Coming round (RuneQuest)' 'Reprendre conscience (RuneQuest)' \
        'first-aid premiers-soins' '' 'First Aid (RuneQuest)' 'Premiers soins (RuneQuest)' \
        'mount montures-au-combat' '' 'Mounts in battle (RuneQuest)' 'Montures au combat (RuneQuest)' \
        'ranks actions-multiples' '' 'Several actions in a round (RuneQuest)' 'Actions multiples (RuneQuest)' \
        'split diviser-ses-attaques' '' 'Splitting attacks (RuneQuest)' 'Diviser ses attaques (RuneQuest)' \
        'two-weapons combat-a-deux-armes' '' 'Fighting with two weapons (RuneQuest)' 'Combat à deux armes (RuneQuest)' \
        'throw objets-lances' '' 'Thrown objects (RuneQuest)' 'Objets lancés (RuneQuest)' \
        'encumbrance encombrement' '' 'Encumbrance (RuneQuest)' 'Encombrement (RuneQuest)' \
        'condition etats-prejudiciables' '' 'Conditions (Pathfinder)' 'États préjudiciables (Pathfinder)' \
        'pathfinder/attack attaques-et-etats-prejudiciables' '' 'Attacks under conditions (Pathfinder)' 'Attaques et états préjudiciables (Pathfinder)' \
        'maneuver manoeuvres-offensives' '' 'Combat manoeuvres (Pathfinder)' 'Manœuvres offensives (Pathfinder)' \
        'save sauvegardes-et-etats-prejudiciables' '' 'Saves under conditions (Pathfinder)' 'Sauvegardes et états préjudiciables (Pathfinder)' \
        'cast incantation-et-etats-prejudiciables' '' 'Casting under conditions (Pathfinder)' 'Incantation et états préjudiciables (Pathfinder)' \
        'status points-de-vie-et-mort' '' 'Hit points and death (Pathfinder)' 'Points de vie et mort (Pathfinder)' \
        'dying agonie' '' 'Dying (Pathfinder)' 'Agonie (Pathfinder)' \
        'stable reveil-apres-stabilisation' '' 'Waking once stable (Pathfinder)' 'Réveil après stabilisation (Pathfinder)' \
        'disabled se-retablir-seul' '' 'Recovering alone (Pathfinder)' 'Se rétablir seul (Pathfinder)' \
        coup-de-grace '' 'Coup de grace (Pathfinder)' 'Coup de grâce (Pathfinder)' \
        'bleed saignement' '' 'Bleeding (Pathfinder)' 'Saignement (Pathfinder)' \
        confusion '' 'Confusion (Pathfinder)' 'Confusion (Pathfinder)' \
        'incorporeal creatures-intangibles' '' 'Incorporeal creatures (Pathfinder)' 'Créatures intangibles (Pathfinder)' \
        'item objets-brises' '' 'Broken items (Pathfinder)' 'Objets brisés (Pathfinder)' \
        'pathfinder/chase pathfinder/poursuites' '' 'Chases (Pathfinder)' 'Poursuites (Pathfinder)' \
        'pathfinder/disease pathfinder/maladies' '' 'Diseases (Pathfinder)' 'Maladies (Pathfinder)' \
        'pathfinder/drown pathfinder/noyade-et-asphyxie' '' 'Drowning and asphyxiation (Pathfinder)' 'Noyade et asphyxie (Pathfinder)' \
        'pathfinder/fall pathfinder/chutes' '' 'Falling (Pathfinder)' 'Chutes (Pathfinder)' \
        'pathfinder/poison poisons-et-doses' '' 'Poisons and doses (Pathfinder)' 'Poisons et doses (Pathfinder)' \
        'pathfinder/burn pathfinder/feu' '' 'Fire (Pathfinder)' 'Feu (Pathfinder)' \
        'turn les-actions-d-un-round' '' 'Actions in a round (D&D 3.5)' 'Les actions d\'un round (D&D 3.5)' \
        'dnd35/attack attaque-en-charge-ou-sur-la-defensive' '' 'Attacking, charging or on the defensive (D&D 3.5)' 'Attaque, en charge ou sur la défensive (D&D 3.5)' \
        'dnd35/two-weapons dnd35/combat-a-deux-armes' '' 'Two-weapon fighting (D&D 3.5)' 'Combat à deux armes (D&D 3.5)' \
        'aid aider-quelqu-un' '' 'Aid another (D&D 3.5)' 'Aider quelqu\'un (D&D 3.5)' \
        'bull-rush bousculade' '' 'Bull rush (D&D 3.5)' 'Bousculade (D&D 3.5)' \
        'trip croc-en-jambe' '' 'Trip (D&D 3.5)' 'Croc-en-jambe (D&D 3.5)' \
        'dnd35/disarm dnd35/desarmement' '' 'Disarm (D&D 3.5)' 'Désarmement (D&D 3.5)' \
        'sunder destruction' '' 'Sunder (D&D 3.5)' 'Destruction (D&D 3.5)' \
        'feint feinte' '' 'Feint (D&D 3.5)' 'Feinte (D&D 3.5)' \
        'overrun renversement' '' 'Overrun (D&D 3.5)' 'Renversement (D&D 3.5)' \
        'splash armes-a-impact' '' 'Splash weapons (D&D 3.5)' 'Armes à impact (D&D 3.5)' \
        'concentration concentration-sur-un-sort' '' 'Concentration on a spell (D&D 3.5)' 'Concentration sur un sort (D&D 3.5)' \
        'run course' '' 'Running (D&D 3.5)' 'Course (D&D 3.5)' \
        'dnd35/condition dnd35/etats-prejudiciables' '' 'Conditions (D&D 3.5)' 'États préjudiciables (D&D 3.5)' \
        'dnd35/save dnd35/sauvegardes-et-etats-prejudiciables' '' 'Saves under conditions (D&D 3.5)' 'Sauvegardes et états préjudiciables (D&D 3.5)' \
        'dnd35/status dnd35/points-de-vie-et-mort' '' 'Hit points and death (D&D 3.5)' 'Points de vie et mort (D&D 3.5)' \
        'dnd35/dying dnd35/agonie' '' 'Dying (D&D 3.5)' 'Agonie (D&D 3.5)' \
        'dnd35/stable dnd35/reveil-apres-stabilisation' '' 'Waking once stable (D&D 3.5)' 'Réveil après stabilisation (D&D 3.5)' \
        dnd35/confusion '' 'Confusion (D&D 3.5)' 'Confusion (D&D 3.5)' \
        'dnd35/chase dnd35/poursuites' '' 'Chases (D&D 3.5)' 'Poursuites (D&D 3.5)' \
        'dnd35/disease dnd35/maladies' '' 'Diseases (D&D 3.5)' 'Maladies (D&D 3.5)' \
        'dnd35/drown dnd35/noyade-et-asphyxie' '' 'Drowning and asphyxiation (D&D 3.5)' 'Noyade et asphyxie (D&D 3.5)' \
        'dnd35/fall dnd35/chutes' '' 'Falling (D&D 3.5)' 'Chutes (D&D 3.5)' \
        'dnd35/poison dnd35/poisons-et-doses' '' 'Poisons and doses (D&D 3.5)' 'Poisons et doses (D&D 3.5)' \
        'dnd35/burn dnd35/feu' '' 'Fire (D&D 3.5)' 'Feu (D&D 3.5)' \
        'dmg-die des-de-degats' '' 'Damage dice (Homebrew 2D10)' 'Dés de dégâts (Système maison 2D10)' \
        initiative '' 'Initiative (Homebrew 2D10)' 'Initiative (Système maison 2D10)' \
        'defend defense' '' 'Defence (Homebrew 2D10)' 'Défense (Système maison 2D10)' \
        'homebrew/attack attaque' '' 'Attack (Homebrew 2D10)' 'Attaque (Système maison 2D10)' \
        'unarmed mains-nues-contre-une-armure' '' 'Bare hands against armour (Homebrew 2D10)' 'Mains nues contre une armure (Système maison 2D10)' \
        'test le-test-au-de-100' '' 'The d100 test (Les règles Indécises)' 'Le test au dé 100 (Les règles Indécises)' \
        'indecises/attack attaque-et-localisation' '' 'Attack and location (Les règles Indécises)' 'Attaque et localisation (Les règles Indécises)' \
        'dodge esquiver-un-projectile' '' 'Dodging a missile (Les règles Indécises)' 'Esquiver un projectile (Les règles Indécises)' \
        'spot-rules les-points-de-regles' '' 'The spot rules (RuneQuest)' 'Les points de règles (RuneQuest)' \
        'darkness tenebres' '' 'Darkness (RuneQuest)' 'Ténèbres (RuneQuest)' \
        'skills-over-100 competences-au-dela-de-100' '' 'Skills over 100% (RuneQuest)' 'Compétences au-delà de 100 % (RuneQuest)' \
        'repeated-actions actions-repetees' '' 'Repeated actions (RuneQuest)' 'Actions répétées (RuneQuest)' \
        'aimed-blows coups-cibles' '' 'Aimed blows (RuneQuest)' 'Coups ciblés (RuneQuest)' \
        'defenceless-targets cibles-sans-defense-ou-inconscientes' '' 'Defenceless or unconscious targets (RuneQuest)' 'Cibles sans défense ou inconscientes (RuneQuest)' \
        'ground-fighting combat-au-sol' '' 'Fighting on the ground (RuneQuest)' 'Combat au sol (RuneQuest)' \
        'mounted-combat combat-monte' '' 'Mounted combat (RuneQuest)' 'Combat monté (RuneQuest)' \
        'moving-targets tir-sur-une-cible-mouvante' '' 'Shooting at a moving target (RuneQuest)' 'Tir sur une cible mouvante (RuneQuest)' \
        'cover cibles-a-couvert' '' 'Targets behind cover (RuneQuest)' 'Cibles à couvert (RuneQuest)' \
        'shooting-into-melee tir-dans-une-melee' '' 'Shooting into a melee (RuneQuest)' 'Tir dans une mêlée (RuneQuest)' \
        'shooting-on-the-move tir-en-mouvement' '' 'Shooting on the move (RuneQuest)' 'Tir en mouvement (RuneQuest)' \
        'torch la-torche-comme-arme' '' 'A torch as a weapon (RuneQuest)' 'La torche comme arme (RuneQuest)' \
        'benefits avantages-des-etats-prejudiciables' '' 'Benefits of conditions (Pathfinder)' 'Avantages des états préjudiciables (Pathfinder)' \
        'attack-of-opportunity attaques-d-opportunite' '' 'Attacks of opportunity (D&D 3.5)' 'Attaques d\'opportunité (D&D 3.5)' \
        'total-defense defense-totale' '' 'Total defence (D&D 3.5)' 'Défense totale (D&D 3.5)' \
        'step pas-de-placement' '' 'The 5-foot step (D&D 3.5)' 'Pas de placement (D&D 3.5)' \
        'withdraw retraite' '' 'Withdrawing (D&D 3.5)' 'Retraite (D&D 3.5)' \
        charge '' 'Charging (D&D 3.5)' 'Charge (D&D 3.5)' \
        'fighting-defensively attaque-sur-la-defensive' '' 'Fighting defensively (D&D 3.5)' 'Attaque sur la défensive (D&D 3.5)' \
        'second-action seconde-action' '' 'Second action (Homebrew 2D10)' 'Seconde action (Système maison 2D10)' \
        'spears lances' '' 'Spears (Homebrew 2D10)' 'Lances (Système maison 2D10)' \
        'flails fleaux' '' 'Flails (Homebrew 2D10)' 'Fléaux (Système maison 2D10)' \
        'reloading recharge' '' 'Reloading (Homebrew 2D10)' 'Recharge (Système maison 2D10)' \
        'destiny le-destin' '' 'Destiny (Les règles Indécises)' 'Le Destin (Les règles Indécises)' \
        'blinded aveugle' '' 'Blinded (Pathfinder)' 'Aveuglé (Pathfinder)' \
        'broken brise' '' 'Broken (Pathfinder)' 'Brisé (Pathfinder)' \
        'confused confus' '' 'Confused (Pathfinder)' 'Confus (Pathfinder)' \
        'cowering recroqueville' '' 'Cowering (Pathfinder)' 'Recroquevillé (Pathfinder)' \
        'dazed hebete' '' 'Dazed (Pathfinder)' 'Hébété (Pathfinder)' \
        'dazzled ebloui' '' 'Dazzled (Pathfinder)' 'Ébloui (Pathfinder)' \
        'dead mort' '' 'Dead (Pathfinder)' 'Mort (Pathfinder)' \
        'deafened assourdi' '' 'Deafened (Pathfinder)' 'Assourdi (Pathfinder)' \
        'energy-drained vide-de-son-energie' '' 'Energy drained (Pathfinder)' 'Vidé de son énergie (Pathfinder)' \
        'entangled enchevetre' '' 'Entangled (Pathfinder)' 'Enchevêtré (Pathfinder)' \
        'exhausted epuise' '' 'Exhausted (Pathfinder)' 'Épuisé (Pathfinder)' \
        'fascinated fascine' '' 'Fascinated (Pathfinder)' 'Fasciné (Pathfinder)' \
        'fatigued fatigue' '' 'Fatigued (Pathfinder)' 'Fatigué (Pathfinder)' \
        'flat-footed pris-au-depourvu' '' 'Flat-footed (Pathfinder)' 'Pris au dépourvu (Pathfinder)' \
        'frightened effraye' '' 'Frightened (Pathfinder)' 'Effrayé (Pathfinder)' \
        'grappled agrippe' '' 'Grappled (Pathfinder)' 'Agrippé (Pathfinder)' \
        'helpless sans-defense' '' 'Helpless (Pathfinder)' 'Sans défense (Pathfinder)' \
        invisible '' 'Invisible (Pathfinder)' 'Invisible (Pathfinder)' \
        'nauseated nauseeux' '' 'Nauseated (Pathfinder)' 'Nauséeux (Pathfinder)' \
        'panicked panique' '' 'Panicked (Pathfinder)' 'Paniqué (Pathfinder)' \
        'paralyzed paralyse' '' 'Paralyzed (Pathfinder)' 'Paralysé (Pathfinder)' \
        'petrified petrifie' '' 'Petrified (Pathfinder)' 'Pétrifié (Pathfinder)' \
        'pinned immobilise' '' 'Pinned (Pathfinder)' 'Immobilisé (Pathfinder)' \
        'prone a-terre' '' 'Prone (Pathfinder)' 'À terre (Pathfinder)' \
        'shaken secoue' '' 'Shaken (Pathfinder)' 'Secoué (Pathfinder)' \
        'sickened fievreux' '' 'Sickened (Pathfinder)' 'Fiévreux (Pathfinder)' \
        'staggered chancelant' '' 'Staggered (Pathfinder)' 'Chancelant (Pathfinder)' \
        'stunned etourdi' '' 'Stunned (Pathfinder)' 'Étourdi (Pathfinder)' \
        'unconscious inconscient' '' 'Unconscious (Pathfinder)' 'Inconscient (Pathfinder)' \
        arsenic '' 'Arsenic (Pathfinder)' 'Arsenic (Pathfinder)' \
        'belladonna belladone' '' 'Belladonna (Pathfinder)' 'Belladone (Pathfinder)' \
        'black-adder-venom venin-de-vipere-a-tete-noire' '' 'Black adder venom (Pathfinder)' 'Venin de vipère à tête noire (Pathfinder)' \
        'black-lotus-extract extrait-de-lotus-noir' '' 'Black lotus extract (Pathfinder)' 'Extrait de lotus noir (Pathfinder)' \
        'bloodroot tormentille' '' 'Bloodroot (Pathfinder)' 'Tormentille (Pathfinder)' \
        'blue-whinnis ajonc-a-feuilles-bleues' '' 'Blue whinnis (Pathfinder)' 'Ajonc à feuilles bleues (Pathfinder)' \
        'burnt-othur-fumes vapeurs-d-othur-brule' '' 'Burnt othur fumes (Pathfinder)' 'Vapeurs d\'othur brûlé (Pathfinder)' \
        'dark-reaver-powder tenebreux-vireux' '' 'Dark reaver powder (Pathfinder)' 'Ténébreux vireux (Pathfinder)' \
        'deathblade mortelame' '' 'Deathblade (Pathfinder)' 'Mortelame (Pathfinder)' \
        'dragon-bile bile-de-dragon' '' 'Dragon bile (Pathfinder)' 'Bile de dragon (Pathfinder)' \
        'drow-poison poison-drow' '' 'Drow poison (Pathfinder)' 'Poison drow (Pathfinder)' \
        'giant-wasp-poison venin-de-guepe-geante' '' 'Giant wasp poison (Pathfinder)' 'Venin de guêpe géante (Pathfinder)' \
        'greenblood-oil extrait-de-sanvert' '' 'Greenblood oil (Pathfinder)' 'Extrait de sanvert (Pathfinder)' \
        'hemlock cigue' '' 'Hemlock (Pathfinder)' 'Ciguë (Pathfinder)' \
        'id-moss amnesite' '' 'Id moss (Pathfinder)' 'Amnésite (Pathfinder)' \
        'insanity-mist brume-de-folie' '' 'Insanity mist (Pathfinder)' 'Brume de folie (Pathfinder)' \
        'kings-sleep sommeil-du-roi' '' 'King\'s sleep (Pathfinder)' 'Sommeil du roi (Pathfinder)' \
        'large-scorpion-venom venin-de-scorpion-geant' '' 'Large scorpion venom (Pathfinder)' 'Venin de scorpion géant (Pathfinder)' \
        'lich-dust cendres-de-liche' '' 'Lich dust (Pathfinder)' 'Cendres de liche (Pathfinder)' \
        'malyass-root-paste racine-de-malyasse' '' 'Malyass root paste (Pathfinder)' 'Racine de malyasse (Pathfinder)' \
        'medium-spider-venom venin-d-araignee-de-taille-m' '' 'Medium spider venom (Pathfinder)' 'Venin d\'araignée de taille M (Pathfinder)' \
        'nightmare-vapor vapeur-de-cauchemar' '' 'Nightmare vapor (Pathfinder)' 'Vapeur de cauchemar (Pathfinder)' \
        'nitharit nitharite' '' 'Nitharit (Pathfinder)' 'Nitharite (Pathfinder)' \
        'oil-of-taggit huile-de-taggit' '' 'Oil of taggit (Pathfinder)' 'Huile de taggit (Pathfinder)' \
        'purple-worm-poison venin-de-ver-pourpre' '' 'Purple worm poison (Pathfinder)' 'Venin de ver pourpre (Pathfinder)' \
        'sassone-leaf-residue poudre-d-assonne' '' 'Sassone leaf residue (Pathfinder)' 'Poudre d\'assonne (Pathfinder)' \
        'shadow-essence essence-d-ombre' '' 'Shadow essence (Pathfinder)' 'Essence d\'ombre (Pathfinder)' \
        'small-centipede-poison venin-de-mille-pattes-de-taille-p' '' 'Small centipede poison (Pathfinder)' 'Venin de mille-pattes de taille P (Pathfinder)' \
        'striped-toadstool entolome-zebre' '' 'Striped toadstool (Pathfinder)' 'Entolome zébré (Pathfinder)' \
        'tears-of-death larmes-de-la-mort' '' 'Tears of death (Pathfinder)' 'Larmes de la mort (Pathfinder)' \
        'terinav-root terrinave' '' 'Terinav root (Pathfinder)' 'Terrinave (Pathfinder)' \
        'ungol-dust cendres-d-ungol' '' 'Ungol dust (Pathfinder)' 'Cendres d\'ungol (Pathfinder)' \
        'wolfsbane aconit' '' 'Wolfsbane (Pathfinder)' 'Aconit (Pathfinder)' \
        'wyvern-poison poison-de-vouivre' '' 'Wyvern poison (Pathfinder)' 'Poison de vouivre (Pathfinder)' \
        'blinding-sickness mal-aveuglant' '' 'Blinding sickness (Pathfinder)' 'Mal aveuglant (Pathfinder)' \
        'bubonic-plague peste-bubonique' '' 'Bubonic plague (Pathfinder)' 'Peste bubonique (Pathfinder)' \
        'cackle-fever fievre-gloussante' '' 'Cackle fever (Pathfinder)' 'Fièvre gloussante (Pathfinder)' \
        'demon-fever peste-infernale' '' 'Demon fever (Pathfinder)' 'Peste infernale (Pathfinder)' \
        'devil-chills diantrespasme' '' 'Devil chills (Pathfinder)' 'Diantrespasme (Pathfinder)' \
        'filth-fever fievre-des-marais' '' 'Filth fever (Pathfinder)' 'Fièvre des marais (Pathfinder)' \
        'leprosy lepre' '' 'Leprosy (Pathfinder)' 'Lèpre (Pathfinder)' \
        'mindfire bouille-crane' '' 'Mindfire (Pathfinder)' 'Bouille-crâne (Pathfinder)' \
        'red-ache mal-rouge' '' 'Red ache (Pathfinder)' 'Mal rouge (Pathfinder)' \
        'shakes tremblante' '' 'Shakes (Pathfinder)' 'Tremblante (Pathfinder)' \
        'slimy-doom mort-vaseuse' '' 'Slimy doom (Pathfinder)' 'Mort vaseuse (Pathfinder)' \
        'dnd35/bleed dnd35/saignement' '' 'Bleed (D&D 3.5)' 'Saignement (D&D 3.5)' \
        'dnd35/blinded dnd35/aveugle' '' 'Blinded (D&D 3.5)' 'Aveuglé (D&D 3.5)' \
        'blown-away emporte-par-le-vent' '' 'Blown away (D&D 3.5)' 'Emporté par le vent (D&D 3.5)' \
        'dnd35/broken dnd35/brise' '' 'Broken (D&D 3.5)' 'Brisé (D&D 3.5)' \
        'checked stoppe' '' 'Checked (D&D 3.5)' 'Stoppé (D&D 3.5)' \
        'dnd35/confused dnd35/confus' '' 'Confused (D&D 3.5)' 'Confus (D&D 3.5)' \
        'dnd35/cowering dnd35/recroqueville' '' 'Cowering (D&D 3.5)' 'Recroquevillé (D&D 3.5)' \
        'dnd35/dazed dnd35/hebete' '' 'Dazed (D&D 3.5)' 'Hébété (D&D 3.5)' \
        'dnd35/dazzled dnd35/ebloui' '' 'Dazzled (D&D 3.5)' 'Ébloui (D&D 3.5)' \
        'dnd35/dead dnd35/mort' '' 'Dead (D&D 3.5)' 'Mort (D&D 3.5)' \
        'dnd35/deafened dnd35/assourdi' '' 'Deafened (D&D 3.5)' 'Assourdi (D&D 3.5)' \
        'dnd35/disabled hors-de-combat' '' 'Disabled (D&D 3.5)' 'Hors de combat (D&D 3.5)' \
        'dnd35/energy-drained dnd35/vide-de-son-energie' '' 'Energy drained (D&D 3.5)' 'Vidé de son énergie (D&D 3.5)' \
        'dnd35/entangled dnd35/enchevetre' '' 'Entangled (D&D 3.5)' 'Enchevêtré (D&D 3.5)' \
        'dnd35/exhausted dnd35/epuise' '' 'Exhausted (D&D 3.5)' 'Épuisé (D&D 3.5)' \
        'dnd35/fascinated dnd35/fascine' '' 'Fascinated (D&D 3.5)' 'Fasciné (D&D 3.5)' \
        'dnd35/fatigued dnd35/fatigue' '' 'Fatigued (D&D 3.5)' 'Fatigué (D&D 3.5)' \
        'dnd35/flat-footed dnd35/pris-au-depourvu' '' 'Flat-footed (D&D 3.5)' 'Pris au dépourvu (D&D 3.5)' \
        'dnd35/frightened dnd35/effraye' '' 'Frightened (D&D 3.5)' 'Effrayé (D&D 3.5)' \
        'dnd35/grappled dnd35/agrippe' '' 'Grappled (D&D 3.5)' 'Agrippé (D&D 3.5)' \
        'dnd35/helpless dnd35/sans-defense' '' 'Helpless (D&D 3.5)' 'Sans défense (D&D 3.5)' \
        'dnd35/incorporeal intangible' '' 'Incorporeal (D&D 3.5)' 'Intangible (D&D 3.5)' \
        dnd35/invisible '' 'Invisible (D&D 3.5)' 'Invisible (D&D 3.5)' \
        'knocked-down renverse' '' 'Knocked down (D&D 3.5)' 'Renversé (D&D 3.5)' \
        'dnd35/nauseated dnd35/nauseeux' '' 'Nauseated (D&D 3.5)' 'Nauséeux (D&D 3.5)' \
        'dnd35/panicked dnd35/panique' '' 'Panicked (D&D 3.5)' 'Paniqué (D&D 3.5)' \
        'dnd35/paralyzed dnd35/paralyse' '' 'Paralyzed (D&D 3.5)' 'Paralysé (D&D 3.5)' \
        'dnd35/petrified dnd35/petrifie' '' 'Petrified (D&D 3.5)' 'Pétrifié (D&D 3.5)' \
        'dnd35/pinned dnd35/immobilise' '' 'Pinned (D&D 3.5)' 'Immobilisé (D&D 3.5)' \
        'dnd35/prone dnd35/a-terre' '' 'Prone (D&D 3.5)' 'À terre (D&D 3.5)' \
        'dnd35/shaken dnd35/secoue' '' 'Shaken (D&D 3.5)' 'Secoué (D&D 3.5)' \
        'dnd35/sickened dnd35/fievreux' '' 'Sickened (D&D 3.5)' 'Fiévreux (D&D 3.5)' \
        'dnd35/staggered dnd35/chancelant' '' 'Staggered (D&D 3.5)' 'Chancelant (D&D 3.5)' \
        'dnd35/stunned dnd35/etourdi' '' 'Stunned (D&D 3.5)' 'Étourdi (D&D 3.5)' \
        'turned renvoye' '' 'Turned (D&D 3.5)' 'Renvoyé (D&D 3.5)' \
        'dnd35/unconscious dnd35/inconscient' '' 'Unconscious (D&D 3.5)' 'Inconscient (D&D 3.5)' \
        dnd35/arsenic '' 'Arsenic (D&D 3.5)' 'Arsenic (D&D 3.5)' \
        'dnd35/black-adder-venom dnd35/venin-de-vipere-a-tete-noire' '' 'Black adder venom (D&D 3.5)' 'Venin de vipère à tête noire (D&D 3.5)' \
        'dnd35/black-lotus-extract dnd35/extrait-de-lotus-noir' '' 'Black lotus extract (D&D 3.5)' 'Extrait de lotus noir (D&D 3.5)' \
        'dnd35/bloodroot dnd35/tormentille' '' 'Bloodroot (D&D 3.5)' 'Tormentille (D&D 3.5)' \
        'dnd35/blue-whinnis dnd35/ajonc-a-feuilles-bleues' '' 'Blue whinnis (D&D 3.5)' 'Ajonc à feuilles bleues (D&D 3.5)' \
        'dnd35/burnt-othur-fumes dnd35/vapeurs-d-othur-brule' '' 'Burnt othur fumes (D&D 3.5)' 'Vapeurs d\'othur brûlé (D&D 3.5)' \
        'dnd35/dark-reaver-powder dnd35/tenebreux-vireux' '' 'Dark reaver powder (D&D 3.5)' 'Ténébreux vireux (D&D 3.5)' \
        'dnd35/deathblade dnd35/mortelame' '' 'Deathblade (D&D 3.5)' 'Mortelame (D&D 3.5)' \
        'dnd35/dragon-bile dnd35/bile-de-dragon' '' 'Dragon bile (D&D 3.5)' 'Bile de dragon (D&D 3.5)' \
        'dnd35/drow-poison dnd35/poison-drow' '' 'Drow poison (D&D 3.5)' 'Poison drow (D&D 3.5)' \
        'dnd35/giant-wasp-poison dnd35/venin-de-guepe-geante' '' 'Giant wasp poison (D&D 3.5)' 'Venin de guêpe géante (D&D 3.5)' \
        'dnd35/greenblood-oil dnd35/extrait-de-sanvert' '' 'Greenblood oil (D&D 3.5)' 'Extrait de sanvert (D&D 3.5)' \
        'dnd35/id-moss dnd35/amnesite' '' 'Id moss (D&D 3.5)' 'Amnésite (D&D 3.5)' \
        'dnd35/insanity-mist dnd35/brume-de-folie' '' 'Insanity mist (D&D 3.5)' 'Brume de folie (D&D 3.5)' \
        'dnd35/large-scorpion-venom dnd35/venin-de-scorpion-geant' '' 'Large scorpion venom (D&D 3.5)' 'Venin de scorpion géant (D&D 3.5)' \
        'dnd35/lich-dust dnd35/cendres-de-liche' '' 'Lich dust (D&D 3.5)' 'Cendres de liche (D&D 3.5)' \
        'dnd35/malyass-root-paste dnd35/racine-de-malyasse' '' 'Malyass root paste (D&D 3.5)' 'Racine de malyasse (D&D 3.5)' \
        'dnd35/medium-spider-venom dnd35/venin-d-araignee-de-taille-m' '' 'Medium spider venom (D&D 3.5)' 'Venin d\'araignée de taille M (D&D 3.5)' \
        'dnd35/nitharit dnd35/nitharite' '' 'Nitharit (D&D 3.5)' 'Nitharite (D&D 3.5)' \
        'dnd35/oil-of-taggit dnd35/huile-de-taggit' '' 'Oil of taggit (D&D 3.5)' 'Huile de taggit (D&D 3.5)' \
        'dnd35/purple-worm-poison dnd35/venin-de-ver-pourpre' '' 'Purple worm poison (D&D 3.5)' 'Venin de ver pourpre (D&D 3.5)' \
        'dnd35/sassone-leaf-residue dnd35/poudre-d-assonne' '' 'Sassone leaf residue (D&D 3.5)' 'Poudre d\'assonne (D&D 3.5)' \
        'dnd35/shadow-essence dnd35/essence-d-ombre' '' 'Shadow essence (D&D 3.5)' 'Essence d\'ombre (D&D 3.5)' \
        'dnd35/small-centipede-poison dnd35/venin-de-mille-pattes-de-taille-p' '' 'Small centipede poison (D&D 3.5)' 'Venin de mille-pattes de taille P (D&D 3.5)' \
        'dnd35/striped-toadstool dnd35/entolome-zebre' '' 'Striped toadstool (D&D 3.5)' 'Entolome zébré (D&D 3.5)' \
        'dnd35/terinav-root dnd35/terrinave' '' 'Terinav root (D&D 3.5)' 'Terrinave (D&D 3.5)' \
        'dnd35/ungol-dust dnd35/cendres-d-ungol' '' 'Ungol dust (D&D 3.5)' 'Cendres d\'ungol (D&D 3.5)' \
        'dnd35/wyvern-poison dnd35/poison-de-vouivre' '' 'Wyvern poison (D&D 3.5)' 'Poison de vouivre (D&D 3.5)' \
        'dnd35/blinding-sickness dnd35/mal-aveuglant' '' 'Blinding sickness (D&D 3.5)' 'Mal aveuglant (D&D 3.5)' \
        'dnd35/cackle-fever dnd35/fievre-gloussante' '' 'Cackle fever (D&D 3.5)' 'Fièvre gloussante (D&D 3.5)' \
        'dnd35/demon-fever dnd35/peste-infernale' '' 'Demon fever (D&D 3.5)' 'Peste infernale (D&D 3.5)' \
        'dnd35/devil-chills dnd35/diantrespasme' '' 'Devil chills (D&D 3.5)' 'Diantrespasme (D&D 3.5)' \
        'dnd35/filth-fever dnd35/fievre-des-marais' '' 'Filth fever (D&D 3.5)' 'Fièvre des marais (D&D 3.5)' \
        'dnd35/mindfire dnd35/bouille-crane' '' 'Mindfire (D&D 3.5)' 'Bouille-crâne (D&D 3.5)' \
        'dnd35/red-ache dnd35/mal-rouge' '' 'Red ache (D&D 3.5)' 'Mal rouge (D&D 3.5)' \
        'dnd35/shakes dnd35/tremblante' '' 'Shakes (D&D 3.5)' 'Tremblante (D&D 3.5)' \
        'dnd35/slimy-doom dnd35/mort-vaseuse' '' 'Slimy doom (D&D 3.5)' 'Mort vaseuse (D&D 3.5)' \
        'dagger dague' '' 'Dagger (Homebrew 2D10)' 'Dague (Système maison 2D10)' \
        'cosh matraque' '' 'Cosh (Homebrew 2D10)' 'Matraque (Système maison 2D10)' \
        'poniard poignard' '' 'Poniard (Homebrew 2D10)' 'Poignard (Système maison 2D10)' \
        'club gourdin' '' 'Club (Homebrew 2D10)' 'Gourdin (Système maison 2D10)' \
        'light-javelin javeline' '' 'Light javelin (Homebrew 2D10)' 'Javeline (Système maison 2D10)' \
        'shortsword epee-courte' '' 'Shortsword (Homebrew 2D10)' 'Épée courte (Système maison 2D10)' \
        'hatchet hachette' '' 'Hatchet (Homebrew 2D10)' 'Hachette (Système maison 2D10)' \
        'light-spear lance-legere' '' 'Light spear (Homebrew 2D10)' 'Lance légère (Système maison 2D10)' \
        'javelin javelot' '' 'Javelin (Homebrew 2D10)' 'Javelot (Système maison 2D10)' \
        'rapier rapiere' '' 'Rapier (Homebrew 2D10)' 'Rapière (Système maison 2D10)' \
        'gladius glaive' '' 'Gladius (Homebrew 2D10)' 'Glaive (Système maison 2D10)' \
        sabre '' 'Sabre (Homebrew 2D10)' 'Sabre (Système maison 2D10)' \
        'short-spear lance-courte' '' 'Short spear (Homebrew 2D10)' 'Lance courte (Système maison 2D10)' \
        'spatha spata' '' 'Spatha (Homebrew 2D10)' 'Spata (Système maison 2D10)' \
        'xiphos xyphos' '' 'Xiphos (Homebrew 2D10)' 'Xyphos (Système maison 2D10)' \
        'longsword epee-longue' '' 'Longsword (Homebrew 2D10)' 'Épée longue (Système maison 2D10)' \
        'axe hache' '' 'Axe (Homebrew 2D10)' 'Hache (Système maison 2D10)' \
        'mace masse' '' 'Mace (Homebrew 2D10)' 'Masse (Système maison 2D10)' \
        katana '' 'Katana (Homebrew 2D10)' 'Katana (Système maison 2D10)' \
        'superior-weapon arme-superieure' '' 'Superior weapon (Homebrew 2D10)' 'Arme supérieure (Système maison 2D10)' \
        'dragon-sword epee-dragon' '' 'Dragon sword (Homebrew 2D10)' 'Épée-dragon (Système maison 2D10)' \
        'norse-axe hache-nordique' '' 'Norse axe (Homebrew 2D10)' 'Hache nordique (Système maison 2D10)' \
        'superior-two-hander arme-superieure-a-2-mains' '' 'Superior two-hander (Homebrew 2D10)' 'Arme supérieure à 2 mains (Système maison 2D10)' \
        'pike pique' '' 'Pike (Homebrew 2D10)' 'Pique (Système maison 2D10)' \
        'halberd hallebarde' '' 'Halberd (Homebrew 2D10)' 'Hallebarde (Système maison 2D10)' \
        'heavy-spear lance-lourde' '' 'Heavy spear (Homebrew 2D10)' 'Lance lourde (Système maison 2D10)' \
        'greatclub massue' '' 'Greatclub (Homebrew 2D10)' 'Massue (Système maison 2D10)' \
        'heavy-weapon arme-lourde' '' 'Heavy weapon (Homebrew 2D10)' 'Arme lourde (Système maison 2D10)' \
        'greatsword epee-a-2-mains' '' 'Greatsword (Homebrew 2D10)' 'Épée à 2 mains (Système maison 2D10)' \
        'battleaxe hache-d-armes' '' 'Battleaxe (Homebrew 2D10)' 'Hache d\'armes (Système maison 2D10)' \
        'heavy-mace masse-lourde' '' 'Heavy mace (Homebrew 2D10)' 'Masse lourde (Système maison 2D10)' \
        'shortbow arc-court' '' 'Shortbow (Homebrew 2D10)' 'Arc court (Système maison 2D10)' \
        'longbow arc-long' '' 'Longbow (Homebrew 2D10)' 'Arc long (Système maison 2D10)' \
        'light-crossbow arbalete-legere' '' 'Light crossbow (Homebrew 2D10)' 'Arbalète légère (Système maison 2D10)' \
        'medium-crossbow arbalete-moyenne' '' 'Medium crossbow (Homebrew 2D10)' 'Arbalète moyenne (Système maison 2D10)' \
        'heavy-crossbow arbalete-lourde' '' 'Heavy crossbow (Homebrew 2D10)' 'Arbalète lourde (Système maison 2D10)' \
        'martial-arts arts-martiaux' '' 'Martial arts (Homebrew 2D10)' 'Arts martiaux (Système maison 2D10)'
    case mj.table:commands
      set rows list liste 'List the tables, and their house rules.' 'Lister les tables et leurs règles maison.' \
        'show voir' afficher 'Print a table in force, as TOML.' 'Afficher une table en vigueur, en TOML.' \
        export exporter 'Write a table out, to start a house rule.' 'Copier une table, pour commencer une règle maison.' \
        'check verifier' '' 'Check every house rule.' 'Vérifier toutes les règles maison.'
    case mj.table.show:_table
      set rows 'dnd35/aid dnd35/attack dnd35/bull-rush dnd35/burn dnd35/concentration dnd35/condition dnd35/contest dnd35/creature-types dnd35/d20 dnd35/disarm dnd35/disease dnd35/drown dnd35/fall dnd35/feint dnd35/fighter dnd35/grid dnd35/overrun dnd35/poison dnd35/run dnd35/splash dnd35/sunder dnd35/tactics dnd35/turn dnd35/two-weapons' '' 'D&D 3.5' 'D&D 3.5' \
        'homebrew/attack homebrew/damage-die homebrew/defend homebrew/initiative homebrew/resolution homebrew/unarmed homebrew/weapons' '' 'Homebrew 2D10' 'Système maison 2D10' \
        'indecises/attack indecises/dodge' '' 'Les règles Indécises' 'Les règles Indécises' \
        'pathfinder/arms pathfinder/attack pathfinder/benefits pathfinder/burn pathfinder/cast pathfinder/condition pathfinder/creature-types pathfinder/defences pathfinder/disease pathfinder/drown pathfinder/fall pathfinder/fighter pathfinder/guard pathfinder/maneuver pathfinder/poison pathfinder/tactics' '' Pathfinder Pathfinder \
        'runequest/aim runequest/attack runequest/body runequest/burn runequest/chase runequest/check runequest/damage runequest/defence runequest/derived runequest/disarm runequest/disease runequest/drown runequest/encumbrance runequest/extinguish runequest/fall runequest/first-aid runequest/fumble runequest/grapple runequest/knockback runequest/location runequest/poison runequest/ranks runequest/resist runequest/specials runequest/split runequest/stun runequest/throw runequest/time runequest/two-weapons runequest/wake runequest/wounds' '' RuneQuest RuneQuest \
        scene/games '' Scene 'Scène'
    case mj.batch:options
      set rows --seed '' 'Make the whole batch repeatable.' 'Rendre tout le lot rejouable.' \
        '--text --texte' '' 'Add the answer for people, as text.' 'Ajouter la réponse en clair, dans text.' \
        --allow-files '' 'Let lines write files and name paths.' 'Laisser les lignes écrire des fichiers et nommer des chemins.' \
        --allow-scene '' 'Let lines change the batch\'s own scene, and no other file.' 'Laisser les lignes changer la scène du lot, et aucun autre fichier.'
    case mj.completion:_shell
      set rows bash '' bash bash \
        zsh '' zsh zsh \
        fish '' fish fish
    case mj.setup:options
      set rows --shell '' 'By default that of $SHELL, or else each one installed.' 'Par défaut celui de $SHELL, ou sinon tous ceux qui sont installés.' \
        '--dry-run --simuler' '' 'Say what would be written, and write nothing.' 'Dire ce qui serait écrit, sans rien écrire.'
  end
end

function __mj_game
  command sh -c 'at_home() {
  case $1 in "~/"*) path=$HOME${1#?} ;; *) path=$1 ;; esac
}
# Sets `game`, `from`, `uses_scene` and the `path` of the scene, from the words of the line.
read_line() {
  scene= game= from= uses_scene= before=
  for word; do
    case $before in
      --scene) scene=$word ;;
      --game | --jeu) game=$word ;;
      --from | --dans) from=$word ;;
    esac
    case $word in
      --) break ;;
      --scene=*) scene=${word#*=} ;;
      --from=* | --dans=*) from=${word#*=} ;;
      --game=* | --jeu=*) game=${word#*=} ;;
      --who | --qui | --on | --sur | --who=* | --qui=* | --on=* | --sur=* | --apply | --appliquer) uses_scene=1 ;;
      # -a may be bundled with other letters: -qa, -ad.
      -*[!qehad]* | -*d?*) ;;
      -*a*) uses_scene=1 ;;
    esac
    before=$word
  done
  at_home "${scene:-${MJ_SCENE:-mj-scene.toml}}"
}
# Arguments: the awk program, then the line. The choice is that of cli/run/choosing.py.
program=$1
shift
read_line "$@"
if [ -z "$game" ] && [ -f "$path" ] && { [ -n "$uses_scene" ] || [ -z "${MJ_GAME-}" ]; }; then
  LC_ALL=C awk "$program" <"$path"
else
  printf "game = \\"%s\\"\\n" "${game:-${MJ_GAME-}}" | LC_ALL=C awk "$program"
fi 2>/dev/null
' sh '# Prints the `game` at the top of a TOML file, as its letters and digits alone.
gsub(/"""|\\047\\047\\047/, "&") % 2 { in_text = !in_text }
in_text { next }
/^[ \\t]*\\[/ { exit }
sub(/^(\\357\\273\\277)?[ \\t]*game[ \\t]*=[ \\t]*["\\047]/, "") {
  sub(/["\\047].*/, "")
  gsub(/[^A-Za-z0-9]/, "")
  print tolower($0)
  exit
}
' $argv
end

function __mj_names
  command sh -c 'at_home() {
  case $1 in "~/"*) path=$HOME${1#?} ;; *) path=$1 ;; esac
}
# Sets `game`, `from`, `uses_scene` and the `path` of the scene, from the words of the line.
read_line() {
  scene= game= from= uses_scene= before=
  for word; do
    case $before in
      --scene) scene=$word ;;
      --game | --jeu) game=$word ;;
      --from | --dans) from=$word ;;
    esac
    case $word in
      --) break ;;
      --scene=*) scene=${word#*=} ;;
      --from=* | --dans=*) from=${word#*=} ;;
      --game=* | --jeu=*) game=${word#*=} ;;
      --who | --qui | --on | --sur | --who=* | --qui=* | --on=* | --sur=* | --apply | --appliquer) uses_scene=1 ;;
      # -a may be bundled with other letters: -qa, -ad.
      -*[!qehad]* | -*d?*) ;;
      -*a*) uses_scene=1 ;;
    esac
    before=$word
  done
  at_home "${scene:-${MJ_SCENE:-mj-scene.toml}}"
}
# Arguments: the awk program, what is wanted, what is typed, then the line.
program=$1 wanted=$2 typed=$3
shift 3
read_line "$@"
case ${XDG_CONFIG_HOME-} in /*) config=$XDG_CONFIG_HOME ;; *) config=$HOME/.config ;; esac
if [ "$wanted" = random ]; then
  at_home "${from:-${MJ_RANDOM:-mj-random}}"
  case $path in /*) ;; *) path=./$path ;; esac
  set -- "$path/"
  [ -f "$path" ] && set -- "$path"
  [ -n "$from" ] || set -- "$@" mj-random/ "$config/meneuse/random/"
elif [ "$wanted" != sheets ] && [ -f "$path" ]; then
  wanted=cast
  set -- "$path"
elif [ "$wanted" = cast ]; then
  exit
else
  wanted=sheets
  at_home "${MJ_SHEETS:-mj-sheets}"
  set --
  for folder in mj-sheets "$path" "$config/meneuse/sheets"; do
    set -- "$@" "$folder"/[!_]*.[tT][oO][mM][lL] "$folder"/[!_]*/*.[tT][oO][mM][lL]
  done
fi
for file; do
  if [ -f "$file" ]; then
    printf "%s\\n" "$file"
  elif [ "$wanted" = random ] && [ -d "$file" ]; then
    (cd "$file" && find -L . ! -name . -name ".*" -prune -o -type f -print | IN=$file awk "{ print ENVIRON[\\"IN\\"] \\$0 }")
  fi
done 2>/dev/null | WANTED=$wanted TYPED=$typed LC_ALL=C awk "$program" 2>/dev/null
' sh '# Reads the paths of files. For each name in them that begins as typed, prints + and what is left to type.
# It works on bytes, and lets nothing through that a shell or a terminal would act on.

function character(code) {
  if (code < 128) return code < 32 ? "-" : sprintf("%c", code)
  if (code < 2048) return sprintf("%c%c", 192 + int(code / 64), 128 + code % 64)
  return sprintf("%c%c%c", 224 + int(code / 4096), 128 + int(code / 64) % 64, 128 + code % 64)
}

# A key or a string of TOML, from its start. Sets `rest` to what follows it.
function unquoted(text,    value, code, i) {
  if (!match(text, /^("([^"\\\\]|\\\\.)*"|\\047[^\\047]*\\047|[-_A-Za-z0-9\\200-\\377]+)/)) return ""
  rest = substr(text, RLENGTH + 1)
  if (text !~ /^["\\047]/) return substr(text, 1, RLENGTH)
  value = substr(text, 2, RLENGTH - 2)
  if (text !~ /^"/) return value
  for (text = ""; match(value, /\\\\(u....|U........|.)/); value = substr(value, RSTART + RLENGTH)) {
    code = 0
    for (i = 2; RLENGTH == 6 && i < 6; i++)
      code = code * 16 + index("123456789abcdef", tolower(substr(value, RSTART + i, 1)))
    text = text substr(value, 1, RSTART - 1) character(code)
  }
  return text value
}

# Fills `letters` with its characters, a hyphen standing for any run of others, and `keys` with them as compared.
function spell(text, letters, keys,    count, letter, size) {
  for (count = 0; text != ""; text = substr(text, size + 1)) {
    size = match(text, UTF8) ? RLENGTH : 1
    letter = substr(text, 1, size)
    if (size == 1 && letter ~ /[\\300-\\377]/) letter = character(BYTE[letter])
    if (letter !~ /^([A-Za-z0-9.+]|[\\303-\\364].)/ || letter ~ UNSEEN) letter = "-"
    if (letter == "-" && (!count || letters[count] == "-")) continue
    letters[++count] = letter
    keys[count] = letter in PLAIN ? PLAIN[letter] : letter ~ /^[-.+]/ ? "" : tolower(letter)
  }
  return count
}

function offer(name,    letters, keys, count, key, left, i) {
  count = spell(substr(name, 1, 200), letters, keys)
  if (letters[count] == "-") count--
  for (i = 1; i <= count && length(key) < length(typed); i++) key = key keys[i]
  if (count < 1 || key != typed) return
  if (typed_gap && (i > count || keys[i++] != "")) return
  for (; i <= count; i++) left = left letters[i]
  if (!offered[tolower(left)]++) print "+" left
}

function read(path,    line, name, in_cast, in_text) {
  while ((getline line < path) > 0) {
    if (gsub(/"""|\\047\\047\\047/, "&", line) % 2) in_text = !in_text
    if (in_text || length(line) > 1000) continue
    sub(/^(\\357\\273\\277)?[ \\t]*/, "", line)
    if (line ~ /^\\[/) {
      in_cast = line ~ /^\\[\\[[ \\t]*cast[ \\t]*\\]\\]/
      sub(/^\\[[ \\t]*/, "", line)
      if (wanted == "sheets" && (name = unquoted(line)) != "" && rest ~ /^[ \\t]*\\][ \\t\\r]*(#|$)/) offer(name)
    } else if (in_cast && wanted == "cast" && match(line, /^(name|mj_side)[ \\t]*=[ \\t]*/)) {
      offer(name = unquoted(substr(line, RLENGTH + 1)))
      if (line ~ /^name/ && sub(/[- ][0-9]+$/, "", name) && ++members[name] == 2) offer(name)
      cast++
    }
  }
  close(path)
}

BEGIN {
  UTF8 = "^([\\302-\\337]|\\340[\\240-\\277]|[\\341-\\354\\356\\357][\\200-\\277]|\\355[\\200-\\237]"
  UTF8 = UTF8 "|(\\360[\\220-\\277]|[\\361-\\363][\\200-\\277])[\\200-\\277])[\\200-\\277]"
  # Spaces, quotes and marks of direction that are not ASCII.
  UNSEEN = "^(\\342[\\200\\201]|\\312\\274|\\330\\234|\\343\\200\\200|\\355[\\240-\\277]|\\357\\273\\277)"
  split("a a a a a a ae c e e e e i i i i . n o o o o o . . u u u u y", bare)
  for (code = 192; code < 256; code++) {
    BYTE[sprintf("%c", code)] = code
    if (bare[code % 32 + 1] ~ /[a-z]/) PLAIN[character(code)] = bare[code % 32 + 1]
  }
  PLAIN[character(338)] = PLAIN[character(339)] = "oe"
  wanted = ENVIRON["WANTED"]
  typed = ""
  count = spell(ENVIRON["TYPED"], typed_letters, typed_keys)
  for (i = 1; i <= count; i++) typed = typed typed_keys[i]
  typed_gap = typed != "" && typed_keys[count] == ""
  if (typed == "" && ENVIRON["TYPED"] != "") exit
}

!seen[$0]++ {
  path = $0 ~ /^\\// ? $0 : "./" $0
  if (wanted == "random") read_random(path)
  else read(path)
}

END {
  if (cast) offer("all")
  if (cast && typed != "") offer("tous")
}

# The names of the random tables in a file. It offers only what mj reads the same way, and may miss an odd layout.
function read_random(path,    stem, kind) {
  stem = path
  sub(/.*\\//, "", stem)
  if (stem ~ /^~\\$/ || !match(tolower(stem), /\\.(md|markdown|csv|tsv|jsonl?|db|txt)(\\.txt)?$/)) return
  kind = tolower(substr(stem, RSTART + 1, 1))
  stem = substr(stem, 1, RSTART - 1)
  if (kind == "m") read_note(path, stem)
  else if (kind == "j" || kind == "d") read_foundry(path, stem)
  else offer(stem)
  close(path)
}

function read_note(path, stem,    line, before, heading, caption, name, count, in_front, in_code) {
  heading = stem
  while ((getline line < path) > 0) {
    if (!count++) sub(/^\\357\\273\\277/, "", line)
    if (line ~ /^---[ \\t\\r]*$/ && (count == 1 || in_front)) { in_front = !in_front; continue }
    if (line ~ /^[ >]*(```|~~~)/) in_code = !in_code
    if (in_front || in_code) continue
    if (line ~ /^#+[ \\t]/) {
      heading = caption_in(line) != "" ? caption_in(line) : line
      caption = ""
    } else if (line ~ /^(===+|---+)[ \\t\\r]*$/ && before ~ /^[^-|* \\r]/) {
      heading = before
    } else if (line ~ /^[ >]*([-*+]|[0-9]+[.)])[ \\t]+[^-* \\t]/ || line ~ /^[ >:|-]*(-[ :]*\\||\\|[ :]*-)[ :|-]*\\r?$/) {
      if (line ~ /\\[\\[#|\\]\\(#/) continue
      name = caption != "" ? caption : heading
      if (caption != "") heading = ""
      caption = ""
      if (name != "" && !named[name]++) offer(unmarked(name))
    } else if (line ~ /^[*_ :]*[Tt][Aa][Bb]/ && length(line) <= 200 && caption_in(line) != "") {
      caption = caption_in(line)
    }
    before = line
  }
}

function caption_in(line) {
  if (!match(tolower(line), /^[#*_ :]*table(au)?( ?[0-9]+((-|\\.|\\342\\200\\223)[0-9]+)* ?[-:.]| ?:| ?- |\\302\\240:)/)) return ""
  return substr(line, RLENGTH + 1)
}

function unmarked(text) {
  gsub(/\\]\\([^()]*\\)|<[^<>]*>|\\[\\^[^ ]*\\]/, "", text)
  gsub(/&amp;|&nbsp;/, " ", text)
  return text
}

# The name is the one in the outermost braces: results have theirs too.
function read_foundry(path, stem,    line, parts, count, i, text, key, depth, name, is_table) {
  while ((getline line < path) > 0) {
    gsub(/\\\\["\\\\]/, " ", line)
    count = split(line, parts, "\\"")
    for (i = 1; i <= count; i++) {
      text = parts[i]
      if (i % 2) {
        for (gsub(/[^{}]/, "", text); text != ""; text = substr(text, 2)) {
          depth += text ~ /^[{]/ ? 1 : -1
          if (!depth) { if (is_table) offer(name != "" ? name : stem); name = is_table = "" }
        }
      } else if (depth == 1) {
        if (key == "name" && parts[i - 1] ~ /^[ \\t]*:[ \\t]*$/) name = unquoted("\\"" text "\\"")
        if ((key = text) == "results") is_table = 1
      }
    }
  }
}
' $argv
end

# The same choice as mj's own.
function __mj_in_french
  set -l locale (string match -v '' -- $LC_ALL $LC_MESSAGES $LANG C)[1]
  set -l preferred (string split : -- "$LANGUAGE")
  string match -qr '^(C|POSIX)(\.|$)' -- $locale; and set preferred
  for name in $MJ_LANG $preferred $locale
    switch (string replace -r '[-_.].*' '' -- $name | string lower)
      case fr french français francais
        return 0
      case en english anglais
        return 1
    end
  end
  return 1
end

# Print the value of a key, in a list of keys and values.
function __mj_find --argument-names key
  set -l place (contains --index -- $key $argv[2..-1]); or return
  test (math $place % 2) = 1; and printf '%s\n' $argv[(math $place + 2)]
end

# Print the words of some menus, each after `lead`. Fish keeps those that fit.
function __mj_offer --argument-names lead stem
  set -l rows
  set -l usual
  set -l spare
  set -l column 3
  __mj_in_french; and set column 4
  for menu in $argv[3..-1]
    __mj_menu $menu
    while set -q rows[1]
      set -a usual (string split -n ' ' -- $rows[1])\t$rows[$column]
      set -a spare (string split -n ' ' -- $rows[2])\t$rows[$column]
      set -e rows[1..4]
    end
  end
  string match -qr -- '^'(string escape --style=regex -- $stem) $usual; or set -a usual $spare
  printf '%s\n' $lead$usual
end

# Print the cast, sheets or random tables. Fish shows a completion nothing of the line past the cursor's word.
function __mj_live --argument-names lead stem wanted
  set stem (string replace -a \\ '' -- $stem)
  for left in (__mj_names $wanted "$stem" (commandline -op) | string sub -s 2)
    printf '%s\n' "$lead$stem$left"
  end
end

function __mj_complete
  set -l menus
  set -l takes
  set -l slots
  set -l steps
  set -l games
  set -l slot
  set -l ended
  set -l position 1
  set -l words (commandline -opc)
  set -e words[1]

  __mj_place mj
  for word in $words
    if set -q slot[1]
      set slot
    else if test -z "$ended"; and contains -- $word --
      set ended 1
    else if test -z "$ended"; and string match -qr -- '^-[-a-zA-Z]' $word
      set slot (__mj_find (string replace -r -- '^-\w+(\w)$' '-$1' $word) $takes)
    else if test $position = 1; and set -l place (__mj_find $word $steps)
      __mj_place $place
      if set -q games[1]; and set -l game (__mj_game (commandline -op)); and set place (__mj_find "$game" $games)
        __mj_place $place
      end
    else if test $position -lt (count $slots)
      set position (math $position + 1)
    end
  end

  set -l lead ''
  set -l stem (commandline -ct | string replace -r -- '^["\']' '')[1]
  if set -q slot[1]
    true
  else if test -z "$ended"; and set -l parts (string match -r -- '^(--[^=]*)=(.*)' "$stem")
    set slot (__mj_find $parts[2] $takes)
    set lead $parts[2]=
    set stem $parts[3]
  else if test -z "$ended"; and string match -q -- '-*' "$stem"
    set slot options
  else
    set slot $slots[$position]
  end
  if string match -q -- '*,' "$slot"; and set -l parts (string match -r -- '^(.*,)(.*)' "$stem")
    set lead $lead$parts[2]
    set stem $parts[3]
  end

  switch "$slot"
    case '' nothing
    case file
      printf '%s\n' $lead(complete -C "__mj_no_such_command $stem")
    case folder
      printf '%s\n' $lead(complete -C "__mj_no_such_command $stem" | string match -- '*/')
    case 'live:*'
      __mj_live $lead "$stem" (string match -r -- ':(.*),' $slot)[2]
    case options
      test -n "$ended"; or __mj_offer '' "$stem" $menus
    case '*'
      __mj_offer $lead "$stem" (string trim -r -c , -- $slot)
  end
end

complete -c mj -e
complete -c mj -f -a '(__mj_complete)'
