head: "Runs: {runs}, from the seed {seed}. Rounds in a fight: {rounds} on average."
variant: The variant, on the same dice
side: side
wins: wins
interval: 95% interval
example: first won in run
undecided: "Undecided: {share}. In those runs nobody was left standing, or neither side could finish the other."
combatant: combatant
drops: drops
dies: dies
hp: HP left
slots: slots spent, by level
xp: "The foes are worth {foes} XP. By the SRD 5.2.1 this party's budget is {low} (low), {moderate} (moderate) or {high} (high), so the difficulty is {difficulty}."
low: low
moderate: moderate
high: high
above-high: above high
left: "Left to the GM, and so not simulated:"
unused: "The autopilot never uses these, so they are not simulated:"
untried: "It had no use for these in any run:"
unplaced: "Nobody has a square, so nobody moves, hides or counts as next to anyone. Pack Tactics never applies, and Sneak Attack only with advantage. For truer odds, give everyone `at`."
change: "The chance that {side} wins changes by {change} points (95% interval: {low} to {high})."
progress: "Runs played: {done} of {runs}"
steps: "The scenario's steps are not played. To begin after them, simulate the log that `turnlog run --log` writes."
saved: "Run {run} is saved as {path}."
