duel-over: Поединок окончен.
not-your-turn: "Сейчас выпад делает {who}."
one-parry: "{who} больше не может парировать."
