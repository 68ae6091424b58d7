# Errors and help, by their English text. `{0}` is what the first `{}` held; `{0!t}` translates it.
# tests/docs/messages.py lists what is missing here. Model-labelled.
"the cause of event {} cannot be event {}": "причиной события {0} не может быть событие {1}"
"the event type {} is unknown: a newer turnlog may read it":
  "тип события {0} неизвестен: возможно, его прочтёт более новый turnlog"
"cut at byte {}, before the first event": "обрыв на байте {0}, до первого события"
"not a turnlog log: the mark at byte 0 is missing":
  "это не журнал turnlog: в нулевом байте нет метки"
"byte {} gives format version {}, and this turnlog reads up to {}":
  "в байте {0} указана версия формата {1}, а этот turnlog читает версии до {2}"
"a batch is limited to {} bytes": "пакет событий не может быть больше {0} байт"
"the log was replaced or shortened since it was read: open it again":
  "журнал заменили или укоротили после чтения: откройте его заново"
"damaged at byte {}: the frame's length is wrong":
  "повреждение на байте {0}: неверная длина кадра"
"damaged at byte {}: the frame fails its checksum":
  "повреждение на байте {0}: у кадра не сходится контрольная сумма"
"the log has moved on to event {}": "журнал уже дошёл до события {0}"
"a batch is empty": "пакет событий пуст"
"the log does not begin with its creation": "журнал не начинается с события создания"
"{}: a file of this name exists, and is left as it is":
  "{0}: файл с таким именем уже есть, он оставлен как был"
"another writer has changed the log": "журнал изменил кто-то другой"
"event {} is missing": "нет события {0}"
"unreadable at byte {}: {}": "не читается с байта {0}: {1!t}"
"{} may mean {}: write one of these": "{0} может означать {1!t}: напишите что-то одно"
"expected {}, found {}": "ожидается {0!t}, а найдено: {1!t}"
"text is limited to {} characters": "в тексте может быть не больше {0} знаков"
"the text is not valid Unicode": "текст не является правильным Юникодом"
"numbers are limited to {}": "числа не могут быть больше {0}"
"unknown word {}: expected one of {}": "неизвестное слово {0}: ожидается одно из этих: {1}"
"expected {} to {}{}, found {}": "ожидается от {0} до {1}{2}, а найдено: {3}"
"{} is given twice": "{0} указано дважды"
"this key is given twice": "этот ключ указан дважды"
"the key {} is missing": "не хватает ключа {0}"
"the file was moved away": "файл перемещён"
"{}: damaged at byte {}": "{0}: повреждение на байте {1}"
"{}: damaged": "{0}: файл повреждён"
"{}: the log was deleted since it was read": "{0}: журнал удалён после чтения"
"{}: event {} is missing": "{0}: нет события {1}"
"{} needs a nonmagical weapon that it suits, under weapons":
  "для {0} в weapons нужно подходящее немагическое оружие"
"{} holds a spell of level 1 or 2 that takes an action":
  "{0} хранит заклинание 1-го или 2-го уровня, которое накладывается действием"
"{} cannot be a kensei weapon": "{0} не может быть оружием кэнсэя"
"portent has {} dice at this level, and {} are listed":
  "на этом уровне у portent костей: {0}, а перечислено: {1}"
"unknown edition {}: expected one of {}": "неизвестная редакция {0}: ожидается одна из этих: {1}"
"{} has no action that would turn it into {} now":
  "у {0} сейчас нет действия, которое превратило бы его в {1}"
"the 2014 edition has no {} action: call for a check":
  "в редакции 2014 нет действия {0}: назначьте проверку"
"in the 2014 edition, {} takes no {}": "в редакции 2014 у {0} не бывает ключа {1}"
"{} gives two {} cantrips": "{0} даёт два заговора из списка {1}"
"fiendish-resilience is for any type of damage but force":
  "fiendish-resilience годится для любого вида урона, кроме силового поля"
"{} gives two cantrips and one level 1 spell, all from the cleric's, the druid's or the wizard's list":
  "{0} даёт два заговора и одно заклинание 1-го уровня, все из списка жреца, друида или волшебника"
"{} gives three skills or tools": "{0} даёт три навыка или инструмента"
"only a high elf chooses a cantrip, from the wizard's":
  "заговор выбирает только высший эльф, из списка волшебника"
"{} is not an item: write it under {}": "{0} — не предмет: запишите это в {1}"
"expected a number or dice such as 2d6 + 3, found {}":
  "ожидается число или кости, например 2d6 + 3, а найдено: {0}"
"a formula cannot have {}": "в формуле не может быть {0}"
"a formula has only +, -, * and /, and never divides by 0":
  "в формуле бывают только +, -, * и /, и делить на 0 нельзя"
"expected damage such as 2d6 + 3 fire": "ожидается урон, например 2d6 + 3 fire"
"expected a number of rounds, minutes, hours or days, found {}":
  "ожидается число раундов, минут, часов или дней, а найдено: {0}"
"dice cannot stand here: a plain number is needed": "кости здесь не годятся: нужно простое число"
"a hazard is limited to {} squares a side":
  "сторона опасного места не может быть больше {0} клеток"
"expected a multiple of 5 feet, found {}": "ожидается число футов, кратное 5, а найдено: {0}"
"a hidden one would be given away by difficult, obscured or traits":
  "скрытое место выдадут ключи difficult, obscured и traits"
"a hazard needs something to do: give it do, pit or traits":
  "опасное место должно что-то делать: добавьте do, pit или traits"
"{} is not among the {} that are installed": "{0} нет среди установленного содержимого вида {1}"
"the edition {} has no data of {} to amend":
  "в редакции {0} нет данных {1}, которые можно поправить"
"{} is no edition: expected {}": "редакции {0} нет: ожидается {1!t}"
"a feature is an id, or one id with its settings":
  "умение — это идентификатор или один идентификатор с настройками"
"{} is not listed as a feature: {}": "{0} не указывают как умение: {1!t}"
"{} takes no settings": "у {0} нет настроек"
"{} is from a plug-in: write plugins: [{}]":
  "{0} — из подключаемого модуля: напишите plugins: [{1}]"
"a fight is limited to {} combatants": "в бою может быть не больше {0} участников"
"a spell of your own is given in the set-up, and named here":
  "своё заклинание описывают в начале сценария, а здесь только называют"
