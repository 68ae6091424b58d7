title: Features offer uses for the one bonus action, and never a second
combatants:
  lev: {classes: {rogue: 2, fighter: 1}, abilities: {dex: 14}, hp: 9, max_hp: 21, weapons: [shortsword, dagger]}
  guard: {monster: guard}
order: [lev, guard]
expect: {lev: {bonus_actions: [dash, disengage, hide, second-wind]}}
steps:
  - by: lev
    attack: guard
    with: shortsword
    dice: {lev: {d20: 3}}
    expect: {lev: {bonus_actions: [dash, disengage, hide, second-wind, off-hand]}}
  - {by: lev, use: second-wind, dice: {lev: {d10: 4}}, expect: {lev: {hp: 14, bonus_actions: []}}}
  - {by: lev, do: disengage, as: bonus, refused: no-bonus-action}
  - {turn: guard, expect: {guard: {bonus_actions: []}}}
  - {by: guard, do: disengage, as: bonus, refused: not-available}
