cubes-apart: Each cube of {what} has to have a face against another.
not-a-ritual: '{what} cannot be cast as a ritual. Leave that key out.'
no-rituals: '{who} does not have {what} from a class or a feature that casts rituals.'
nothing-to-enchant: '{who} has no such weapon as {what} works on.'
must-see-place: "{what} needs a place that {who} sees."
