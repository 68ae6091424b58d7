unmet-concentrating: "{source} depends on whether {who} is concentrating"
unmet-harmed-by: "{who} is immune to what {source} does"
unmet-faces-zone: "It depends on whether {who} is in it or sees it ({source})"
