round: round
name: name
side: side
hp: HP
max_hp: max HP
status: status
