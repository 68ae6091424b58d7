"""The grammar of what is done: attacks, spells and features, and how, when and how often."""

from turnlog.core.asking.clauses import MOST_DEEDS
from turnlog.core.asking.question import FOE, ME, Deed, Unclear
from turnlog.core.asking.reading import Reader, pattern

_EVERY = {"both", "each", "all", "обоих", "обеих", "каждом", "каждой"}


@pattern("attack")
def _attack(r: Reader, attack: str) -> None:
    """Its value is how: `shoot`, `throw`, `hit`, or only `attack`."""
    heads, blows = r.clause.heads, [e for e in r.question.deeds if e.verb == "attack"]
    if _asks_if_it_is_one(r):
        r.ask("kind")
        return
    if r.skipped & _EVERY and blows and r.clause.riders and not heads:
        # `and smite on both hits` declares no further attack.
        for each in blows:
            each.riders += r.clause.riders
        r.clause.riders, r.clause.said, r.link = [], [], ""
        return
    # `make an attack`, `hit with an attack` and `the attack of a spell` are each one thing.
    if not (heads and heads[-1].by == r.actor and _is_attack(r)):
        r.head("attack")
    if attack == "throw":
        r.modifier().keys["thrown"] = True
    elif attack != "attack":
        r.modifier().manner.add(attack)


def _asks_if_it_is_one(r: Reader) -> bool:
    """`is a shove an attack` declares no attack after the shove."""
    is_said = (r.words[0].text.lower() == "is" and "an" in r.skipped) or "это" in r.skipped
    return is_said and bool(r.clause.heads) and not r.link and r.following.keys() <= {"stop"}


def _is_attack(r: Reader) -> bool:
    last = r.clause.heads[-1]
    is_spell = last.verb == "cast" and (not last.what or r.catalogue.strikes(last.what))
    return is_spell or last.verb in ("attack", "opportunity-attack")


@pattern("attacked")
def _attacked(r: Reader) -> None:
    """`I am hit`."""
    r.end_clause()
    r.actor = FOE
    r.head("attack")


@pattern("grapple", "shove", "opportunity-attack", "multiattack", "move")
def _deed(r: Reader, shove: str = "") -> None:
    verb = next(iter(r.rest[0].senses))
    heads = r.clause.heads
    by_spell = "with" in r.following and any("spell" in e.senses for e in r.rest[2:3])
    if verb == "move" and by_spell and "teleport" in r.rest[0].text.lower():
        r.size += 1
        return
    if verb == "move" and {"spell", "do"} & r.following.keys():
        return  # `get away by Misty Step` is the spell alone.
    if heads and heads[-1].verb == "attack" and verb in ("opportunity-attack", "multiattack"):
        heads.pop()
    deed = heads[-1] if heads and heads[-1].verb == verb else r.head(verb)
    if shove == "push":
        deed.keys["effect"] = "push"


@pattern("instead number|again? attack with?", "instead portions with?")
def _instead(r: Reader) -> None:
    """A grapple or a shove takes the place of an attack in any case."""


@pattern("do")
def _common_action(r: Reader, do: str) -> bool:
    if "armor" in r.rest[0].senses and r.is_description:
        return False
    r.head("do", do)
    return True


@pattern("rest")
def _rest(r: Reader, rest: str) -> None:
    r.end_clause()
    r.head("rest", rest).implied = True
    r.end_clause()


@pattern("weapon", "signed weapon", "weapon signed", "number weapon")
def _weapon(r: Reader, weapon: str, signed: int = 0, number: int = 1) -> bool:
    if signed and "to-hit" in r.following:
        return False
    person = r.person if r.is_description else r.question.people[r.actor]
    number = 2 if r.skipped & {"both", "обоими", "обеими"} else number
    person.weapon_keys |= {"magic": signed} if signed else {}
    if r.is_description and not r.clause.heads:
        person.weapons += [weapon] * min(number, 2)
    elif weapon == "unarmed" and not r.clause.heads:
        r.head("attack")
        r.modifier().keys["with"] = weapon
        r.clause.times *= number
    elif r.clause.keys.get("with", weapon) != weapon:
        return False
    else:
        person.weapons += [weapon] * 2 * (number > 1)
        r.clause.manner |= {"pair"} if number > 1 else set()
        r.modifier().keys["with"] = weapon
        r.describing = False
    return True


@pattern("dual number? weapon")
def _dual_wield(r: Reader, weapon: str) -> bool:
    r.link = "with"
    is_done = r.clause.heads or any({"attack", "off-hand"} & e.senses.keys() for e in r.rest)
    if not (is_done or r.in_heading or r.wonders):
        r.head("attack")
    return _weapon(r, weapon, number=2)


