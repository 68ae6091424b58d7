lightfoot-halfling: lightfoot
path-of-the-berserker: berserker
way-of-the-open-hand: open hand
oath-of-devotion: devotion
flurry-of-blows: flurry
signature-spells: signature spell
