round: Раунд
hp: Хиты
status: Состояние
