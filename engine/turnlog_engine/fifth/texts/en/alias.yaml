hide: hide armor, hide armour
leather: leather armor
padded: padded armor
studded-leather: studded leather armor
splint: splint armor
plate: plate armor
