holds: true
scroll: true
