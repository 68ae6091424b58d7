traits: [{speed: {gains: {climb: speed}}}]
