ac: КД
actions: Действие
add: Наложить
amount: Сколько, например 2к4+2
attack: Атака
attacks: Атаки
bonus_actions: Бонусное действие
by: Кто
cast: Заклинание
choice: Выбор
condition: Состояние
damage: Урон
dc: Сл
dismiss: Прекратить
do: Действие
effect: Эффект
facing: Направление
grapple: Захват
heal: Лечение
height: Высота, фт
hidden-from: Скрыт от
hp: Хиты
initiative: Инициатива
leave: Убрать из боя
map: Освещение
move: Перемещение
movement: Перемещение, фт
point: Точка
portions: Урон, например 2к6 огонь
reactions: Реакция
ready: Подготовка
remove: Снять
rest: Отдых
save: Спасбросок
shove: Толчок
slot: Ячейка
slot-level: "{level}:"
slots: "Ячейки {level}:"
targets: Цели
thrown: Бросок
turn: Передать ход
two_handed: Двумя руками
use: Умение
using: Применяя
