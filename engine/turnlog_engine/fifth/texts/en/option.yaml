bonus_action_spell: Spells after a bonus-action spell
bonus_action_spell-written: as written
bonus_action_spell-one-levelled: one levelled spell a turn
bonus_action_spell-ignored: no limit
cover_saves: Cover adds to
cover_saves-dexterity: Dexterity saves
cover_saves-all: all saves
critical_hits: Critical hits
critical_hits-double-dice: twice the dice
critical_hits-max-plus-roll: maximum plus a roll
critical_hits-double-total: twice the total
plus_damage: A stat block's “plus” damage
plus_damage-joins: joins the attack's portion
plus_damage-separate: is a separate portion
unarmed_smite: Smite with an unarmed strike
magic_missile: Magic Missile
magic_missile-per-dart: a die and a portion for each dart
magic_missile-one-roll: one die for all darts
magic_missile-one-portion: one portion for each target
great_weapon_fighting: Great Weapon Fighting rerolls
great_weapon_fighting-weapon-dice: the weapon's dice
great_weapon_fighting-all-dice: all dice
facing: Vision cones
flanking: Flanking
diagonals: Diagonals
diagonals-five: 5 ft each
diagonals-alternate: 5, 10, 5 ft
