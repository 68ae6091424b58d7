"""The fight in a browser. docs/browser.md describes it. Its routes are no part of the API."""
