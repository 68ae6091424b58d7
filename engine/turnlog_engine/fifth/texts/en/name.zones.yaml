out-of-aura: out of its reach
true-form: true form
new-form: a new form
carried-over: carried over from its form
uncontrolled: out of control
