title: Dwarves, elves, gnomes, half-orcs and tieflings
combatants:
  dwarf: {classes: {fighter: 3}, race: hill-dwarf, armor: plate}
  elf: {classes: {fighter: 1}, race: high-elf, abilities: {int: 16}, spells: [fire-bolt]}
  gnome: {classes: {fighter: 1}, race: rock-gnome}
  orc: {classes: {fighter: 1}, race: half-orc, weapons: [greatsword]}
  tief: {classes: {fighter: 3}, race: tiefling, hp: 30}
  post: {hp: 100, ac: 15}
order: [elf, orc, post, dwarf, gnome, tief]
expect: {dwarf: {max_hp: 25, speed: 25}, gnome: {size: small}}
steps:
  - {by: dwarf, save: con, against: poison, dc: 12, dice: {dwarf: {d20: [2, 10]}}, outcome: success}
  - {damage: dwarf, portions: [10 poison], expect: {dwarf: {hp: 20}}}
  - {by: elf, save: wis, against: charmed, dc: 10, dice: {elf: {d20: [2, 10]}}, outcome: success}
  - {by: elf, check: perception, dc: 12, dice: {elf: {d20: 10}}, outcome: success}
  - {by: elf, cast: fire-bolt, targets: [post], dice: {elf: {d20: 10, d10: 1}}, outcome: hit}
  - {by: gnome, save: int, against: magical, dc: 10, dice: {gnome: {d20: [2, 10]}}, outcome: success}
  - {by: gnome, save: dex, against: magical, dc: 10, dice: {gnome: {d20: 2}}}
  - {turn: orc}
  - {by: orc, attack: post, dice: {orc: {d20: 20, d6: [1, 1, 1, 1, 1]}}, expect: {post: {hp: 94}}}
  - {damage: orc, portions: [12 fire], responses: [{by: orc, use: relentless-endurance}], expect: {orc: {hp: 1, status: up}}}
  - {damage: tief, portions: [10 fire], expect: {tief: {hp: 25}}}
  - {turn: post}
  - by: post
    attack: tief
    responses: [{by: tief, cast: hellish-rebuke}]
    dice: {post: {d20: [15, 2]}, tief: {d10: [1, 1, 1]}}
    expect: {post: {hp: 91}, tief: {uses: {hellish-rebuke: 0}}}
  - {damage: orc, portions: [2 fire], responses: [{by: orc, use: relentless-endurance, refused: no-uses}], expect: {orc: {status: dying}}}
