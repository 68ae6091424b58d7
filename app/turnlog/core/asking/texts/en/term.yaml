# The words of a question's grammar, each as `SENSE` or `SENSE/VALUE`. A filler changes no answer.
filler: >-
  a, an, the, to, of, as, for, its, that, this, be, been, being, also, still, both, just, only,
  please, hey, hi, so, ok, okay, really, actually, even, ever, already, legal, legally, allowed,
  possible, able, permitted, raw, rules as written, by the rules, dnd, d&d, rules, edition, what,
  whats, which, how, who, whose, character, pc, player, multiclass, multiclassed, there, his, her,
  their, your, my, own, first, at all, work, works, apply, applies, get, gets, got, give, gives,
  grant, grants, add, adds, added, deal, deals, need, needs, total, count, counts, any, some,
  together, right, correct, true, question, in combat, my class, subclass, fighting style, style,
  base, by, now, immediately, right away, normally, normal, regular, happens, benefit, benefits,
  affect, affects, roll, rolls, rolled, rolling, am, was, were, will, would, should, want, wants,
  try, tries, go into, into, each, per, you, we, metamagic, up, out, takes, taking, took, combine,
  combo, either, all, about, tell, explain, worth, spend, spends, spent, trigger, triggers, qualify,
  main hand, mainhand, once, lets, let, allow, allows, many, much, does it work, later, ignore,
  ignores, like, such as, say, suppose, lets say, guys, wondering, wonder, i was wondering, if so,
  anyway, too, as well, either way, play, playing, plays, currently, basically, technically, going,
  gonna, expend, burn, go, manage, attempt, attempts, pull off, chain, valid, fine, permit, permits,
  in order, one of, them both, these, those, everything, whole, entire, thanks, my dm says, dm says,
  my gm says, the dm says, my dm said, what happens, back, active, main, yet, why, or not, or no
can: can, could, may, is it possible, is it legal, is it ok, am i allowed
whether: do, does, is, are, did, whether
cannot: cant, cannot, can not, couldnt
not: not, never, doesnt, dont, didnt, isnt, arent, wasnt, havent, hasnt, wont
verb: >-
  cast, use, make, made, take, activate, enter, perform, drink, declare, start, pop, drop, do a, do
  an, launch, fire off, shoot off, summon, invoke, casted, chug, quaff, put
with: with, using, via, through, wielding, holding, carrying, armed with
under: under, during, affected by, under the effect of, under the effects of
in: in, wearing, wears, wear, within
has: has, have, having, knows
against: against, vs, versus
"on": on, at, onto
from: from
and: and, but, as well as, along with, alongside, together with, combined with
plus: plus
or: or
then: >-
  then, and then, next, afterwards, afterward, after that, after which, followed by, before, follow
  up with, follow with, follow it with, follow it up with, finally, right after that, subsequently
after: after, following, after using
if: if, when, once i, provided, given
person/hero: i, me, myself, self, im, ive, yourself, himself, herself, itself
object: me, myself, self, yourself, himself, herself, itself
person/foe: >-
  enemy, foe, target, opponent, monster, creature, someone, somebody, him, them, attacker, npc, boss
person/ally: ally, friend, teammate, party member, companion
class/barbarian: barb
class/wizard: wiz, mage
class/sorcerer: sorc, sorceror
class/warlock: lock
class/paladin: pally, pal
class/rogue: rouge
level: level, lvl, lv, l
circle: circle
slot: slot, spell slot
upcast: upcast, upcasted
number/1: one, single
number/2: two, a pair of, dual
number/3: three
number/4: four
number/5: five
number/6: six
number/7: seven
number/8: eight
number/9: nine
number/10: ten
ordinal/1: first
ordinal/2: second
ordinal/3: third
ordinal/4: fourth
ordinal/5: fifth
again: >-
  again, another, second, third, fourth, one more, another one, once more, a second time, second
  time, other
