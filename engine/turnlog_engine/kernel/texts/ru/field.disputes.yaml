round: раунд
name: имя
side: сторона
hp: хиты
max_hp: максимум хитов
status: статус
