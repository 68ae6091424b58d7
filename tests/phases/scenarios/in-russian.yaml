title: Русские названия, любой регистр и кости через «к»
rules: Phases
combatants:
  Тень:
    hp: 9
    speed: 20
    base_damage: 1к4 + 1
    talents: [Два хода, удар в спину, {Vulnerable Spot: нож}]
    weapons: {Нож: {skill: к8}}
  страж: {name: Старый Страж, hp: 9, speed: 0, armor: 3, defences: {Уклонение: 1д6, блок: D6}}
dice: {тень: {к20: 1}, страж: {d20: 1}}
steps:
  - by: тень
    attack: старый страж
    with: нож
    difficulty: 3
    technique: удар в уязвимое место
    responses: [{by: Страж, use: блок}]
    dice: {Тень: {к8: 3, к4: 2}, страж: {к6: 2}}
    outcome: попадание
    expect: {страж: {hp: 6, status: в строю}}
  - {by: тень, do: передвижение}
  - {phase: медленная, expect: {phase: медленная, тень: {phases: [быстрая, медленная]}}}
