dice: "бросить {count}к{sides} ({purpose})"
