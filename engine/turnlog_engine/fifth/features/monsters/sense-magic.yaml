gm: sense-magic
