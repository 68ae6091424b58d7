wrong-creature: srd Conjure Animals; srd Polymorph
carried-over: srd Polymorph; srd Wild Shape
silenced: srd Components
