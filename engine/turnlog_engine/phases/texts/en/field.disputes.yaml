phase: phase
phases: phases
stages_left: stages left
