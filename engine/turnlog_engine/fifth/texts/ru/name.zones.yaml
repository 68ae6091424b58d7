out-of-aura: вне зоны действия
true-form: истинный облик
new-form: новый облик
carried-over: остаток урона после смены облика
uncontrolled: без контроля
zone-moved: перемещается
crossed: границу пересекают
permanent: теперь действует постоянно
