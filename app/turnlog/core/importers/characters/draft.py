"""A combatant that is being written, and can be tried out at each step."""

from typing import Any

from turnlog.core.importers.catalogue import catalogue, try_out
from turnlog.core.importers.characters.record import Character
from turnlog.core.importers.found import Found, Json, id_of, present
from turnlog.core.playing.play import Play
from turnlog_events.errors import BadInput

ME, DUMMY = "me", "dummy"
_LISTS = ("features", "spells")


class Draft:
    def __init__(self, character: Character, found: Found) -> None:
        self.character = character
        self.found = found
        self.known = catalogue(character.edition)
        self.keys: Json = {"name": character.name}
        self._own: dict[str, dict[str, Json]] = {key: {} for key in _LISTS}

    def note(self, key: str, /, **facts: Any) -> None:
        self.found.note(self.character.name, key, **facts)

    def fight(self, **changes: Any) -> Play:
        """Its own turn, against a dummy."""
        dummy = {"side": DUMMY, "hp": 10**6, "ac": 0}
        combatants = {ME: self.keys | changes, DUMMY: dummy}
        keys = {"edition": self.character.edition, "homebrew": self.found.homebrew}
        return try_out(keys | {"combatants": combatants, "order": list(combatants)})

    def view(self) -> Json:
        fight = self.fight().fight
        view: Json = fight.ruleset.view(fight.state)["combatants"][ME]
        return view

    def accepts(self, **changes: Any) -> bool:
        try:
            self.fight(**changes)
        except BadInput:
            return False
        return True

    def take(self, **changes: Any) -> bool:
        """Make these changes, if the rules accept them."""
        if not self.accepts(**changes):
            return False
        self.keys |= changes
        return True

    def append(self, key: str, *entries: Any) -> bool:
        return self.take(**{key: [*self.keys.get(key, ()), *entries]})

    def keep_by_name(self, key: str, name: str, /, **details: Any) -> None:
        """As one line under `features` or `spells`. Of two mentions, the fuller counts."""
        if not any(map(str.isalnum, name)):
            self.character.leave_out("unreadable", name)
            return
        line = self._own[key].setdefault(id_of(name), {"name": name})
        line |= {k: v for k, v in details.items() if k not in line and (v or k == "level")}

    def write_own_lines(self) -> None:
        for key, lines in self._own.items():
            if lines and not self.append(key, *lines.values()):
                # A name and a level are always accepted, whatever else the sheet says.
                bare = [
                    {k: v for k, v in e.items() if k in ("name", "level")} for e in lines.values()
                ]
                self.keys[key] = [*self.keys.get(key, ()), *bare]
                self.note("details-lost", names=[each["name"] for each in bare])

    def adjust(self, *traits: Json) -> bool:
        """Add to what the story and `explain` credit to the sheet itself."""
        earlier = self.keys.get("traits", {}).get("as-on-the-sheet", ())
        return self.take(traits={"as-on-the-sheet": [*earlier, *traits]})

    def set(self, **keys: Any) -> None:
        self.keys |= present(**keys)
