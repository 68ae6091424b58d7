phase: фаза
phases: фазы
stages_left: осталось этапов
