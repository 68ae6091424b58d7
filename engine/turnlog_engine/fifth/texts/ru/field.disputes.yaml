turn: ход
temp_hp: временные хиты
death_saves: спасброски от смерти
ac: КД
ac_bases: базовые КД
conditions: состояния
concentration: концентрация
slots: ячейки
hit_dice: кости хитов
proficiency: бонус мастерства
initiative: инициатива
at: клетка
movement: перемещение
bonus_actions: бонусные действия
knows: знает
size: размер
exhaustion: истощение
effects: эффекты
uses: использования
height: высота
facing: направление
speed: скорость
reaction: реакция
inside: внутри
