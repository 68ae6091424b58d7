category: martial
properties: [thrown, single-attack]
ranged: true
range: [5, 15]
on_hit:
  - {condition: restrained, only: {largest: large}, escape: {dc: 10, with: str}}
