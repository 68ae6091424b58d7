ability-modifier: A score gives a modifier of +1 for each 2 above 10.
damage-order: Each type of damage is summed, then halved for a save, halved for resistance and doubled for vulnerability, rounding down each time.
