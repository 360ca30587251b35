denied-full-house = Ahora mismo dirijo todas las partidas que puedo, y una más las haría lentas a todas. Inténtalo en unos minutos.
denied-full-house-live = Ahora mismo dirijo todas las partidas en vivo que puedo. Sigue con un ritmo más lento, o inténtalo en unos minutos.
