title: Русские имена, названия и кости
combatants:
  мира: {classes: {Волшебник: 3}, abilities: {ЛОВ: 14}, hp: 20, spells: [Щит], weapons: [Кинжал]}
  орк: {monster: orc}
order: [орк, мира]
steps:
  - {by: Орк, attack: Мира, with: секира, dice: {орк: {к20: 11}}, responses: [{by: мира, cast: щит}], outcome: промах}
  - {damage: орк, portions: [1к8 + 2 огонь], dice: {gm: {к8: 3}}, expect: {орк: {hp: 10}}}
  - {condition: орк, add: Распластанный, expect: {орк: {conditions: [prone]}}}
