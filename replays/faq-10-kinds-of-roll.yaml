title: Initiative is a check, a death save is a save, and a tied contest changes nothing
combatants:
  sadko: {classes: {bard: 2, cleric: 1}, abilities: {dex: 12, con: 16}, hp: 24, spells: [bless]}
  boris: {classes: {fighter: 1}, abilities: {str: 16, con: 18}, hp: 14}
  orc: {monster: orc}
# Jack of All Trades adds 1 to Sadko's initiative.
dice: {sadko: {d20: 15}, boris: {d20: 12}, orc: {d20: 3}}
expect: {turn: sadko, sadko: {initiative: 17}}
steps:
  - {by: sadko, cast: bless, targets: [boris]}
  - turn: boris
  # Bless adds nothing to a check, and 13 against 13 is no grapple.
  - {by: boris, grapple: orc, dice: {boris: {d20: 10}, orc: {d20: 10}}, outcome: failure}
  - {damage: boris, portions: [14 slashing]}
  # It adds to a death save, where Constitution does not.
  - {turn: boris, dice: {boris: {d20: 8, d4: 2}}, expect: {boris: {death_saves: {successes: 1}}}}
