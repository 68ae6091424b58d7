walled-in: "a wall is closing around it"
