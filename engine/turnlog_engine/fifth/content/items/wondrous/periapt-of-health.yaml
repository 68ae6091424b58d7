traits: [{condition-immunity: disease}]
