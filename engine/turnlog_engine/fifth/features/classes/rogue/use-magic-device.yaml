# A sheet is taken as written, so no item asks for a class, a race or a level.
traits: []