"expected one square, such as [3, 4]: a list of them needs count":
  "ожидается одна клетка, например [3, 4]: для списка клеток нужен count"
"count is {}, so list that many squares, not {}":
  "count равен {0}, поэтому и клеток нужно столько же, а не {1}"
"this makes a {}, and another has that id": "так получается {0}, а этот идентификатор уже занят"
"{} does not fit this release of turnlog: {}": "{0} не подходит к этому выпуску turnlog: {1}"
"an area is one of sphere, emanation, cone, cube, line, wall and ring, with its size in feet":
  "область — это одно из sphere, emanation, cone, cube, line, wall и ring, с размером в футах"
"{} has no {}: it has {}": "у {0} нет роли {1}: есть {2!t}"
"a power that is aimed at somebody needs a range":
  "силе, которую на кого-то направляют, нужна дистанция"
"homebrew is limited to {} entries": "в homebrew может быть не больше {0} записей"
"an id has 1 to {} printable characters": "в идентификаторе от 1 до {0} печатных знаков"
"{} is a word of the rules: call the feature something else":
  "{0} — слово правил: назовите умение иначе"
"{} varies another monster: write it above this":
  "{0} сам изменяет другого монстра: запишите его выше"
"{} varies another item: write it above this":
  "{0} сам изменяет другой предмет: запишите его выше"
"a feature is limited to {} traits, at all depths":
  "у умения может быть не больше {0} свойств на всех уровнях вложенности"
"expected a map of ids to entries": "ожидается словарь, в котором ключи — идентификаторы записей"
"a name needs a letter or a digit": "в названии нужна буква или цифра"
"another spell is called {}: list it here by that name alone":
  "заклинание {0} уже есть: здесь укажите только его название"
"{} can do nothing at {}: it works at {}":
  "{0} ничего не может сделать в момент {1}: оно работает в {2}"
"the feature {} contains itself": "умение {0} содержит само себя"
"a feature has no id": "у умения нет идентификатора"
"a door has two ends, at most {} squares apart":
  "у двери два конца, и между ними не больше {0} клеток"
"walls are limited to {} squares in all": "общая длина стен не может быть больше {0} клеток"
"hp is {}, which is more than its maximum, {}": "hp равно {0}, а это больше максимума, {1}"
"it has {} of these, and cannot have spent {}": "этого у него {0}, и потратить {1} он не мог"
"a fight is limited to {} hazards": "в бою может быть не больше {0} опасных мест"
"something else has this id": "этот идентификатор уже занят"
"a mount is alive, larger than its rider, and has no other":
  "скакун должен быть жив, крупнее всадника и без другого седока"
"class levels add up to {}, and the most is 20":
  "уровни классов в сумме дают {0}, а можно не больше 20"
"hp is {}, which is more than max_hp, {}": "hp равно {0}, а это больше max_hp, {1}"
"species is another name for race: write only one of them":
  "species — другое название race: оставьте что-то одно"
"a combatant with no classes and no monster needs hp":
  "участнику без classes и без monster нужен ключ hp"
"one of its actions has this id too": "такой же идентификатор у одного из его действий"
"expected a challenge rating such as 3 or 1/4, found {}":
  "ожидается опасность, например 3 или 1/4, а найдено: {0}"
"{} has no mastery": "у {0} нет оружейного приёма"
"{} needs levels in {}": "для {0} нужны уровни класса {1}"
"what holds spells has no charges: write count, or more spells":
  "у того, что хранит заклинания, нет зарядов: укажите count или больше заклинаний"
"magic is the bonus of a weapon, of armor or of a shield":
  "magic — это бонус оружия, доспеха или щита"
"it cannot hold {}, only {}": "здесь не может храниться {0}, только {1}"
"an item needs an id": "предмету нужен id"
"two items are called {}: write one as {item: {}, id: ANOTHER}":
  "два предмета называются {0}: запишите один как {item: {1}, id: ДРУГОЙ}"
"{} is not a weapon: write it under {}": "{0} — не оружие: запишите это в {1}"
"{} is not a shield: write it under {}": "{0} — не щит: запишите это в {1}"
"{} is a magic item already, and takes no more":
  "{0} — уже магический предмет, и добавить к нему ничего нельзя"
"{} cannot be {}: it is one of {}": "{0} не может быть {1}: годится одно из этих: {2}"
"{} needs charges": "для {0} нужен ключ charges"
"{} is not armour: write it under {}": "{0} — не доспех: запишите это в {1}"
"say which armour it is, as in {item: plate, enchantment: {}}":
  "укажите, какой это доспех, например {item: plate, enchantment: {0}}"
"{} is worn: write it under {}": "{0} надевают: запишите это в {1}"
"{} needs its spells: write {item: {}, casts: [SPELL]}":
  "для {0} нужны заклинания: напишите {item: {1}, casts: [ЗАКЛИНАНИЕ]}"
"two different weapons are called {}: give one an id":
  "два разных оружия называются {0}: дайте одному из них id"
"do: face and the key facing go together": "do: face и ключ facing указывают вместе"
"{} takes no {}": "у {0} не бывает ключа {1}"
"set needs the key hp or the key temp_hp": "для set нужен ключ hp или temp_hp"
"condition needs the key add or the key remove": "для condition нужен ключ add или remove"
"effect needs either the key name or the key remove":
  "для effect нужен либо ключ name, либо ключ remove"
"the keys save_ends and dc go together": "ключи save_ends и dc указывают вместе"
"a map is limited to {}": "предел для карты: {0!t}"
"{} must stand once in the order, not {} times":
  "{0} должен стоять в порядке ходов один раз, а не {1}"
"a fight that is being prepared takes its order with begin":
  "бою, который ещё готовят, порядок ходов задают в begin"
"give either an order or each one's initiative, not both":
  "укажите либо порядок ходов, либо инициативу каждого"
"hit dice are spent in a rest: add rest: short":
  "кости хитов тратят на отдыхе: добавьте rest: short"
"{} has {} hit dice left": "у {0} осталось костей хитов: {1}"
"a jump is a long jump, and takes no height":
  "прыжок бывает только в длину, и высота ему не нужна"
"a jump goes straight to one square": "прыгают прямо, в одну клетку"
"no way of up to {} ft leads {} to a square beside {}":
  "у {1} нет пути до {0} фт к клетке рядом с {2}"
"{} has no square: move so many feet instead":
  "{0} не стоит на карте: укажите перемещение в футах"
