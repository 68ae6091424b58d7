phases: "phases rules, “{place}”"
