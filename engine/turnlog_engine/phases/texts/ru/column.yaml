phase: Фаза
phases: Фазы
side: Сторона
stages_left: Осталось этапов
