action-surge: One more action this turn. It lifts no limit on spells.
alert: "+5 to initiative, never surprised, and unseen attackers gain no advantage."
archery: "+2 to attack rolls with ranged weapons."
booming-blade: "One melee weapon attack, not the Attack action. A hit adds 1d8 thunder at levels 5, 11 and 17. If the target willingly moves before the caster's next turn, it takes 1d8 more than that, once."
brutal-critical: A critical melee hit rolls one more of the weapon's dice; two from level 13, three from 17.
cunning-action: Dash, Disengage or Hide may be the turn's one bonus action.
defense: "+1 AC in worn armour. Natural armour is not worn."
divine-smite: On a melee weapon hit, a slot adds 2d8 radiant, 1d8 more a level up to 5d8, and 1d8 more against undead and fiends.
dueling: "+2 damage with a melee weapon in one hand and no other weapon."
evasion: Where a Dexterity save halves damage, it takes none on a success and half on a failure.
extra-attack: The Attack action on one's own turn holds the largest number of attacks that any one feature gives.
great-weapon-fighting: With a melee weapon in two hands, each 1 or 2 on its damage dice may be rolled again, once.
great-weapon-master: A heavy melee weapon may take -5 to hit for +10 damage. A critical hit or a kill opens a bonus-action attack.
improved-critical: Weapon attacks are critical on 19 too.
jack-of-all-trades: Half the proficiency bonus is added to ability checks that lack it, initiative among them.
ki-empowered-strikes: Unarmed strikes count as magical against resistance and immunity.
martial-arts: With no armour or shield, unarmed strikes and monk weapons may use Dexterity and the monk's die, and open a bonus-action strike.
protection: With a shield, a reaction gives disadvantage to an attack on another within 5 ft.
quickened-spell: For 2 sorcery points a spell of 1 action becomes a bonus-action spell, with all that follows.
rage-upkeep: A rage ends with a turn if, since the last, the barbarian has neither attacked a foe nor been hurt.
savage-attacker: Once a turn, a melee weapon hit may roll the weapon's dice twice and keep the better total.
second-wind: A bonus action heals 1d10 + the fighter's level, once between rests.
sharpshooter: Ranged weapon attacks, thrown ones too, ignore long range and partial cover. A ranged weapon may take -5 to hit for +10 damage.
shell: A tortle's base AC is 17. It is not worn armour.
sneak-attack: Once a turn, a finesse or ranged weapon's hit adds 1d6 for each two rogue levels, rounded up.
steady-aim: If it has not moved, a bonus action gives advantage on its next attack this turn, and speed 0.
two-weapon-fighting: The off-hand attack adds the ability modifier to its damage.
unarmored-defense: "With no armour, one more base: 10 + Dexterity + Constitution, or for a monk with no shield, + Wisdom."
uncanny-dodge: A reaction halves the damage of an attack from an attacker that it sees.
war-caster: Advantage on saves to keep concentration.
magic-resistance: Advantage on saves against spells and other magic.
pack-tactics: Advantage on attacks against a creature that has an ally of the attacker, able to act, within 5 ft.
