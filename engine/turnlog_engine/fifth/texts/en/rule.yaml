not-your-turn: A creature acts and moves on its own turn. On another's it can only react.
not-available: A creature can use only the spells, features and bonus actions that something gives it.
barred: An effect may forbid some of what a creature could do.
no-action: A turn has one action, unless a feature grants another.
no-bonus-action: A turn has at most one bonus action, however many features offer a use for it.
no-reaction: One reaction a round, on anyone's turn. It comes back as one's own turn begins.
no-movement: A turn's movement is one's speed, and as much again for each Dash. Difficult ground and crawling each cost extra.
no-slot: A spell of level 1 or more spends a slot of its level or higher. Cantrips are free.
no-uses: What has limited uses, points or charges works only while some are left.
once-per-turn: What works once a turn does so once on each turn, one's own or another's.
bonus-action-spell: In a turn in which a creature casts a bonus-action spell, before or after, its other spells can only be cantrips of 1 action. Reactions, items and countered spells count.
needs-attack-action: The off-hand attack follows the Attack action itself, not any action that makes an attack.
needs-light-weapon: Fighting with two weapons takes two light melee weapons.
needs-free-hand: A shield bars two-handed use and the off-hand attack.
not-in-multiattack: Multiattack is an action of its own, with the attacks that it lists. Extra Attack adds nothing to it.
loading: A loading weapon attacks once in an action. An attack with a net is the only one of its action.
needs-weapon: An unarmed strike is a melee weapon attack with no weapon, so what works on the weapon does nothing for it.
needs-ranged-weapon: A thrown melee weapon makes a ranged weapon attack, but is not a ranged weapon.
needs-heavy-weapon: The -5/+10 of Great Weapon Master takes a heavy melee weapon.
needs-two-hands: Great Weapon Fighting takes a melee weapon that is made for two hands and held in them.
needs-advantage: Sneak Attack takes advantage; or another foe of the target beside it, and no disadvantage.
wearing-armor: Mage Armor needs a target in no worn armour. Natural armour is not worn.
raging: A raging barbarian neither casts nor concentrates. It has advantage on Strength, deals more in melee, and resists weapon damage of any origin.
out-of-range: A target has to be within reach or range.
total-cover: What has total cover cannot be targeted directly.
must-see: "What says \"that you can see\" needs a seen target. Knowing its place is not enough."
in-plain-sight: Nobody hides from one who sees it.
too-large: A grapple or a shove works on a creature at most one size larger.
disengaged: After Disengage, and with some traits, moving provokes no opportunity attack.
blocked: Walls bar movement, and so does a foe within one size of the mover.
occupied: A move cannot end in another's space.
no-position: Squares mean something only for a creature that is on the map.
too-many-targets: A spell or an action has no more targets than it says.
invalid-target: A spell or an action works on the kind of target that it says.
dead: The dead take no turns and make no rolls.
armor-proficiency: Armour that one is not proficient with gives disadvantage on Strength and Dexterity rolls, and bars spells.
armor-strength: Heavy armour slows by 10 ft one who lacks the Strength for it.
noisy-armor: Some armour gives disadvantage on Stealth.
surprised: The surprised neither move nor act on their first turn, and cannot react until it ends.
initiative: Initiative is a Dexterity check. Ties go to the higher Dexterity, then to who joined first.
check: An ability check is d20 + modifier, + proficiency where it is held. It succeeds at or above the DC.
save: A saving throw is d20 + modifier, + proficiency where the class gives it. It succeeds at or above the DC.
attack: An attack roll hits at or above the AC. The Attack action is one way among several to make one.
attack-kinds: An attack is melee or ranged, and a weapon attack or a spell attack. Features say which they are for.
contest: In a contest, the one who would change things has to roll strictly higher.
advantage: Advantage takes the better of two d20. Any advantage and any disadvantage cancel.
disadvantage: Disadvantage takes the worse of two d20.
gm-call: The GM may give advantage or disadvantage to the actor's own roll.
proficiency: The proficiency bonus follows the character's whole level, not that of a class.
expertise: Expertise doubles the proficiency bonus.
cantrip: Cantrips grow at character levels 5, 11 and 17, wherever they come from. Class features follow the class's level.
natural-20: A natural 20 is a critical hit on an attack, and 1 hit point on a death save. Elsewhere it is just 20.
natural-1: A natural 1 misses on an attack, and is two failures on a death save. Elsewhere it is just 1.
critical-hit: A critical hit doubles all dice of the attack's portion, extra damage included. It doubles no fixed bonus and no separate portion.
portion: Extra damage joins the attack's portion. Damage behind a save of its own is a separate one.
extra-damage: A weapon's extra damage is part of the attack's portion.
damage-threshold: A portion below the threshold deals nothing. One that reaches it deals all.
concentration: One concentration at a time. Each portion of damage asks for a Constitution save against 10 or half the damage, if that is more.
successful-save: A save halves damage, rounding down, before resistance does.
resistance: Resistance halves damage of its type, once, rounding down, even to 0. Magic or silver passes only a resistance that says so.
vulnerability: Vulnerability doubles damage of its type, after resistance.
immunity: Immunity leaves none of the damage of its type.
temporary-hit-points: "Temporary hit points are lost first, and do not add up: the larger number stays."
healing: Healing restores hit points up to the maximum, and wakes the dying.
zero-hit-points: At 0 hit points a character is unconscious and dying. A monster is dead.
death-save: A death save takes no ability modifier, and succeeds on 10. Three successes stabilise; three failures kill.
damage-at-zero: Damage at 0 hit points is a failed death save, and two from a critical hit.
massive-damage: Damage left over at 0 hit points kills if it equals the maximum.
knocked-out: A melee attack that drops a creature may leave it stable instead.
armor-class: AC is one base formula, the best that is open, plus bonuses. Formulas never add up.
unarmored: With no armour, the base is 10 + Dexterity.
worn-armor: Worn armour gives its own base, with all, at most 2, or none of Dexterity.
shield-bonus: A shield adds 2 to any base.
half-cover: Half cover adds 2 to AC and to Dexterity saves.
three-quarters-cover: Three-quarters cover adds 5 to AC and to Dexterity saves.
unseen-attacker: An attacker that its target does not see has advantage.
unseen-target: An attack on a target that is not seen has disadvantage.
long-range: A ranged attack beyond normal range has disadvantage.
ranged-in-melee: A ranged attack has disadvantage while a foe that sees the attacker and can act is within 5 ft.
heavy-weapon: Small creatures have disadvantage with heavy weapons.
flanking: A melee attack has advantage while an ally who can act is on the target's opposite side.
off-hand: The off-hand attack is a bonus action, and adds no positive modifier to its damage.
opportunity-attack: A foe that is seen leaving one's reach of its own will may be attacked once, as a reaction.
grapple: "A grapple takes the place of one attack: Athletics against Athletics or Acrobatics."
shove: A shove takes the place of one attack, and knocks prone or pushes 5 ft.
ready: A readied action is one reaction, later. Extra Attack does not apply, and a spell is cast at once and held by concentration.
dodge: Until its next turn, attackers that it sees have disadvantage, and it has advantage on Dexterity saves.
help: Help gives advantage to an ally's next attack on a foe within 5 ft, or to an ally's next check.
hide: Hiding works on each foe that does not see the hider and whose passive Perception is below its Stealth. It ends on being seen, on attacking, or on a spoken spell.
search: A Search finds a hider whose Stealth its Perception check beats.
sight: A creature is seen if a line between the centres of their squares crosses no wall, and darkness, blindness and invisibility do not stop it. One that is neither seen nor hidden is located.
facing: With vision cones, a creature sees the 90 degrees around its facing.
no-light: In darkness that it cannot see through, a creature fails a check that needs sight.
dim-light: In dim light, Perception by sight has disadvantage.
falling: A fall deals 1d6 for each 10 ft, up to 20d6, and leaves one prone.
duration: A minute is ten rounds, and ends as the caster's turn begins.
short-rest: In a short rest, hit dice may be spent to heal, and pact slots come back.
long-rest: A long rest brings back all hit points and slots, and half the hit dice, at least one.
blinded: It sees nothing, and fails checks that need sight.
charmed: It cannot attack or harm its charmer.
deafened: It fails checks that need hearing.
exhaustion: "Level by level: disadvantage on checks; half speed; disadvantage on attacks and saves; half the hit points; speed 0; death."
frightened: It has disadvantage on attacks and checks while what it fears is in sight, and cannot move closer to that.
grappled: Its speed is 0, until the grappler is incapacitated or out of reach.
incapacitated: It takes no actions or reactions, and loses concentration.
invisible: It is not seen, but its place is known unless it also hides.
paralyzed: It cannot act or move, and fails Strength and Dexterity saves. Attacks on it have advantage, and a hit from within 5 ft is critical.
petrified: It cannot act or move, fails Strength and Dexterity saves, resists all damage and is immune to poison. Attacks on it have advantage.
poisoned: It has disadvantage on attacks and ability checks.
prone: It attacks with disadvantage. Attacks on it have advantage from within 5 ft, and disadvantage from further.
restrained: Its speed is 0, its attacks and Dexterity saves have disadvantage, and attacks on it have advantage.
stunned: It cannot act or move, and fails Strength and Dexterity saves. Attacks on it have advantage.
unconscious: As paralyzed; it also falls prone, and notices nothing.
