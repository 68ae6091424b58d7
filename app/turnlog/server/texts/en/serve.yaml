listening: "Serving at {url}"
token: "The host's token, shown only this once: {token}"
same-token: The host's token is the one printed earlier. If it is lost, add --new-token.
