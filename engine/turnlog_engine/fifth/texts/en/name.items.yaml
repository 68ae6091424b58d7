potion-of-healing: Potion of Healing
