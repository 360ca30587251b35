command-tournament = Una serie de partidas con tabla de puntos

tournament-none =
    🏆 <b>No hay ningún torneo en marcha.</b>
    Un admin lo crea con el botón, o con el nombre que quiera: <code>/tournament Copa de Invierno</code>
tournament-past = Toca un torneo para ver su clasificación.
tournament-usual-name = Copa de { $month } de { $year }
tournament-title = 🏆 <b>{ $name }</b>
tournament-terms =
    Reglas: { $rules }
    Asientos por mesa: { $seats }
    Partidas por participante: { $each }
tournament-needs = { $missing ->
        [one] Falta un participante.
       *[other] Faltan { $missing } participantes.
    }
tournament-length = { $games ->
        [one] En total es una partida.
       *[other] En total son { $games } partidas.
    }
tournament-entrants = <b>Participantes: { $count }.</b> { $names }
tournament-scoring = <b>Puntos:</b> { $win } por victoria, { $draw } por empate, { $loss } por derrota. A igualdad de puntos, va delante quien venció a más rivales y, después, quien sobrevivió a más partidas. Si no, el puesto se comparte.
tournament-how-to-enter = Para participar, toca <b>Inscribirme</b> y luego <b>Iniciar</b> en el chat que se abre.
tournament-begun = Ya empezó. /tournament muestra la clasificación.
tournament-elsewhere = 🏆 { $name } tiene la inscripción abierta en otro tema. Su ficha está ahora al final de ese tema.
tournament-entered = ✅ Ya participas en <b>{ $name }</b>, en { $group }. Te escribiré cada vez que te toque jugar.
tournament-withdrawn = Te retiraste. Conservas tus puntos, y puedes volver con /tournament en el grupo.
tournament-returned = ¡Qué bueno tenerte de vuelta! Jugarás las partidas que se te deben.
tournament-you-removed = Un admin te sacó de <b>{ $name }</b>.
tournament-you-restored = Un admin te readmitió en <b>{ $name }</b>.
tournament-cancelled = 🏆 Se cancela <b>{ $name }</b>.

tournament-game = 🏆 <b>{ $name }</b> · partida { $number } de { $games }
tournament-resting = Esta vez descansan: { $names }. Si queda un asiento libre, cualquiera de ellos puede ocuparlo.
tournament-seated = Te toca, y tienes asiento en { $group }. Si ahora no puedes jugar, toca <b>Salir</b>: conservas el turno para otra partida.
tournament-extra-game = Ya jugaste todas tus partidas, así que en esta solo completas la mesa y no sumas puntos.
tournament-forfeited-game = Detuviste o manipulaste una partida anterior, así que esta te cuenta como derrota, acabe como acabe.

tournament-progress = Partidas jugadas: { $played } de { $games }
tournament-over = { $count ->
        [one] ¡Se acabó, y el título es para <b>{ $names }</b>!
       *[other] ¡Se acabó, y comparten el título <b>{ $names }</b>!
    }
tournament-row = { $place } { $name } — <b>{ $points }</b> ({ $games } · { $beaten } · { $survived })
tournament-withdrawn-mark = <i>(se retiró)</i>
tournament-legend = <i>Puntos (partidas · rivales vencidos · partidas con vida). Los dos últimos desempatan, en ese orden.</i>
tournament-next-up = <b>Partida { $number }:</b> { $names }
tournament-replay = 🔁 <b>La partida { $number } no contó y se repite:</b> { $names }
tournament-nobody = nadie
tournament-picture = Clasificación final · { $date }
    .games = partidas
    .beaten = rivales vencidos
    .survived = partidas con vida
    .points = puntos
    .unwritable = (nombre en el texto)

tournament-record = 📜 <b>{ $name }:</b> el acta
tournament-record-game = <b>Partida { $number }</b>, victoria de { $names }
tournament-playing-admin = { $name } (participante)
tournament-note-stopped = 🛑 La partida { $number } se detuvo y no contó.
tournament-note-abandoned = 🛑 { $admin } detuvo la partida { $number }, que no contó.
tournament-note-void = 🛑 La partida { $number } no contó: un jugador usó las herramientas del anfitrión, o un robot ocupó un asiento.
tournament-note-steered = ⚠️ { $admin } usó las herramientas del anfitrión en la partida { $number }. Aun así, cuenta.
tournament-note-corrected = ✏️ { $admin } corrigió la partida { $number }.
    .gained = Se da la victoria a: { $names }.
    .lost = Se quita la victoria a: { $names }.
tournament-note-removed = 🚫 { $admin } sacó a { $after }.
tournament-note-restored = ✅ { $admin } readmitió a { $after }.
tournament-note-cut = 🏁 { $admin } terminó el torneo antes de tiempo.
tournament-note-forfeited = ⚖️ Por detener o manipular una partida en la que jugaba, la siguiente cuenta como derrota para: { $after }.
tournament-note-to-correct = ✋ { $admin } propuso corregir la partida { $number }.
    .gained = Se daría la victoria a: { $names }.
    .lost = Se quitaría la victoria a: { $names }.
