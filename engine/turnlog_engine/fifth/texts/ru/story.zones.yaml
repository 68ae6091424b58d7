reshaped-bare: "{who} меняет облик ({source})"
effect-began-changed: "{name} ({who}): {change}"
effect-began-zone: "На поле появляется: {name} ({who})"
reshaped-into: "{who} меняет облик ({source}): {form}, хитов: {hp}"
