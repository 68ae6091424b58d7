actions:
  giant-killer:
    time: reaction
    trigger: {moment: attack-over, other: {smallest: large}, when: close}
    range: 5
    see: true
    do: [{weapon_attack: any}]
