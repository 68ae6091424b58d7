duel-over: The duel is over.
not-your-turn: "It is for {who} to lunge."
one-parry: "{who} has no parry left."
