level: 3
school: necromancy
classes: [cleric, wizard]
components: VSM
time: 1 minute
range: 10
point: true
targets: 4 + 2*above
creature: zombie
do:
  # Aimed at those that it has raised, it renews its hold on them.
  - {if: {has_mine: animate-dead}, effect: [rebels], lasts: 24 hours}
  - if: {lacks_mine: animate-dead}
    stays: true
    effect: [rebels]
    lasts: 24 hours
    summon:
      - {among: [skeleton, zombie], count: 1 + 2*above}