@pattern("dual weapon and weapon")
def _dual_wield_unlike(r: Reader) -> None:
    weapons = [r.rest[at].senses["weapon"] for at in (1, 3)]
    r.question.people[r.actor].weapons += weapons
    if not (r.in_heading or r.wonders or any("attack" in each.senses for each in r.words)):
        r.question.deeds.append(Deed("attack", by=r.actor, keys={"with": weapons[0]}))
        r.head("attack").keys |= {"with": weapons[1], "as": "off-hand"}


@pattern("dual")
def _dual(r: Reader) -> None:
    r.link = "with"


@pattern("weapon-word")
def _any_weapon(r: Reader) -> None:
    if r.is_description and not r.clause.heads:
        return
    r.modifier().manner.add("armed")


@pattern("off-hand")
def _off_hand(r: Reader) -> None:
    if not r.clause.heads:
        r.head("attack")
    r.modifier().keys["as"] = "off-hand"


@pattern("again weapon")
def _other_weapon(r: Reader, weapon: str) -> bool:
    """`with the second dagger`."""
    if not r.clause.heads or weapon == "unarmed" or not r.question.deeds:
        return False
    _off_hand(r)
    return _weapon(r, weapon)


@pattern("two-weapons")
def _two_weapons(r: Reader) -> None:
    """The name of a fighting style, and of the rule that gives the off-hand attack."""
    if r.is_description:
        r.person.features.append("two-weapon-fighting")
    else:
        _off_hand(r)
        r.clause.manner.add("two-weapons")


@pattern("spell", "spell some-spell", "some-spell spell")
def _spell(r: Reader, spell: str) -> bool:
    catalogue, heads = r.catalogue, r.clause.heads
    lexeme = next(each for each in r.rest if "spell" in each.senses)
    if lexeme.senses.get("feature") == spell and not catalogue.is_spell(spell):
        return False
    spell = _by_cost(r, [spell, *filter(catalogue.is_spell, lexeme.others)])
    strikes = catalogue.strikes(spell)
    in_force = r.link in ("under", "in") or (r.link == "with" and not (heads and strikes))
    if r.link in ("against", "from", "on") and _answers(r) and "counterspell" not in _in_hand(r):
        r.question.deeds.append(Deed("cast", spell, FOE if r.actor == ME else ME, implied=True))
        r.link = ""
    elif strikes and heads and "extra" in heads[-1].manner:
        # Extra Attack would be a further attack, after the spell's.
        r.question.deeds.append(Deed("cast", spell, r.actor))
    elif catalogue.lasts(spell) and (r.is_description or in_force) and not _is_reaction(r, spell):
        r.person.under.append(spell)
    elif r.is_description and r.wonders:
        r.question.deeds.append(Deed("cast", spell, r.focus))
    elif r.is_description:
        r.person.add("spells", spell)
    elif catalogue.nature(spell) == "answer" and _rides_on_hit(r, spell):
        r.modifier().riders.append(spell)
        r.describing = False
    elif heads and heads[-1].verb == "cast" and _may_be(heads[-1], spell):
        if heads[-1].what == "counterspell":
            heads[-1].manner.add("counters-counter")
        heads[-1].what = spell
    elif heads and heads[-1].what == "counterspell" and heads[-1].by == r.actor:
        _countered(r, spell)
    else:
        if heads and heads[-1].verb == "attack" and heads[-1].by == r.actor and strikes:
            heads.pop()
            r.clause.keys.pop("thrown", None)
        r.head("cast", spell).manner |= {f"or:{each}" for each in lexeme.others}
    return True


def _in_hand(r: Reader) -> list[str]:
    return [*(each.what for each in r.clause.heads), *r.clause.riders]


def _answers(r: Reader) -> bool:
    """Whether the clause is a reaction, as in `Shield against Magic Missile`."""
    powers = map(r.catalogue.power, _in_hand(r))
    strikes = any(map(r.catalogue.strikes_back, _in_hand(r)))
    return strikes or any(each and each.time == "reaction" for each in powers)


