lobby-title = 🎭 <b>Mafia · { $pack }</b>
lobby-own-setup = Una variante de este grupo. /rules explica sus roles.
lobby-host = Organiza: { $host }
lobby-master = Narra: { $host }, que no juega y lo ve todo
lobby-empty = Aún no se ha unido nadie.
lobby-how-to-join = Para jugar, toca <b>Unirme</b> y luego <b>Iniciar</b> en el chat que se abre.
lobby-last-call = ⏰ <b>¡Último aviso!</b> La partida está por empezar.
lobby-last-call-too-few = ⏰ <b>¡Último aviso!</b> Sin más jugadores no habrá partida. El anfitrión puede dar más tiempo con /extend.
lobby-practice = 🧪 Práctica con robots: esta partida no cuenta para las estadísticas, el rating ni el monedero.
lobby-extended = ⏳ Tiempo añadido: { $time }.
lobby-players = <b>Jugadores: { $count } de { $most }</b>
lobby-deal = <b>Roles para { $count }:</b> { $roles }
lobby-needed = { $missing ->
        [one] Falta un jugador.
       *[other] Faltan { $missing } jugadores.
    } /addbot añade un robot.
lobby-begun = 🎭 Empieza <b>Mafia · { $pack }</b>, con { $count } jugadores. Tu rol está en tu chat privado conmigo.
lobby-too-few = ⌛ No se unieron suficientes jugadores. Prueba otra vez con /newgame.
lobby-cancelled = 🛑 La partida se cancela.
lobby-call-begun = 🎭 La partida de { $group } ya empezó y su sala de espera está cerrada.
lobby-call-off = 🛑 La sala de espera de { $group } se cerró sin partida.
lobby-left = Saliste de la partida.
toast-lobby-open = Ya hay una sala de espera abierta. Busca «Unirme» al final del chat.
toast-setup-gone = Esa variante ya no está disponible, así que esta partida lleva los roles de siempre.
denied-removed-from-lobby = Te sacaron de esta partida. Puedes unirte a la próxima: envía /next en el grupo y te avisaré cuando se abra.
denied-barred = No puedes escribir en ese grupo, así que tampoco jugar allí. Habla con sus admins.
denied-extend-how = /extend añade { $step }. También puedes decir cuánto, hasta { $most }: <code>/extend 90s</code>, <code>/extend 5m</code>.

command-join = Unirse a la partida
command-vote = Mostrar la votación
join-open = 🎭 Se está armando una partida en { $group }.
join-playing = La partida está en marcha, y tú estás en ella.
denied-no-lobby-known = No sé de ninguna partida abierta en tus grupos. Envía /join en el grupo donde quieres jugar, o abre allí una con /newgame.
vote-in-private = 🗳 Puedes votar en tu chat privado conmigo: allí te envié la votación.
vote-not-now = Ahora no se vota: estamos en <b>{ $phase }</b>. Publicaré la votación cuando se abra.
vote-never = Con estas reglas no se vota. Todas las jugadas se hacen en tu chat privado conmigo.

pace-live = ⚡ En vivo
    .about = Ritmo: en vivo. Una fase dura de { $least } a { $most }.
    .even = Ritmo: en vivo. Una fase dura { $length }.
pace-slow = 🐢 Lento
    .about = Ritmo: lento. Una fase dura hasta { $length }, y te aviso antes de que acabe.
pace-daily = 📅 Diario
    .about = Ritmo: diario. Las fases se cierran a las { $times } ({ $zone }), y te aviso antes.

button-join = Unirme
button-leave = Salir
button-begin = Empezar ya
button-master = Narrar la partida

name-anonymous-admin = un admin anónimo
computer-name = 🤖 { $name }
computer-names =
    Ada, Rayo, Tuerca, Bobina, Sonda, Chispa, Gizmo, Hexa, Iris, Cobalto, Kilo, Lumen, Mica, Nano, Ópalo,
    Píxel, Cuarzo, Remache, Neón, Tictac, Perno, Voltio, Dinamo, Xeno, Giga, Zinc, Amperio, Byte, Chip, Diodo
