actions:
  retaliation:
    time: reaction
    trigger: {moment: damaged, other: {is: other, within: 5}, when: [close, not-attack]}
    range: 5
    do: [{weapon_attack: melee}]
