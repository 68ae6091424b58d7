illusion: It is an illusion. Judge who believes it, and what it hides.
changes-the-map: It may change the ground, the walls or the weather. Change the map to suit.
way-out: It opens a way to somewhere else. Place or remove those who take it.
open-ended: What it does is open-ended. Apply what you rule.
jumps-further: Its jumps are three times as long. Place it where it lands.
walks-on-water: Liquids bear its targets as ground does. Judge the terrain.
obeys-the-word: It obeys the word on its next turn. Judge what it does.
stone-breaks: If the stone is broken it is thrown out prone, with 6d6 bludgeoning damage, or 50 if nothing is left.
new-body: It has a new body. Roll or choose its race, and change its traits.
goes-astray: They arrive somewhere else than was meant. Judge where.
burst-without-map: It bursts. With no map, judge who else is caught.
