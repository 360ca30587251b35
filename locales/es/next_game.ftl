command-next = Avisarme de la próxima partida

next-promised = 🔔 Te escribiré una vez, cuando se abra la próxima partida en tu grupo.
next-which = Envía /next en el grupo cuya próxima partida esperas.
next-open-now = Allí hay una reuniendo jugadores ahora mismo.
next-unreachable = 🔔 No puedo escribirte yo primero. Toca el botón y luego <b>Iniciar</b>.
next-start = Avísame de la próxima
next-cancel = Mejor no
next-cancelled = 🔕 De acuerdo, no te escribiré.
next-notice = 🔔 Hay una nueva partida abierta en { $group }: <b>{ $pack }</b>.

next-stay-on = 🔁 Avísame de todas
next-standing =
    🔔 <b>Te avisaré de las partidas de { $group }.</b>
    Avisos al día: { $cap } como máximo.
next-quiet = Horas sin avisos: de { $start } a { $end } ({ $zone }).
next-never-quiet = Te aviso a cualquier hora.
next-ask-cap = ¿Cuántos avisos al día te parecen bien?
next-ask-start = 🌙 ¿Cuándo <b>empiezan</b> tus horas sin avisos? Guíate por el reloj del grupo, que ahora marca { $time }.
next-ask-end = 🌅 Sin avisos desde las { $start }. ¿Cuándo puedo <b>volver</b> a avisarte?
next-button-cap = 🔢 Cuántos
next-button-quiet = 🌙 No molestar
next-button-no-quiet = A cualquier hora
next-button-settings = ⚙️ Cuándo avisar
next-button-stop = 🔕 No más avisos
next-button-again = 🔔 Mejor sí, avísame
next-stopped = 🔕 Ya no te avisaré de las partidas de ese grupo.
next-stopped-all = 🔕 No te avisaré de ninguna partida. /next en un grupo vuelve a activar los avisos.
next-not-on = Ya no te aviso de las partidas de ese grupo. Envía allí /next para empezar de nuevo.

next-words-on = activar, siempre, todas
next-words-off = desactivar, parar, no, nunca, cancelar
