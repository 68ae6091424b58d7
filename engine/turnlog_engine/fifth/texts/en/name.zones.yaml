out-of-aura: out of its reach
true-form: true form
new-form: a new form
carried-over: carried over from its form
uncontrolled: out of control
zone-moved: it moves
crossed: its edge is crossed
permanent: it is now permanent
