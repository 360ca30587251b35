time-today = a las { $time }
time-dated = el { $date } a las { $time }
time-starts = ⏳ Empieza { $when }
time-ends = ⏳ Cierra { $when }
time-extended = ⏳ Cierra { $when }. Hay más tiempo, porque me retrasé.
time-paused = ⏸ En pausa

status-alive = <b>En juego: { $count }</b>
status-out = <b>Fuera: { $count }</b>
status-master = Narra: { $host }, que ve todos los roles y las órdenes.
status-over = 🏁 { $pack }: la partida terminó.
status-seal =
    <blockquote expandable>🔏 <b>El reparto está sellado</b>
    Ya nadie puede cambiarlo.
    Despliega esto para comprobarlo.
    SHA-256 de su semilla: <code>{ $hash }</code></blockquote>

ballot-line = { $choice } — { $count }: { $voters }

card-title = 🎭 Tu carta en { $group } · asiento { $seat }
card-role = Tu rol: <b>{ $role }</b>
card-side =
    <b>Bando:</b> { $side }
    <b>Para ganar:</b> { $goal }
card-allies = <b>Aliados</b> · { $room }: { $allies }
card-no-allies = <b>Aliados:</b> ninguno, que tú sepas.
card-full-title = 📖 Tu rol al detalle: cada acción, rasgo y excepción.
button-full-role = 📖 Mi rol al detalle
card-learned = <b>Lo que sabes</b>
card-out = 💀 Estás fuera.

panel-title = { $phase } · { $group }
panel-on-behalf = 🎩 Estás dando órdenes en nombre de { $player }.
panel-saved = ✅ { $order }
panel-replaced = ↩️ Ya no vale: { $order }
panel-passed = ✅ Esta vez no haces nada.
panel-pick = 👥 { $player } · { $order }
panel-title-timeless = 🎭 <b>{ $group }</b>
panel-title-alone = { $phase } · asiento { $seat }
panel-reminder = ⏰ <b>Se acaba el tiempo.</b>
panel-you-are-out = 💀 <b>Estás fuera de la partida.</b>
panel-watch = Sigue el resto en el grupo. Te escribiré aquí cuando haya noticias para ti.
panel-follow-group = El debate y la votación son en el grupo. Te escribiré aquí cuando lleguen las jugadas secretas.
panel-talk = 💬 La mesa está debatiendo en el grupo. Aquí aún no hay nada que elegir.
panel-others-vote = 🗳 Los demás están votando en el grupo. Esta vez tú no votas.
panel-may-add = Puedes añadir otra jugada o dejarlo así.
panel-over = <i>Esto ya terminó.</i>
panel-write-in-private = <i>Escríbemelo en privado. Aquí lo vería todo el mundo.</i>

picker-moves = <b>¿Qué vas a hacer?</b>
picker-no-move = Ahora no tienes jugada. Descansa y espera las noticias.
picker-no-move-by-day = Ahora no tienes jugada. Es buen momento para hablar.
picker-skip-to-hurry = No tienes jugada. Toca <b>Pasar</b>: la espera acaba cuando todos han respondido.
phase-asides = <i>{ $moves }: toca «Mi rol y mi jugada».</i>
morning-alive = <b>Con vida ({ $count }):</b> { $names }
morning-roles = <b>Quedan del reparto:</b> { $roles }
picker-confirm = <b>¿Está bien así?</b>
picker-confirm-final = <b>¿Está bien así?</b> No hay vuelta atrás.
picker-limit = <i>Hasta { $limit } caracteres. Podrás revisarlo antes de que cuente.</i>
picker-type-number = <i>O envía un número del { $least } al { $most }.</i>
picker-only-asides = Ahora no se te pide nada. Lo demás es cosa tuya.
picker-whom-for = <b>¿Para qué es este texto?</b> Aún no lo ha visto nadie.
draft-lapsed = ⌛ La fase terminó mientras escribías, así que nadie recibió ese mensaje. /role muestra qué puedes hacer ahora.
words-unused = ✍️ En { $group }, nadie recibió este texto tuyo. Aquí lo tienes, por si lo necesitas:
reminder = ⏰ { $phase } en { $group } termina { $when }, y aún no has elegido. /role muestra tus opciones.
digest-is-empty = Nada todavía.

toast-saved = Guardado
toast-voted = Tu voto: { $choice }
toast-votes-so-far = Votos hasta ahora: { $count }
toast-vote-withdrawn = No votas a nadie.
toast-hurried = Van { $count } de los { $needed } necesarios para avanzar.
toast-sent-to-allies = Enviado a tus aliados.
toast-move-in-private = Tu rol: { $role }. Haz tu jugada en mi chat privado.