@pattern("against|from|on weapon? attack", "against|from|on weapon", "against|from|on some-spell")
def _provocation(r: Reader, weapon: str = "", attack: str = "", some_spell: str = "") -> bool:
    """What a reaction is to answer, as in `Absorb Elements against a sword`."""
    if not _answers(r) or attack == "throw":
        return False
    deed = Deed("attack", by=FOE if r.actor == ME else ME, implied=True)
    deed.keys |= {"with": weapon} if weapon else {}
    deed.manner |= {attack} - {"", "attack"}
    if some_spell:
        deed.verb, deed.what = "cast", "fire-bolt"
        r.question.assume("example", spell=deed.what)
    r.question.deeds.append(deed)
    return True


@pattern("feature some-spell|spell?")
def _countered_metamagic(r: Reader, feature: str, spell: str = "fire-bolt") -> bool:
    """In `counterspell a subtle Fireball`, the metamagic is the other side's."""
    is_theirs = _in_hand(r) == ["counterspell"] and r.link != "with" and spell != "counterspell"
    is_theirs &= r.catalogue.nature(feature) == "option" and "quickened" not in feature
    if is_theirs:
        by = FOE if r.actor == ME else ME
        r.question.deeds.append(Deed("cast", spell, by, riders=[feature], implied=True))
    return is_theirs


def _may_be(deed: Deed, spell: str) -> bool:
    """Whether the spell only says more exactly what the deed is, as in `heal with Cure Wounds`."""
    return deed.what in ("", spell) or f"or:{spell}" in deed.manner


def _countered(r: Reader, spell: str) -> None:
    """`counterspell the fireball`: the other side casts that, unless it is already being cast."""
    counter = r.clause.heads.pop()
    if not any(each.what == spell for each in r.question.deeds):
        r.head("cast", spell)
        r.clause.heads[-1].by, r.clause.heads[-1].implied = FOE if counter.by == ME else ME, True
    r.clause.heads.append(counter)


def _is_reaction(r: Reader, spell: str) -> bool:
    return r.catalogue.nature(spell) == "answer"


def _rides_on_hit(r: Reader, spell: str) -> bool:
    return r.catalogue.library.spell(spell).time != "reaction"


def _by_cost(r: Reader, spells: list[str]) -> str:
    """Slang may name two spells. The action that it is said to take tells them apart."""
    cost = r.clause.cost or r.following.get("cost")
    return next((e for e in spells if r.catalogue.library.spell(e).time == cost), spells[0])


@pattern("some-spell")
def _some_spell(r: Reader, some_spell: str) -> None:
    heads = r.clause.heads
    if heads and heads[-1].verb == "attack":
        heads.pop()
    if not (heads and heads[-1].verb == "cast"):
        r.head("cast")
    if some_spell == "cantrip":
        r.clause.heads[-1].manner.add("cantrip")


@pattern("counter")
def _counter(r: Reader) -> bool:
    return _spell_as(r, "counterspell")


def _spell_as(r: Reader, spell: str) -> bool:
    heads = r.clause.heads
    if not (heads and heads[-1].what == spell):
        r.head("cast", spell)
    return True


@pattern("feature", "feature feat", "feat feature")
def _feature(r: Reader, feature: str) -> bool:
    catalogue, heads = r.catalogue, r.clause.heads
    if catalogue.is_spell(feature):
        return False
    if feature in ("masteries", "weapon-mastery"):
        raise Unclear("of-2024" if catalogue.edition == "2014" else "which-mastery")
    feature = _of_own_class(r, feature)
    nature = catalogue.nature(feature)
    if feature == "extra-attack" and not (r.is_description or r.wonders):
        r.question.me.add("needs", feature)
        if (
            heads
            and heads[-1].verb in ("attack", "grapple", "shove")
            and (r.clause.times > 1 or "ready" in r.clause.manner)
        ):
            r.clause.times = max(r.clause.times, 2)
        else:
            r.end_clause()
            r.head("attack").manner.add("extra")
    elif nature == "answer" and "slot" in r.clause.keys:
        r.modifier().riders.append(feature)
    elif nature in ("answer", "option") and _goes_back(r):
        last = r.question.deeds[-1]
        for deed in [each for each in r.question.deeds if each == last]:
            deed.riders.append(feature)
    elif nature == "trait" or r.is_description or r.size > 1 or (r.link == "with" and not heads):
        person = r.person if r.describing or r.in_heading else r.question.people[r.actor]
        is_state = r.link in ("under", "in") and nature == "step"
        (person.under if is_state else person.features).append(feature)
        if nature == "trait" and catalogue.owners(feature) and not r.link and not heads:
            person.named, r.describing = True, True
    elif nature != "step":
        r.modifier().riders.append(feature)
        r.describing = False
    elif heads and r.link in ("with", "under", "in"):
        person = r.question.people[r.actor]
        is_state = r.link != "with" or bool(getattr(catalogue.power(feature), "duration", None))
        (person.under if is_state or feature == "rage" else person.features).append(feature)
    else:
        r.head("use", feature)
    return True


