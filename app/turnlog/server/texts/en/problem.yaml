bad-input: "{cause}"
refused: "{why}"
no-token: "This needs a valid token, sent as Authorization: Bearer TOKEN. Yours may have been revoked."
needs-role: "This needs the {needs} role, and the token's is {has}."
other-encounter: The token is for another encounter.
gm-step: Only the GM can declare this.
gm-call: "{key} is the GM's call."
not-yours: "You do not play {who}."
no-real-dice: The GM has not allowed this token real dice.
unknown-target: "You do not know where {who} is. Name a square instead."
other-origin: "A page from {origin} may not use this server. turnlog serve --allow-origin permits one."
not-found: There is nothing at this address.
no-encounter: "There is no encounter called {id}."
deleted: "The encounter that was called {id} has been deleted."
no-grant: "The encounter has no token with the id {id}."
wrong-method: This address does not take that method.
too-slow: "A request's body has to arrive within {seconds} seconds."
stale: "The fight is at position {position}, and not {expected}. Nothing was done: read on, and decide again."
taken: "There is already an encounter called {id}."
read-only: This log holds only what some combatants knew, and cannot be played on.
key-reused: This idempotency key was used for a different request. Make a new key for each.
too-large: "This request's body is limited to {bytes} bytes."
too-fast: "Requests are limited to {rate} a second. Try again shortly."
simulating: "The server is busy with a simulation. Try again in a few seconds."
too-many-streams: "Open streams are limited to {most}. Close one, or try again later."
fault: The server met a fault of its own, and has logged it. The fight's log is whole.
unreadable: The encounter's log cannot be read or written. The server has logged why.
unavailable: The store does not answer. Try again with the same idempotency key.
no-picture: The map has no picture to show. If it had one, import its file again.
