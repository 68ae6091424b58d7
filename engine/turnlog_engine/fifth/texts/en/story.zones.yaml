reshaped-bare: "{who} changes form ({source})"
effect-began-changed: "{name} of {who}: {change}"
