attacked: "defend against {attacker}, whose attack totals {total}"
