dice: "roll {count}d{sides} for {purpose}"
