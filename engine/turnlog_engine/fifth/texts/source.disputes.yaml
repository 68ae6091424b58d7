ability-modifier: codex 1
damage-order: faq 9; project
