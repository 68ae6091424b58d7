features: [shell]
