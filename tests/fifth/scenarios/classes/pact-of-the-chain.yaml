title: A warlock of the Chain has a pseudodragon, and gives it one of its attacks
combatants:
  mor: {classes: {warlock: 3}, features: [pact-of-the-chain]}
  post: {hp: 50, ac: 10, immunities: [poison]}
order: [mor, post]
steps:
  - {by: mor, use: pact-of-the-chain, targets: [post], refused: not-available}
  - {by: mor, cast: find-familiar, choice: pseudodragon}
  - {wait: 1 hour, expect: {mor: {slots: {2: 2}}}}
  - {turn: mor}
  - {by: mor, use: pact-of-the-chain, targets: [post], with: bite, dice: {pseudodragon: {d20: 10, d4: 1}}, expect: {post: {hp: 47}, pseudodragon: {reaction: false}}}
  - {by: mor, attack: post, refused: no-action}
