traits: [{advantage: check stealth}]
