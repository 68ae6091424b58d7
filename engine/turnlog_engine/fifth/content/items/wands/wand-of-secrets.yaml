charges: 3
regains: 1d3
actions:
  wand-of-secrets: {magical: true, do: [{gm: no-part-in-a-fight}]}
