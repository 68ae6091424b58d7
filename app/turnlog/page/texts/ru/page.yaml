own-language: Русский
"yes": да
"no": нет
close: Закрыть
cancel: Отмена
language: Язык
theme: Светлая или тёмная тема
working: Подождите…
unreachable: Сервер не отвечает.
untitled: Бой
round: "Раунд {round}"
set-up: Подготовка
turn-of: "Ход: {who}"
ended: Бой окончен
see-as: Глазами
everything: Мастера
known-to: "Что известно: {who}"
spectator: зрителю
all-fights: Все бои
menu: Файлы
download-log: Скачать журнал
download-report: Скачать отчёт об ошибке
download-page: Скачать одним HTML-файлом
open-file: Открыть журнал, отчёт или сценарий…
drop: Отпустите журнал, отчёт или сценарий, чтобы открыть его
combatants: Участники
story: Ход боя
act: Действия
sections: Разделы
hp: Хиты
hp-of: "{who}: хиты {hp} из {most}"
hp-unknown: Хиты неизвестны
acting: ходит
concentrating: Концентрация
located: место известно, но не виден
unknown: место неизвестно
of: "{left} из {most}"
map: Карта
field: Поле боя
nobody: никого
target: цель
zoom-in: Приблизить
zoom-out: Отдалить
dim: тусклый свет
dark: темнота
difficult: труднопроходимая местность
off-map: "Нет на карте: {who}"
timeline: Шкала времени
first: В начало (Home)
previous: Назад (←)
play: Воспроизвести (пробел)
pause: Пауза (пробел)
next: Вперёд (→)
last: В конец (End)
moment: "Событие {n}: {text}"
link: Скопировать ссылку на этот момент
copied: Скопировано
copy: Копировать
chart: Хиты по ходу боя
earlier: Более ранние строки
later: Более поздние строки
undone: отменено
why: Почему
what-if: А что, если…
dice: Кости
die: "к{sides}"
house-rules: Домашние правила
compare: Сравнить
no-change: Сначала измените кость или домашнее правило.
as-logged: Как было
branch: А если бы
changed: Изменено
same: Оба боя идут одинаково.
nothing-more: Больше ничего не происходит.
more-lines: "Ещё строк: {count}"
differences: Чем различается итог
illegal: Стало недопустимым
legal: Стало допустимым
new-rolls: Новые броски
open-branch: Открыть эту ветку
live: На связи
reconnecting: Восстанавливаем связь…
to-now: Это прошлое. Вернуться к настоящему
acts: Действует
whom: Кого
declare: Заявить
other: Прочее
pick-square: Выберите клетку на карте или введите её.
pick-corner: Выберите угол сетки на карте или введите его.
pick-several: Выберите по одной на каждый луч, дротик или цель.
clear: Сбросить
missing: "Осталось выбрать: {what}"
real-dice: Спрашивать настоящие кости
line: Или введите строкой
line-hint: мира огненный шар 6,4
offer: Ваш ответ
decline: Отказаться
roll-for-me: Бросить за меня
answer: Ответить
gm: Мастеру
table: Стол
back: Назад
send: Отправить
undo: Отменить
redo: Вернуть
overrule: Решением Мастера
reason: Причина решения
place: Расставить фишки
place-hint: "Выберите клетку для «{who}» или другую фишку."
walls: Рисовать стены
walls-hint: Выберите один угол, затем следующий. Тот же угол дважды — закончить. Проведите по стене, чтобы убрать её.
done: Готово
join: Добавить участников
end: Закончить бой
links: Ссылки для игроков
links-hint: Получивший ссылку играет за её участников и видит лишь то, что знают они. Ссылка показывается один раз.
links-local: Этот адрес работает только на этой машине. Для других устройств запустите сервер с --host 0.0.0.0 и откройте его по адресу машины.
plays: Играет за (никого — для зрителя)
may-roll: Может вводить настоящие кости
make-link: Создать ссылку
link-for: "Ссылка: {who}"
role-spectator: Зритель
role-gm: Мастер
revoke: Отозвать
token: Токен
token-hint: Откройте выданную вам ссылку или вставьте токен, который напечатал turnlog serve.
enter: Войти
fights: Бои
no-fights: Боёв пока нет.
new-fight: Новый бой
title: Название
game: Игра
search: Найти чудовище, класс, заклинание или оружие
no-match: Ничего не найдено.
add-first: "Сначала добавьте участника: это выдаётся одному из них."
name: Имя
side: Сторона
as-usual: как обычно
gets: Получает то, что выбрано дальше
remove: "Убрать: {what}"
begin: Начать бой
scenario: Из сценария
scenario-text: Сценарий в YAML
failures: "Ожидания сценария, которые не сбылись: {list}"
where: Куда
which: Выбор
automated-part: автоматизировано частично
automated-none: на усмотрение Мастера
automated-no-part: в бою не действует