"{} is beside {} already": "{0} уже стоит рядом с {1}"
"{} has nothing to shoot or to throw": "{0}: нечем стрелять и нечего метать"
"expected a time from 1 round to 400 days": "ожидается время от 1 раунда до 400 дней"
"effects set each other off without end: check their triggers":
  "эффекты без конца вызывают друг друга: проверьте их триггеры"
"expected dice such as d20 or 2d6, found {}":
  "ожидаются кости, например к20 или 2к6, а найдено: {0}"
"a roll is limited to {} dice of 1 to {} sides":
  "в броске может быть не больше {0} костей, от 1 до {1} граней"
"a d{} has no face {}": "у к{0} нет грани {1}"
"the events do not begin with the fight's creation": "события не начинаются с создания боя"
"event 1 cannot be used: {}": "событие 1 использовать нельзя: {0!t}"
"event {} ({}) is impossible: {}": "событие {0} ({1}) невозможно: {2!t}"
"this game carries nobody from one fight into another":
  "в этой игре никого не переносят из боя в бой"
"this game takes no homebrew": "в этой игре нет homebrew"
"{} is a reserved id: call the combatant something else":
  "{0} — служебный идентификатор: назовите участника иначе"
"an id cannot have control characters": "в идентификаторе не может быть управляющих знаков"
"{} is a map of keys and values": "{0!t} — это словарь из ключей и значений"
"an answer needs the key by": "ответу нужен ключ by"
"a step is limited to {} responses": "у шага может быть не больше {0} ответов"
"a step is limited to {} events": "шаг может дать не больше {0} событий"
"a step needs a verb: one of {}": "шагу нужен глагол, один из этих: {0}"
"a step has one verb, and this has {}": "у шага один глагол, а здесь {0!t}"
"nesting is limited to {} levels": "вложенность не может быть глубже {0} уровней"
"not valid YAML: {}": "ошибка в YAML: {0!t}"
"*{} has no &{} above it": "выше *{0} нет &{1}"
"a key must be a word": "ключ должен быть словом"
"a file holds one document, and --- began a second":
  "в файле один документ, а --- начинает второй"
"{} is given twice, first on line {}": "{0} указано дважды, первый раз в строке {1}"
"<< takes a map": "после << нужен словарь"
"this talent is for one weapon: write {{}: WEAPON}":
  "этот талант берут для одного оружия: напишите {{0}: ОРУЖИЕ}"
"expected one die, such as d12, found {}": "ожидается одна кость, например d12, а найдено: {0}"
"expected a number or dice, such as 3, d6 or 2d6+1, found {}":
  "ожидается число или кости, например 3, d6 или 2d6+1, а найдено: {0}"
"a projection at event {} cannot take event {}":
  "проекция на событии {0} не может принять событие {1}"
"the projection has had no events yet": "проекция ещё не получила событий"
"there is no event {}: the log has 1 to {}": "события {0} нет: в журнале события с 1 по {1}"
"{} has no entries to choose from: leave out {}": "в {0} не из чего выбирать: уберите {1}"
"An event-sourced turn engine for tabletop combat.":
  "Пошаговый движок настольных боёв с журналом событий."
"a log file, or a bug report": "журнал или отчёт об ошибке"
"print JSON": "вывести JSON"
"default: from the locale": "по умолчанию: из локали"
"tell the story with its dice and modifiers": "рассказывать с костями и модификаторами"
"as it was after event N": "как было после события N"
"only what this combatant knows": "только то, что знает этот участник"
"replace the file if it exists": "заменить файл, если он уже есть"
"go on in this new copy, and leave LOG as it is":
  "продолжить в этой новой копии, а LOG не трогать"
"who declares, for the log": "кто объявляет, для журнала"
"{}: a report is never changed: add --out FILE for a copy":
  "{0}: отчёт не меняют: добавьте --out ФАЙЛ, чтобы сделать копию"
"a folder of logs, or postgresql://... (default: $TURNLOG_STORE, or ./encounters)":
  "папка журналов или postgresql://... (по умолчанию: $TURNLOG_STORE или ./encounters)"
"of the JSON lines on standard error (default: %(default)s)":
  "для строк JSON в потоке ошибок (по умолчанию: %(default)s)"
"expected a whole number above 0, found {}": "ожидается целое число больше 0, а найдено: {0}"
"Answer a rules question of one line, in English or Russian, with no log.":
  "Ответить на вопрос о правилах в одну строку, по-русски или по-английски, без журнала."
"such as \"wizard 5: misty step; fireball\"": "например \"волшебник 5: туманный шаг; огненный шар\""
"2014, the default, or 2024": "2014 (по умолчанию) или 2024"
"save the fight as a scenario": "сохранить бой как сценарий"
"write the log to this new file": "записать журнал в этот новый файл"
"default: that of the question": "по умолчанию: язык вопроса"
"Search the monsters, spells, features and items, or print how much of them is automated.":
  "Найти монстров, заклинания, умения и предметы или показать, сколько из них автоматизировано."
"in English or Russian": "по-русски или по-английски"
"list only these, such as spells or monsters": "только этот вид, например spells или monsters"
"list only what is automated so far": "только то, что автоматизировано в такой мере"
"check and add this": "проверить и добавить этот набор"
"add this installed plug-in": "добавить этот установленный модуль"
"Declare one step, answer an offer, undo, redo or overrule. Exits 1 if it is refused.":
  "Объявить шаг, ответить на предложение, отменить, вернуть или разрешить. При отказе код выхода 1."
"a short line such as `mira cast fireball at 6,4`, `undo` or `overrule REASON`; or a step in YAML or JSON":
  "короткая строка, например `мира накладывает огненный шар в 6,4`, `отменить` или `разрешить ПРИЧИНА`; или шаг в YAML или JSON"
"decline the step's offers, and do not wait for them":
  "отклонять предложения этого шага и не ждать ответа"
"Compare two logs: where the fights part, and how they end. Exits 1 if they differ.":
  "Сравнить два журнала: где бои расходятся и чем кончаются. При различии код выхода 1."
"another": "другой журнал"
"Tell why an event happened, or why a value is what it is, with the dice and the rules.":
  "Объяснить, почему произошло событие или откуда взялось значение, с костями и правилами."