tournament-note-to-remove = ✋ { $admin } propuso sacar a { $after }.
tournament-note-to-cut = ✋ { $admin } propuso terminar el torneo antes de tiempo.
tournament-note-agreed = 🤝 { $admin } estuvo de acuerdo.
tournament-who-agrees =
    .corrected = { $name } saldría ganando, así que hace falta una segunda persona: un admin, o alguien que jugó esa partida, que no gane nada con ello.
    .removed = { $name } perdería un rival, así que hace falta una segunda persona: otro admin o cualquier otro participante.
    .cut = { $name } saldría ganando, así que hace falta una segunda persona: un admin que no gane nada con ello, o un participante que aún pueda darle alcance.
tournament-ask-stop =
    ⚖️ Esta partida es de un torneo, y detenerla obliga a repetirla. { $name }, déjaselo a un admin que no esté jugando, o juégala hasta el final.

    <b>Si un jugador toca el botón, la repetición le cuenta como derrota.</b>
tournament-stopped = 🛑 { $name } detuvo la partida. Se repetirá.

tournament-rename-hint = Para cambiarle el nombre: <code>/tournament rename Copa de Invierno</code>
tournament-menu-closed = ✅ Listo. /tournament muestra cómo van las cosas.
tournament-ask-rules = 🎭 ¿Con qué reglas se juegan todas las partidas?
tournament-ask-seats = 🪑 ¿Cuántos se sientan a una mesa, como máximo? Si hay más participantes, se turnan.
tournament-ask-games = 🔢 ¿Cuántas partidas juega cada participante? Si las mesas no quedan parejas, subo el número para todos.
tournament-ask-entrant = 👥 Toca a un participante para sacarlo o readmitirlo. Queda en el acta, y conserva sus puntos.
tournament-ask-game = ✏️ ¿Qué partida tiene mal el resultado?
tournament-ask-winners = ✏️ ¿Quién ganó la partida { $number }? Toca los nombres y luego <b>Confirmar</b>. Sin ganadores, es empate. La corrección queda en el acta con tu nombre.
tournament-ask-cancel = ¿Cancelar <b>{ $name }</b>? Se perderán sus inscripciones.
tournament-ask-finish = ¿Terminar ya <b>{ $name }</b>? La clasificación queda como está, aunque algunos hayan jugado menos partidas.

tournament-button-new = ➕ Nuevo torneo
tournament-button-enter = ✍️ Inscribirme
tournament-button-withdraw = Retirarme
tournament-button-withdraw-or-return = Retirarme o volver
tournament-button-manage = ⚙️ Gestionar
tournament-button-start = ▶️ Empezar
tournament-button-next = ▶️ Siguiente partida
tournament-button-record = 📜 Acta
tournament-button-rules = 🎭 Reglas
tournament-button-seats = 🪑 Asientos
tournament-button-games = 🔢 Partidas
tournament-button-entrants = 👥 Inscritos
tournament-button-correct = ✏️ Corregir
tournament-button-end = 🏁 Terminarlo
tournament-button-agree = 🤝 De acuerdo
tournament-button-stop = 🛑 Detener la partida
tournament-button-done = ✅ Listo

tournament-gone = Ese torneo ya no existe. /tournament, en el grupo, muestra qué hay.
tournament-one-at-a-time = { $name } sigue en marcha, y un grupo solo tiene un torneo a la vez. /tournament lo muestra, y un admin puede terminarlo allí.
tournament-bad-name = El nombre de un torneo lleva de 1 a { $limit } caracteres, como <code>Copa de Invierno</code>. Envíalo otra vez.
tournament-is-sign_up = El torneo aún no empieza. /tournament muestra su ficha.
tournament-is-running = El torneo ya empezó, así que sus participantes y condiciones ya no cambian. /tournament muestra la clasificación.
tournament-is-over = Ese torneo ya terminó. /tournament muestra su clasificación y deja que un admin cree otro.
tournament-full = Un torneo admite { $limit } participantes como máximo. Inténtalo otra vez si alguien se retira.
tournament-not-entered = No participas en este torneo. /tournament, en el grupo, muestra si aún puedes inscribirte.
tournament-removed-you = Un admin te sacó de este torneo. Solo un admin puede readmitirte.
tournament-game-is-on = Aún hay una partida del torneo en marcha. Hay que terminarla, o detenerla con /stopgame.
tournament-too-few-left = No quedan participantes suficientes para llenar una mesa. Espera a que alguien vuelva, o pide a un admin que termine el torneo.
tournament-players-busy = Ahora no puedo sentar a quienes les toca: están en otras partidas, o un admin me pidió ignorarlos. Inténtalo más tarde, o sácalos en «Gestionar».
tournament-entrants-only = Esta partida es de un torneo, así que solo pueden sentarse sus participantes. Envía /next en el grupo para enterarte de una abierta a todos.
tournament-table-full = Esta mesa del torneo está llena. Te escribiré cuando te toque.
tournament-rules-fixed = Todas las partidas de un torneo llevan las mismas reglas. Para jugar con otras, abre tu propia partida después de esta.
tournament-no-results = Aún no hay un resultado así que corregir. Primero hay que jugar una partida.
tournament-no-change = Ese es el resultado que ya consta. Toca un nombre para cambiarlo, o vuelve atrás.
tournament-not-yours-to-agree = Esto necesita el acuerdo de otra persona. El mensaje dice de quién.
tournament-proposal-lapsed = Las cosas cambiaron desde que se propuso esto. Un admin puede proponerlo otra vez en «Gestionar».

tournament-words-no-name = nuevo, crear, empezar, iniciar, parar, cancelar, ayuda, tabla, clasificación
tournament-words-past = lista, historial
tournament-words-rename = renombrar
