duel-over: A duel ends when a fencer has no lives left.
not-your-turn: The fencers lunge in turn.
one-parry: A fencer parries once in a duel at most.
