wrong-creature: "{what} cannot give this creature here: {creature}. Name another with the key choice."
form-too-strong: "The challenge rating of {creature} is above the rating or level of {who}. Name a weaker form with the key choice."
too-many-creatures: "At most {most} of these can come: {creature}."
fight-full: "A fight is limited to {most} combatants."
