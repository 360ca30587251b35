operator-status =
    🛠 <b>tgmafia { $version }</b>

    Partidas en juego: { $running }
    Salas de espera: { $lobbies }
    En pausa: { $paused }
    Jugadores: { $players }
    Mensajes en cola: { $unsent }
    Base de datos: { $megabytes } MB
operator-paused-games = <b>Partidas en pausa</b>
operator-paused-game = { $number }. { $group } · { $pack } · <code>{ $game }</code> — { $cause ->
        [fault] ⚠️ un error
        [unreachable] ⚠️ no puedo escribir allí
       *[host] ⏸ por el anfitrión
    }, { $minutes ->
        [0] ahora mismo
       *[other] hace { $minutes } min
    }
operator-unloaded-game = { $number }. { $group } · <code>{ $game }</code> — ⚠️ su paquete { $pack } falta o cambió
operator-more = …y { $count } más
operator-ask-to-end = ¿Terminar la partida de { $group }? El grupo verá todos los roles, y no se puede deshacer.
operator-resumed = La partida sigue.
operator-ended = La partida terminó.
operator-name = El operador del bot
operator-notice-ended = ⏹ El operador del bot terminó la partida.

operator-button-resume = ▶️ Reanudar { $number }
operator-button-end = ⏹ Terminar { $number }
operator-button-refresh = 🔄 Actualizar
operator-button-yes = Sí, terminarla
operator-button-no = No

command-id = Tu id y el de este chat
id-user = Tu id: <code>{ $id }</code>
id-anonymous = Estás escribiendo de forma anónima. Para ver tu id, envíame /id en privado.
id-chat = El id de este chat: <code>{ $id }</code>
