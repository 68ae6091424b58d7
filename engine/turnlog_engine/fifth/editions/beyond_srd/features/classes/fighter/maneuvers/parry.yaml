actions:
  parry:
    time: reaction
    trigger: {moment: taking-damage, when: attack melee, other: {is: other}}
    spends: {superiority-dice: 1}
    do: [{adjust: -(1d(amount) + dex)}]
