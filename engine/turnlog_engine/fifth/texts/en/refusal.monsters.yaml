unmet-aware-of-me: "Not allowed: {source} depends on whether {who} is aware of its user."
unmet-lacks-mine: "Not allowed: {who} is already held or affected by the user of {source}."
unmet-light: "Not allowed: {source} depends on the light where {who} is."
