fast: быстрая
normal: нормальная
slow: медленная
up: в строю
down: выведен из строя
party: партия
foes: противники
hit: попадание
miss: промах
move: передвижение
delay: промедление
prepare: подготовка
pass: пропуск хода
dodge: уклонение
block: блок
parry: парирование
double-turn: два хода
never-surprised: нельзя застать врасплох
backstab: удар в спину
vulnerable-spot: удар в уязвимое место
aimed: прицельно
from-behind: со спины
initiative: инициатива
skill: навык
weapon-bonus: бонус оружия
modifier: модификатор
base-damage: базовое повреждение
weapon-damage: урон оружия
armor: броня
actions: действия
moves: передвижения
