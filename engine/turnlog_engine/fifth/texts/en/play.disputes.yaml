examples: |-
  Declarations (the name may be left out on one's own turn):
    orc attack mira with greataxe
    mira cast fireball at 6,4 slot 4
    mira magic missile at orc, orc, goblin
    mira move 3,4 | mira dodge | mira end turn
    mira check stealth dc 15
    damage orc 2d6 fire | heal mira 5 | condition orc prone | turn mira | rest short
    join grik monster goblin at 3,4 | leave grik
