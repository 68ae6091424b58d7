title: Nobody waits for one who prepared and then left, or began a complex action
rules: phases
combatants:
  ida: &anyone {hp: 4, speed: 20}
  jon: *anyone
  kit: *anyone
seed: any
steps:
  - {by: ida, do: prepare}
  - {by: jon, do: prepare}
  - {by: kit, do: delay}
  - phase: slow
  - leave: ida
  - {by: kit, do: move, refused: prepared-first}
  - {by: jon, complex: raise the gate, stages: 2}
  - {by: kit, do: move}
  # One who never acts holds up that phase only.
  - phase: fast
  - {by: kit, do: prepare}
  - phase: fast
  - {by: kit, do: move}
