title: Each level of exhaustion adds its own penalty, and a long rest takes one off
combatants:
  ann: {classes: {fighter: 1}, hp: 21, weapons: [mace]}
  post: {hp: 50}
order: [ann, post]
steps:
  - {condition: ann, add: exhaustion}
  - {by: ann, check: str, dc: 10, dice: {ann: {d20: [15, 3]}}, outcome: failure}
  - {by: ann, save: wis, dc: 10, dice: {ann: {d20: 15}}, outcome: success}
  - {condition: ann, add: exhaustion, expect: {ann: {movement: 15, exhaustion: 2}}}
  - {condition: ann, add: exhaustion}
  - {by: ann, attack: post, dice: {ann: {d20: [15, 3]}}, outcome: miss}
  - {condition: ann, add: exhaustion, expect: {ann: {hp: 10, max_hp: 10}}}
  - {rest: long, expect: {ann: {exhaustion: 3, hp: 21, max_hp: 21}}}
  - {condition: ann, add: [exhaustion, exhaustion], expect: {ann: {movement: 0, conditions: [exhaustion]}}}
  - {condition: ann, add: exhaustion, expect: {ann: {status: dead}}}
