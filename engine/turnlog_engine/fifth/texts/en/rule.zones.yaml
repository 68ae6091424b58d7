wrong-creature: A summons or a change of form allows only some kinds of creature, up to a challenge rating and a number.
carried-over: When a form drops to 0 hit points, the creature reverts and takes the rest of the damage.
silenced: A creature that cannot speak cannot cast a spell with a verbal component.
