needs-script: This page needs JavaScript.
serving: "The fight is at {url} until you press Ctrl+C."
written: "Written: {path}"
link: "In a browser: {url}"
