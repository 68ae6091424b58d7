actions:
  protection:
    time: reaction
    trigger: {moment: attacked, whose: {is: ally, within: 5}, other: {seen: true}}
    needs: {shield: true}
    do: [{adjust: disadvantage}]
