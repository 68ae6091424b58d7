"""`turnlog serve`: encounters over HTTP. docs/server.md describes what is promised."""
