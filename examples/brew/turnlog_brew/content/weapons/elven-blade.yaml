category: martial
damage: 1d10 slashing
properties: [finesse, two-handed]
