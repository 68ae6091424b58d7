out-of-aura: вне зоны действия
true-form: истинный облик
new-form: новый облик
carried-over: остаток урона после смены облика
uncontrolled: без контроля
zone-moved: перемещается
crossed: границу пересекают
permanent: теперь действует постоянно
lightly-obscured: слабая заслонённость
burning-web: горящая паутина
burns: частично сгорает
retching: приступ рвоты
haloed: свет Ауры святости
encircled: защита Магического круга
while-inside: пока в области
storm-bolts: молнии бури
freezing-rain: ледяной дождь
hallow-resisted: дополнительный эффект Святилища
resists-hallow: сопротивляется Святилищу
antipathy-resisted: устоял против Антипатии или Симпатии
transformed: в ином облике
summoned: призвано
rebels: подчинено заклинанию
flammable: горючесть
fixed: на месте
on-caster: при себе
away: жар от себя
toward: жар к себе
ring: кольцо
ring-inward: кольцо с жаром внутрь
straight: прямая стена
dome: купол
cage: клетка
box: ящик
calm: ясная погода
stormy: гроза
outward: не впускать
inward: не выпускать
discord: раздор
hopelessness: безнадёжность
insanity: безумие
pain: боль
stunning: ошеломляющий знак
whirlpool: водоворот
flood: наводнение
part-water: расступившаяся вода
redirect-flow: поворот течения
plain: без дополнительного эффекта
courage: храбрость
interference: межпространственный барьер
antipathy: антипатия
sympathy: симпатия
tiny-object: крошечный предмет
small-object: маленький предмет
medium-object: средний предмет
large-object: большой предмет
huge-object: огромный предмет
breached: пробита брешь
clenched-fist: Сжатый кулак
forceful-hand: Толкающая длань
grasping-hand: Хватающая длань
interposing-hand: Заслоняющая длань
crushing-hand: сдавливание дланью
acid-ward: "сопротивление: кислота"
cold-ward: "сопротивление: холод"
fire-ward: "сопротивление: огонь"
force-ward: "сопротивление: силовое поле"
lightning-ward: "сопротивление: электричество"
necrotic-ward: "сопротивление: некротическая энергия"
poison-ward: "сопротивление: яд"
psychic-ward: "сопротивление: психическая энергия"
radiant-ward: "сопротивление: излучение"
thunder-ward: "сопротивление: звук"
acid-bane: "уязвимость: кислота"
cold-bane: "уязвимость: холод"
fire-bane: "уязвимость: огонь"
force-bane: "уязвимость: силовое поле"
lightning-bane: "уязвимость: электричество"
necrotic-bane: "уязвимость: некротическая энергия"
poison-bane: "уязвимость: яд"
psychic-bane: "уязвимость: психическая энергия"
radiant-bane: "уязвимость: излучение"
thunder-bane: "уязвимость: звук"
thing: "предмет"
destroyed: "разрушение"
slip-out: "выскользнуть"
passage-closes: "проход закрывается"
webbing: "путы паутины"
no-room: "мешает существо"
red-layer: "красный слой разрушен"
orange-layer: "оранжевый слой разрушен"
yellow-layer: "жёлтый слой разрушен"
green-layer: "зелёный слой разрушен"
blue-layer: "голубой слой разрушен"
indigo-layer: "синий слой разрушен"
violet-layer: "фиолетовый слой разрушен"
