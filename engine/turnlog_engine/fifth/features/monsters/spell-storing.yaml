gm: spell-storing