"an event's number, as replay shows it; or ID FIELD [ENTRY], such as `mira ac` or `orc knows mira`":
  "номер события, как его показывает replay; или УЧАСТНИК ПОЛЕ [ЗАПИСЬ], например `mira ac` или `orc knows mira`"
"expected an event's number, or a combatant and one of: {}":
  "ожидается номер события или участник и одно из полей: {0}"
"--at goes with a value, such as `mira hp`, and not with an event":
  "--at указывают со значением, например `mira hp`, а не с событием"
"Write a log as JSON Lines or as a scenario, or turn JSON Lines or a report back into a log.":
  "Записать журнал как JSON Lines или сценарий либо превратить JSON Lines или отчёт обратно в журнал."
"a log, a report, or JSON Lines": "журнал, отчёт или JSON Lines"
"default: by the ending of --out (.jsonl, .yaml, .turnlog), or jsonl without it":
  "по умолчанию: по расширению --out (.jsonl, .yaml, .turnlog), а без него jsonl"
"a new file; default: print it": "новый файл; по умолчанию вывод на экран"
"keep the seed, which foretells the next dice":
  "оставить зерно, по которому можно предсказать следующие кости"
"{}: end the name in {}, or give --format": "{0}: закончите имя на {1!t} или укажите --format"
"a log is not text: name a file for it with --out":
  "журнал — не текст: назовите файл для него в --out"
"Turn character sheets, stat blocks and a map into a scenario.":
  "Превратить листы персонажей, блоки характеристик и карту в сценарий."
"see docs/importing.md": "см. docs/importing.md"
"default: as the files say": "по умолчанию: как сказано в файлах"
"Print the map of a fight, with everyone on it.":
  "Нарисовать карту боя со всеми, кто на ней стоит."
"whom to show, of a map too large for all": "кого показать, если карта не помещается целиком"
"List what a combatant can declare now, and the rule in the way of the rest.":
  "Перечислить, что участник может объявить сейчас и какое правило мешает остальному."
"a combatant": "участник"
"only steps of one kind, such as attack": "только шаги одного вида, например attack"
"Run a fight at a prompt: short lines, offers as questions, real dice or rolled ones.":
  "Вести бой в командной строке: короткие строки, предложения как вопросы, свои кости или бросок движка."
"begin LOG from this scenario": "начать LOG с этого сценария"
"{} does not exist: to begin a fight, add --from SCENARIO":
  "файла {0} нет: чтобы начать бой, добавьте --from СЦЕНАРИЙ"
"line {}: {}": "строка {0}: {1!t}"
"Publish the events of all of a store's encounters to NATS JetStream, as CloudEvents.":
  "Публиковать события всех боёв хранилища в NATS JetStream в формате CloudEvents."
"the broker, or a cluster's URLs with commas between (default: $NATS_URL, or nats://127.0.0.1:4222)":
  "брокер или адреса кластера через запятую (по умолчанию: $NATS_URL или nats://127.0.0.1:4222)"
"its name, and the first part of its subjects (default: %(default)s)":
  "имя потока и первая часть его тем (по умолчанию: %(default)s)"
"stop at the end so far": "остановиться на нынешнем конце"
"a stream's name is Latin letters, digits, hyphens and underscores":
  "имя потока состоит из латинских букв, цифр, дефисов и подчёркиваний"
"{}: there is no such folder. Give the server's --store":
  "{0}: такой папки нет. Укажите тот же --store, что у сервера"
"Save what is whole of a cut or damaged log into a new file. The old one is left as it is.":
  "Сохранить уцелевшую часть оборванного или повреждённого журнала в новый файл. Старый не меняется."
"default: beside the log, as NAME.repaired.turnlog":
  "по умолчанию: рядом с журналом, как ИМЯ.repaired.turnlog"
"nothing can be saved: {}": "сохранить нечего: {0!t}"
"Tell a fight round by round, with the numbers of its events.":
  "Пересказать бой по раундам, с номерами событий."
"Write a bug report: one small file to attach, and a Markdown summary to paste.":
  "Составить отчёт об ошибке: небольшой файл для вложения и сводку в Markdown."
"a new file": "новый файл"
"a disputed event": "спорное событие"
"keep only what the disputed events need; with none, what the last declaration needs":
  "оставить только нужное для спорных событий, а без них — для последнего объявления"
"replace names and free text": "заменить имена и свободный текст"
"{}: GitHub takes the report only if its name ends in .zip":
  "{0}: GitHub примет отчёт, только если имя кончается на .zip"
"Look up a rule, a spell, a feature or a condition, and what the engine does with it.":
  "Найти правило, заклинание, умение или состояние и узнать, что с ним делает движок."
"only this game's rules": "только правила этой игры"
"Play a scenario file, and check its expectations.":
  "Разыграть сценарий и проверить его ожидания."
"a scenario, in YAML or JSON": "сценарий в YAML или JSON"
"{} is the scenario itself: give the log another name":
  "{0} — это сам сценарий: назовите журнал иначе"
"{} exists: choose another name, or add --overwrite":
  "{0} уже есть: выберите другое имя или добавьте --overwrite"
"Print the JSON Schema of a format, for an editor or a code generator.":
  "Вывести JSON Schema формата для редактора или генератора кода."
"the game (default: %(default)s)": "игра (по умолчанию: %(default)s)"
"Serve encounters over HTTP, with a stream of their events.":
  "Вести бои по HTTP, с потоком их событий."
"default: %(default)s, this machine": "по умолчанию: %(default)s, эта машина"
"default: %(default)s; 0 for any": "по умолчанию: %(default)s; 0 — любой"
"print a new host token, and revoke the old one": "вывести новый токен хозяина и отозвать старый"
"roll from each log's own seed, though whoever knows it can foretell the dice":
  "бросать кости от зерна самого журнала, хотя знающий его может их предсказать"
"let pages from there use the API, such as https://table.example":
  "разрешить API страницам с этого адреса, например https://table.example"
"{} needs at least {} ASCII characters": "в {0} нужно не меньше {1} знаков ASCII"
"Print the state of a fight, folded from its log alone.":
  "Показать состояние боя по одному только журналу."
"Follow a log file, an encounter on a server, or all of a server's encounters.":
  "Следить за журналом, за боем на сервере или за всеми боями сервера."
"a log file, SERVER/encounters/ID, or SERVER for all":
  "журнал, СЕРВЕР/encounters/ID или СЕРВЕР для всех боёв"
