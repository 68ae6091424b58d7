"""The same fight in dnd5e-engine, where an attack ends the turn by itself.

Its monsters choose their own targets, and would walk about. So all are party members but one: the
engine needs a monster, and its partner starts with fewer hit points, which makes it the target.
"""

import asyncio
import itertools
import uuid

import dnd5e_engine as peer
from dnd5e_engine.orchestrator import drain_pending_events

from speed.duel import HP


class PeerDuel:
    def __init__(self, pairs: int) -> None:
        party = [
            peer.PartyMemberSpec(
                entity_id=f"char:{number}",
                name="Fighter",
                initiative=20 - number,
                hp_current=HP if number else HP // 2,
                hp_max=HP,
                ac=15,
                attack_bonus=5,
                strength=16,
                equipment=("longsword",),
                zone_id=peer.cell_id(number % 2, number // 2 * 2),
            )
            for number in range(2 * pairs)
            if number != 1
        ]
        monster = peer.EncounterMemberSpec(
            entity_id="char:1",
            entity_type="Monster",
            name="Fighter",
            initiative=19,
            hp_current=HP,
            hp_max=HP,
            ac=15,
            attack_bonus=5,
            damage_dice="1d8+3",
            zone_id=peer.cell_id(1, 0),
        )
        grid = peer.GridScene(width=10, height=10)
        starting = peer.start_combat(
            session_id=uuid.uuid4().hex,
            party=party,
            encounter=[monster],
            grid_scene=grid,
            rng_seed=1,
        )
        self._handle = asyncio.run(starting).handle
        self._turns = itertools.cycle(range(2 * pairs))
        drain_pending_events(self._handle)

    def play(self, turns: int) -> None:
        assert asyncio.run(self._play(turns)) == turns

    async def _play(self, turns: int) -> int:
        attacks = 0
        for number in itertools.islice(self._turns, turns):
            if number == 1:
                await peer.advance_monster_turn(self._handle)
            else:
                intent = peer.PlayerIntent(
                    intent_type="attack", target_id=f"char:{number ^ 1}", weapon_id="longsword"
                )
                await peer.submit_player_intent(self._handle, f"char:{number}", intent)
            attacks += sum(e.type == "attack_rolled" for e in drain_pending_events(self._handle))
        return attacks
