"""Each verb under the key that names it."""

from turnlog_engine.fifth.state import State
from turnlog_engine.fifth.verbs import (
    attack,
    breach,
    cast,
    do,
    fiat,
    move,
    ready,
    rolls,
    scene,
    use,
    wait,
)
from turnlog_engine.kernel.ruleset import Verb

DEEDS: dict[str, type[Verb[State]]] = {
    "attack": attack.MakeAttack,
    "cast": cast.CastSpell,
    "use": use.Use,
    "grapple": attack.Grapple,
    "shove": attack.Shove,
    "move": move.Move,
    "do": do.Do,
}
VERBS: dict[str, type[Verb[State]]] = DEEDS | {
    "ready": ready.Ready,
    "dismiss": cast.Dismiss,
    "check": rolls.Check,
    "save": rolls.Save,
    "damage": fiat.Harm,
    "heal": fiat.Heal,
    "temp_hp": fiat.GrantTempHp,
    "condition": fiat.SetCondition,
    "effect": fiat.SetEffect,
    "turn": scene.PassTurns,
    "wait": wait.Wait,
    "rest": scene.Rest,
    "place": scene.Place,
    "map": scene.ChangeMap,
    "breach": breach.Breach,
    "join": scene.Join,
    "leave": scene.Leave,
}