"from event N + 1 on": "начиная с события N + 1"
"only events of these types": "только события этих типов"
"default: $TURNLOG_TOKEN": "по умолчанию: $TURNLOG_TOKEN"
"leave {} out of the URL: use --after, --types or --as":
  "уберите {0} из адреса: есть --after, --types и --as"
"a server asks for a token: give --token, or set TURNLOG_TOKEN":
  "сервер просит токен: укажите --token или задайте TURNLOG_TOKEN"
"--as is for one encounter: give SERVER/encounters/ID":
  "--as годится для одного боя: укажите СЕРВЕР/encounters/ID"
"Decide every declaration of a log again, and check that the outcomes are the same.":
  "Заново решить каждое объявление журнала и проверить, что исходы те же."
"Show a fight in the browser, or write it as one HTML file.":
  "Показать бой в браузере или записать его одним файлом HTML."
"write this file, and serve nothing": "записать этот файл и не запускать сервер"
"default: any that is free": "по умолчанию: любой свободный"
"Open a table to play at in the browser, with a sample fight the first time.":
  "Открыть игровой стол в браузере; в первый раз — с пробным боем."
"let phones on the same network join, by their links": "пускать по ссылкам телефоны из той же сети"
"only one whom the GM brought in can be edited": "изменить можно только того, кого ввёл мастер"
"only print the address": "только вывести адрес"
"Play a fight again with the edition, a house rule, a die, an answer or a declaration changed.":
  "Переиграть бой с другой редакцией, домашним правилом, костью, ответом или объявлением."
"play by this edition, such as 2024": "играть по этой редакции, например 2024"
"save the branch as a new log": "сохранить ветку как новый журнал"
"--{} takes {}, found {}": "после --{0} нужно {1}, а найдено: {2}"
"--{} is given twice for {}": "--{0} указан дважды для {1}"
"--{} takes an event's number before =, found {}":
  "в --{0} перед = нужен номер события, а найдено: {1}"
"a store is a folder or a postgresql:// URL, and not {}":
  "хранилище — это папка или адрес postgresql://, а не {0}"
"this needs the {} extra, as {} is not installed: in turnlog's source folder, run pip install '.[{}]'":
  "нужно дополнение {0}, так как {1} не установлен: в папке с исходниками turnlog выполните pip install '.[{2}]'"
"{} cannot be written to: add --out FILE to play elsewhere":
  "в {0} нельзя писать: добавьте --out ФАЙЛ, чтобы играть в другом месте"
"a server's URL begins with http:// or https://, unlike {}":
  "адрес сервера начинается с http:// или https://, в отличие от {0}"
"that is not a token: it has characters that no token has":
  "это не токен: таких знаков в токенах не бывает"
"event {} is not part of a declaration that stands":
  "событие {0} не входит в действующее объявление"
"event {} has no dice of its own: explain shows which events do":
  "у события {0} нет своих костей: explain покажет, у каких событий они есть"
"event {} rolled {}d{}, not {}": "в событии {0} брошено {1}к{2}, а не {3}"
"the set-up cannot be dropped": "расстановку убрать нельзя"
"nothing can be declared before the set-up": "до расстановки ничего объявить нельзя"
"a what-if has no undo or redo: drop the declaration instead":
  "в «что, если» нет отмены и возврата: вместо этого уберите объявление"
"this log holds only what some combatants knew, so it cannot be {}":
  "в этом журнале только то, что знали некоторые участники, поэтому его нельзя {0!t}"
"this is a site's refusal, and holds no character: {}":
  "это отказ сайта, и персонажа в нём нет: {0!t}"
"{}: the stat block gives no {}. Is it cut off?":
  "{0}: в блоке характеристик нет {1}. Он не обрезан?"
"a text of stat blocks is limited to {} characters":
  "в тексте с блоками характеристик может быть не больше {0} знаков"
"a text of stat blocks is limited to {} lines":
  "в тексте с блоками характеристик может быть не больше {0} строк"
"a file is limited to {} characters": "в файле может быть не больше {0} знаков"
"{}: a sheet is limited to {}, and {} weapons":
  "{0}: предел для листа: {1!t}, и оружия не больше {2}"
"this actor is of the system {}, and only dnd5e can be imported":
  "этот актёр из системы {0}, а импортировать можно только dnd5e"
"this is a Foundry {}: export a dnd5e character or NPC":
  "это объект Foundry вида {0}: экспортируйте персонажа или НИП dnd5e"
"an actor is limited to {} items, and as many effects":
  "у актёра может быть не больше {0} предметов и столько же эффектов"
"an import takes 1 to {} files": "за раз можно импортировать от 1 до {0} файлов"
"expected 2014 or 2024, found {}": "ожидается 2014 или 2024, а найдено: {0}"
"the file is empty": "файл пуст"
"this is none of the formats that can be imported: {}":
  "это не похоже ни на один из форматов импорта: {0}"
"{}: a fight has one map, and this is a second": "{0}: у боя одна карта, а это вторая"
"sheet {} has no ability scores: export it again":
  "в листе {0} нет характеристик: экспортируйте его заново"
"a file is limited to {} stat blocks": "в файле может быть не больше {0} блоков характеристик"
"{}: a stat block is limited to {}": "{0}: предел для блока характеристик: {1!t}"
"the file is cut off before its end: export or copy it again":
  "файл оборван: экспортируйте или скопируйте его заново"
"a file to import is limited to {} values":
  "в импортируемом файле может быть не больше {0} значений"
"{}: a file to import is limited to {} MiB":
  "{0}: импортируемый файл не может быть больше {1} МиБ"
"this is not a text file: export the sheet or the map as JSON":
  "это не текстовый файл: экспортируйте лист или карту в JSON"
"not valid JSON at {}: {}": "ошибка в JSON, {0!t}: {1}"
"its JSON is nested too deeply, or has too long a number":
  "в его JSON слишком глубокая вложенность или слишком длинное число"
"{}: no file can have this name": "{0}: у файла не может быть такого имени"
"a value is missing": "не хватает значения"
"{} needs a value": "для {0} нужно значение"
"give one answer at a time": "отвечайте по одному"
"the line is empty": "строка пуста"
"an overrule needs a reason after it": "после «разрешить» нужна причина"
"{} fits {} choices: choose by a number":
  "{0} подходит к нескольким вариантам ({1}): выберите по номеру"
