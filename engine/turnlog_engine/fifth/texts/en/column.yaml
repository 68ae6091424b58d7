turn: Turn
max_hp: Max
ac: AC
at: At
conditions: Conditions
effects: Effects
concentration: Concentration
slots: Slots
