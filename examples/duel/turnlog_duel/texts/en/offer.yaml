touch: parry the touch