"choose by a number from 1 to {}": "выберите номер от 1 до {0}"
"a verb is missing after {}": "после {0} не хватает глагола"
"{} is the GM's to declare: leave out {} before it": "{0} объявляет Мастер: уберите {1} в начале"
"{} is no spell, action or weapon of {}: options lists those":
  "у {1} нет заклинания, действия или оружия «{0}»: список покажет команда «варианты»"
"the step lists its dice already": "кости в шаге уже перечислены"
"an answer begins with the combatant who gives it":
  "ответ начинается с участника, который его даёт"
"{} stands outside the step's brackets": "{0} стоит за скобками шага"
"the line has too many words: write the step in {brackets}":
  "в строке слишком много слов: запишите шаг в {скобках}"
"begin the line with the combatant who is to {}":
  "начните строку с участника, который делает {0}"
"name a target after {}": "после «{0}» назовите цель"
"the bracket in {} is never closed": "скобка в {0} не закрыта"
"a line is limited to {} characters": "в строке может быть не больше {0} знаков"
"{}: add --shrink": "{0!t}: добавьте --shrink"
"{}: a report is never changed: go on in a copy, with --out FILE":
  "{0}: отчёт не меняют: продолжайте в копии, с --out ФАЙЛ"
"the report's archive cannot be read ({})": "архив отчёта не читается ({0})"
"not a turnlog report: it must hold one {}": "это не отчёт turnlog: в нём должен быть один {0}"
"a report must be compressed by the Deflate method": "отчёт должен быть сжат методом Deflate"
"{}: a file is limited to {} MiB": "{0}: файл не может быть больше {1} МиБ"
"{}: this is a log or a report, and not YAML: {}": "{0}: это журнал или отчёт, а не YAML: {1!t}"
"{}: not a turnlog log; {}": "{0}: это не журнал turnlog; {1!t}"
"the log is empty": "журнал пуст"
"{} is no {}: {}": "{0} — не {1!t}: {2!t}"
"this log holds only what some combatants knew, so it cannot be verified":
  "в этом журнале только то, что знали некоторые участники, поэтому проверить его нельзя"
"the time needs a zone, such as +00:00": "у времени должен быть пояс, например +00:00"
"{}: JSON Lines are limited to {} MiB": "{0}: файл JSON Lines не может быть больше {1} МиБ"
"{}: not a log or a report, and if it is JSON Lines, {}":
  "{0}: это не журнал и не отчёт, а если это JSON Lines, то {1!t}"
"expected an event, as a JSON object": "ожидается событие в виде объекта JSON"
"expected event {}, found event {}": "ожидается событие {0}, а найдено событие {1}"
"the cause of event {} must be an earlier event":
  "причиной события {0} должно быть более раннее событие"
"a report that is anonymised, or of what one combatant knew, has no seed":
  "в обезличенном отчёте и в отчёте от лица одного участника зерна нет"
"the disputed result does not need {}: leave out --as":
  "для спорного исхода {0} не нужен: уберите --as"
"the log would not play the same with its names replaced, as where an id is also a word of the game: report it without --anonymise":
  "с заменёнными именами журнал разыгрался бы иначе, как бывает, когда идентификатор совпадает со словом игры: составьте отчёт без --anonymise"
"{} is the file that is being read: choose another name":
  "{0} — это тот самый файл, который читается: выберите другое имя"
"today's rules do not come to the disputed result, so the fight cannot be shrunk: report it whole":
  "по нынешним правилам спорный исход не получается, поэтому бой не сократить: отправьте его целиком"
"expected a map": "ожидается словарь"
"expected a map of the view's fields": "ожидается словарь из полей участника"
"these faces were not used: {}": "эти грани не использованы: {0}"
"{}, expected {}": "{0!t}, а ожидалось: {1!t}"
"{} is {}, expected {}": "{0}: получилось {1}, а ожидалось {2}"
"files cannot be named here: write out what they hold":
  "здесь нельзя ссылаться на файлы: впишите их содержимое"
"this log holds only what some combatants knew, so no party can be taken":
  "в этом журнале только то, что знали некоторые участники, поэтому взять из него отряд нельзя"
"homebrew is a map of kinds, such as monsters and spells":
  "homebrew — это словарь по видам, например monsters и spells"
"{} is a fight of {}, and this is one of {}":
  "{0} — бой по правилам {1}, а этот — по правилам {2}"
"a pack holds only what a scenario has under homebrew":
  "в наборе бывает только то, что сценарий держит в homebrew"
"expected a list of steps": "ожидается список шагов"
"{} holds {}: name one under pick": "в {0} есть {1}: назовите одного в pick"
"this log holds only what some combatants knew, and cannot be played on":
  "в этом журнале только то, что знали некоторые участники, и продолжать игру в нём нельзя"
"the body is not valid JSON: it has half of a character":
  "в теле запроса ошибка JSON: в нём половина знака"
"the body is not valid JSON: {}": "в теле запроса ошибка JSON: {0}"
"the key {} is given twice": "ключ {0} указан дважды"
"the stream {} takes messages of {} bytes, too few even for an event's address: raise its max_msg_size to {} or more":
  "поток {0} принимает сообщения до {1} байт, а этого мало даже для адреса события: поднимите max_msg_size хотя бы до {2}"
"cannot relay to JetStream at {}: {}": "не удаётся передавать в JetStream по адресу {0}: {1}"
"a player's token names its combatants, and no other does":
  "участников называет токен игрока, и только он"
"this is for a branch that is saved: add save=ID":
  "это для ветки, которую сохраняют: добавьте save=ID"
"undo takes no body: count and position go in the query string":
  "у undo нет тела: count и position передают в строке запроса"
"a key is limited to {} characters": "в ключе может быть не больше {0} знаков"
"there is no event {}: the last is {}": "события {0} нет: последнее — {1}"
"PostgreSQL: {}": "PostgreSQL: {0}"
"a batch is not in a known format ({}): a newer turnlog may read it":
  "пакет событий записан в неизвестном формате ({0}): возможно, его прочтёт более новый turnlog"
"{} gives one level 1 spell of {}": "{0} даёт одно заклинание 1-го уровня из школ {1!t}"
"{} gives two cantrips and one level 1 spell, all of one class":
  "{0} даёт два заговора и одно заклинание 1-го уровня, все одного класса"
"spell-mastery is for spells that take an action, and {} does not":
  "spell-mastery годится для заклинаний, которые накладывают действием, а {0} не такое"
