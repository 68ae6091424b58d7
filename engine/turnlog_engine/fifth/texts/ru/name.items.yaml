potion-of-healing: Зелье лечения