def _goes_back(r: Reader) -> bool:
    """As `two attacks, both with a smite` does."""
    deeds, ends = r.question.deeds, not r.following or {"stop", "then"} & r.following.keys()
    is_bare = r.link == "with" and not (r.clause.heads or r.clause.said or r.describing)
    return bool(is_bare and ends and deeds and deeds[-1].verb == "attack")


def _of_own_class(r: Reader, feature: str) -> str:
    """Two classes may have features of one name."""
    lexeme = next(each for each in r.rest if "feature" in each.senses)
    classes = r.question.people[r.actor].classes
    owned = (e for e in (feature, *lexeme.others) for o in r.catalogue.owners(e) if o[0] in classes)
    return next(owned, feature)


@pattern("feature shove", "shove with feature")
def _shoving_feature(r: Reader, feature: str, shove: str) -> bool:
    """`a Shield Master shove` is one thing."""
    power = r.catalogue.power(feature)
    if is_one := bool(power and shove in power.choices and not r.in_heading):
        r.head("use", feature).keys["choice"] = shove
    return is_one


@pattern("mastery", "mastery attack")
def _mastery(r: Reader, mastery: str) -> None:
    if r.catalogue.edition == "2014":
        raise Unclear("of-2024")
    r.question.people[r.actor].features.append("weapon-mastery")
    if r.is_description and not r.clause.heads:
        return
    if mastery == "nick":
        if r.clause.heads and "as" not in r.clause.keys and r.link != "with":
            r.end_clause()
        _off_hand(r)
        r.clause.manner |= {"two-weapons", "nick"}
        return
    if r.clause.heads and r.clause.heads[-1].verb != "mastery":
        r.end_clause()
    r.head("mastery", mastery)


@pattern("enters")
def _enters(r: Reader) -> bool:
    if r.actor == FOE:
        r.question.facts["distance"] = 15
        r.head("move", "10").manner.add("enters")
    return r.actor == FOE


@pattern("with? haste-action")
def _haste_action(r: Reader) -> None:
    r.question.people[r.actor].under.append("haste")
    r.modifier().manner.add("haste-action")


@pattern("provokes opportunity-attack?")
def _provokes(r: Reader) -> bool:
    """`does Misty Step provoke`: it is the other side that would attack."""
    if not (r.clause.heads or r.question.deeds):
        later = next((e for e in r.rest[r.size :] if "opportunity-attack" in e.senses), None)
        if later is None or r.size > 1 or later is r.rest[1]:
            return False
        # Russian puts the verb first. It is read when what it is said of has been.
        r.rest.insert(r.rest.index(later), r.rest[0])
        return True
    by = r.actor
    r.end_clause()
    r.actor = r.focus = FOE if by == ME else ME
    r.head("opportunity-attack")
    return True


@pattern("power")
def _power_attack(r: Reader) -> None:
    """`-5/+10`, which belongs to whichever of the two feats is named or fits."""
    r.modifier().manner.add("power")


@pattern("part")
def _part(r: Reader, part: str) -> bool:
    """An attack or an action of a stat block, or one that a feature gives."""
    if r.clause.heads and r.clause.heads[-1].verb in ("attack", "multiattack"):
        r.modifier().keys["with"] = part
    else:
        r.head("part", part).manner.add(f"said:{r.rest[0].text}")
    return True


@pattern("item")
def _item(r: Reader, item: str) -> None:
    found, heads = r.catalogue.library.get("items", item), r.clause.heads
    if found.weapon:
        _weapon(r, item)
        return
    if found.armor or found.shield:
        r.person.keys["armor" if found.armor else "shield"] = item
        return
    if item == "spell-scroll":
        _vessel(r, "scroll")
        return
    r.person.add("items", item)
    if r.is_description or not (found.casts or found.actions):
        return
    if found.casts:
        r.modifier().keys["from"] = item
        if not heads and not any("spell" in each.senses for each in r.rest[1:3]):
            r.head("cast", found.casts[0])
    else:
        r.head("use", item if item in found.actions else next(iter(found.actions)))


@pattern("vessel")
def _vessel(r: Reader, vessel: str) -> None:
    r.modifier().keys["from"] = vessel


