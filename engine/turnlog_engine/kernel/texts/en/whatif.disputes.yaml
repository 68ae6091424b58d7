changes: "Changed:"
dice: "{was}; now {value}"
replace: "{was}; now {value}"
answers: "{was}; now answered {value}"
drop: "Dropped. {was}"
insert: "Inserted: {value}. Next comes: {was}"
end: the end of the log
default: default
logged: as logged
branch: what if
settings: "Rules that differ:"
first-difference: "First difference:"
nothing-more: nothing more happens
same: The two fights go the same way.
illegal: "No longer legal:"
legal: "Legal now, and refused before:"
new-rolls: "New rolls:"
ends: "At the end (* differs):"
saved: "The branch is saved as {path}."
