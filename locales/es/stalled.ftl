stalled-no-pack =
    ⏸ La partida de { $group } está en pausa: el bot se reinició, y sus reglas ({ $pack }) faltan o cambiaron. No se perdió nada, y seguirá cuando el operador del bot las reponga.
    El anfitrión o un admin puede terminarla con /stopgame. Si no, espero { $limit } y la termino sin que puntúe.
stalled-pack-back = ▶️ Volvieron las reglas, y la partida de { $group } está tal como la dejaron. /role muestra tu carta y tu jugada.
stalled-unreachable =
    ⏸ La partida de { $group } está en pausa: { $cause ->
        [deleted] eliminaron su tema, así que no tengo dónde escribir.
        [closed] su tema está cerrado. Seguirá cuando un admin lo reabra.
       *[rights] no tengo permiso para escribir allí. Seguirá cuando un admin me deje enviar mensajes.
    }
    El anfitrión o un admin puede terminarla con /stopgame, en el grupo o en un chat privado conmigo. Si no, espero { $limit } y la termino sin que puntúe.
stalled-ended = ⏹ La partida de { $group } se dio por terminada, sin puntuar. Si había dinero, volvió a los monederos. /newgame abre otra.
stalled-timed-out = ⏹ La partida de { $group } no pudo seguir durante { $limit }, así que la terminé sin que puntúe. Si había dinero, volvió a los monederos. /newgame abre otra.
stalled-superseded = ⏹ En { $group } había dos partidas abiertas en el mismo lugar. Terminé la más antigua ({ $pack }), sin que puntúe, y dejé la más nueva.
stalled-over = ⏹ Esta partida terminó.
stalled-trying = ▶️ Lo intento de nuevo. Si sigo sin poder escribir allí, lo diré.
stalled-which = ¿Qué partida termino? No se puede deshacer.
stalled-who-stops = La partida está en marcha, así que necesito saber quién la termina: toca el botón. Si estás jugando, te cuenta como derrota.
stalled-denied-recovered = Esa partida vuelve a estar en marcha. Aún puedes terminarla con /stopgame.
stalled-button-retry = ▶️ Reintentar
stalled-button-end = ⏹ Terminarla

denied-no-pack = Esa partida está en pausa hasta que el operador del bot reponga sus reglas. El anfitrión o un admin puede terminarla con /stopgame.
denied-forget-paused = Una partida en la que juegas o que organizas está en pausa hasta que vuelvan sus reglas. El anfitrión o un admin puede terminarla con /stopgame. Envía /forget otra vez cuando termine.
notice-pause-over = ▶️ Se acabó la pausa: la partida sigue.
pause-hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
pause-days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
