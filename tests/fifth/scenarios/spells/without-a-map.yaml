title: With no map, later actions name their targets, and a blind caster sees no place to go
combatants:
  mira:
    classes: {wizard: 20}
    abilities: {int: 20}
    hp: 100
    spells: [heat-metal, misty-step, sanctuary, pass-without-trace, blink, polymorph]
  bron: {classes: {fighter: 1}, hp: 10}
  knight: {monster: knight, classes: {wizard: 17}, side: foes, spells: [power-word-kill]}
order: [mira, bron, knight]
steps:
  - {by: mira, cast: heat-metal, targets: [knight], dice: {mira: {d8: [1, 1]}, knight: {d20: 1}}}
  - {turn: mira}
  - {by: mira, use: heat-metal, targets: [bron], refused: invalid-target}
  - by: mira
    use: heat-metal
    targets: [knight]
    dice: {mira: {d8: [2, 2]}, knight: {d20: 1}}
    expect: {knight: {hp: 46}}
  - {by: mira, cast: pass-without-trace, targets: [bron]}
  - {by: bron, check: stealth, dc: 11, dice: {bron: {d20: 1}}, outcome: success}
  - {by: mira, check: stealth, dc: 11, dice: {mira: {d20: 1}}, outcome: failure}
  - {turn: mira}
  - {by: mira, cast: sanctuary, targets: [bron]}
  - {turn: knight}
  - {by: knight, cast: power-word-kill, targets: [bron], dice: {knight: {d20: 1}}, expect: {bron: {status: up}}}
  - {turn: mira}
  - {by: mira, cast: polymorph, targets: [bron], expect: {bron: {hp: 1}}}
  - {turn: mira}
  - {condition: mira, add: blinded}
  - {by: mira, cast: misty-step, refused: must-see}
  - {by: mira, cast: blink}
  - {turn: knight, dice: {mira: {d20: 11}}}
  - {by: knight, attack: mira, with: greatsword, refused: total-cover}
