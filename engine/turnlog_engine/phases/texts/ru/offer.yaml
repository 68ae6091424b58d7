attacked: "защититься (атакует {attacker}, итог атаки {total})"
