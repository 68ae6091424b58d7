bonus_action_spell: Заклинания после заклинания бонусным действием
bonus_action_spell-written: как в правилах
bonus_action_spell-one-levelled: одно заклинание с уровнем за ход
bonus_action_spell-ignored: без ограничений
cover_saves: Укрытие добавляется к
cover_saves-dexterity: спасброскам Ловкости
cover_saves-all: всем спасброскам
critical_hits: Критические попадания
critical_hits-double-dice: вдвое больше костей
critical_hits-max-plus-roll: максимум плюс бросок
critical_hits-double-total: удвоенная сумма
plus_damage: Урон «плюс» в блоке статистики
plus_damage-joins: входит в порцию атаки
plus_damage-separate: отдельная порция
unarmed_smite: Кара безоружным ударом
magic_missile: Волшебная стрела
magic_missile-per-dart: кость и порция на каждый дротик
magic_missile-one-roll: одна кость на все дротики
magic_missile-one-portion: одна порция на цель
great_weapon_fighting: Сражение большим оружием перебрасывает
great_weapon_fighting-weapon-dice: кости оружия
great_weapon_fighting-all-dice: все кости
facing: Конусы обзора
flanking: Тиски
diagonals: Диагонали
diagonals-five: по 5 футов
diagonals-alternate: 5, 10, 5 футов
