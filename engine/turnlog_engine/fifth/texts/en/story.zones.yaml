reshaped-bare: "{who} changes form ({source})"
