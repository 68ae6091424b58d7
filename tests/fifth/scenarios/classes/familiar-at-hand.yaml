title: A familiar that is a combatant from the start, and a ritual from the Book of Ancient Secrets
combatants:
  mor: {classes: {warlock: 3}, features: [{pact-of-the-chain: pet}], spells: [detect-magic]}
  pet: {monster: sprite, side: party}
  tome: {classes: {warlock: 3}, features: [book-of-ancient-secrets], spells: [detect-magic]}
  post: {hp: 50, ac: 10}
order: [mor, pet, tome, post]
steps:
  - {by: mor, cast: detect-magic, ritual: true, refused: not-available}
  - {by: mor, use: pact-of-the-chain, targets: [post], with: longsword, dice: {pet: {d20: 15}}, expect: {post: {hp: 49}}}
  - {turn: tome}
  - {by: tome, cast: detect-magic, ritual: true, expect: {tome: {effects: [casting]}}}
