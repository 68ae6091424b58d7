traits: [while-inside]
