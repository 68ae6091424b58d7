title: Reliable Talent, Blindsense, Slippery Mind, Elusive and Stroke of Luck
combatants:
  vex: {classes: {rogue: 20}, skills: [stealth], at: [0, 0]}
  shade: {hp: 50, ac: 30, conditions: [invisible], at: [3, 0]}
order: [shade, vex]
steps:
  - {by: vex, check: stealth, dc: 16, dice: {vex: {d20: 2}}, outcome: success}
  - {by: vex, check: arcana, dc: 3, dice: {vex: {d20: 2}}, outcome: failure}
  - {by: vex, save: wis, dc: 16, dice: {vex: {d20: 10}}, outcome: success}
  - {by: shade, do: hide, dice: {shade: {d20: 19}}, expect: {vex: {knows: {shade: unknown}}}}
  - {by: shade, move: [1, 0], expect: {vex: {knows: {shade: located}}}}
  - {turn: shade}
  - {by: shade, attack: vex, dice: {shade: {d20: 2}}}
  - {turn: vex}
  - {by: vex, attack: shade, responses: [{by: vex, use: stroke-of-luck}], dice: {vex: {d20: [1, 1]}}, outcome: hit, expect: {shade: {hp: 49}}}
  - {by: vex, check: arcana, dc: 20, responses: [{by: vex, use: stroke-of-luck, refused: no-uses}], dice: {vex: {d20: 2}}}
  - {rest: short}
  - {by: vex, check: stealth, dc: 26, responses: [{by: vex, use: stroke-of-luck}], dice: {vex: {d20: 2}}, outcome: success}
