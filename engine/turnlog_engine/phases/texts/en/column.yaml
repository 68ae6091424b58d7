phase: Phase
phases: Phases
side: Side
stages_left: Stages left
