waiting: "The last declaration is not finished yet. Declare again once it is."
