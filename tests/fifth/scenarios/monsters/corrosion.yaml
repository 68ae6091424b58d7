title: Rust eats plain weapons and armour, and not magic ones
combatants:
  ann: {side: party, hp: 100, armor: chain-mail, shield: true, weapons: [longsword, {item: mace, magic: 0}]}
  rust: {monster: rust-monster}
  ooze: {monster: gray-ooze}
order: [ann, rust, ooze]
steps:
  - {by: ann, attack: rust, dice: {ann: {d20: 19, d8: 5}}, expect: {rust: {hp: 22}}}
  - turn: rust
  - {by: rust, use: antennae, targets: [ann], dice: {ann: {d20: 2}}, expect: {ann: {ac: 17}}}
  - turn: ooze
  - {by: ooze, attack: ann, dice: {ooze: {d20: 19, d6: [1, 1, 1]}}, expect: {ann: {ac: 16}}}
  - turn: ann
  - {by: ann, attack: rust, dice: {ann: {d20: 19, d8: 5}}, expect: {rust: {hp: 18}}}
  - turn: rust
  - by: rust
    use: antennae
    targets: [ann]
    choice: shield
    dice: {ann: {d20: 2}}
    expect: {ann: {ac: 15}}
  - turn: ann
  - {by: ann, attack: rust, with: mace, dice: {ann: {d20: 19, d6: 5}}}
  - turn: ann
  - {by: ann, attack: rust, with: mace, dice: {ann: {d20: 19, d6: 5}}, expect: {rust: {hp: 8}}}
