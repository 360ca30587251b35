simulate-draw = Empate
simulate-unfinished = Sin terminar
