reshaped-bare: "{who} changes form ({source})"
effect-began-changed: "{name} of {who}: {change}"
effect-began-zone: "{name} of {who} is in place"
reshaped-into: "{who} changes form ({source}): {form}, with {hp} HP"
