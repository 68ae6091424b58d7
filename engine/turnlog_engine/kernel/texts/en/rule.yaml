not-offered: A reaction or a choice can be taken only at the moment that offers it.
offer-pending: While an offer is open, only its answer or an undo is accepted.
ended: A fight that has been ended takes no more declarations.
nothing-to-undo: Undo takes back declarations made after the set-up; redo takes back an undo.
no-target: A declaration needs someone or somewhere to be aimed at.
overrule: The GM may allow what the rules refuse, or set a result, and gives a reason.
rules-changed: A waiting declaration goes on only under rules that agree with what is logged of it.
