out-of-aura: out of its reach
true-form: true form
new-form: a new form
carried-over: carried over from its form
uncontrolled: out of control
zone-moved: it moves
crossed: its edge is crossed
permanent: it is now permanent
lightly-obscured: lightly obscured
burning-web: burning web
burns: part of it burns
retching: retching
haloed: Holy Aura's light
encircled: Magic Circle's ward
while-inside: while in the area
storm-bolts: the storm's bolts
freezing-rain: freezing rain
hallow-resisted: Hallow's extra effect
resists-hallow: resists Hallow
antipathy-resisted: has resisted Antipathy or Sympathy
transformed: in another form
summoned: summoned
rebels: held by the spell
flammable: flammable
fixed: in one place
on-caster: on its caster
away: heat facing away
toward: heat facing the caster
ring: ring
ring-inward: ring with the heat inside
straight: straight
dome: dome
cage: cage
box: box
calm: calm weather
stormy: stormy weather
outward: keeping out
inward: keeping in
discord: discord
hopelessness: hopelessness
insanity: insanity
pain: pain
stunning: stunning
whirlpool: whirlpool
flood: flood
part-water: parted water
redirect-flow: redirected flow
plain: no extra effect
courage: courage
interference: extradimensional interference
antipathy: antipathy
sympathy: sympathy
tiny-object: tiny object
small-object: small object
medium-object: medium object
large-object: large object
huge-object: huge object
breached: it is breached
clenched-fist: Clenched Fist
forceful-hand: Forceful Hand
grasping-hand: Grasping Hand
interposing-hand: Interposing Hand
crushing-hand: the hand's crush
acid-ward: resistance to acid
cold-ward: resistance to cold
fire-ward: resistance to fire
force-ward: resistance to force
lightning-ward: resistance to lightning
necrotic-ward: resistance to necrotic
poison-ward: resistance to poison
psychic-ward: resistance to psychic
radiant-ward: resistance to radiant
thunder-ward: resistance to thunder
acid-bane: vulnerability to acid
cold-bane: vulnerability to cold
fire-bane: vulnerability to fire
force-bane: vulnerability to force
lightning-bane: vulnerability to lightning
necrotic-bane: vulnerability to necrotic
poison-bane: vulnerability to poison
psychic-bane: vulnerability to psychic
radiant-bane: vulnerability to radiant
thunder-bane: vulnerability to thunder
thing: "an object"
destroyed: "it is destroyed"
slip-out: "slipping out"
passage-closes: "the passage closes"
webbing: "webbing"
no-room: "a creature is in the way"
red-layer: "its red layer is destroyed"
orange-layer: "its orange layer is destroyed"
yellow-layer: "its yellow layer is destroyed"
green-layer: "its green layer is destroyed"
blue-layer: "its blue layer is destroyed"
indigo-layer: "its indigo layer is destroyed"
violet-layer: "its violet layer is destroyed"
