gm: ooze-cube
