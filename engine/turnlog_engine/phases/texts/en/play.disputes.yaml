examples: |-
  Declarations:
    ash attack brock with club difficulty 4 behind
    ash move | ash delay | ash prepare | ash pass
    ash complex pick the lock stages 3
    phase normal
    join wolf hp 7 speed 12 | leave wolf
