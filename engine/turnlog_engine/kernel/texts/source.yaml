not-offered: project
offer-pending: project
ended: project
nothing-to-undo: project
no-target: project
overrule: project
rules-changed: project
