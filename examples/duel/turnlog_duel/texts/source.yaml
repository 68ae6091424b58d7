duel-over: project
not-your-turn: project
one-parry: project
