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
cover: Укрытие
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
mode: Способ движения
hidden-from: Скрыт от
how-many: Сколько
hp: Хиты
initiative: Инициатива
into: Входя в
items: предмет
knock_out: Нокаут
leave: Убрать из боя
leaving: Отходя от
level: Уровень
map: Освещение
monsters: чудовище
move: Перемещение
movement: Перемещение, фт
mounted_movement: Верхом, фт
movement_on_foot: Пешком, фт
out_of: Выходя из
path: Или линия
point: Точка
portions: Урон, например 2к6 огонь
races: раса
range-self: от себя
range-sight: в пределах видимости
range-touch: касанием
range: "дистанция {feet} фт"
rated: "{creature}, опасность {cr}"
reactions: Реакция
ready: Подготовка
remove: Снять
rest: Отдых
roll: Бросок
save: Спасбросок
shield: Щит
shove: Толчок
slot-level: "{level}:"
slot: Ячейка
slots: "Ячейки {level}:"
sparing: Щадя
spells: заклинание
targets: Цели
with: Оружие
thrown: Бросок
turn: Передать ход
two_handed: Двумя руками
use: Умение
using: Применяя
weapons: оружие
