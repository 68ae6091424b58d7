initiative: Each combatant rolls one d20 for the whole fight. At or under its speed it acts in the fast phase, and otherwise in the normal one.
double-turn: With this talent, winning the initiative gives a full turn in the fast phase and another in the slow one.
simultaneity: All in a phase act at once. Damage counts at once, but one who is at 0 hit points goes down only as the phase ends.
delay: Before spending anything, a combatant may move this round's turn to the slow phase, after those who prepared.
prepare: Before spending anything, a combatant may wait for the slow phase, in which it acts first and may aim.
complex-action: A complex action takes the whole turn and has two stages or more. One is done as each phase ends. Going down ends it.
attack: An attack hits if the skill die, the weapon's bonus and the modifier add up to the difficulty or more.
skill: An attack is rolled on the die of the attacker's skill with that weapon.
weapon-bonus: A weapon's bonus is added to the attack roll.
modifier: The GM adds to the attack roll, or takes from it, for the circumstances and for aiming.
damage: A hit deals base damage plus the weapon's damage, less armour, and never less than 0.
base-damage: The attacker's base damage is part of every hit but a backstab.
weapon-damage: The weapon's damage is added to every hit but a backstab.
armor: Armour is taken off the damage of each hit.
defence: An attack that would hit may be met with one defence, at no cost. A die at or above the attack's total stops it.
dodge: A dodge is a defence against an attack that the target can see coming.
block: A block is a defence against any attack but a backstab.
parry: A parry is a defence against any attack but a backstab.
from-behind: An attack from behind is an ordinary one, except that only those who are never surprised can dodge it.
backstab: A backstab needs the talent and a place behind the target. It deals one d6 through any armour, and no defence stops it.
vulnerable-spot: With the weapon that the talent is for, a blow to a vulnerable spot deals ordinary damage through any armour. Defences apply.
down: A combatant that is down neither acts nor defends.
not-your-phase: A combatant acts only in a phase in which it has a turn.
not-available: A combatant can use only the weapons, defences and talents that it has, and only as their rules allow.
no-action: A turn holds one action at most. Delaying, preparing and a complex action need all of it, and a complex action bars all else until it is done.
no-movement: A turn holds two moves, or one beside an action.
needs-preparation: An aimed attack is made in the slow phase, by one who prepared in that round.
prepared-first: In the slow phase the rest wait until each who prepared, and is still up, has attacked or passed.
not-behind: A backstab is made only from behind the target.
never-surprised: One who cannot be surprised cannot be backstabbed, and can dodge an attack from behind.
cannot-dodge: An attack from behind, a backstab included, cannot be dodged.
cannot-block: A backstab cannot be blocked or parried.
cannot-join: A newcomer needs an id of its own, and room in the fight.
