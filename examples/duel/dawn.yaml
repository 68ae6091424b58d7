title: At dawn
rules: duel
combatants:
  anna: {parry: false}
  boris: {}
steps:
  - {by: boris, lunge: anna, refused: not-your-turn}
  - {by: anna, lunge: boris, dice: {anna: {d6: 5}}, responses: [{by: boris, use: parry}], outcome: miss}
  - {by: boris, lunge: anna, dice: {boris: {d6: 4}}, expect: {anna: {lives: 1}}}
  - by: anna
    lunge: boris
    dice: {anna: {d6: 6}}
    responses: [{by: boris, use: parry, refused: one-parry}]
    outcome: hit
  - {by: boris, lunge: anna, dice: {boris: {d6: 6}}, expect: {anna: {lives: 0}}}
  - {by: anna, lunge: boris, refused: duel-over}
