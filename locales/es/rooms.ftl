command-allies = Cómo hablar con tus aliados
command-addroom = Darme un grupo vacío como refugio de aliados
command-rooms = Los refugios que me has dado

pool-guide =
    🚪 <b>Un refugio para los aliados</b>
    No puedo crear grupos, pero sí cuidar de uno que sobre: dejo entrar a un bando durante una partida y después lo vacío.

    Toca el botón de abajo y crea un grupo nuevo sin nadie más. O hazme admin de un grupo vacío y envía allí /addroom.
pool-own-games = Su propietario y sus admins pueden leerlo todo, así que no lo usaré en partidas en las que juegue alguno de ellos.
pool-added = ✅ Este refugio está listo. Servirá a los grupos donde eres admin.
pool-added-for-all = ✅ Este refugio está listo. Servirá a todos mis grupos.
pool-already = ✅ Ya tengo este refugio, y está en orden.
pool-not-ready = Este grupo aún no puede ser un refugio:
pool-try-again = Después envía /addroom en ese grupo.
pool-title = 🚪 <b>Tus refugios</b>
pool-empty = No me has dado ningún refugio. Sin uno, los aliados hablan en privado a través de mí.
pool-removed = Quitado. No lo usaré en nuevas partidas.
button-create-room = Crear un refugio
button-add-room = Añadir refugio
button-remove-room = Quitar { $number }. { $title }
button-more-rooms = Más refugios

room-fault-gone = No tengo acceso a este grupo. Añádeme como admin.
room-fault-basic = Es un grupo básico. En sus ajustes, pon el «Historial del chat para nuevos miembros» como visible, guarda y vuelve a ocultarlo: así se convierte en supergrupo.
room-fault-forum = Desactiva los temas: con ellos no se puede ocultar el historial.
room-fault-public = Haz el grupo privado, y desvincula cualquier canal.
room-fault-history = Oculta el «Historial del chat para nuevos miembros».
room-fault-can_invite_users = Dame el permiso de admin para invitar con un enlace.
room-fault-can_restrict_members = Dame el permiso de admin para suspender usuarios.
room-fault-can_delete_messages = Dame el permiso de admin para eliminar mensajes.
room-ownerless = El propietario debe estar en el grupo, para que yo sepa quién es.
room-strangers =
    { $count ->
        [one] Saca al miembro que no es admin, o que es otro bot.
       *[other] Saca a los { $count } miembros que no son admins, o que son otros bots.
    }

denied-anonymous-giver = Necesito saber de quién es este refugio. Desactiva tu anonimato de admin y envía /addroom otra vez.
denied-room-hosts-game = En ese grupo hay una partida abierta. Un refugio debe ser un grupo aparte. Crea uno y envía allí /addroom.
denied-not-your-room = Ese refugio no está en tu lista. /rooms muestra los tuyos.
denied-rooms-in-private = Envíame eso en privado.
denied-order-in-room = Aquí no valen las órdenes escritas. Usa los botones, o envíamela en privado.
denied-in-room = Este grupo es un refugio de aliados, así que aquí no funcionan los comandos. Abre las partidas en tu grupo principal, y envíame lo demás en privado.

room-new-title = Trastienda { $number }
room-taken = Una partida está usando este refugio. No añadas a nadie ni cambies sus ajustes.
room-vacated = Este refugio vuelve a estar libre.
room-intruder = ⚠️ { $name } se coló en el refugio y puede haber leído algo. A esas visitas las echo de inmediato.
board-move = La jugada del equipo: <b>{ $move }</b>. Elige aquí o en privado.
board-no-move = Ahora no hay jugada de equipo. Hablen con libertad.
board-no-picks = Aún no ha elegido nadie.
board-taken-back = Ya no tienes a nadie elegido.
board-finish-in-private = Termina esta orden en nuestro chat privado.
button-take-back-pick = Retirar mi elección

button-enter-room = 🚪 Ir al refugio · { $room }
button-write-to-allies = 💬 A mis aliados · { $room }
door-group =
    <b>{ $room }</b>: tienen un grupo propio para esta partida. Pide entrar y te abriré. El enlace solo sirve para ti y tus aliados.
    Mientras tanto, escríbeme aquí: paso los mensajes en ambos sentidos.
door-relay = <b>{ $room }</b>: escríbeme aquí y tus aliados lo recibirán con tu nombre. Lo que empieza por / o ! no le llega a nadie.
door-alone = <b>{ $room }</b>: ahora mismo no hay otra persona contigo, así que no tienes a quién escribir.
door-failed = ⚠️ El refugio ya no es seguro. No escribas allí.
relay-title = 💬 { $group }
relay-from = { $player } · { $room }
relay-attachment = (un adjunto, que solo puedes ver en el grupo)
relay-sent = Enviado. Con /allies cambias quién recibe tus mensajes.

    Para: { $to }
relay-choose = ¿Para quién son tus mensajes?
relay-not-sent = No se lo envié a nadie. Elige para quién es y escríbelo otra vez.
relay-not-yet =
    💬 { $group }
    No paso mensajes hasta que empiece la partida.
relay-out =
    💬 { $group }
    Estás fuera de la partida, así que no paso tus mensajes. Guarda lo que sabes hasta que termine: yo te avisaré.
relay-no-room =
    💬 { $group }
    En esta partida no tienes refugio de aliados, así que no paso tus mensajes. Dilo en el grupo, cuando la mesa esté debatiendo.
denied-nobody-listens = No lo envié: no hay otra persona que pueda leerlo. Sigue por tu cuenta: /role muestra qué puedes hacer.
denied-relay-text-only = Solo puedo pasar texto. Dilo con palabras.
