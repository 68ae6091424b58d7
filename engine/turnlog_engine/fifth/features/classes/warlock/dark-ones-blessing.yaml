traits:
  - trigger:
      at: dropped
      whose: {is: enemy}
      other: {is: me}
      do: [{temp_hp: "max(1, cha + warlock)", to: self}]
