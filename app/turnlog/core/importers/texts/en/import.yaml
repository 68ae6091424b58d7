automated-full: "automated: {names}"
automated-part: "automated in part, with a reminder of the rest: {names}"
automated-none: "not automated, and left to the GM with a reminder: {names}"
automated-no-part: "of no effect in a fight: {names}"
differs: "{what}: {sheet} on the sheet, and {ours} by the rules that turnlog knows. The sheet's is used."
ours-kept: "{what}: {sheet} on the sheet, and {ours} by the rules. The number by the rules is used."
hit-points: "maximum hit points: {sheet} on the sheet, and {ours} on average for these levels. The sheet's is used."
no-hit-points: "the sheet gives no maximum of hit points, so the average is used."
wounded: "starts with {hp} of {most} hit points, as on the sheet. Take out the key hp to start unhurt."
ac: AC
speed: speed
proficiency: proficiency bonus
score: ability score
slots: spell slots, by level
save: saving throw
to-hit: attack bonus
damage: damage bonus
two-levels: "its level is {sheet} in one field, and {ours} beside the class. Check its classes."
str: Strength
dex: Dexterity
con: Constitution
int: Intelligence
wis: Wisdom
cha: Charisma
no-class: "the sheet names no class, so it has only its numbers."
unknown-class: "the class {name} is not known. It has its levels and hit dice, and its features are the GM's to rule on."
own-weapon: "{name} is no known weapon, and attacks with the sheet's numbers."
own-untyped-weapon: "{name} is no known weapon, and attacks with the sheet's numbers. Its damage has no type: write one in place of untyped."
part-of-known: "taken to be part of what is automated: {names}"
defence-not-taken: "resistances or immunities that are not applied: {names}"
details-lost: "kept with no details, as some could not be read: {names}"
bonuses-lost: "the bonuses that were entered by hand could not be read, and are not applied."
not-worn: "left out, as not equipped or not attuned: {names}"
not-prepared: "left out, as not prepared: {names}"
not-applied: "on the sheet, and not applied: {names}"
conditions: "starts without what the sheet marks it with: {names}"
spent: "starts with all its slots, though the sheet has some spent."
companions: "its creatures are not imported: {names}"
in-force: "its numbers include these effects, which will not end by themselves: {names}"
unreadable: "could not be worked out, and is left out: {names}"
edition-taken: "read by the {edition} rules, which is only the layout of the sheet. If the table plays the others, add --edition."
spell-cards: "spell cards: {count}. The file has only their ids, and not their names, so list these under spells yourself."
spells-taken-as-chosen: "the sheet does not say which spells come from {name}, so these were taken: {names}"
levels-shared: "the sheet does not say how many levels each class has, so these were taken: {names}"
masteries-lost: "the mastery of these weapons is not applied: {names}"
first-number: "only the first number is used of: {names}"
no-actions: "no action was found in its stat block. Check that all of it was copied."
only-a-copy: "not imported, as the file only says how it differs from another monster. Save it from its page, where it is written out."
same-name: "{name} is described differently on an earlier sheet, and that description is used."
map: "a map of {columns} by {rows} squares. Walls: {walls}, doors: {doors}, lamps: {lamps}. Give each combatant its square under at."
map-cropped: "the file has walls or doors beyond its picture. They are left out, and a wall is put round the picture's edge."
map-open-doors: "these doors start open: {doors}. The format writes a window as an open door, so close any that is one."
map-dim: "the map's own light is dim. Change light if that is only its tint."
map-dark: "the map's own light is dark, so players see only by lamps and darkvision. Change light if that is only its tint."
map-thinned: "the walls had too many bends, and were straightened by up to {inches} inches."
map-no-picture: "the file has no picture."
map-own-grid: "the file has its own grid, so the one that you gave is not used."
background: "a picture of {columns} by {rows} squares. It has no walls: draw them, or players will see all of it."
picture-missing: "this file is not there, so the map has its picture only if that is kept beside the log already."
