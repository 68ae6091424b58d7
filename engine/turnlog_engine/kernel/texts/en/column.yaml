round: Round
hp: HP
status: Status
