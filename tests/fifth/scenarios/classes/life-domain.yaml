title: The Life domain's armour, spells, healing and strike
combatants:
  ila: {classes: {cleric: 8}, abilities: {wis: 16, str: 15}, features: [life-domain], armor: plate, weapons: [mace], hp: 10, max_hp: 60}
  ana: {classes: {fighter: 1}, hp: 1, max_hp: 80}
  saint: {classes: {cleric: 17}, features: [supreme-healing], spells: [cure-wounds]}
  post: {hp: 100, ac: 10}
order: [ila, saint, ana, post]
steps:
  - {by: ila, cast: cure-wounds, slot: 2, targets: [ana], dice: {ila: {d8: [1, 2]}}, expect: {ana: {hp: 11}, ila: {hp: 14}}}
  - {turn: ila}
  - {by: ila, cast: cure-wounds, targets: [ila], dice: {ila: {d8: 1}}, expect: {ila: {hp: 21}}}
  - {turn: ila}
  - {by: ila, use: preserve-life, targets: [ila, ana], amount: 20, expect: {ila: {hp: 30}, ana: {hp: 31}}}
  - {turn: ila}
  - {by: ila, use: preserve-life, targets: [ana], expect: {ana: {hp: 40}, ila: {uses: {channel-divinity: 0}}}}
  - {turn: ila}
  - {by: ila, attack: post, responses: [{by: ila, use: divine-strike}], dice: {ila: {d20: 10, d6: 1, d8: 5}}, expect: {post: {hp: 92}}}
  - {turn: saint}
  - {by: saint, cast: cure-wounds, slot: 2, targets: [ana], expect: {ana: {hp: 56}}}
