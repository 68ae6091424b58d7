turn: turn
temp_hp: temp HP
death_saves: death saves
ac: AC
ac_bases: base ACs
conditions: conditions
concentration: concentration
slots: slots
hit_dice: hit dice
proficiency: proficiency
initiative: initiative
at: square
movement: movement
bonus_actions: bonus actions
knows: knows
size: size
exhaustion: exhaustion
effects: effects
uses: uses
height: height
facing: facing
speed: speed
reaction: reaction
inside: inside
