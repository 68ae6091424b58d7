traits: [{advantage: save spell}]
