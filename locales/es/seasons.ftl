command-season = La temporada y sus campeones

season-title = 🏁 <b>{ $group }</b>
season-week = <b>Esta semana</b> · { $days }
season-month = <b>Este mes</b> · { $month }
season-since = <b>Temporada { $number }</b> · desde el { $day }
season-nobody = Aún no ha puntuado nadie. ¡La primera victoria da el liderato!
season-line = { $place } { $name } — <b>{ $points }</b> · ganó { $wins } de { $games }
season-manual = La temporada dura hasta que un admin empiece otra.
season-monthly = Cada mes hay nueva temporada. La próxima empieza el { $day } a medianoche ({ $zone }).
season-rules =
    <b>Cómo se puntúa</b>
    • Una victoria da un punto por cada asiento de la mesa. A igualdad de puntos, decide el porcentaje de victorias.
    • Cuentan tus primeras { $games } partidas de cada día.
    • Las mesas de menos de { $seats } dan como máximo { $points } puntos por semana, mes o temporada.
    • Una partida no cuenta si jugó un robot, o si un jugador usó las herramientas del anfitrión.
season-ask =
    <b>¿Terminar ya la temporada { $number }?</b>
    Sus campeones se anuncian y quedan registrados, y los puntos de temporada vuelven a cero. Las cifras históricas se conservan. En cabeza:
season-over = 🏁 <b>¡Terminó la temporada { $number }!</b> Un aplauso para sus campeones:
season-begun = Empieza la temporada { $number }, y todos parten de cero. Síguela con /season.
season-champions = 👑 <b>Campeones</b> · { $group }
season-past = <b>Temporada { $number }</b> · { $days }
season-own = 🏁 Temporada { $number }: puesto { $place }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
season-medals = 👑 Medallas de temporada: { $medals }

season-word-new = nueva
season-word-monthly = mensual
season-word-manual = manual

button-season-past = 👑 Campeones anteriores
button-season-new = Empezar otra temporada
button-season-monthly = Cambiar cada mes
button-season-manual = No cambiar cada mes
button-season-end = Terminarla
button-season-older = Anteriores

denied-season-empty = Nadie ha puntuado aún en esta temporada, así que está como nueva.
denied-season-over = Esa temporada ya terminó. /season muestra la actual.
denied-season-word = Envía /season a secas y usa sus botones, o añade una palabra: nueva, mensual o manual.
