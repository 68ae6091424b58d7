earlier: "(Earlier lines left out: {count}.)"
more: "({count} more)"
squares: "[x, y] (squares: {count}, within {low} to {high})"
you: "You play {who}."
now: "Now: {now}."
now-yours: "Now: {now}. You are to act."
now-wait: "Now: {now}. You are not to act: call look with wait."
decided: 'Only the side {side} is still standing. Declare "end fight" when it is over.'
ended: The fight has ended.
answer: 'Call answer with a number, or with "no".'
answer-dice: 'Call answer with the faces that were really rolled, or with "no" to have them rolled.'
answer-first: Nothing was done, as a question is open.
no-offer: There is no question for you to answer.
moved-on: Nothing was done, as the fight has moved on.
done: Done.
unused-dice: "These dice were not used: {dice}"
not-read: "Not understood: {why}"
refused: "Refused [{rule}]: {why}"
allowed: "The rules allow {step}. Nothing has been done."
can: "{who} can declare:"
cannot: "{who} can declare nothing now."
barred: "Barred:"
name-someone: It is no one combatant's turn. Give who.
explain-what: "Give either event, or who and one of these fields: {fields}."
no-fight: There is no fight yet. The GM begins one with set_up.
taken: 'There is a fight here already: see it with look. In a log file, a new one can be set up after "end fight".'
nothing-found: Nothing has that name. Try one word of it.
left: "Left to the GM: {reminder}"
other-kinds: "Nothing of that kind was found. These words find: {kinds}."
no-steps: Leave steps out of the set-up, and then declare them one at a time.
piloted: "On autopilot for good: {who}."
limit: The autopilot has played as long as one call allows. Call autopilot again to have it go on.
stalled: The autopilot has stopped, as it finds nothing that would change the fight. Declare a step yourself.