"{} strikes {} times: name one target for all, or else {}":
  "у {0} попаданий: {1}. Назовите одну цель для всех или столько целей: {2}"
"the {} edition has no weapon masteries: write edition: 2024":
  "в редакции {0} нет оружейных приёмов: напишите edition: 2024"
"nothing is called {}": "ничто не называется {0}"
"a file is limited to {} values, with its aliases written out":
  "в файле может быть не больше {0} значений, считая раскрытые ссылки"
"make the character public on D&D Beyond, and save its JSON again":
  "сделайте персонажа на D&D Beyond открытым и сохраните его JSON заново"
"`turnlog export FILE --out NEW.yaml` makes a scenario of it":
  "сценарий из него сделает `turnlog export ФАЙЛ --out НОВЫЙ.yaml`"
"expected one of {}": "ожидается одно из этих: {0}"
"there is none": "таких нет"
"not a log, a report or a line of JSON: {}": "это не журнал, не отчёт и не строка JSON: {0}"
"files cannot be named here: import the sheet, and write out what that gives":
  "здесь нельзя ссылаться на файлы: импортируйте лист и впишите то, что получится"
"an id is up to 60 letters and digits, with spaces, dots or hyphens after the first":
  "идентификатор — это до 60 букв и цифр, а после первой можно пробелы, точки и дефисы"
"the log is cut at byte {}: turnlog repair saves what is whole":
  "журнал оборван на байте {0}: уцелевшее сохранит turnlog repair"
"cannot listen on {} port {} ({}): choose another --host or --port":
  "не удаётся слушать {0}, порт {1} ({2}): выберите другой --host или --port"
"did you mean {}?": "может быть, {0}?"
"expected {} to {} characters, found {}": "ожидается от {0} до {1} знаков, а найдено: {2}"
"expected {} to {} entries, found {}": "ожидается от {0} до {1} элементов, а найдено: {2}"
"the text is not UTF-8: save the file as UTF-8 (in Notepad: File, Save As, and UTF-8 under Encoding)":
  "текст не в UTF-8: сохраните файл в UTF-8 (в Блокноте: Файл, Сохранить как, кодировка UTF-8)"
"{} needs {} more d{} for {}: list the faces under dice, or give the scenario a seed":
  "{0}: не хватает {1}к{2} для {3}. Перечислите грани в dice или дайте сценарию seed"
"the line has no verb": "в строке нет глагола"
"the line has no verb, and nothing was just refused":
  "в строке нет глагола, и отказа только что не было"
"{} is being asked, and has to answer or say no":
  "вопрос задан участнику {0}, нужно ответить или сказать «нет»"
"step {}: {}": "шаг {0}: {1!t}"
"a report is limited to {} MB, and the log in it to {} MiB":
  "отчёт не может быть больше {0} МБ, а журнал в нём — больше {1} МиБ"
"cut in mid-frame at byte {}; events 1 to {} are whole":
  "обрыв посреди кадра на байте {0}; события с 1 по {1} целы"
"cut in mid-frame at byte {}": "обрыв посреди кадра на байте {0}"
"a control character stands in the text: take it out, or type the line again":
  "в тексте стоит управляющий знак: уберите его или наберите строку заново"
"indent with spaces, not tabs": "делайте отступы пробелами, а не табуляцией"
"a no-break space stands where a plain one is needed":
  "на месте обычного пробела стоит неразрывный"
"take out the ``` lines around it": "уберите строки ``` вокруг текста"
"No such file or directory": "нет такого файла или папки"
"Is a directory": "это папка"
"Not a directory": "это не папка"
"Permission denied": "нет доступа"
"No space left on device": "на диске нет места"
"Read-only file system": "диск доступен только для чтения"
"No closing quotation": "кавычка не закрыта"
"set a house rule": "задать домашнее правило"
"give the roll behind event N these faces, such as 12=20 or 15=3,4":
  "дать броску события N эти грани, например 12=20 или 15=3,4"
"give this answer in place of the one behind event N, or add it":
  "дать этот ответ вместо ответа в событии N или добавить его"
"declare this in place of event N's declaration": "объявить это вместо объявления события N"
"leave out the answer, or else the declaration, behind event N":
  "убрать ответ, а если его нет, то объявление события N"
"declare this before event N's declaration; N may be `end`":
  "объявить это перед объявлением события N; вместо N можно `end`"
"show this help message and exit": "показать эту справку и выйти"
"show program's version number and exit": "показать версию и выйти"
"positional arguments:": "аргументы:"
"error: {}": "ошибка: {0!t}"
"options:": "флаги:"
"usage:": "вызов:"
"the following arguments are required: {}": "не хватает аргументов: {0}"
"unrecognized arguments: {}": "неизвестные аргументы: {0}"
"argument {}: {}": "аргумент {0}: {1!t}"
"invalid choice: {} (choose from {})": "недопустимое значение {0} (выберите из {1})"
"invalid int value: {}": "нужно целое число, а не {0}"
"invalid float value: {}": "нужно число, а не {0}"
"expected one argument": "нужно одно значение"
"expected at least one argument": "нужно хотя бы одно значение"
"ambiguous option: {} could match {}": "флаг {0} неоднозначен: подходят {1}"
"not allowed with argument {}": "несовместим с {0}"
"unknown key {}": "неизвестный ключ {0}"
"unknown combatant {}": "неизвестный участник {0}"
"unknown roller {}": "неизвестный бросающий {0}"
"unknown monster {}": "неизвестный монстр {0}"
"unknown item {}": "неизвестный предмет {0}"
"unknown skill {}": "неизвестный навык {0}"
"unknown kind {}": "неизвестный вид {0}"
"unknown format {}": "неизвестный формат {0}"
"unknown language {}": "неизвестный язык {0}"
"unknown outcome {}": "неизвестный исход {0}"
"unknown resource {}": "неизвестный ресурс {0}"
"unknown choice {}": "неизвестный вариант {0}"
"unknown moment {}": "неизвестный момент {0}"
"unknown armor {}": "неизвестный доспех {0}"
"unknown shield {}": "неизвестный щит {0}"
"unknown talent {}": "неизвестный талант {0}"
"unknown tag {}": "неизвестный тег {0}"
"unknown class {}": "неизвестный класс {0}"
"unknown damage type {}": "неизвестный вид урона {0}"
"unknown kind of step {}": "неизвестный вид шага {0}"
"unknown kind of content {}": "неизвестный вид содержимого {0}"
"unknown event type {}": "неизвестный тип события {0}"
"unknown skill or tool {}": "неизвестный навык или инструмент {0}"
"unknown skill, tool or ability {}": "неизвестный навык, инструмент или характеристика {0}"
"unknown carried-item {}": "неизвестный предмет {0}"
"unknown word {}": "неизвестное слово {0}"
"unknown spell {}": "неизвестное заклинание {0}"
"unknown feature {}": "неизвестное умение {0}"
"unknown weapon {}": "неизвестное оружие {0}"
"unknown trait {}": "неизвестное свойство {0}"
"unknown field {}": "неизвестное поле {0}"
"unknown rule {}": "неизвестное правило {0}"
"unknown offer {}": "неизвестное предложение {0}"
"unknown hazard {}": "неизвестное опасное место {0}"
"unknown background {}": "неизвестное происхождение {0}"
"unknown command {}": "неизвестная команда {0}"
"unknown race {}": "неизвестная раса {0}"
"unknown side {}": "неизвестная сторона {0}"
"unknown door {}": "неизвестная дверь {0}"
"unknown ruleset {}": "неизвестная игра {0}"
"unknown operation {}": "неизвестная операция {0}"
"unknown die {}": "неизвестная кость {0}"
"unknown door-or-hazard {}": "неизвестная дверь или ловушка {0}"
"unknown {}": "неизвестно: {0}"
"this is a scenario: `turnlog run FILE --log NEW.turnlog` makes a log of it":
  "это сценарий: журнал из него сделает `turnlog run ФАЙЛ --log НОВЫЙ.turnlog`"
