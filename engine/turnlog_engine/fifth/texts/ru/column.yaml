turn: Ход
max_hp: Макс.
ac: КД
at: Клетка
conditions: Состояния
effects: Эффекты
concentration: Концентрация
slots: Ячейки
