title: Extra Attack and the off-hand attack belong to the Attack action
combatants:
  rada: {classes: {fighter: 5}, abilities: {dex: 16}, hp: 40, weapons: [scimitar, dagger]}
  giant: {monster: hill-giant}
order: [rada, giant]
steps:
  - {by: rada, attack: giant, with: dagger, as: off-hand, refused: needs-attack-action}
  - {by: rada, attack: giant, with: scimitar, dice: {rada: {d20: 10, d6: 3}}}
  - {by: rada, attack: giant, with: scimitar, dice: {rada: {d20: 4}}, outcome: miss}
  - {by: rada, attack: giant, with: dagger, as: off-hand, dice: {rada: {d20: 12, d4: 2}}, expect: {giant: {hp: 97}}}
  - turn: rada
  - {by: rada, ready: {attack: giant, with: scimitar}, trigger: the giant swings}
  - turn: giant
  # A readied attack is one attack.
  - {by: rada, do: release, dice: {rada: {d20: 15, d6: 5}}, expect: {giant: {hp: 89}}}
  - {by: rada, attack: giant, with: scimitar, refused: not-your-turn}
  - {by: giant, attack: rada, with: greatclub, as: multiattack, dice: {giant: {d20: 2}}}
  - {by: giant, attack: rada, with: rock, as: multiattack, refused: not-in-multiattack}
