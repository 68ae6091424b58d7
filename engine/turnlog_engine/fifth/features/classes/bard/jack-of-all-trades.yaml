traits:
  - bonus: {add: prof / 2, when: check not-proficient}
