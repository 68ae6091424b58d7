actions:
  aggressive: {time: bonus, do: [{take: dash}, {gm: toward-a-foe}]}