"this is JSON Lines: `turnlog export FILE --out NEW.turnlog` makes a log of it":
  "это JSON Lines: журнал из него сделает `turnlog export ФАЙЛ --out НОВЫЙ.turnlog`"
"expected the id that importing the picture gave":
  "ожидается идентификатор, который выдал импорт картинки"
"a picture is 1 to {} squares each way": "сторона картинки — от 1 до {0} клеток"
"this is worked out in play: show ground with reveal":
  "это вычисляется по ходу игры: открывайте местность через reveal"
"a map without fog is all shown already": "карта без тумана и так открыта целиком"
"at most {} walls may begin in one square": "в одной клетке может начинаться не больше {0} стен"
"load the map into this fight": "загрузить карту в этот бой"
"its width in squares": "её ширина в клетках"
"or else the side of one square, in pixels": "или сторона одной клетки в пикселях"
"the pixels from its left edge to a line of the grid": "пикселей от левого края до линии сетки"
"the pixels from its top edge to a line of the grid": "пикселей от верхнего края до линии сетки"
"--into takes only a map or a picture": "с --into можно указать только карту или картинку"
"the picture is {} by {} pixels, and needs a grid: give its width in squares as columns, or the pixels of one square as square":
  "картинке {0} на {1} пикселей нужна сетка: укажите ширину в клетках (columns) или сторону клетки в пикселях (square)"
"give either columns or square, not both": "укажите либо columns, либо square"
"this is neither a Universal VTT map nor a picture": "это не карта Universal VTT и не картинка"
"{} is neither a Universal VTT map nor a picture": "{0} — не карта Universal VTT и не картинка"
"a map is 1 to {} squares each way": "сторона карты должна быть от 1 до {0} клеток"
"a picture is 1 to {} squares each way": "сторона картинки должна быть от 1 до {0} клеток"
"a map is limited to {} walls, and {} in one square: export a part of it":
  "на карте может быть не больше {0} стен, а в одной клетке — {1}: экспортируйте часть карты"
"expected a point, with the numbers x and y": "ожидалась точка с числами x и y"
"expected a list": "ожидался список"
"a file is limited to {} of these": "таких записей в файле может быть не больше {0}"
"the walls of a file are limited to {} points": "у стен в файле может быть не больше {0} точек"
"expected a list of points": "ожидался список точек"
"expected the two ends of a door": "ожидались два конца двери"
"expected a number of squares": "ожидалось число клеток"
"expected a colour such as ffffffff": "ожидался цвет, например ffffffff"
"expected a picture in base64": "ожидалась картинка в base64"
"a map is limited to {} doors": "на карте может быть не больше {0} дверей"
"a picture is limited to {} pixels: export it smaller":
  "в картинке может быть не больше {0} пикселей: экспортируйте её в меньшем размере"
"a picture is limited to {} MiB": "картинка не может быть больше {0} МиБ"
"the picture is none of {}": "формат картинки не из этого списка: {0}"
"the picture is damaged or cut off: export or copy it again":
  "картинка повреждена или оборвана: экспортируйте или скопируйте её заново"
"files cannot be named here: import the map, and write out what that gives":
  "здесь нельзя ссылаться на файлы: импортируйте карту и впишите результат"
"this map has no picture": "у этой карты нет картинки"
"expected the id that importing the picture gave": "ожидался id, полученный при импорте картинки"
"this is worked out in play: show ground with reveal":
  "это определяется в игре: чтобы открыть часть карты, используйте reveal"
"a map without fog is all shown already": "карта без тумана и так видна целиком"
"the game {} has no autopilot, so its fights cannot be simulated and each step has to be declared":
  "в игре {0} нет автопилота, поэтому её бои нельзя симулировать, а каждый шаг нужно заявлять"
"Open a table to play at in the browser, with a sample fight the first time.":
  "Открыть игровой стол в браузере, в первый раз с боем для примера."
"let phones on the same network join, by their links":
  "пустить телефоны из той же сети по их ссылкам"
"the policy of {} may declare only what {} does":
  "стратегия участника {0} может объявлять только то, что делает {1}"
"the offer to {} has to be answered first":
  "сначала нужно ответить на предложение участнику {0}"
"it is nobody's turn": "сейчас ничей ход"
"the fight is waiting for {}": "бой ждёт участника {0}"
"run {}: {}": "прогон {0}: {1!t}"
"this fight has ended": "этот бой окончен"
"the set-up has no {} to leave out": "в расстановке нет {0}, убирать некого"
"there is no place for one more {}": "для ещё одного {0} нет места"
"this simulation has no variant": "у этой симуляции нет варианта"
"a simulation needs two sides that have someone standing":
  "для симуляции нужны две стороны, у которых кто-то на ногах"