@pattern(
    "number|ordinal level? slot", "slot in|on? number|ordinal level?", "slot level number",
    "level number slot", "upcast on|in|with? level? number|ordinal level? slot?",
    "number|ordinal circle",
)  # fmt: skip
def _slot(r: Reader, number: int | None = None, ordinal: int = 0) -> None:
    r.modifier().keys["slot"] = ordinal if number is None else number


@pattern("cost")
def _cost(r: Reader, cost: str) -> bool:
    if r.clause.cost not in ("", cost):
        r.end_clause()
    r.clause.has_verb |= bool(r.skipped & {"took", "spent", "spend", "потратил", "потратив"})
    r.modifier().cost = cost
    r.describing = False
    return True


@pattern("number figure")
def _bonus_actions(r: Reader, number: int, figure: str) -> bool:
    """`two bonus actions`."""
    if is_count := figure == "bonus-actions" and 1 < number <= MOST_DEEDS:
        r.modifier().cost, r.clause.times = "bonus", number
    return is_count


@pattern("manner")
def _manner(r: Reader, manner: str) -> None:
    if manner in ("two_handed", "ritual", "knock_out"):
        r.modifier().keys[manner] = True
    else:
        if manner in ("miss", "crit") and r.actor == FOE and not r.clause.heads:
            r.head("attack")
        r.modifier().manner.add(manner)


@pattern("with edge", "has edge")
def _edge(r: Reader, edge: str) -> bool:
    if "has" in r.rest[0].senses and r.question.facts.get("whether"):
        return False
    if "has" in r.rest[0].senses and r.rest[r.size : r.size + 1] in ([], r.rest[-1:]):
        return False
    r.question.facts.setdefault("edges", []).append(edge)
    r.link = "with"
    return True


@pattern("and|plus edge")
def _second_edge(r: Reader, edge: str) -> bool:
    edges = r.question.facts.get("edges")
    if not edges and "advantage" not in r.question.asked:
        return False
    r.question.facts["edges"] = ["advantage", "disadvantage"]
    return True


@pattern("number when")
def _one_turn(r: Reader, number: int, when: str) -> bool:
    if is_one := number == 1 and when in ("same-turn", "same-round"):
        _when(r, when)
    return is_one


@pattern("when")
def _when(r: Reader, when: str) -> None:
    r.link = ""
    if when == "last-turn":
        r.modifier().manner.add(when)
    elif when == "own-turn":
        r.question.facts.setdefault("same-turn", when)
        r.clause.manner.add(when)
    elif when in ("same-round", "same-turn", "together"):
        r.question.facts |= {when: True} | ({"same-turn": True} if when == "together" else {})
    else:
        if when == "end-turn":
            r.end_clause()
        r.clause.when = "next-turn" if when == "end-turn" else when


@pattern("times", "number times-word", "number")
def _times(r: Reader, times: int = 0, number: int = 0) -> bool:
    count = times or number
    counts = r.size > 1 or times or r.acts_next() or {"cost", "manner", "item"} & r.following.keys()
    if not counts or not count:
        return False
    if count > MOST_DEEDS:
        raise Unclear("too-many", most=MOST_DEEDS)
    if r.clause.heads and r.size == 1 and not times and r.clause.heads[-1].verb != "attack":
        r.end_clause()
    r.modifier().times = count
    r.describing = False
    return True


@pattern("again")
def _again(r: Reader) -> None:
    """`and again`, or `another one`. Before a name it only says that the thing is repeated."""
    closes = not r.following or {"comma", "then", "stop", "and", "when"} & r.following.keys()
    if closes and not r.clause.heads and r.question.deeds:
        r.modifier().times = 2
    elif r.acts_next() and r.rest[0].text.lower().startswith(("second", "another", "втор")):
        if r.clause.heads:
            r.end_clause()
        r.clause.manner.add("second")


@pattern("again cost")
def _another_action(r: Reader, cost: str) -> bool:
    """`a second bonus action`, with nothing said to be done with it."""
    if is_bare := cost != "action" and not r.acts_next() and not r.question.deeds:
        r.end_clause()
        r.modifier().cost, r.clause.times, r.clause.has_verb = cost, 2, True
    return is_bare


@pattern("away", "upcast")
def _adverb(r: Reader, upcast: str = "") -> bool:
    """Only with its slot does `upcast` say anything."""
    return not upcast or any({"slot", "level", "circle"} & each.senses.keys() for each in r.rest)


@pattern("feature in? monster")
def _wild_shape(r: Reader, feature: str, monster: str) -> bool:
    if feature != "wild-shape" or r.is_description:
        return False
    r.head("use", feature).keys["choice"] = monster
    return True
