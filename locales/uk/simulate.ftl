simulate-draw = Нічия
simulate-unfinished = Не дограно
