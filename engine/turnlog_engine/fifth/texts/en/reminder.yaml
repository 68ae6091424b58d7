no-part-in-a-fight: It changes nothing in a fight; describe what it does.
not-all-aimed: Some of its rays or darts had no target, and were not rolled.
pushed-without-map: It is moved against its will. With no map, judge where it ends up.
no-grappler: Nobody is recorded as holding it. Judge the check, and remove the condition if it succeeds.
use-object: It uses an object. Apply what that does.
no-moment: It was used with nothing to answer, so nothing was changed.
inside-object: It takes 1d10 force damage if it ends its turn inside an object.
follows-the-suggestion: It follows the suggestion, unless it cannot be charmed.
placed-with-its-side: It was given no square in this fight, so it has been put next to one of its side. To choose the square, give it the key at, or declare place.
has-no-square: It has no square in this fight, though others do, so it is in everyone's reach. Give it the key at, or declare place.
left-behind: It had this effect in the last fight, and it could not be carried over. Add it again if it still holds.
