drifts-without-map: The cloud drifts 10 ft from its maker. With no map, judge who is still in it.
mounted: Riding it, and sharing with it the spells that its rider casts on itself, are yours to apply.
becomes-an-object: It becomes an object of the caster's choice. For an object that becomes a creature, let that creature join.
fissures-and-buildings: Fissures, and what happens to buildings, are yours to place and to roll.
stored-spell: The glyph casts the spell that was stored in it, at the one who set it off.
wanders: You move it, erratically.
water-moves: The map has no water. Apply the flood, the trench, the current or the whirlpool's pull, and any change of effect.
the-hand-is-an-object: The hand has AC 20 and its caster's hit point maximum. Keep its damage, and bar the way when it interposes.
ice-panels: Each 10 ft has AC 12 and 30 hit points, and is vulnerable to fire. Keep its damage, and open it with breach.
stone-panels: "Each 10 ft has AC 15 and 180 hit points: keep its damage, and open it with breach. One who would be walled in may save on Dexterity to move out as a reaction."
prismatic-layers: It fails if it cuts through a creature. Destroying its layers one by one is yours to apply.
camouflaged: One who did not see the spikes grow needs a Perception check against the spell DC to notice them.
seen-from-afar: It also works on those who see it from beyond 60 ft, and one who is drawn to it saves again when it is harmed.
through-the-gate: If a creature is called, or comes from the other side, let it join.
other-magic-fails: Changed forms, scores that items set, and the fog, darkness and walls of other spells are not suppressed for you.
