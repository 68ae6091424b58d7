traits:
  - attackers:
      get: disadvantage
      if: {status: up, lacks: [displacement-lapsed, incapacitated, restrained, grappled]}
  - trigger: {at: damaged, do: [{name: displacement-lapsed, until: my-turn-start, effect: []}]}
