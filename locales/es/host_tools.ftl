command-host = Panel del anfitrión
command-substitute = Ofrecer tu asiento a un suplente

host-title = 🎤 <b>Panel del anfitrión</b> · { $group }
host-hint = Toca a un jugador para expulsarlo, sustituirlo o dejarle la partida a su cargo. El grupo se entera de todo lo que hagas aquí.
host-person = ¿Qué hacemos con { $name }?
host-pause = ⏸ Pausar
host-resume = ▶️ Reanudar
host-extend = ⏳ Más tiempo
host-close = ⏭ Cerrar: { $phase }
host-offer = 🪑 Buscar suplente
host-keep = 🪑 Dejar de buscar suplente
host-computer = 🤖 Dar el asiento a un robot
host-hand-over = 🎤 Dejar la partida a su cargo
host-remove = 🚪 Expulsar de la partida
host-done = Listo
host-of-nothing = No tienes ninguna partida a tu cargo. Un admin puede enviar /host en el grupo donde haya una en marcha.
host-not-a-member = Solo un miembro del grupo puede ser anfitrión.

desk-announcement = 🎩 { $host } narra la partida: no tiene asiento, ve todos los roles y las órdenes, y puede jugar por un ausente o cerrar una fase a mano.
desk-open = Panel del narrador
desk-title = 🎩 <b>Panel del narrador</b> · { $group }
desk-hint = <i>Solo para tus ojos. Toca a un jugador para dar una orden en su nombre; se le avisará. Las demás herramientas están en /host.</i>
desk-order = ↳ { $order }
desk-passed = ↳ Pasa
desk-preview = 🔮 Ver cómo acabaría
desk-preview-title =
    🔮 <b>Vista previa</b> · { $phase } · { $group }
    <i>Así acabaría la fase si se cerrara ahora. Aún no ha pasado nada, y nadie más ve esto.</i>
desk-preview-public = <b>El grupo leería</b>
desk-preview-nothing = Sin novedades.
desk-preview-private = <b>Solo para</b> { $players }
desk-preview-trace = <b>Por qué</b>
desk-master-only = Este panel es solo para quien narra la partida.

substitute-sought = 🪑 Pedí un suplente en { $group }. El asiento es tuyo hasta que alguien lo ocupe.
substitute-keep = Mejor sigo jugando
substitute-kept = ✅ Conservas tu asiento.
substitute-relieved = 🪑 { $name } ocupó tu asiento en { $group }. Guarda sus secretos hasta que termine la partida.
substitute-already-sought = Ya se busca suplente para ese asiento.
substitute-which = Estás en varias partidas. Envía /substitute en el grupo de la que quieres ceder.

host-fair-play = Si estás jugando: en cuanto expulses o sustituyas a alguien, o acortes una votación, esta partida ya no podrá contarte como victoria. Detenerla cuando alguien ya votó o cayó te cuenta como derrota.
host-just-closed = Acabas de cerrar una fase. Para cerrar también esta, toca otra vez en un momento.
substitute-terms = Si este asiento pierde, la derrota se te anota igualmente. La victoria sería solo de tu suplente.
denied-seat-is-out = Esa persona ya está fuera, así que no hay asiento que ocupar. Puede unirse a otra partida ahora mismo.
notice-intervened = ⚖️ { $name } está jugando y usó las herramientas del anfitrión, así que esta partida no puede darle una victoria ni puntos, ni una derrota a los demás. Si gana { $name }, no se le anota a nadie. Aquí nadie obtiene rating, puntos de temporada ni logros.
notice-intervened-anonymously = ⚖️ Intervino un admin, de forma anónima o mediante un bot, y podría estar jugando, así que esta partida no cuenta: ni victorias, ni derrotas, ni puntos ganados.
notice-counts-again = ⚖️ Eso se deshizo, así que la partida vuelve a contar como siempre.
notice-stopped-by-player = ⚖️ { $name } estaba jugando y detuvo la partida. Cuenta como derrota para { $name }, y para nadie más.
notice-unrated = ⚖️ Un robot ocupó un asiento, así que esta partida no cambia el rating ni da puntos de temporada o logros.
notice-host-left = 🎤 El anfitrión se fue. La partida queda a cargo de { $host }.
notice-fallen-left = 🚪 { $player }, que ya estaba fuera, deja la mesa.
    .you = 🚪 Ya no estás en la partida de { $group }. Como ya habías caído, si tu bando gana, tú también.
notice-deadline-moved = ⏳ Estuve un rato fuera de servicio, así que el cierre pasa al { $date }, { $time }.
