gm: spider-climb
