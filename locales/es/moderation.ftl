command-mod = Advertir, expulsar o ignorar a un jugador
command-modlog = Ver y deshacer lo que hicieron los admins
command-warn = Como respuesta: advertir
command-kick = Como respuesta: expulsar de la partida
command-ignore = Como respuesta: ignorar un tiempo
command-resetpoints = Como respuesta: reiniciar los puntos

button-mod-warn = ⚠️ Advertir
button-mod-kick = 🚪 Expulsar de la partida
button-mod-ignore = 🙉 Ignorar: { $term }
button-mod-reset = 🧹 Puntos a cero
button-mod-log = 📋 Registro
button-mod-undo = ↩️ Deshacer
button-mod-undo-entry = ↩️ Deshacer { $number }

mod-minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
mod-hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
mod-days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

mod-panel = 🛡 <b>Para admins.</b> Elige a un jugador.
mod-panel-past = 🛡 <b>Para admins.</b> Elige a un jugador de la última partida.
mod-player = 🛡 { $name } ({ $seat }) · advertencias: { $warnings }

mod-done-warn = ⚠️ { $name }, esta es tu advertencia número { $count }, de parte de { $by }.
mod-done-kick = 🛡 Expulsión de { $name }: un admin puede deshacerla hasta que se cierre esta fase o la sala de espera.
mod-done-ignore = 🙉 { $by } me pidió ignorar a { $name } en este grupo durante { $term }.
mod-done-reset = 🧹 { $by } reinició los puntos de { $name } en este grupo.
mod-plays-on = Conserva el asiento: las jugadas privadas y los botones de la votación siguen funcionando.
mod-you-are-ignored = 🙉 Un admin de { $group } me pidió ignorar allí tus comandos y toques durante { $term }, y no darte ningún asiento nuevo. Si ya estás en una partida, tus jugadas aquí y los botones de la votación siguen funcionando.
mod-toast-ignored = Un admin me pidió ignorarte en este grupo. Tiempo restante: { $term }.
mod-undone = ↩️ Deshecho por { $by }. <s>{ $what }</s>
notice-reinstated = 🪑 { $player } sigue en la partida.

mod-log = 📋 <b>Registro de moderación</b>, lo más reciente primero
mod-log-empty = 📋 El registro de moderación está vacío.
mod-log-entry = { $number }. { $what } · por { $by }, { $when }
mod-log-undone = ↩️ Deshecho por { $by }
mod-entry-warn = Advertencia a { $name }
mod-entry-kick = Expulsión de { $name }
mod-entry-ignore = Ignorar a { $name } durante { $term }
mod-entry-reset = Reinicio de los puntos de { $name }
mod-forgotten = (nombre borrado)

denied-mod-reply = Envía esto como respuesta a un mensaje del jugador, o elígelo con /mod.
denied-mod-no-person = Ese mensaje es de un bot, un canal o un admin anónimo. Elige al jugador con /mod.
denied-mod-nobody = Aún no hay jugadores que mostrar. Responde a un mensaje con /warn, /ignore o /resetpoints.
denied-mod-no-seat = Esa persona no tiene asiento en esta partida. /mod muestra quiénes sí.
denied-mod-term = Indica un plazo de hasta 30 días, como <code>/ignore 30m</code>, <code>/ignore 2h spam</code> o <code>/ignore 1d</code>.
denied-mod-admin = No puedo ignorar a un admin. Háblalo con el propietario del grupo.
denied-mod-done = Este panel ya se usó. /mod abre uno nuevo.
denied-mod-undone = Eso ya se deshizo. /modlog muestra lo que se ha hecho.
denied-mod-own-case = Este caso es sobre ti, así que debe deshacerlo otro admin.
denied-mod-too-late = Ya es tarde: la partida siguió sin esa persona, y la expulsión no se puede deshacer. Invítala a la próxima.
denied-mod-gone = Esa persona ya no está en el grupo. Invítala a volver e inténtalo otra vez.
denied-mod-ignored-seat = Un admin de ese grupo me pidió no darte asiento por ahora. Inténtalo más tarde, o habla con los admins.

flood-warning = ✋ Vas muy rápido, así que pasé eso por alto. El límite es de { $messages } mensajes o { $taps } toques por minuto. Si se repite, te ignoraré un rato.
flood-ignored = ✋ Demasiadas peticiones. Estoy ignorando todos tus mensajes y toques, jugadas incluidas. Tiempo restante: { $term }.
