title: Indomitable, and the Champion
combatants:
  ana: {classes: {fighter: 18}, abilities: {con: 14}, features: [champion], hp: 48, max_hp: 100}
  both: {classes: {fighter: 7, bard: 2}, features: [remarkable-athlete]}
  post: {hp: 100, ac: 30}
order: [ana, both, post]
expect: {ana: {hp: 55}}
steps:
  - {by: ana, save: wis, dc: 15, responses: [{by: ana, use: indomitable}], dice: {ana: {d20: [3, 15]}}, outcome: success, expect: {ana: {uses: {indomitable: 2}}}}
  - {by: ana, save: wis, dc: 15, responses: [{by: ana, use: indomitable, refused: not-offered}], dice: {ana: {d20: 15}}}
  - {by: ana, attack: post, dice: {ana: {d20: 18}}, outcome: crit}
  - {by: ana, attack: post, dice: {ana: {d20: 17}}, outcome: miss}
  - {by: ana, check: stealth, dc: 13, dice: {ana: {d20: 10}}, outcome: success}
  - {by: ana, check: arcana, dc: 11, dice: {ana: {d20: 10}}, outcome: failure}
  - {by: both, check: stealth, dc: 13, dice: {both: {d20: 10}}, outcome: failure}
  - {by: both, check: arcana, dc: 12, dice: {both: {d20: 10}}, outcome: success}
  - {turn: ana, expect: {ana: {hp: 55}}}
