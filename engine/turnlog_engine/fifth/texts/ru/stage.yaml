ac: КД
actions: Действие
add: Наложить
amount: Сколько, например 2к4+2
armor: доспех
attack: Атака
attacks: Атаки
bonus_actions: Бонусное действие
by: Кто
cast: Заклинание
choice: Выбор
classes: класс
condition: Состояние
cr: "опасность {cr}, хиты {hp}"
damage: Урон
dc: Сл
dismiss: Прекратить
do: Действие
effect: Эффект
facing: Направление
features: умение
grapple: Захват
heal: Лечение
height: Высота, фт
hidden-from: Скрыт от
hp: Хиты
initiative: Инициатива
items: предмет
leave: Убрать из боя
level: Уровень
map: Освещение
monsters: чудовище
move: Перемещение
movement: Перемещение, фт
point: Точка
portions: Урон, например 2к6 огонь
races: раса
reactions: Реакция
ready: Подготовка
remove: Снять
rest: Отдых
save: Спасбросок
shield: Щит
shove: Толчок
slot-level: "{level}:"
slot: Ячейка
slots: "Ячейки {level}:"
spells: заклинание
targets: Цели
thrown: Бросок
turn: Передать ход
two_handed: Двумя руками
use: Умение
using: Применяя
weapons: оружие
