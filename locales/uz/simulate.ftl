simulate-draw = Durang
simulate-unfinished = Tugamagan