times/2: twice
times/3: thrice
times-word: times
attack/attack: >-
  attack, strike, swing, stab, slash, attack action, attack roll, weapon attack, bonk, one attack,
  single attack
attack/hit: hit, land a hit
attack/shoot: shoot, shot, ranged attack, ranged, ranged weapon attack, fire a, fire my, arrow
attack/melee: melee, melee attack, in melee
attack/throw: throw, thrown, threw, hurl
attacked: >-
  get hit, am hit, im hit, is hit, gets hit, got hit, being hit, get attacked, am attacked, im
  attacked
grapple: grapple, grab
shove/prone: shove, trip, knock prone, knock down
shove/push: push, shove away
opportunity-attack: >-
  opportunity attack, attack of opportunity, attacks of opportunity, aoo, oa, opp attack
multiattack: multiattack, multi attack
move: >-
  move, walk, run, movement, get away, escape, teleport away, run away, flee, step back, retreat,
  leaves my reach, leaves reach, moves out of my reach, leave reach
instead: instead of, in place of, replace, replacing
do/dash: dash
do/disengage: disengage
do/dodge: dodge
do/hide: hide, hid, hiding
do/help: help
do/search: search
do/stand: stand, stand up, get up
do/drop-prone: drop prone, go prone, lie down
do/use-object: use an object, use object, utilize
rest/short: short rest
rest/long: long rest
weapon/unarmed: unarmed, unarmed strike, unarmed attack, punch, kick, fist, bare hands, headbutt
weapon/longsword: sword
weapon/longbow: bow
weapon/battleaxe: axe
weapon/light-crossbow: crossbow
weapon/quarterstaff: staff
weapon/warhammer: hammer
weapon/dagger: knife, light weapon
weapon/glaive: polearm
weapon-word: weapon, melee weapon
armor/chain-mail: armor, armour, heavy armor, heavy armour
armor/scale-mail: medium armor, medium armour
armor/leather: light armor, light armour
armor/plate: full plate
shield: shield
item/potion-of-healing: potion
vessel/wand: wand
vessel/scroll: scroll
vessel/magic-item: item, magic item
off-hand: off hand, offhand, other hand, second weapon, other weapon, second hand, off hand attack
two-weapons: two weapon fighting, twf, two weapon fight
some-spell/levelled: >-
  spell, leveled spell, levelled spell, leveled, levelled, non cantrip spell, spell attack
some-spell/cantrip: cantrip
counter: counter
feat: feat, feature, ability, trait
cost/bonus: bonus action, bonus, ba
cost/action: action, main action, full action
cost/reaction: reaction, react, in response, respond
manner/two_handed: two handed, two hands, both hands
manner/ritual: ritual
manner/knock_out: nonlethal, non lethal
manner/ready: ready, readied action, hold an action, hold action, held action, held, hold
manner/crit: crit, critical, critical hit, nat 20, natural 20, critically
manner/miss: miss
edge/advantage: advantage, adv
edge/disadvantage: disadvantage, disadv
when/same-turn: >-
  same turn, one turn, single turn, turn, this turn, that turn, a row, back to back, per turn
when/same-round: same round, one round, round, single round
when/next-turn: next turn, next round, following turn, new turn, turn after, second turn
when/end-turn: end turn, end my turn, end the turn, end of turn, end of my turn
when/their-turn: >-
  enemys turn, enemy turn, their turn, foes turn, someone elses turn, another turn, off turn,
  monsters turn, another creatures turn, opponents turn, outside my turn, out of turn
