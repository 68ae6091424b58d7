# Model-labelled: the translations are our own.
aboleth: Аболет
acolyte: Прислужник
adult-black-dragon: Взрослый чёрный дракон
adult-blue-dragon: Взрослый синий дракон
adult-brass-dragon: Взрослый латунный дракон
adult-bronze-dragon: Взрослый бронзовый дракон
adult-copper-dragon: Взрослый медный дракон
adult-gold-dragon: Взрослый золотой дракон
adult-green-dragon: Взрослый зелёный дракон
adult-red-dragon: Взрослый красный дракон
adult-silver-dragon: Взрослый серебряный дракон
adult-white-dragon: Взрослый белый дракон
air-elemental: Воздушный элементаль
ancient-black-dragon: Древний чёрный дракон
ancient-blue-dragon: Древний синий дракон
ancient-brass-dragon: Древний латунный дракон
ancient-bronze-dragon: Древний бронзовый дракон
ancient-copper-dragon: Древний медный дракон
ancient-gold-dragon: Древний золотой дракон
ancient-green-dragon: Древний зелёный дракон
ancient-red-dragon: Древний красный дракон
ancient-silver-dragon: Древний серебряный дракон
ancient-white-dragon: Древний белый дракон
androsphinx: Андросфинкс
animated-armor: Оживлённый доспех
ankheg: Анхег
ape: Человекообразная обезьяна
archmage: Архимаг
assassin: Наёмный убийца
avatar-of-death: Воплощение смерти
averted-eyes: отведённый взгляд
awakened-shrub: Пробуждённый куст
awakened-tree: Пробуждённое дерево
axe-beak: Топороклюв
azer: Эйзер
baboon: Бабуин
badger: Барсук
balor: Балор
bandit: Разбойник
bandit-captain: Атаман разбойников
barbed-devil: Шипастый дьявол
basilisk: Василиск
bat: Летучая мышь
bearded-devil: Бородатый дьявол
behir: Бехир
berserker: Берсерк
black-bear: Чёрный медведь
black-dragon-wyrmling: Вирмлинг чёрного дракона
black-pudding: Чёрная слизь
blink-dog: Мерцающий пёс
blood-hawk: Кровавый ястреб
blue-dragon-wyrmling: Вирмлинг синего дракона
boar: Кабан
bone-devil: Костяной дьявол
brass-dragon-wyrmling: Вирмлинг латунного дракона
bronze-dragon-wyrmling: Вирмлинг бронзового дракона
brown-bear: Бурый медведь
bugbear: Багбир
bulette: Панцирница
camel: Верблюд
cat: Кошка
centaur: Кентавр
chain-devil: Цепной дьявол
chimera: Химера
chuul: Чууль
clay-golem: Глиняный голем
cloaker: Плащевик
cloud-giant: Облачный великан
cockatrice: Кокатрикс
commoner: Обыватель
constrictor-snake: Удав
copper-dragon-wyrmling: Вирмлинг медного дракона
couatl: Коатль
crab: Краб
crocodile: Крокодил
cult-fanatic: Фанатик культа
cultist: Культист
darkmantle: Тёмная мантия
death-dog: Пёс смерти
deep-gnome: Глубинный гном
deer: Олень
deva: Дэв
dire-wolf: Лютый волк
diseased-giant-rat: Заразная гигантская крыса
djinni: Джинн
doppelganger: Доппельгангер
draft-horse: Упряжная лошадь
dragon-turtle: Дракочерепаха
dretch: Дретч
drider: Драук
drow: Дроу
dryad: Дриада
duergar: Дуэргар
dust-mephit: Пылевой мефит
eagle: Орёл
earth-elemental: Земляной элементаль
efreeti: Ифрит
elephant: Слон
elk: Лось
erinyes: Эриния
ettercap: Эттеркап
ettin: Эттин
eyeless: слепота за пределами слепого зрения
fire-elemental: Огненный элементаль
fire-giant: Огненный великан
flesh-golem: Мясной голем
flying-snake: Летающая змея
flying-sword: Летающий меч
frog: Лягушка
frost-giant: Ледяной великан
gargoyle: Горгулья
gelatinous-cube: Студенистый куб
ghast: Вурдалак
ghost: Привидение
ghoul: Упырь
giant-ape: Гигантская обезьяна
giant-badger: Гигантский барсук
giant-bat: Гигантская летучая мышь
giant-boar: Гигантский кабан
giant-centipede: Гигантская многоножка
giant-constrictor-snake: Гигантский удав
giant-crab: Гигантский краб
giant-crocodile: Гигантский крокодил
giant-eagle: Гигантский орёл
giant-elk: Гигантский лось
giant-fire-beetle: Гигантский огненный жук
giant-fly: Гигантская муха
giant-frog: Гигантская лягушка
giant-goat: Гигантский козёл
giant-hyena: Гигантская гиена
giant-lizard: Гигантская ящерица
giant-octopus: Гигантский осьминог
giant-owl: Гигантская сова
giant-poisonous-snake: Гигантская ядовитая змея
giant-rat: Гигантская крыса
giant-scorpion: Гигантский скорпион
giant-sea-horse: Гигантский морской конёк
giant-shark: Гигантская акула
giant-spider: Гигантский паук
giant-toad: Гигантская жаба
giant-vulture: Гигантский гриф
giant-wasp: Гигантская оса
giant-weasel: Гигантская куница
giant-wolf-spider: Гигантский паук-волк
gibbering-mouther: Бормочущий ротовик
glabrezu: Глабрезу
gladiator: Гладиатор
gnoll: Гнолл
goat: Козёл
goblin: Гоблин
gold-dragon-wyrmling: Вирмлинг золотого дракона
gorgon: Горгон
gray-ooze: Серая слизь
green-dragon-wyrmling: Вирмлинг зелёного дракона
green-hag: Зелёная карга
grick: Грик
griffon: Грифон
grimlock: Гримлок
guard: Страж
guardian-naga: Нага-страж
gynosphinx: Гиносфинкс
half-red-dragon-veteran: Красный полудракон-ветеран
harpy: Гарпия
hawk: Ястреб
hell-hound: Адская гончая
hezrou: Хезроу
hill-giant: Холмовой великан
hippogriff: Гиппогриф
hobgoblin: Хобгоблин
homunculus: Гомункул
horned-devil: Рогатый дьявол
hunter-shark: Акула-охотник
hydra: Гидра
hyena: Гиена
ice-devil: Ледяной дьявол
ice-mephit: Ледяной мефит
imp: Бес
invisible-stalker: Невидимый охотник
iron-golem: Железный голем
jackal: Шакал
killer-whale: Косатка
knight: Рыцарь
kobold: Кобольд
kraken: Кракен
lamia: Ламия
lemure: Лемур
lich: Лич
lion: Лев
lizard: Ящерица
lizardfolk: Людоящер
mage: Маг
magma-mephit: Магмовый мефит
magmin: Магмин
mammoth: Мамонт
manticore: Мантикора
marilith: Марилит
mastiff: Мастиф
medusa: Медуза
merfolk: Мерфолк
merrow: Мерроу
mimic: Мимик
minotaur: Минотавр
minotaur-skeleton: Скелет минотавра
mule: Мул
mummy: Мумия
mummy-lord: Лорд-мумия
nalfeshnee: Нальфешни
night-hag: Ночная карга
nightmare: Кошмар
noble: Дворянин
ochre-jelly: Золотистый студень
octopus: Осьминог
ogre: Огр
ogre-zombie: Огр-зомби
oni: Демон они
orc: Орк
otyugh: Отидж
owl: Сова
owlbear: Совомед
panther: Пантера
pegasus: Пегас
phase-spider: Фазовый паук
pit-fiend: Исчадие преисподней
planetar: Планетар
plesiosaurus: Плезиозавр
poisonous-snake: Ядовитая змея
polar-bear: Белый медведь
pony: Пони
priest: Священник
pseudodragon: Псевдодракон
purple-worm: Лиловый червь
quasit: Квазит
quipper: Квиппер
rakshasa: Ракшас
rat: Крыса
raven: Ворон
red-dragon-wyrmling: Вирмлинг красного дракона
reef-shark: Рифовая акула
remorhaz: Ремораз
rhinoceros: Носорог
riding-horse: Ездовая лошадь
roc: Рух
roper: Верёвочник
rug-of-smothering: Ковёр удушения
rust-monster: Ржавник
saber-toothed-tiger: Саблезубый тигр
sahuagin: Сахуагин
salamander: Саламандра
satyr: Сатир
scorpion: Скорпион
scout: Разведчик
sea-hag: Морская карга
sea-horse: Морской конёк
shadow: Тень
shambling-mound: Ползающая насыпь
shield-guardian: Щитостраж
shrieker: Визгун
silver-dragon-wyrmling: Вирмлинг серебряного дракона
skeleton: Скелет
solar: Солар
specter: Спектр
spider: Паук
spirit-naga: Нага-дух
sprite: Спрайт
spy: Шпион
steam-mephit: Паровой мефит
stirge: Кровопийца
stone-giant: Каменный великан
stone-golem: Каменный голем
storm-giant: Штормовой великан
succubus-incubus: Суккуб/инкуб
sunlight: солнечный свет
swarm-of-bats: Рой летучих мышей
swarm-of-beetles: Рой жуков
swarm-of-centipedes: Рой многоножек
swarm-of-insects: Рой насекомых
swarm-of-poisonous-snakes: Рой ядовитых змей
swarm-of-quippers: Рой квипперов
swarm-of-rats: Рой крыс
swarm-of-ravens: Рой воронов
swarm-of-spiders: Рой пауков
swarm-of-wasps: Рой ос
tarrasque: Тараск
thug: Головорез
tiger: Тигр
treant: Трент
tribal-warrior: Воин племени
triceratops: Трицератопс
troll: Тролль
tyrannosaurus-rex: Тираннозавр
unicorn: Единорог
vampire: Вампир
vampire-spawn: Порождение вампира
veteran: Ветеран
violet-fungus: Лиловый гриб
vrock: Врок
vulture: Гриф
warhorse: Боевой конь
warhorse-skeleton: Скелет боевого коня
water-elemental: Водяной элементаль
weasel: Куница
werebear: Вермедведь
wereboar: Вервепрь
wererat: Веркрыса
weretiger: Вертигр
werewolf: Вервольф
white-dragon-wyrmling: Вирмлинг белого дракона
wight: Умертвие
will-o-wisp: Блуждающий огонёк
winter-wolf: Полярный волк
wolf: Волк
worg: Ворг
wraith: Призрак
wyvern: Виверна
xorn: Зорн
young-black-dragon: Молодой чёрный дракон
young-blue-dragon: Молодой синий дракон
young-brass-dragon: Молодой латунный дракон
young-bronze-dragon: Молодой бронзовый дракон
young-copper-dragon: Молодой медный дракон
young-gold-dragon: Молодой золотой дракон
young-green-dragon: Молодой зелёный дракон
young-red-dragon: Молодой красный дракон
young-silver-dragon: Молодой серебряный дракон
young-white-dragon: Молодой белый дракон
zombie: Зомби
