storage-full: "Память браузера заполнена: после перезагрузки страницы это пропадёт."
fewer: "Меньше: {what}"
one-more: "Больше: {what}"
edit: Изменить
edit-one: "Изменить: {what}"
delete: Убрать
save-is: "спас. {save}"
stat-block-of: "Блок характеристик: {who}"
new-fight-hint: Выберите чудовищ и персонажей или загрузите своих.
go-on-building: Продолжить сборку
go-on-building-hint: "Новый бой сохранён. Участников пока: {count}."
sample: Пробный стол
sample-hint: Четыре героя, карта и засада. Можно сразу играть.
open-log: Открыть файл
open-log-hint: Журнал боя, отчёт об ошибке или сценарий.
find-fight: Найти бой
more-fights: Показать ещё
ask-title: Спросите о правиле
ask-hint: Опишите, что происходит за столом
ask: Спросить
ask-play: Открыть это как бой
ask-example-1: Может ли волшебник сотворить огненный шар и туманный шаг за один ход?
ask-example-2: Может ли варвар в ярости сотворить заклинание?
ask-example-3: Что делает «сбит с ног»?
find-combatant: Найти чудовище или класс
find-gear: Найти оружие, заклинание, подкласс, черту или предмет
found: "Найдено: {count}"
choose-from: Выбрать из
kind-monsters: Чудовища
kind-classes: Персонажи
kind-weapons: Оружие
kind-spells: Заклинания
kind-features: Умения
kind-items: Предметы
rating: Опасность
any-rating: Любая опасность
rated: "Опасность {cr}"
of-edition: "Правила {edition}"
content-of: Из какой редакции выбирать
shelf: "Из прошлых боёв:"
import-file: Загрузить файл…
import-hint: Листы и блоки из D&D Beyond, Foundry, Long Story Short, 5etools и Open5e. Их можно и перетащить сюда.
imported: "Загружено: {what}"
import-notes: "Замечания к загрузке: {count}"
columns: Сколько клеток в ширину на картинке?
use-map: Взять эту карту
removed: "Убрано: {what}"
put-back: Вернуть
ac-and-hp: "КД {ac} · хиты {hp}"
side-party: Отряд
side-foes: Противники
third-side: Третья сторона
auto: как обычно
class: Класс
level: Уровень
add-class: "+ Ещё один класс"
race: Раса или вид
armor: Доспех
shield: Щит
hit-points: Хиты сейчас
most-hit-points: Максимум хитов
armor-class: Класс доспеха
abilities: Характеристики
standard-scores: "Стандартный набор: {scores}. Бонусы расы или предыстории прибавьте сами."
skills: Навыки
skills-hint: Первое нажатие даёт владение, второе — компетентность.
masteries: "Мастерство:"
gear-and-powers: Оружие, заклинания и умения
spell-level: "{level}-й уровень"
cantrip: заговор
subclass: подкласс
at-the-start: В начале боя
starts-hidden: Скрыт
starts-surprised: Застигнут врасплох
rides: Верхом на
rules: Правила
ground-grid: Сетка
ground-file: Из файла
ground-none: Без карты
ground-grid-hint: Стены, двери и местность вы нарисуете на следующем экране.
ground-file-hint: В файле Universal VTT уже есть стены, двери и свет. Подойдёт и просто картинка.
ground-none-hint: "Клеток нет: кто до кого достаёт, решаете вы."
choose-map: Загрузить карту…
another-map: Загрузить другую…
no-map-yet: Загрузите карту или выберите сетку.
afresh: Начать заново
really-afresh: Убрать всех из этого нового боя?
set-the-table: К столу
after-fight: "После боя «{title}»"
rest: Отдых
rest-none: Без отдыха
rest-short: Короткий
rest-long: Долгий
take-rest: Отдохнуть
hit-dice-of: "кости хитов, {who}"
hit-dice-left: "костей хитов: {count}"
move-seats: Ссылки игроков ведут в новый бой, а не в прежний
stage-prepare: Подготовка
stage-fight: Ход
stage-after: После боя
creature: Существо
prepare-hint: Расставьте фишки и нарисуйте карту. До начала боя игроки этого не видят.
mark-hidden: "Скрыт: {who}"
mark-surprised: "Врасплох: {who}"
initiative-short: Иниц.
initiative-of: "Инициатива: {who}"
roll-the-rest: Бросить недостающую инициативу
start-fight: Начать бой
place-it: Поставить
place-one: "Поставить: {who}"
square-taken: Там уже кто-то стоит.
select-hint: Выберите имя в порядке ходов или фишку на карте.
amount: Сколько
amount-hint: 7 или 2d6
whole-number: Здесь нужно целое число.
damage: Урон
damage-type: Вид урона
deal-damage: Урон
heal: Лечение
set-hp: Задать хиты
set-temp-hp: Временные хиты
revive: Воскресить
a-condition: Состояние…
impose: Наложить
act-for: Действовать за него
take-out: Вывести из боя
bring-in: Ввести в бой
needs-homebrew: "{who}: свои заклинания и умения можно добавить только в новый бой."
one-side-left: На ногах осталась одна сторона.
after-hint: Отряд идёт дальше со своими ранами, потраченными ячейками и длящимися эффектами.
after-hint-plain: Его можно пересмотреть на шкале времени или отменить его конец.
next-fight: К следующему бою
light: Освещение
fog: Туман войны
underwater: Под водой
forget: Скрыть разведанное
map-tools: Инструменты карты
tool-select: Выбор и перемещение
tool-wall: Стена
tool-door: Дверь
tool-ground: Местность
tool-lamp: Светильник
tool-hazard: Ловушка или опасность
tool-fog: Развеять туман
tool-erase: Ластик
tool-wall-hint: Протяните стену или отмечайте угол за углом. Esc заканчивает её.
tool-door-hint: Нажмите на стену или протяните дверь пошире.
tool-ground-hint: Нажмите на клетку или протяните по нескольким.
tool-lamp-hint: Нажмите на клетку. Светильник нужен в полумраке и в темноте.
tool-hazard-hint: Нажмите на клетку или протяните по нескольким.
tool-fog-hint: Протяните по тому, что нужно показать игрокам.
tool-erase-hint: Нажмите на кусок стены, дверь или клетку либо протяните по области.
shape: Форма
shape-line: Линия
shape-room: Комната
door-open: Открыта
door-locked: Заперта
door-secret: Потайная
door-found: Показать всем
lay-difficult: Труднопроходимая
lay-water: Вода
lay-pit: Яма
lay-half: Укрытие наполовину
lay-three-quarters: Укрытие на три четверти
lay-bright: Яркий свет
lay-dim: Тусклый свет
lay-dark: Темнота
depth: Глубина, фт
lamp-bright: Яркий, фт
lamp-dim: Затем тусклый, фт
trap: Ловушка
save-for-half: "Спасбросок: половина"
dc: Сл
dc-to-notice: Сл обнаружения
pit-opens: Яма, фт
only-once: Срабатывает раз
invite-one: "Пригласить: {who}"
other-link: Ссылка для нескольких, для противника или для зрителя
qr: QR-код
qr-for: "QR-код: {who}"
pick-on-map: Выберите место на карте.
place-hint: "Выберите клетку: {who}."
builder-hint: Пока никого нет. Выберите чудовищ и персонажей из списка или загрузите своих.
links-hint: Тот, у кого есть ссылка, играет за её участников и видит только то, что знают они.
links-local: Эти ссылки работают только на этом компьютере. Для телефонов запустите turnlog table --share.
token-hint: Откройте ссылку, которую вам дали или которую turnlog напечатал при запуске.
paste-block: Вставить текст
paste-hint: Блок характеристик, как он напечатан
pasted: вставленный текст
import: Загрузить
ground-same: Та же
ground-same-hint: Карта прошлого боя, без ловушек. Всех вы расставите на следующем экране.
autopilot: Автопилот
autopilot-turn: Сыграть этот ход
autopilot-answer: Ответить за меня
autopilot-always: Каждый ход
autopilot-plays: Автопилот играет за
autopilot-stopped: "Автопилот остановился: бой не движется."
odds: Чем это кончится?
simulate: Оценить шансы
simulate-hint: Автопилот много раз сыграет копию боя.
simulating: Автопилот играет. Это займёт до 20 секунд.
who-wins: "Кто побеждает (сыграно боёв: {runs})"
undecided: Никто
who-drops: Кто падает до 0 хитов
drops-and-dies: "{drops}, гибнет {dies}"
how-long: "Раундов в среднем: {rounds}"
by-the-book: "По бюджету опыта 2024 года противники стоят {xp}: сложность {difficulty}."
difficulty-low: низкая
difficulty-moderate: средняя
difficulty-high: высокая
difficulty-above-high: выше высокой
not-simulated: "Это автопилот не применяет или применяет не полностью: {what}"
untried: "Это не пригодилось ему ни в одном прогоне: {what}"
odds-unplaced: "Ни у кого нет клетки, поэтому никто не двигается, не прячется и не считается стоящим рядом с другим. Тактика стаи не действует, а Скрытая атака — только при преимуществе."
odds-caveat: В скобках показано, насколько доля могла сдвинуться по воле случая. Люди играют не так, как автопилот.
starts-independent: У скакуна свой ход
delete-fight: "Удалить «{title}»"
really-delete: "Удалить бой «{title}» вместе с журналом? Отменить это нельзя."
lair: Действия логова
new-lair: Новое действие логова
discard-lair: Отбросить
lair-unfinished: Это действие логова не дописано.
correct-the-sheet: "В листе ошибка: {mistake}. Вернуться и исправить её? Иначе изменения пропадут."
add-lair: Добавить действие логова
lair-deed: Что происходит
lair-range: Дистанция, фт
lair-radius: Радиус, фт
one-target: одна цель
lair-save: Спасбросок
half-on-a-save: При успехе половина урона
lair-condition: Состояние
lasts: Длится
lasts-removed: пока его не снимут
lasts-turn: до конца следующего хода цели
lasts-minute: минуту или до успешного спасброска
lair-hint: На счёте инициативы 20 вам предложат выбрать одно. Если нет ни урона, ни состояния, оно только объявляется.
