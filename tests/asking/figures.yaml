# Questions of numbers, each with the figures that it has to give, worked out by hand. Model-written.
"AC of a tortle monk with a shield": {ac: 19}
"what's the AC of a tortle monk with dex 20, wis 18 and mage armor?": {ac: 19}
"tortle fighter with defense: AC": {ac: 17}
"какой КД у воина в латах со щитом и обороной": {ac: 21}
"does mage armor stack with unarmored defense?": {ac: 13}
"concentration saves after 12 fire and 8 cold": {concentration-separate: [10, 10], concentration-one: [10]}
"концентрация: 22 рубящего + 7 огнём": {concentration: [14]}
"I take 30 damage while concentrating on haste, what's the DC?": {concentration: [15]}
"magic missile concentration saves": {concentration: [10, 10, 10]}
"does a prone, invisible target give advantage?": {advantage: cancelled}
"do I have advantage against a prone target with a longbow from 30 feet?": {advantage: disadvantage}
"я невидим, атакую гоблина: есть преимущество?": {advantage: advantage}
"chance to hit AC 15 with +7": {odds: 0.65}
"+7 to hit vs AC 18 with advantage, 2d6+4 damage: average damage": {odds: 0.75, mean: 8.9325}
"fighter 5 str 18 with a greatsword against AC 16: chance to hit and mean damage": {odds: 0.6, mean: 6.95}
"champion 3: chance to hit AC 30 with a longsword": {odds: 0.1}
"паладин 5 с благословением: шанс попасть по огру длинным мечом": {odds: 0.9125}
"rogue 5: damage of a crit with a rapier and sneak attack": {damage-hit: 18, damage-crit: 33}
"does a crit double great weapon master bonus damage": {damage-hit: 20, damage-crit: 27}
"giant spider bite damage on a crit": {damage-hit: 16.5, damage-crit: 21}
"fireball damage against a goblin": {success: 0.45, damage-failure: 28, damage-success: 13.75}
"fighter 4 / wizard 1: fire bolt damage": {damage-hit: 11}
"бонус мастерства у воина 3 / волшебника 2": {proficiency: 3}
"how many attacks does a fighter 5 / ranger 5 get?": {attacks: 2}
"how many attacks with a readied action for fighter 5": {attacks: 1}
"does the enemy know where I am if I'm invisible?": {knows: located}
"invisible rogue: hide, move 20 feet; does the enemy know where I am": {knows: unknown}
"what bonus actions does a rogue 3 with two daggers have after an attack?":
  {bonus-actions: [dash, disengage, hide, off-hand]}
"35 урона огнём, успешный спасбросок, сопротивление": {damage: 8}
"1 fire damage with resistance": {damage: 0}
"monk 6: unarmed damage against a raging barbarian": {damage-hit: 3}
"damage of a silvered longsword against a werewolf": {damage-hit: 7.5}
"damage of a longsword against a werewolf": {damage-hit: 0}
"does jack of all trades apply to initiative?": {initiative: 1}
"добавляется ли телосложение к спасброску от смерти": {death-save: 0}
"who wins a tie in a grapple?": {tie: failure}
"does an attack hit if it equals AC?": {tie: hit}
"is an unarmed strike a melee weapon attack?": {kind: melee-weapon}
"считается ли метание кинжала дальнобойной атакой оружием": {kind: ranged-weapon}
"spell save DC of a wizard 5 with int 18": {dc: 15}
"how many spell slots does a paladin 2 / sorcerer 3 have": {slots: {"1": 4, "2": 3}}
"wizard 5 with mage armor and the shield spell, dex 14: AC?": {ac: 20}
"what's the concentration DC for 45 damage": {concentration: [22]}
"do I have disadvantage shooting at a restrained enemy while poisoned": {advantage: cancelled}
"advantage against a goblin while it is prone?": {advantage: advantage}
"does rage resist a magic longsword?": {damage-hit: 3.5}
"видит ли враг невидимого волшебника": {knows: located}
"что происходит, если бросок атаки равен КД": {tie: hit}
"средний урон варвара 5 в ярости секирой по КД 15": {odds: 0.6, damage-hit: 11.5}
"paladin 2: chance to hit a paralyzed ogre": {odds: 0.9375}
"odds of hitting AC 20 with +9 and disadvantage": {odds: 0.25}
"what is the crit damage of a paladin 5 with a greatsword and a 2nd level smite": {damage-crit: 44}
"I'm concentrating and take 18 slashing and 26 poison separately, what saves do I make?":
  {concentration: [10, 13]}
"23 lightning damage, save for half, resistance": {damage: 5}
"бонус мастерства на 9 уровне": {proficiency: 4}
"AC of a fighter who doesn't have a shield in plate": {ac: 18}
"КД воина в латах, если щита нет": {ac: 18}
"can I cast cure wounds on a skeleton": {no-effect: cure-wounds}
"can I cast sleep on an elf": {no-effect: sleep}
"is a shove an attack?": {kind: shove}
