reshaped-bare: "{who} меняет облик ({source})"
effect-began-changed: "{name} ({who}): {change}"
