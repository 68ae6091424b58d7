traits: [{quality: never-surprised}]
