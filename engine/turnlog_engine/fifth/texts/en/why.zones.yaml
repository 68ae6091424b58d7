unmet-concentrating: "{source} depends on whether {who} is concentrating"
unmet-harmed-by: "{who} is immune to what {source} does"
