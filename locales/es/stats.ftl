command-stats = Tus partidas, victorias y rating
command-top = Los mejores jugadores del grupo
command-forget = Borrar lo que sé de ti

stats-title = 📊 <b>{ $name }</b> · { $group }
stats-empty = Aquí aún no hay partidas terminadas.
stats-of-others = <i>Para ver los resultados de otra persona, responde con /stats a un mensaje suyo en el grupo.</i>
denied-stats-of-a-chat = Ese mensaje se envió en nombre de un chat, así que no sé de quién mostrar los resultados.
stats-total = { $tally } ({ $share }%)
stats-rating = Rating: <b>{ $score }</b>, puesto { $place }
stats-role = { $role }: { $tally }
stats-fortune = Puntos ganados: { $earned } 💰 · Fortuna: { $wealth } 💰

top-which-group = Cada grupo tiene sus propias estadísticas. ¿A cuál te refieres?
top-title = 🏆 <b>{ $group }</b> · { $pack }
top-caption = <b>{ $name }</b>: { $about }
top-name-points = Puntos
top-name-wealth = Fortuna
top-name-wins = Victorias
top-name-rating = Rating
top-name-roles = Roles
top-name-week = Semana
top-name-month = Mes
top-name-season = Temporada
top-periods = <b>Semana</b>, <b>Mes</b>, <b>Temporada</b>: puntos por victorias, contados desde cero cada vez
top-period-title = 🏆 <b>{ $group }</b> · todas las reglas
top-period-about = <i>Una victoria da un punto por cada asiento de la mesa. Lo demás está en /season.</i>
button-top-all-time = Histórico
top-about-points = todo lo ganado jugando
top-about-wealth = monedero y banco, tal como quedan entre partidas
top-about-wins = quién ha ganado más veces
top-about-rating = nivel de juego, según las partidas sin robots
top-about-roles = los mejores en cada rol
top-role = <b>{ $role }</b>: más victorias
top-empty = Aún no hay nadie en esta clasificación.
top-no-money = Los puntos y la fortuna salen de las partidas con dinero, y aquí aún no ha contado ninguna. En su lugar, aquí van las victorias.
top-line = { $place } { $name } — { $value }
top-amount = { $amount } 💰
top-score = { $score } ({ $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    })
top-tally = { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }

forget-ask =
    <b>¿Borrar tus datos?</b>
    Perderás en todos los grupos tus puntos, objetos, estadísticas, rating, logros y medallas de temporada. También se borran tus ajustes, y tu nombre desaparece de las partidas que conservo. Los mensajes que ya están en Telegram se quedan.

    Esto no se puede deshacer.
forget-kept = No se borró nada.
forget-done = Tus datos están borrados. Si vuelves a escribirme, empezamos de cero.
button-forget-yes = Borrar todo
button-forget-no = Conservarlos
name-newcomer = Alguien nuevo
name-forgotten = Exjugador
name-forgotten-seat = Jugador { $seat }

denied-no-record = Aún no tengo partidas tuyas en grupos. Prueba esto en tu grupo. Las partidas individuales solo cuentan en /stats.
denied-forget-in-private = Envíame /forget en privado.
denied-forget-playing = Sigue en marcha una partida en la que juegas o que organizas. Envía /forget otra vez cuando termine. /leave termina una partida individual.
