none: нет
dice: "({count}к{sides}: {faces})"
round: "Раунд {round}"
refused: "Отказано: {step}. {why} [{rule}]"
offered: "{who} может ответить: {about}"
overruled: "Решение Мастера: {reason}"
order-given: "{who} оставляет постоянное распоряжение ({subject}): {order}"
left-to-gm: "На усмотрение Мастера ({who}, {source}): {reminder}"
rewound: "Бой возвращён к моменту сразу после события {to}"
ended: Бой окончен
held: "Сыграно шагов: {steps}. Все ожидания оправдались."
failed: "Сыграно шагов: {steps}. Не оправдалось ожиданий: {failures}."
verified: "Журнал цел, и нынешние правила решают всё так же. Событий: {events}."
differs: "Нынешние правила впервые расходятся с журналом на событии {n}."
logged: "в журнале:"
today: "сейчас:"
legal: "Можно объявить:"
barred: "Есть, но сейчас недоступно:"
nothing-damaged: Журнал цел.
repaired: "События с 1 по {events} сохранены в {out}."
"yes": да
"no": нет
