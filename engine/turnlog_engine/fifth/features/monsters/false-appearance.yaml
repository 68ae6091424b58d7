gm: false-appearance
