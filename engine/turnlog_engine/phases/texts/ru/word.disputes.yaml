# What a short line may say for each key or value. Completion offers the first.
move: идёт, движется, передвигается
delay: медлит
prepare: готовится
pass: пропускает
dodge: уклоняется
block: блокирует
parry: парирует
difficulty: сложность
modifier: модификатор
behind: сзади, со спины
aimed: прицельно
technique: приём
complex: занимается, сложное действие
stages: этапов, этапа, этапы
phase: фаза
armor: броня
base_damage: повреждение
