wrong-creature: "{what}: это существо здесь недоступно — {creature}. Укажите другое в ключе choice."
form-too-strong: "{creature}: опасность выше, чем опасность или уровень цели ({who}). Укажите облик слабее в ключе choice."
too-many-creatures: "Таких существ ({creature}) может явиться не больше {most}."
fight-full: "В бою может быть не больше {most} участников."
