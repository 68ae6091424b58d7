gm: mucous-cloud
