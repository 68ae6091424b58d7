project: project ruling
