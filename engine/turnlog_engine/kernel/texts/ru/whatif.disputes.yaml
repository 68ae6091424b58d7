changes: "Изменено:"
dice: "{was}; теперь {value}"
replace: "{was}; теперь {value}"
answers: "{was}; теперь ответ {value}"
drop: "Убрано. {was}"
insert: "Вставлено {value}. Следом идёт: {was}"
end: конец журнала
default: по умолчанию
logged: в журнале
branch: если бы
settings: "Различия в правилах:"
first-difference: "Первое расхождение:"
nothing-more: больше ничего не происходит
same: Оба боя идут одинаково.
illegal: "Стало невозможным:"
legal: "Стало возможным (раньше был отказ):"
new-rolls: "Новые броски:"
ends: "В итоге (* отмечает различия):"
saved: "Ветка сохранена в {path}."
