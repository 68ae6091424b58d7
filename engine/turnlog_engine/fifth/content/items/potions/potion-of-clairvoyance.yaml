charges: 1
actions:
  potion-of-clairvoyance:
    range: touch
    magical: true
    duration: 10 minutes
    do: [{confer: clairvoyance}]
