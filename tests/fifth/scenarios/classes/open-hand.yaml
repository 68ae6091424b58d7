title: Open Hand Technique, Wholeness of Body and Quivering Palm
combatants:
  oru: {classes: {monk: 17}, features: [way-of-the-open-hand], hp: 10, max_hp: 100, at: [0, 0]}
  post: {hp: 200, ac: 10, resistances: [bludgeoning], at: [1, 0]}
order: [oru, post]
steps:
  - {by: oru, attack: post, responses: [{by: oru, use: open-hand-technique, refused: not-offered}, {by: oru, use: quivering-palm}], dice: {oru: {d20: 10, d10: 1}}}
  - by: oru
    use: flurry-of-blows
    targets: [post]
    responses: [{by: oru, use: open-hand-technique, choice: no-reactions}, {by: oru, decline: true}, {by: oru, use: open-hand-technique}]
    dice: {oru: {d20: [10, 10], d10: [1, 1]}, post: {d20: 13}}
    expect: {post: {conditions: [prone], effects: [vibrations, open-hand-technique]}, oru: {uses: {ki: 13}}}
  - {condition: post, remove: prone}
  - {turn: oru}
  - {by: oru, use: quivering-palm, dice: {post: {d20: 14}, oru: {d10: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}, expect: {post: {hp: 190}}}
  - {turn: oru}
  - {by: oru, use: quivering-palm, refused: not-available}
  - {by: oru, attack: post, responses: [{by: oru, use: quivering-palm}], dice: {oru: {d20: 10, d10: 1}}}
  - {by: oru, use: flurry-of-blows}
  - by: oru
    attack: post
    as: bonus
    responses: [{by: oru, use: open-hand-technique, choice: push}]
    dice: {oru: {d20: 10, d10: 1}, post: {d20: 13}}
    expect: {post: {at: [4, 0]}}
  - {turn: oru}
  - {by: oru, use: quivering-palm, dice: {post: {d20: 13}}, expect: {post: {status: dead}}}
  - {turn: oru}
  - {by: oru, use: wholeness-of-body, expect: {oru: {hp: 61}}}
