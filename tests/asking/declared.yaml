# Questions, each with what refuses every thing that it declares: `ok`, or the rule. Model-written.
# The bonus-action spell
"cleric 5: healing word; cure wounds": ok bonus-action-spell
"Can I cast Healing Word and Sacred Flame in the same turn?": ok ok
"can i cast fireball after misty step": ok bonus-action-spell
"If I cast Fireball, can I still Misty Step away?": ok bonus-action-spell
"Can I cast fireball if I already cast misty step this turn?": ok bonus-action-spell
"wizard 5: misty step; shield": ok bonus-action-spell
"wizard 5: shield; misty step": ok bonus-action-spell
"wizard 5: misty step; feather fall": ok bonus-action-spell
"monk 4: slow fall": ok
"wizard 5: misty step, then shield on the enemy's turn": ok ok
"wizard 5: fireball; counterspell": ok ok
"wizard 5: misty step; counterspell": ok bonus-action-spell
"I cast fireball, the enemy counterspells, can I counterspell?": ok ok ok
"cleric 1 / wizard 5: healing word, enemy casts counterspell, I counterspell": ok ok bonus-action-spell
"can I counterspell a counterspell?": ok
"fighter 2 wizard 5: misty step, action surge, fire bolt, fireball": ok ok ok bonus-action-spell
"can a wizard cast two fireballs with action surge?": ok ok
"sorcerer 5: quickened fireball, fire bolt": ok ok
"sorcerer 3: quicken fire bolt then cast magic missile": ok bonus-action-spell
"5th level sorcerer, fireball and then quickened fire bolt": ok bonus-action-spell
"wizard 5: misty step; fireball from a wand": ok bonus-action-spell
"wizard 5: misty step; next turn fireball": ok ok
"can I cast a spell as a bonus action and a cantrip as an action?": ok ok
"can I cast a bonus action spell and a leveled spell in one turn": ok bonus-action-spell
"wizard 5: fireball; fireball": ok no-action
"cleric 3: healing word, spiritual weapon": ok no-bonus-action
"lvl 5 druid: shillelagh + moonbeam": ok bonus-action-spell
"wizard 5: fireball as a bonus action": not-available
"wizard 5: misty step as an action": not-available
"wizard 5: fireball at 4th level": no-slot
"wizard 7: upcast fireball with a 4th level slot": ok
"wizard 1: shield; shield": ok no-reaction
"can a wizard cast cure wounds?": not-available
"ranger 5: hunter's mark, attack, attack": ok ok ok
"warlock 3: hellish rebuke": ok
"wizard 5: misty step; fireball (2024)": ok one-slot-a-turn
"wizard 5 2024: misty step, fire bolt": ok ok
"жрец 5: духовное оружие; духовные стражи": ok bonus-action-spell
"Могу ли я скастовать божественное оружие и лечение ран за один ход?": ok bonus-action-spell
"можно ли после туманного шага кастануть фаербол": ok bonus-action-spell
"чародей 5: ускоренный огненный шар и огненный снаряд": ok ok
"сорк 5 лвл, квикен фаербол, потом еще фаербол": ok bonus-action-spell
"волшебник 5: огненный шар, враг кастует контрзаклинание, я контрзаклинание": ok ok ok
"бард 3: хил бонусным действием, затем злая насмешка": ok ok
"волшебник 5-го уровня: мисти степ, щит реакцией": ok bonus-action-spell
"волшебник 5: туманный шаг, в следующий ход огненный шар": ok ok
"можно ли наложить заговор и заклинание бонусным действием": ok ok
"жрец 1: лечащее слово, лечащее слово": ok no-bonus-action
"колдун 1: мистический заряд дважды": ok no-action
"волшебник 3: волшебная стрела ячейкой 3 уровня": no-slot
"Друид третьего уровня накладывает исцеляющее слово и стену огня": ok no-slot
"маг 5: туманный шаг; огненный шар со свитка": ok bonus-action-spell
# Armour
"wizard 1 in chain mail: mage armor": any
"can a tortle wizard cast mage armor?": ok
"воин 1 волшебник 1 в кольчуге: доспехи мага": wearing-armor
"можно ли наложить доспехи мага на тортла": ok
# The Attack action, and kinds of attack
"fighter 4: attack twice": ok no-action
"fighter 11: attack x3": ok ok ok
"can a level 5 fighter make 4 attacks with action surge?": ok ok ok ok
"fighter 5: attack, attack, action surge, attack, attack": ok ok ok ok ok
"fighter 5 / ranger 5: three attacks": ok ok no-action
"fighter 5 wizard 1: booming blade, attack": ok no-action
"fighter 1 / wizard 1: booming blade; off-hand attack": ok needs-attack-action
"rogue 1: off-hand attack": needs-attack-action
"fighter 1: attack with a longsword, then off hand attack with a dagger": ok needs-light-weapon
"fighter 1 with a shield: shortsword attack, offhand attack": ok needs-free-hand
"fighter 5: grapple, shove": ok ok
"fighter 1: shove the enemy prone and attack": ok no-action
"can a halfling grapple an ogre?": too-large
"owlbear: multiattack; attack": ok no-action
"brown bear: bite, claws": ok ok
"fighter 5: ready an attack; attack": ok no-action
"fighter 5: shoot a heavy crossbow twice": ok loading
"paladin 2: attack; divine smite": ok ok
"paladin 2: unarmed strike; smite": ok needs-weapon
"can I smite with an unarmed strike?": needs-weapon
"can a paladin smite with a longbow": not-offered
"paladin 1: attack with smite": not-available
"fighter 4: throw a javelin with sharpshooter": needs-ranged-weapon
"fighter 4: longbow attack with sharpshooter": ok
"fighter 4: attack with a longsword using great weapon master": needs-heavy-weapon
"rogue 3: sneak attack with a longsword": needs-weapon
"rogue 3: attack with a rapier; sneak attack": ok ok
"rogue 3: attack with sneak attack, off-hand attack with sneak attack": ok once-per-turn
"rogue 3: sneak attack, then opportunity attack with sneak attack": ok ok
"rogue 3: sneak attack without advantage": needs-advantage
"monk 2: flurry of blows": needs-attack-action
"monk 2: attack; flurry of blows": ok ok
"monk 1: attack with a quarterstaff, unarmed strike as a bonus action": ok ok
"monk 5: attack, stunning strike, attack": ok ok ok
"fighter 1: opportunity attack twice": ok no-reaction
"fighter 1: attack with a longsword from 30 feet": out-of-range
"воин 5: атака, атака, всплеск действий, атака, атака, атака": ok ok ok ok ok no-action
"Может ли воин 5 уровня ударить три раза?": ok ok no-action
"воин 5: две атаки и захват": ok ok no-action
"паладин 2: безоружный удар, божественная кара": ok needs-weapon
"можно ли смайтить кулаком": needs-weapon
"плут 5: удар рапирой со сником": ok
"плут 1: скрытая атака булавой": needs-weapon
"воин 4: метнуть копьё с метким стрелком": needs-ranged-weapon
"воин 5 / волшебник 1: громовой клинок, дополнительная атака": ok no-action
"монах 2: шквал ударов": needs-attack-action
"следопыт 2: выстрел из лука, атака второй рукой": ok needs-light-weapon
# Bonus actions, and hiding
"rogue 2: dash as a bonus action; hide as a bonus action": ok no-bonus-action
"rogue 1: disengage as a bonus action": not-available
"wizard 5: bonus action dash": not-available
"rogue 2: cunning action dash, attack": ok ok
"can a level 2 rogue attack and then hide?": ok ok
"rogue 3: steady aim; attack; cunning action: disengage": ok ok no-bonus-action
"rogue 3: move 10 ft; steady aim": ok not-available
"fighter 1: second wind; second wind": ok no-bonus-action
"fighter 1: action surge": not-available
"fighter 2: action surge, action surge": ok no-uses
"barbarian 1 fighter 1: rage, second wind": ok no-bonus-action
"can a raging barbarian cast misty step?": raging
"can I cast spells while raging?": raging
"wizard 5: rage": not-available
"fighter 1: dash; dodge": ok no-action
"goblin: attack, hide as a bonus action": ok ok
"rogue 1: hide in plain sight": any
"can an invisible rogue hide in the open?": ok
"stunned fighter 3: attack": incapacitated
"wizard 5: hold person on a zombie": invalid-target
"cleric 5: hold person on an invisible enemy": must-see
"fighter 1: move 30 feet, move 10 feet": ok no-movement
"fighter 1: drink a potion, attack": ok no-action
"плут 2: рывок бонусным действием, засада бонусным действием": ok no-bonus-action
"воин 1: отход бонусом": not-available
"варвар 1: ярость; атака секирой; атака второй рукой": ok ok no-bonus-action
"можно ли спрятаться на виду у врага": in-plain-sight
"может ли варвар в ярости кастовать заклинания": raging
"воин 2: второе дыхание, всплеск действий, рывок, атака": ok ok ok ok
"друид 2: дикий облик, потом атака": ok no-action
"Can my level 3 cleric cast Spiritual Weapon and Guiding Bolt on the same turn?": ok bonus-action-spell
"Is it legal for a sorcerer to quicken Hold Person and then cast Fireball?": ok bonus-action-spell
"level 6 paladin casts shield of faith then attacks twice": ok ok ok
"I'm a level 5 wizard. I used misty step. Can I still use my reaction for counterspell on this turn?": ok bonus-action-spell
"does action surge let me cast two leveled spells": ok ok ok
"warlock 5: hex + eldritch blast": ok ok
"warlock 2: hex, witch bolt": ok bonus-action-spell
"warlock 1: hex; next turn hellish rebuke": ok no-slot
"druid 3, healing word on an ally and then produce flame": ok ok
"Wizard5: Fireball -> Misty Step": ok bonus-action-spell
"bard 5 — healing word, dissonant whispers": ok bonus-action-spell
"can you cast two cantrips in one turn?": ok no-action
"can a rogue use cunning action twice?": ok no-bonus-action
"can a rogue dash twice in a turn": ok ok
"rogue 2: dash, then dash again with cunning action": ok ok
"Can a barbarian rage and attack with a greataxe in the same turn?": ok ok
"barbarian 5: rage, reckless attack, attack": ok ok ok
"can a monk use flurry of blows after casting a spell?": ok needs-attack-action
"monk 5: attack, attack, flurry of blows, step of the wind": ok ok ok no-bonus-action
"can a monk dash as a bonus action": ok
"can I dual wield longswords? attack with a longsword and off-hand attack with a longsword": ok needs-light-weapon
"paladin 5: attack, smite, attack, smite": ok ok ok ok
"paladin 2: attack, smite with a 2nd level slot": ok no-slot
"can I use divine smite on an opportunity attack?": ok
"Can a fighter 5 replace one attack with a grapple and still attack?": ok ok
"can a rogue sneak attack with a spell like fire bolt?": any
"wizard 9: cone of cold, wall of force": ok no-action
"cleric 1: bless; shield of faith": ok bonus-action-spell
"cleric 1: shield of faith, guidance": ok ok
"sorcerer 3: twinned haste": no-slot
"sorcerer 5: twinned fireball": any
"sorcerer 5: subtle counterspell": ok
"does the enemy get an opportunity attack if I disengage?": ok disengaged
"fighter 2: action surge then dodge and attack": ok ok ok
"ranger 3: cast hunter's mark, shoot my longbow, cast cure wounds": ok ok no-action
"wizard 5: cast haste on myself, then attack with a dagger": ok ok
"hasted fighter 1: attack, attack": ok ok
"hasted wizard 5: fireball, fireball": ok no-action
"can i use a bonus action to drink a potion?": not-available
"Can a 1st-level fighter attack and then use Second Wind?": ok ok
"wizard (5) misty step & fireball": ok bonus-action-spell
"can a grappled fighter move 10 feet": no-movement
"Могу ли я волшебником пятого уровня кинуть фаербол и уйти туманным шагом?": ok bonus-action-spell
"жрец 3 ур: хилю союзника лечащим словом и бью булавой": ok ok
"Чародей 5 уровня ускоряет огненный шар, а потом кастует еще один огненный шар": ok bonus-action-spell
"можно два заговора за ход?": ok no-action
"плут 2 лвл: атака, рывок хитрым действием": ok ok
"Варвар 5: впадаю в ярость и дважды бью секирой": ok ok ok
"варвар 1 / жрец 1: ярость, лечащее слово": ok no-bonus-action
"паладин 5: удар мечом + смайт, удар мечом + смайт": ok ok ok ok
"воин 1: атака коротким мечом, атака вторым коротким мечом бонусным действием": ok ok
"монах 5: две атаки и шквал ударов": ok ok ok
"Если я наложил лечащее слово, могу ли я в этот же ход использовать щит?": ok bonus-action-spell
"волшебник 1: волшебная стрела, всплеск действий": ok not-available
"следопыт 5: метка охотника, два выстрела из длинного лука": ok ok ok
"колдун 5: сглаз и элдрич бласт": ok ok
"друид 5: призыв молнии, затем лечащее слово": ok bonus-action-spell
"можно ли контрспеллить контрспелл": ok
"воин 3: подготовить атаку, потом второе дыхание": ok ok
"плут 3: точное прицеливание, выстрел из короткого лука со скрытой атакой": ok ok
"бард 1: вдохновение барда, лечащее слово": ok no-bonus-action
"воин 2/маг 5: шаг сквозь туман; сурж; молния": ok ok bonus-action-spell
"а можно кинуть огненную стрелу после мисти степа?": ok ok
"Жрец 1-го уровня хочет скастовать щит веры и благословение. Так можно?": ok bonus-action-spell
"может ли оглушенный воин атаковать": incapacitated
"полурослик плут 1 пытается схватить огра": too-large
"паладин 3: наложение рук, атака": ok no-action
"волшебник 5 в латах: огненный шар": armor-proficiency
"монах 2: атака посохом, безоружный удар бонусным действием, терпеливая оборона": ok ok no-bonus-action
"воин 5: толкаю врага и бью его дважды": ok ok no-action
"паладин 2 (2024): атака, божественная кара, щит веры": ok ok no-bonus-action
"волшебник 5: щит, контрзаклинание": ok no-reaction
"cleric 3: spiritual weapon; sacred flame": ok ok
"cleric 5: mass healing word; toll the dead": ok ok
"druid 2: healing word, thunderwave": ok bonus-action-spell
"sorcerer 5: quickened fire bolt; fireball": ok bonus-action-spell
"sorcerer 2: quickened magic missile; quickened fire bolt": ok no-bonus-action
"wizard 5 / fighter 2: fireball; action surge; fireball; misty step": ok ok ok bonus-action-spell
"paladin 2: divine favor; attack; cure wounds": ok ok no-action
"Can a 3rd-level wizard cast Misty Step and Scorching Ray?": ok bonus-action-spell
"as a level 9 bard can I cast healing word followed by vicious mockery": ok ok
"wizard 1: magic missile, magic missile": ok no-action
"wizard 1 fighter 2: sleep, action surge, sleep, next turn sleep": ok ok ok no-slot
"fighter 20: attack, attack, attack, attack, attack": ok ok ok ok no-action
"fighter 1: attack; attack": ok no-action
"fighter 5: dash; attack": ok no-action
"barbarian 1: rage; rage": ok no-bonus-action
"barbarian 2: rage then dash as a bonus action": ok not-available
"rogue 2: hide as a bonus action, attack with a shortbow": ok ok
"rogue 2: attack with a dagger, attack with the other dagger": ok ok
"rogue 1: dash, off-hand attack": ok needs-attack-action
"monk 1: dodge, then a bonus unarmed strike": ok not-available
"monk 2: patient defense and attack": ok ok
"fighter 1: attack with a greatsword; off-hand": ok needs-light-weapon
"cleric 2: turn undead, healing word": ok ok
"what if a level 7 wizard casts greater invisibility and then misty step": ok bonus-action-spell
"Wizard level 5, Counterspell, then Misty Step": ok bonus-action-spell
"lvl5 sorc quickened fireball, firebolt": ok ok
"paladin 6 sorcerer 3: quickened hold person, attack, smite, attack, smite": ok ok ok ok ok
"rogue 5: uncanny dodge, opportunity attack": ok no-reaction
"can a dragonborn fighter 5 use breath weapon and attack?": ok no-action
"with war caster can I cast booming blade as an opportunity attack": ok
"fighter 5 with polearm master: attack, attack, bonus action attack with a glaive": ok ok ok
"battle master 3: attack with trip attack": ok
"fighter 4 with crossbow expert: hand crossbow attack, bonus action attack": ok ok
"Am I allowed to cast Sanctuary and Cure Wounds on one turn as a cleric?": ok bonus-action-spell
"2 fireballs in 1 turn with action surge": ok ok
"cast fireball as an action and misty step as a bonus action": ok bonus-action-spell
"action: fireball; bonus action: misty step": ok bonus-action-spell
"I already used my bonus action on healing word, can I cast spiritual weapon?": ok no-bonus-action
"warlock 11: eldritch blast, misty step, counterspell": ok ok bonus-action-spell
"wizard 5: ready fireball, misty step": ok bonus-action-spell
"жрец 3: божественное оружие; священное пламя": ok ok
"жрец 5: множественное лечащее слово и направленный снаряд": ok bonus-action-spell
"чародей 3: ускоренный палящий луч, волшебная стрела": ok bonus-action-spell
"чародей 5: огненный шар ускоренным заклинанием, потом луч холода": ok ok
"Может ли волшебник 5 уровня за один ход применить туманный шаг и молнию?": ok bonus-action-spell
"можно ли друиду 3 уровня после лечащего слова наложить лунный луч": ok bonus-action-spell
"Могу ли я наложить огненный шар, если уже наложил туманный шаг?": ok bonus-action-spell
"воин 11: четыре атаки": ok ok ok no-action
"воин 1: удар, еще удар": ok no-action
"воин 2: рывок; всплеск; атака": ok ok ok
"варвар 2: ярость + безрассудная атака": ok ok
"плут 1: рывок бонусным действием": not-available
"плут 2: хитрое действие — отход, затем атака": ok ok
"плут 3: атака, сник, атака второй рукой, сник": ok ok ok once-per-turn
"паладин 2: атака с карой": ok
"жрец 1: хил, священное пламя": ok no-action
"действием огненный шар, бонусным туманный шаг": ok bonus-action-spell
"бонусным действием духовное оружие, основным — заговор": ok ok
"визард 5: фаерболл, потом мисти степ": ok bonus-action-spell
"Волшебница 5 уровня: Туманным шагом, затем Огненным шаром": ok bonus-action-spell
"следопыт 2: метка охотника; лечение ран": ok bonus-action-spell
"монах 1: безоружный удар, безоружный удар, безоружный удар": ok ok no-action
"волшебник 2: туманный шаг": no-slot
"можно ли варвару 3 уровня в ярости выпить зелье": ok
"колдун 3 воин 2: сглаз, мистический заряд, всплеск действий, мистический заряд": ok ok ok ok
"Получится ли у барда 3-го уровня скастовать исцеляющее слово вместе с дребезгами?": ok bonus-action-spell
"воин 5: атака; атака; атака бонусным действием": ok ok not-available
"два огненных шара за ход с всплеском действий": ok ok
"тортл волшебник 1: доспехи мага на себя": ok
"воин 1 со щитом: атака длинным мечом двумя руками": needs-free-hand
"Can a level 7 druid cast Polymorph and then Healing Word?": ok bonus-action-spell
"bard 6: hypnotic pattern, bardic inspiration": ok ok
"My DM says I can't cast Shield after Healing Word on my turn. Can I?": ok bonus-action-spell
"can a warlock cast armor of agathys and hex in the same round": ok bonus-action-spell
"sorc 6: twinned haste, then quickened fire bolt": ok bonus-action-spell
"cleric 5: spiritual weapon, next turn spirit guardians and attack with the spiritual weapon": ok ok ok
"wizard 5 casts fireball using his action and misty step using his bonus action": ok bonus-action-spell
"Is fireball + action surge + lightning bolt allowed for fighter 2 / wizard 6?": ok ok ok
"wizard 3: web; misty step; shield": ok bonus-action-spell ok
"ranger 2: hunter's mark then cure wounds as my action": ok bonus-action-spell
"paladin 5: misty step, attack, divine smite": ok ok ok
"2024 cleric 5: spiritual weapon, guiding bolt": ok one-slot-a-turn
"can a rogue use sneak attack twice in one turn": ok any
"level 2 rogue: disengage as bonus action then dash": ok ok
"barb 5: rage, attack, attack, off hand attack": ok ok ok no-bonus-action
"Can a fighter attack, move, and attack again at level 5?": ok ok ok
"fighter 3: second wind, action surge, attack, attack": ok ok ok ok
"monk 3: flurry of blows, then attack": needs-attack-action ok
"can I grapple with an opportunity attack": any
"fighter 6 with great weapon master: crit with a greataxe, then bonus action attack": ok ok
"can an unconscious cleric cast healing word": incapacitated
"a paralyzed wizard 1 casts shield": incapacitated
"can a wizard in plate cast spells": armor-proficiency
"fighter 1: use savage attacker with an unarmed strike": needs-weapon
"does sharpshooter's -5/+10 work with a thrown handaxe?": needs-ranged-weapon
"can I cast a cantrip and make an off-hand attack": ok needs-attack-action
"troll: multiattack, then bite": ok no-action
"rogue 2: attack; bonus action hide; move 15 ft": ok ok ok
"wizard 5: counterspell the enemy's fireball": ok
"druid 2: wild shape into a wolf, then bite": ok no-action
"moon druid 2: wild shape as a bonus action, attack": ok ok
"cleric 1: cure wounds at level 2": no-slot
"warlock 2: hex, short rest, hex": ok ok
"fighter 5 : attack + attack + shove": ok ok no-action
"could a sorcerer cast two fireballs using quickened spell": ok bonus-action-spell
"wizard lv.5 misty step and then cast a fire bolt at the orc": ok ok
"Can you Misty Step and Dimension Door on the same turn at 7th level?": ok bonus-action-spell
"Может ли жрец пятого уровня в один ход призвать духовное оружие и наложить духовных стражей?": ok bonus-action-spell
"я волшебник 5 уровня, скастовал туманный шаг. могу ли я кинуть контрспелл?": ok bonus-action-spell
"паладин 5: щит веры, две атаки": ok ok ok
"бард 5: лечащее слово на союзника, гипнотический узор": ok bonus-action-spell
"чародей 7: удвоенное ускорение": ok
"чародей 3: ускоренный заговор и заклинание 1 уровня": ok bonus-action-spell
"волшебник 5 воин 2: огненный шар, всплеск действий, огненный шар, щит": ok ok ok ok
"можно ли за один ход дважды применить скрытую атаку": ok any
"Плут второго уровня: атака коротким мечом, отход хитрым действием, рывок": ok ok no-action
"варвар 5: рейдж, удар, удар, удар": ok ok ok no-action
"можно ли использовать божественную кару с безоружным ударом?": needs-weapon
"работает ли дикий атакующий с безоружным ударом": needs-weapon
"воин 5: захват, толчок, атака": ok ok no-action
"монах 2 уровня бьет посохом и тратит ци на шквал ударов": ok ok
"воин 1: атака длинным мечом и кинжалом во второй руке": ok needs-light-weapon
"совомед: мультиатака, потом атака": ok no-action
"может ли парализованный жрец наложить лечащее слово": incapacitated
"следопыт 5 накладывает метку охотника и стреляет дважды": ok ok ok
"друид 2: дубинка друида, удар дубинкой": ok ok
"колдун 2: адское возмездие, адское возмездие": ok no-reaction
"волшебник 4: огненный шар из волшебной палочки": ok
"после хила можно кастовать кантрип?": ok no-action
"жрец 1: благословение; в следующем ходу щит веры": ok ok
"воин 2: действие Атака, потом всплеск действий и снова действие Атака": ok ok ok
"а если сначала фаербол, а потом мисти степ?": ok bonus-action-spell
"по правилам 2024 года: волшебник 5, туманный шаг и огненный снаряд": ok ok
"плут 5: невероятное уклонение и провоцированная атака": ok no-reaction
"wizard 7: dimension door, misty step": ok bonus-action-spell
"cleric 9: flame strike; healing word": ok bonus-action-spell
"druid 5: healing word; shillelagh": ok no-bonus-action
"sorcerer 5: misty step; quickened fire bolt": ok no-bonus-action
"sorcerer 3: quickened scorching ray and then ray of frost": ok ok
"Can a level 2 paladin cast Bless and Shield of Faith in a single turn?": ok bonus-action-spell
"is it possible for a 5th-level wizard to cast fireball and counterspell in the same turn": ok ok
"can a bard cast healing word and then cure wounds": ok bonus-action-spell
"fighter 2/cleric 3: action surge, bless, guiding bolt": ok ok ok
"fighter 2 / wizard 5: misty step; fire bolt; action surge; fire bolt": ok ok ok ok
"barbarian 1: rage, attack with a handaxe, attack with another handaxe": ok ok no-bonus-action
"rogue 2: bonus action dash, action dash": ok ok
"rogue 1: attack with shortsword, off-hand attack with dagger": ok ok
"fighter 5: attack twice then dodge": ok ok no-action
"fighter 1: help, attack": ok no-action
"monk 2: step of the wind; flurry of blows": ok no-bonus-action
"ranger 5: longbow, longbow, longbow": ok ok no-action
"paladin 2: lay on hands then attack": ok no-action
"wizard 5: hold person at level 3": ok
"level 1 wizard: misty step": no-slot
"wizard 1: shield; magic missile; burning hands": ok ok no-action
"how about a warlock 3 casting misty step followed by eldritch blast": ok ok
"Fireball and Misty Step in one turn - legal?": ok bonus-action-spell
"cleric 5 — spirit guardians; dodge": ok no-action
"can a wizard wearing leather armor cast mage armor on himself": any
"fighter 5 makes two attacks and uses second wind": ok ok ok
"Can I dash as a bonus action as a level 1 fighter?": not-available
"2 attacks as a level 4 barbarian": ok no-action
"волшебник 7: переносящая дверь; туманный шаг": ok bonus-action-spell
"жрец 5: лечащее слово; возрождение": ok bonus-action-spell
"чародей 5: ускоренная молния + огненный шар": ok bonus-action-spell
"Можно ли паладину 2 уровня наложить благословение и затем щит веры?": ok bonus-action-spell
"могу ли я, будучи жрецом 3 уровня, кастануть спиритуалку и ударить булавой": ok ok
"друид 1: лечащее слово, потом сотворение пламени": ok ok
"воин 2, волшебник 3: палящий луч, всплеск действий, палящий луч": ok ok ok
"варвар 1: ярость, ещё раз ярость": ok no-bonus-action
"плут 2: засада бонусным действием; выстрел из короткого лука; скрытая атака": ok ok ok
"воин 5: две атаки, второе дыхание, третья атака": ok ok ok no-action
"монах 2: поступь ветра, атака": ok ok
"воин 4 уровня может атаковать дважды?": ok no-action
"волшебник 1 уровня: щит, потом ещё один щит": ok no-reaction
"можно ли кастовать фаербол в ярости": raging
"маг 9 лвл: конус холода и мисти степ в один ход": ok bonus-action-spell
"паладин 2: выстрел из арбалета, смайт": ok not-offered
"плут 1: атака второй рукой без основной атаки": needs-attack-action
"следопыт 2: атака скимитаром, атака второй рукой, метка охотника": ok ok no-bonus-action
"бард 3: невидимость на себя, лечащее слово": ok bonus-action-spell
"Разрешено ли волшебнику сотворить два заклинания за ход?": ok no-action
"колдун 1: сглаз, ведьмин снаряд": ok no-slot
"воин 1: уклонение и отход": ok no-action
"жрец 3 накладывает духовное оружие бонусным действием и лечение ран основным": ok bonus-action-spell
"хил и сник за один ход: жрец 1 / плут 1": ok no-action
"волшебник 5: огненный шар 4 круга": no-slot
"fighter 3: attack with trip attack, action surge, attack with menacing attack": ok ok ok
"polearm master: attack, bonus action attack": ok ok
"wizard 5: haste, misty step": ok bonus-action-spell
"Can a cleric cast Healing Word and Toll the Dead on the same turn?": ok ok
"can my 9th level druid use healing word after casting wall of stone": ok bonus-action-spell
"sorcerer 5: fireball, then a quickened fireball": ok bonus-action-spell
"If I cast a bonus action spell, can I still cast Shield as a reaction that turn?": ok bonus-action-spell
"level 5 wizard casts lightning bolt, enemy counterspells it, wizard counterspells back": ok ok ok
"fighter 2 sorcerer 5: fireball, action surge, fireball, quickened fire bolt": ok ok ok bonus-action-spell
"warlock 3: hex from a scroll, then shatter": ok bonus-action-spell
"can you put mage armor on someone wearing scale mail": wearing-armor
"fighter 11: three attacks and a shove": ok ok ok no-action
"fighter 5 readies an attack and then attacks again": ok no-action
"rogue 3: throw a dagger, throw another dagger as a bonus action": ok ok
"can a monk 5 stunning strike with a shortbow?": not-offered
"paladin 3: punch the skeleton and smite": ok needs-weapon
"rogue 2 / fighter 1: cunning action hide, second wind": ok no-bonus-action
"can a wizard hide as a bonus action?": not-available
"barbarian 3: rage, then drink a healing potion": ok ok
"bard 2: bardic inspiration twice": ok no-bonus-action
"druid 3: flaming sphere; healing word (2024)": ok one-slot-a-turn
"a blinded wizard 5 casts hold person": must-see
"Can I attack with a greatsword and then with a dagger in my off hand?": ok needs-light-weapon
"fighter 3: dash + action surge + dash": ok ok ok
"is it ok to use lay on hands and divine favor in one turn": ok ok
"cleric 2: spiritual weapon": no-slot
"can two weapon fighting be used after the dodge action": ok needs-attack-action
"волшебник 5: ускорение, туманный шаг": ok bonus-action-spell
"Может ли жрец наложить лечащее слово и священное пламя в одном ходу?": ok ok
"друид 9 уровня поставил каменную стену, можно ещё лечащее слово?": ok bonus-action-spell
"чародей 5: фаербол и сразу ускоренный фаербол": ok bonus-action-spell
"если я скастовал заклинание бонусным действием, могу ли я в этот ход наложить щит": ok bonus-action-spell
"волшебник 5 кидает молнию, враг контрит, я контрю в ответ": ok ok ok
"можно ли наложить доспехи мага на союзника в кольчуге": wearing-armor
"воин 11: три удара и толчок": ok ok ok no-action
"плут 3: метаю кинжал, потом метаю второй кинжал бонусным действием": ok ok
"паладин 3 бьёт скелета кулаком и смайтит": ok needs-weapon
"плут 2 / воин 1: спрятаться хитрым действием, второе дыхание": ok no-bonus-action
"может ли волшебник спрятаться бонусным действием": not-available
"варвар 3: ярость, потом выпить зелье лечения": ok ok
"бард 2: два вдохновения барда за ход": ok no-bonus-action
"ослеплённый волшебник 5 кастует удержание личности": must-see
"воин 3: рывок, всплеск действий, рывок": ok ok ok
"жрец 2: духовное оружие": no-slot
"монах 3: удар кулаком, шквал ударов, терпеливая оборона": ok ok no-bonus-action
"следопыт 5: стреляю из длинного лука три раза": ok ok no-action
"сорк 3: квикен магическая стрела, потом фаерболт": ok ok
# Whether concentration is kept
"can I ready a spell and keep concentrating on bless": ok concentration
"can I rage and keep concentrating on hex": ok concentration
"can I have hunter's mark and hex up at the same time": ok concentration
"can I concentrate on two spells": ok concentration
"does casting shield break my concentration on haste": ok ok
"can a druid keep concentration on moonbeam in wild shape": ok
"do I lose concentration if I'm stunned": concentration
"I have bless up and cast shield of faith, does bless end": ok concentration
"прервёт ли ярость концентрацию на метке охотника": ok concentration
"можно ли кастануть лечащее слово не теряя концентрацию на благословении": ok ok
# Bonus attacks and second weapons
"can a polearm master attack with a glaive and then use the bonus attack": ok ok
"can I use the polearm master bonus attack with a glaive": ok
"can I use the polearm master bonus attack with a pike": not-available
"can I use great weapon master bonus attack after a crit": ok ok
"can I use great weapon master bonus attack after a kill": ok ok
"can a rogue sneak attack twice in one turn with two daggers": ok once-per-turn
"can I smite twice in one turn": ok ok
"2024 can a paladin smite twice in one turn": ok no-bonus-action
"monk 5: attack, attack, flurry of blows, stunning strike": ok ok ok ok
"can I dual wield longswords": ok needs-light-weapon
"can I dual wield a rapier and a dagger": ok needs-light-weapon
"can I attack with a shortsword and a dagger": ok ok
"can I attack with two longswords with dual wielder": ok ok
"can my ranger cast hunters mark and attack with both shortswords": ok ok no-bonus-action
"can I use shield master shove before attacking": needs-attack-action ok
"can I use extra attack with booming blade": ok no-action
"can I grapple two times with extra attack": ok ok
"можно ли метнуть кинжал и сделать скрытую атаку": ok ok
"можно ли сделать шквал ударов и поступь ветра за один ход после атаки": ok ok no-bonus-action
# A reaction, and what it answers
"fighter 3 battle master: attack, trip attack, riposte": ok ok ok
"the ogre hits me, can I riposte": ok not-offered
"the goblin misses me, can I riposte": ok ok
"воин 3 мастер боевых искусств: атака, ответный удар": ok ok
"can I parry and riposte in the same round": ok no-reaction
"can I hellish rebuke and shield in the same round": ok no-reaction
"enemy casts fireball, can I cast shield": ok not-offered
"can I cast shield against magic missile": ok
"can I cast absorb elements against a sword attack": not-offered
"can I use defensive duelist against an arrow": not-offered
"can I counterspell a subtle spell": not-offered
"can I counterspell while raging": raging
"can I take a reaction while surprised": any
"can I use a reaction after casting shield on my own turn": ok no-reaction
"does sentinel let me opportunity attack when the enemy disengages": ok ok
"does polearm master let me attack when an enemy enters my reach": ok ok
"does standing up provoke an opportunity attack": ok not-offered
"can I sneak attack on an opportunity attack after sneak attacking on my turn": ok ok
"провоцирует ли туманный шаг атаку по возможности": ok not-offered
# What is only implied
"can I attack twice as a fighter 5": ok ok
"can I cast a second fireball in the same turn": no-action
"can I cast a spell with the haste action": no-action
"can I cast fireball if I already used my bonus action": ok ok
"can I rage and still take a bonus action": ok no-bonus-action
"can I quicken eldritch blast and cast it again": ok ok
"can I sneak attack with booming blade": ok
"можно ли кастовать в диком облике": barred
"можно ли кастовать огненный шар в облике медведя": barred
# A feature alone, with what it needs
"monk 6: shadow step": ok
"warlock 3: repelling blast": ok
"fighter 8: sentinel": ok
"barbarian 11: relentless rage": ok
"monk 3: open hand technique": ok
# Masteries
"2024 fighter 1: attack with a dagger, nick attack with a scimitar, second wind": ok ok ok
"can I topple with a maul": ok
"can I use topple with a longsword": not-available
"can a wizard use vex": not-available
"can I cleave twice in one turn": ok once-per-turn
"2024 can I use push mastery on a huge creature": too-large
"2024 can a monk grapple as a bonus action": ok
"можно ли использовать подавление с коротким мечом": ok
"2024 can a ranger cast hunter's mark and attack with two scimitars using nick": ok ok
"can a paladin 5 attack twice and smite on both hits": ok ok
"2024 paladin 5: attack twice and smite on both hits": ok no-bonus-action
# What is denied
"can't I cast fireball after misty step?": ok bonus-action-spell
"why can't I cast fireball after misty step": ok bonus-action-spell
"can a rogue sneak attack if he doesn't have advantage?": needs-advantage
"can I make an off-hand attack if I don't attack?": needs-attack-action
"monk 2: can I flurry of blows if I dont take the attack action": needs-attack-action
"can I use steady aim if I haven't moved?": ok
"can I attack twice without extra attack": ok no-action
"can I stand up if I'm not prone": not-available
"can I cast shield if I'm not holding a shield": ok
"не могу ли я кастануть огненный шар после туманного шага?": ok bonus-action-spell
"можно ли скрытую атаку если рядом нет союзника": needs-advantage
"можно ли скрытую атаку без преимущества, если союзник не рядом": needs-advantage
"можно ли скрытую атаку, если преимущества нет": needs-advantage
"можно ли ударить второй рукой, если я не атаковал?": needs-attack-action
"можно кастовать в ярости или нет?": raging
# A feature by itself, and what goes without saying
"eyes of the dark": ok
"глаза тьмы": ok
"homunculus servant": ok
"shapechanger of the transmuter": ok
"shield master": ok
"sorcerer 1: quickened spell": any
"can I stand up while grappled": no-movement
"может ли монах 5 ошеломить два раза за ход": ok ok
"I can't cast fireball after misty step, right?": ok bonus-action-spell
"2024 brutal strike": ok
