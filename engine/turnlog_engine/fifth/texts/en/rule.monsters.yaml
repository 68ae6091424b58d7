ambusher: Advantage in the first round against those who were surprised.
assassinate: Advantage on its first turn against those yet to act. A hit on the surprised is critical.
aversion-of-fire: Fire gives it disadvantage on attacks and checks until its next turn ends.
blood-frenzy: Advantage on melee attacks against the wounded.
charge: After a straight run at the target, its first hit does more.
corroded: Each point of corrosion is -1 to AC or to damage, until the thing is destroyed.
damage-transfer: It takes half of any damage, and the one whom it holds takes the rest.
dark-devotion: Advantage on saves against being charmed or frightened.
duergar-resilience: Advantage on saves against poison, spells, illusions, charm and paralysis.
frightful-presence: Those who fail a Wisdom save are frightened for a minute, and save again each turn.
immutable-form: Nothing changes its form.
inured: One who has withstood it is immune to it for a day.
legendary-actions: As another's turn ends it may take one option. Its three points come back as its own turn begins.
legendary-resistance: Three times a day it may turn a failed save into a success.
light-sensitivity: In bright light, disadvantage on attacks and on Perception by sight.
limited-magic-immunity: Spells of level 6 or lower affect it only if it wishes. Against other magic it has advantage.
martial-advantage: Once a turn, 2d6 more against one who is next to an ally that can act.
mimic-grappler: Advantage on attacks against those whom it grapples.
multiple-heads: A head dies for 25 damage in a turn, and two grow back unless fire was used. Several heads give advantage on some saves.
paralyzing-venom: One whom its poison drops is stable, and for an hour poisoned and paralysed.
phantasms: An attack is as likely to meet each duplicate as the cloaker, and a hit destroys the duplicate.
pounce: After a straight run, its claw may knock the target prone, and open a bonus-action bite.
reckless: Advantage on its melee weapon attacks this turn, and on attacks against it until its next.
reflective-carapace: Magic Missile, lines and ranged spell attacks don't affect it, and on a 6 go back at the caster.
regeneration: It heals as its turn begins, unless a kind of damage has halted that.
relentless: Once between rests, slight damage leaves it at 1 hit point and not at 0.
sapped: Its Strength is lower until it rests, and at 0 it dies.
steadfast: It cannot be frightened while it sees an ally within 30 ft.
sunlight-sensitivity: In sunlight, disadvantage on attacks and on Perception by sight.
sunlight-weakness: In sunlight, disadvantage on attacks, checks and saves.
sure-footed: Advantage on Strength and Dexterity saves against falling prone.
surprise-attack: More damage in the first round to those who were surprised.
swallowed: It is blinded and restrained, and has total cover from all that is outside.
trampling-charge: After a straight run, its hit may knock the target prone, and open a bonus-action stomp.
turn-resistance: Advantage on saves against being turned.
turning-defiance: It, and ghouls within 30 ft, have advantage on saves against being turned.
two-heads: Advantage on Perception, and on saves against being blinded, charmed, deafened, frightened, stunned or knocked out.
undead-fortitude: A Constitution save, at DC 5 + the damage, keeps it at 1 hit point; not against radiant damage or a critical hit.
vampire-weaknesses: In sunlight, 20 radiant damage a turn, and disadvantage on attacks and checks.
