reshaped-bare: "{who} меняет облик ({source})"
