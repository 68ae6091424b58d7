costs: {levitate: {range: self}}