when/last-turn: last turn, previous turn, last round, previous round
state/rage: raging, enraged
state/haste: hasted, hastened
state/bless: blessed
state/slow: slowed
state/bane: baned
state/dodge: dodging
hidden: hidden
condition/prone: lying down, knocked prone
condition/blinded: blind
condition/invisible: unseen
condition/frightened: scared, afraid
condition/paralyzed: paralysed
concentrating: concentrating, concentrate
concentration: concentration, conc
form: form, shape, wild shaped, wildshaped, wild shaped as, wild shaped into
without: without, no, not in, with no, have no, has no
alone: alone, one on one
quality/magical: magical, magic
quality/silvered: silvered, silver
quality/nonmagical: nonmagical, non magical, mundane
resistant/resistances: resistance, resistant, resists, resist
resistant/immunities: immunity, immune
resistant/vulnerabilities: vulnerability, vulnerable
ability/str: str
ability/dex: dex
ability/con: con
ability/int: int
ability/wis: wis
ability/cha: cha
ac: ac, armor class, armour class
hp: hp, hit points
threshold: threshold, damage threshold
feet: ft, feet, foot
away: away
range: range, distance
close: adjacent, next to, beside, nearby, near, point blank, melee range
long-range: long range
flank: flanking, flank
cover/half: half cover, cover, behind cover, behind half cover
cover/three-quarters: three quarters cover, behind three quarters cover
cover/total: >-
  total cover, full cover, behind a wall, behind total cover, behind full cover, out of sight
in-sight: plain sight, in the open, plain view, full view, being watched, line of sight
dark: in the dark, in darkness
option/facing: vision cones
figure/odds: chance, odds, probability, likely, hit chance, chance to hit, how often
figure/damage: average, mean, expected, dpr, double, doubled, doubles
figure/proficiency: proficiency, proficiency bonus, pb, prof bonus
figure/initiative: initiative, initiative bonus, init
figure/speed: speed, how far, how fast
figure/slots: spell slots
figure/attacks: number of attacks
figure/bonus-actions: bonus actions, bonus action options, bonus action uses
figure/knows: >-
  know where, knows where, know, locate, location, position, notice, see, sees, detect, where
figure/kind: >-
  kind of attack, type of attack, attack type, count as, counts as, considered, melee weapon attack,
  melee spell attack, ranged spell attack
figure/tie: tie, ties, tied, equal, equals, meets, meet, matches, wins, win
figure/death-save: death save, death saving throw
figure/stack: stack, stacks, add up
damage: damage, dmg, points of damage, bonus damage
dice-word: dice, die
how-many: how many, how much
modifier: modifier, mod, bonus to, bonus on
extra: extra, additional
portions/one: >-
  one hit, one attack, single hit, same attack, same hit, one portion, one source, one blow
portions/separate: >-
  separately, separate, two hits, separate hits, two portions, two sources, separate portions
saved/success: >-
  successful save, made save, saved, save for half, passed save, succeeds, succeed, success, pass,
  half
saved/failure: failed save, fails, fail
to-hit: to hit, attack bonus
save: save, saving throw
check: check, ability check, skill check, contest
dc: dc, save dc, spell save dc, spell dc, difficulty
part/end-rage: end rage, end my rage, end the rage, drop rage
while: while, whilst
pronoun: it, he, she, they, hes, shes
when/own-turn: my turn, own turn
when/together: at once, at the same time, simultaneously
haste-action: >-
  haste action, hasted action, hastes action, extra action from haste, action from haste
provokes: provoke, provokes
mastery/nick: nick, nick mastery
mastery/topple: topple, topple mastery
mastery/cleave: cleave, cleave mastery
mastery/graze: graze, graze mastery
mastery/sap: sap, sap mastery
mastery/vex: vex, vex mastery
mastery/push: push mastery
mastery/slow: slow mastery
keep: >-
  keep, maintain, sustain, continue, break, lose, end, interrupt, keep up, without losing, without
  breaking, without dropping, without ending
state/wild-shape: wild shaped, wildshaped
manner/kill: kill, killing blow
dual: dual wielding, dual wield, dualwield
casts: cast
feature/polearm-master: pam
feature/crossbow-expert: cbe, xbe
enters: >-
  enters my reach, enters reach, moves into my reach, comes into my reach, walks into my reach,
  approaches me, approaches
monster/brown-bear: bear
