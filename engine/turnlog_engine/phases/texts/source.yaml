initiative: phases Фазы; project
double-turn: phases Фазы; project
simultaneity: phases Фазы; project
delay: phases Действия; project
prepare: phases Действия; project
complex-action: phases Действия; project
attack: phases Дополнительные правила по удару в спину; project
skill: phases Дополнительные правила по удару в спину
weapon-bonus: phases Дополнительные правила по удару в спину
modifier: phases Дополнительные правила по удару в спину; project
damage: phases Дополнительные правила по удару в спину; project
base-damage: phases Дополнительные правила по удару в спину
weapon-damage: phases Дополнительные правила по удару в спину
armor: project
defence: project
dodge: project
block: project
parry: project
from-behind: phases Дополнительные правила по удару в спину; project
backstab: phases Дополнительные правила по удару в спину; project
vulnerable-spot: phases Дополнительные правила по удару в спину; project
down: project
not-your-phase: phases Фазы
not-available: project
no-action: phases Раунды; project
no-movement: phases Раунды
needs-preparation: phases Действия
prepared-first: phases Действия; project
not-behind: phases Дополнительные правила по удару в спину
never-surprised: phases Дополнительные правила по удару в спину
cannot-dodge: phases Дополнительные правила по удару в спину
cannot-block: phases Дополнительные правила по удару в спину; project
cannot-join: project
