gm: faultless-tracker
