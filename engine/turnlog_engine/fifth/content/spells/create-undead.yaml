level: 6
school: necromancy
classes: [cleric, warlock, wizard]
components: VSM
time: 1 minute
range: 10
point: true
targets: 3 + above
creature: ghoul
do:
  # Aimed at those that it has raised, it renews its hold on them.
  - {if: {has_mine: create-undead}, effect: [rebels], lasts: 24 hours}
  - if: {lacks_mine: create-undead}
    stays: true
    effect: [rebels]
    lasts: 24 hours
    summon:
      - {among: ghoul, count: 3 + above}
      - {among: [ghast, wight], count: "above*reached(slot, 8)"}
      - {among: mummy, count: "2*reached(slot, 9)"}
