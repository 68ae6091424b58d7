storage-full: The browser's storage is full, so this will not outlast a reload.
fewer: "Fewer: {what}"
one-more: "More: {what}"
edit: Edit
edit-one: "Edit {what}"
delete: Remove
save-is: "save {save}"
stat-block-of: "The stat block of {who}"
new-fight-hint: Pick monsters and characters, or import them.
go-on-building: Go on building
go-on-building-hint: "Your new fight is kept. Combatants so far: {count}."
sample: A sample table
sample-hint: Four heroes, a map and an ambush, ready to play.
open-log: Open a file
open-log-hint: The log of a fight, a bug report or a scenario.
find-fight: Find a fight
more-fights: Show more
ask-title: Ask about a rule
ask-hint: Describe what happens at your table
ask: Ask
ask-play: Open this as a fight
ask-example-1: Can a wizard cast Fireball and Misty Step in one turn?
ask-example-2: Can a raging barbarian cast a spell?
ask-example-3: What does prone do?
find-combatant: Find a monster or a class
find-gear: Find a weapon, a spell, a subclass, a feat or an item
found: "Found: {count}"
choose-from: Choose from
kind-monsters: Monsters
kind-classes: Characters
kind-weapons: Weapons
kind-spells: Spells
kind-features: Features
kind-items: Items
rating: Challenge rating
any-rating: Any challenge
rated: "CR {cr}"
of-edition: "{edition} rules"
content-of: The edition to pick from
shelf: "From earlier fights:"
import-file: Import a file…
import-hint: Sheets and stat blocks from D&D Beyond, Foundry, Long Story Short, 5etools and Open5e. You can also drop them here.
imported: "Imported: {what}"
import-notes: "Notes on the import: {count}"
columns: How many squares wide is the picture?
use-map: Use this map
removed: "Removed: {what}"
put-back: Put back
ac-and-hp: "AC {ac} · {hp} HP"
side-party: The party
side-foes: Foes
third-side: Third side
auto: as usual
class: Class
level: Level
add-class: "+ Another class"
race: Race or species
armor: Armour
shield: Shield
hit-points: Hit points now
most-hit-points: Most hit points
armor-class: Armour class
abilities: Abilities
standard-scores: "The standard scores are {scores}. Add the bonuses of the race or background yourself."
skills: Skills
skills-hint: Press once for proficiency, and again for expertise.
masteries: "Mastery of:"
gear-and-powers: Weapons, spells and features
spell-level: "level {level}"
cantrip: cantrip
subclass: subclass
at-the-start: As the fight begins
starts-hidden: Hidden
starts-surprised: Surprised
rides: Rides
rules: Rules
ground-grid: Grid
ground-file: From a file
ground-none: No map
ground-grid-hint: You draw walls, doors and ground on the next screen.
ground-file-hint: A Universal VTT file brings its walls, doors and lights. A picture will do too.
ground-none-hint: Nobody has a square, and you say who is within reach.
choose-map: Load a map…
another-map: Load another…
no-map-yet: Load the map, or choose the grid.
afresh: Start afresh
really-afresh: Remove everyone from this new fight?
set-the-table: Set the table
after-fight: "After “{title}”"
rest: Rest
rest-none: No rest
rest-short: Short rest
rest-long: Long rest
take-rest: Take the rest
hit-dice-of: "hit dice of {who}"
hit-dice-left: "hit dice: {count}"
move-seats: The players' links lead to the new fight, and no longer to the old one
stage-prepare: Preparing
stage-fight: The turn
stage-after: Afterwards
creature: Creature
prepare-hint: Drag the tokens, and draw with the map's tools. The players see none of it until you start.
mark-hidden: "Hidden: {who}"
mark-surprised: "Surprised: {who}"
initiative-short: Init.
initiative-of: "Initiative of {who}"
roll-the-rest: Roll the missing initiative
start-fight: Start the fight
place-it: Place
place-one: "Place {who}"
square-taken: Someone stands there.
select-hint: Pick a name in the order of turns, or a token on the map.
amount: Amount
amount-hint: 7 or 2d6
whole-number: This takes a whole number.
damage: Damage
damage-type: Kind of damage
deal-damage: Damage
heal: Heal
set-hp: Set HP
set-temp-hp: Temporary HP
revive: Revive
a-condition: A condition…
impose: Add
act-for: Act for it
take-out: Take out of the fight
bring-in: Bring them in
needs-homebrew: "{who} has spells or features of its own, which only a new fight can take in."
one-side-left: Only one side is still standing.
after-hint: The party goes on with its wounds, its spent slots and its lasting effects.
after-hint-plain: You can look through it with the timeline, or undo its end.
next-fight: On to the next fight
light: Light
fog: Fog of war
underwater: Under water
forget: Cover what was explored
map-tools: Tools of the map
tool-select: Select and move
tool-wall: Wall
tool-door: Door
tool-ground: Ground
tool-lamp: Lamp
tool-hazard: Trap or hazard
tool-fog: Lift the fog
tool-erase: Eraser
tool-wall-hint: Drag, or pick corner after corner. Esc ends the wall.
tool-door-hint: Pick a wall, or drag for a wider door.
tool-ground-hint: Pick a square, or drag over several.
tool-lamp-hint: Pick a square. A lamp matters where it is dim or dark.
tool-hazard-hint: Pick a square, or drag over several.
tool-fog-hint: Drag over what the players are to be shown.
tool-erase-hint: Pick one square's length of wall, a door or a square, or drag over an area.
shape: Shape
shape-line: Line
shape-room: Room
door-open: Open
door-locked: Locked
door-secret: Secret
door-found: Show it to all
lay-difficult: Difficult ground
lay-water: Water
lay-pit: Pit
lay-half: Half cover
lay-three-quarters: Three-quarters cover
lay-bright: Bright light
lay-dim: Dim light
lay-dark: Darkness
depth: Depth, ft
lamp-bright: Bright, ft
lamp-dim: Then dim, ft
trap: Trap
save-for-half: Save for half
dc: DC
dc-to-notice: DC to notice
pit-opens: Pit, ft
only-once: Works once
invite-one: "Invite {who}"
other-link: A link for several, for a foe, or for a spectator
qr: QR code
qr-for: "The QR code for {who}"
pick-on-map: Pick the place on the map.
place-hint: "Pick a square for {who}."
builder-hint: Nobody is here yet. Pick monsters and characters from the list, or import them.
links-hint: Whoever has a link plays its combatants, and sees only what they know.
links-local: These links work only on this machine. For phones, start with turnlog table --share.
token-hint: Open the link that you were given, or the one that turnlog printed when it started.
paste-block: Paste a stat block
paste-hint: The stat block, as it is printed
pasted: the pasted text
import: Import
ground-same: The same
ground-same-hint: The map of the last fight, without its traps. You place everyone on the next screen.
autopilot: Autopilot
autopilot-turn: Play this turn
autopilot-answer: Answer for me
autopilot-always: Every turn
autopilot-plays: The autopilot plays
autopilot-stopped: The autopilot has stopped, as the fight is not moving on.
odds: How will it go?
simulate: Work out the odds
simulate-hint: The autopilot plays a copy of the fight many times.
simulating: The autopilot is playing. This takes up to 20 seconds.
who-wins: "Who wins (fights played: {runs})"
undecided: Nobody
who-drops: Who drops to 0 hit points
drops-and-dies: "{drops}, dies {dies}"
how-long: "Rounds: {rounds} on average"
by-the-book: "By the 2024 budget of XP, the foes' {xp} XP make it {difficulty}."
difficulty-low: of low difficulty
difficulty-moderate: of moderate difficulty
difficulty-high: of high difficulty
difficulty-above-high: harder than high difficulty
not-simulated: "The autopilot does not use these, or only in part: {what}"
untried: "It had no use for these in any run: {what}"
odds-unplaced: "Nobody has a square, so nobody moves, hides or counts as next to anyone. Pack Tactics never applies, and Sneak Attack only with advantage."
odds-caveat: The brackets show how far chance may have moved each share. People play otherwise than the autopilot does.
starts-independent: The mount takes its own turn
delete-fight: "Delete {title}"
really-delete: "Delete “{title}” and its log? That cannot be undone."
lair: Lair actions
new-lair: A new lair action
discard-lair: Discard it
lair-unfinished: This lair action is not finished.
correct-the-sheet: "The sheet has a mistake: {mistake}. Go back and correct it? If not, your changes are dropped."
add-lair: Add the lair action
lair-deed: What happens
lair-range: Range, ft
lair-radius: Radius, ft
one-target: one target
lair-save: Saving throw
half-on-a-save: Half damage on a save
lair-condition: Condition
lasts: It lasts
lasts-removed: until it is removed
lasts-turn: to the end of the target's next turn
lasts-minute: a minute, or until it saves
lair-hint: You are offered one on initiative count 20. With no damage and no condition, it is only announced.