result-winners = 🏆 <b>Ganadores</b>
result-others = <b>Los demás</b>
result-roles = <b>Roles</b>
result-fallen = { $line } 💀
result-deserted = 💤 Hace mucho que nadie hace nada, así que la partida termina aquí.
result-ratings = <i>Tras cada rol: el nuevo rating y cuánto cambió.</i>
result-practice = 🧪 Fue una partida de práctica: no da premios ni cambia el rating.
result-unrated = 🧪 Fue una partida de práctica, así que ningún rating cambia.
result-seed =
    <blockquote expandable>🔓 <b>Se abre el sello</b>
    Cualquiera puede comprobar la semilla.
    Despliega esto para ver cómo.
    Semilla: <code>{ $seed }</code>
    Su SHA-256 es el que se fijó al empezar.</blockquote>
farewell-title = 🏁 La partida de { $group } terminó.
farewell-won = 🏆 ¡Ganaste!
farewell-thanks = Gracias por jugar.

button-confirm = Confirmar
button-change = Cambiar
button-back = Atrás
button-skip = Pasar
button-finish = Eso es todo
button-caption-draft = 💬 Añadir texto
button-withdraw-vote = ↩️ Retirar mi voto
button-hurry = ⏩ Basta de hablar
button-to-private = Abrir mi chat con el bot
button-rematch = 🔁 Otra partida
button-step-in = Ocupar el asiento
button-add = ➕ { $move }
button-change-order = ✏️ Cambiar { $number }
button-remove-order = ✖️ Quitar { $number }
button-caption-order = 💬 Texto para { $number }
button-to-allies = 👥 A mis aliados
button-discard-words = No enviarlo
button-to-group = 💬 Ir al grupo
button-back-to-game = 🎭 Volver a la partida
button-vote-here = 🗳 Votar o jugar aquí
button-move-here = 🎭 Mi rol y mi jugada

vacancy = 🪑 { $player } necesita un suplente. Puede entrar cualquiera que no haya visto los secretos de esta partida.
vacancy-closed = 🪑 El asiento { $seat } ya no está disponible.

notice-left = 🚪 { $player } deja la partida y saldrá al terminar esta fase.
    .you = 🚪 Saliste de la partida de { $group }; ya puedes unirte a otra.
notice-removed = 🚪 { $by } expulsó a { $player }, que saldrá al terminar esta fase.
    .you = 🚪 { $by } te expulsó de la partida de { $group }. Ya puedes unirte a otra.
notice-removed-idle = 💤 { $player } lleva demasiado tiempo ausente y saldrá al terminar esta fase.
    .you = 💤 Estuviste demasiado tiempo ausente, así que la partida de { $group } sigue sin ti.
notice-removed-from-lobby = 🚪 { $by } sacó a { $name } de la sala de espera.
notice-idle = 💤 ¿Sigues jugando en { $group }? Haz una jugada o toca «Pasar» en esta ronda para conservar tu asiento.
notice-idle-ballot = 💤 ¿Sigues jugando en { $group }? Toca cualquier botón en la próxima votación del grupo para conservar tu asiento.
notice-redeal = 🔄 Sin respuesta de: { $names }. Los roles se reparten de nuevo entre los demás.
notice-paused = ⏸ { $by } pausó la partida, por { $limit } como máximo.
notice-resumed = ▶️ { $by } reanudó la partida.
notice-extended = ⏳ { $by } dio más tiempo a esta fase.
notice-closed = ⏭ { $by } cerró la fase.
notice-master-left = 🎩 Quien narraba salió del grupo. La partida sigue sin narrador.
notice-new-host = 🎤 { $by } dejó la partida a cargo de { $host }.
notice-substitute = 🪑 { $player } entra en lugar de { $old }.
notice-master-order = 🎩 El narrador de { $group } dio una orden en tu nombre. /role la muestra.
notice-fault = ⚠️ Encontré un error en las reglas y pausé la partida. No se perdió nada. El anfitrión puede intentar reanudarla con /host o terminarla con /stopgame. Si no, espero { $limit } y la termino sin que puntúe.
notice-fault-private = ⚠️ La partida <code>{ $game }</code> ({ $pack }) de { $group } está en pausa por un error en sus reglas. No se perdió nada. Espero { $limit } y la termino sin que puntúe.
notice-joined = ✅ Ya tienes asiento en { $group }. Tu rol llegará aquí cuando empiece la partida. Con /leave dejas el asiento.
notice-removed-from-lobby-you = 🚪 { $by } te sacó de la sala de espera de { $group }.
notice-too-few-you = ⌛ En { $group } se unieron muy pocos, así que esta vez no hay partida.
notice-called-off-you = 🛑 La partida de { $group } se cancela.
notice-redeal-you = 🔄 En { $group } no respondieron todos, así que olvida ese rol. Recibirás otro en el próximo reparto.
notice-redeal-dropped = 🔄 No respondiste al pasar lista en { $group }, así que los roles se reparten de nuevo sin ti.
