"""Dice and damage, as the tables of spells' and items' effects write them."""


def written(terms):
    dice = [f"{'-' * (t.value < 0)}{len(t.faces)}d{t.sides}" for t in terms if t.faces]
    flat = sum(term.value for term in terms if not term.faces)
    return "+".join([*dice, *([str(flat)] if flat or not dice else [])]).replace("+-", "-")


def damage(part):
    rolled = sum(term.value for term in part.terms)
    change = {0: "prevented", rolled // 2: "halved", rolled * 2: "doubled", rolled: ""}
    return f"{written(part.terms)} {part.type} {change[part.amount]}".strip()
