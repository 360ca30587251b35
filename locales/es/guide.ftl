welcome-private =
    🎭 <b>¡Hola! Dirijo partidas de Mafia.</b>

    Prueba ahora mismo una partida contra robots: /solo.

    Para jugar con tus amigos, añádeme a un grupo y envía allí /newgame. Tu rol y tus jugadas secretas estarán aquí.

    /rules · /help · /language
welcome-group =
    🎭 <b>¡Hola! Dirijo partidas de Mafia.</b>
    Admins: elijan abajo el idioma y el estilo de juego. Luego se pueden cambiar en /settings.
habits-familiar = Informal
    .about = <b>Informal:</b> cualquiera abre una partida, por la mañana se sabe qué rol mató a quién y la noche acaba cuando todos han jugado.
habits-strict = Estricto
    .about = <b>Estricto:</b> solo los admins abren partidas, no se sabe quién mató y la noche dura todo su tiempo.
welcome-next-admin = ▶️ Después, un admin abre una partida con /newgame.
welcome-next-anyone = ▶️ Ahora cualquiera puede abrir una partida con /newgame.
welcome-rights = Si soy admin, también puedo fijar la partida y hacer callar a los muertos.
welcome-room = <i>¿Este grupo está vacío y es para que se reúnan los aliados? Entonces envía /addroom.</i>
not-understood = No te entendí. /role muestra tu carta y tus jugadas, y /help, todo lo demás.

help =
    🎭 <b>Cómo se juega</b>
    Un admin envía /newgame en el grupo y todos tocan <b>Unirme</b>. Recibes tu rol y haces tus jugadas secretas en tu chat privado conmigo, y votas en el grupo.
help-group = <b>En el grupo</b>
help-admins = <b>Para admins</b>
help-private = <b>En privado</b>
help-anywhere = <b>En el grupo o en privado</b>
help-more = Lo demás está en los botones.
help-section-game = 🎭 Partida
    .about = De la sala de espera al último voto.
help-section-club = 🏆 Club
    .about = Lo que queda de una partida a otra.
help-section-money = 💰 Puntos
    .about = Para las reglas en las que se juega con dinero.
help-section-rooms = 🚪 Aliados
    .about = Donde un bando habla en secreto.
help-section-settings = ⚙️ Ajustes
    .about = Las costumbres del grupo, y tus datos.
help-section-moderation = 🛡 Orden
    .about = Para cuando alguien arruina la partida.
help-line = /{ $name } — { $about }

command-newgame = Abrir una partida
command-begin = Empezar ya la partida
command-addbot = Añadir un robot
command-extend = Dar más tiempo
command-leave = Salir de la partida
command-stopgame = Detener la partida
command-players = Quién juega
command-role = Tu carta, lo que sabes y tu jugada
command-rules = Reglas y roles
command-language = Idioma · Language
command-help = Cómo se juega

rules-sizes = De { $least } a { $most } jugadores
rules-setup-hint = Toca un rol para ver qué hace.
rules-page = <i>{ $page } de { $pages }</i>
language-ask = ¿En qué idioma hablo?
language-set = ✅ Hablemos en español.

button-add-to-group = Añádeme a un grupo
button-other-rules = 📖 { $pack }
button-general-rules = 📖 Cómo va la partida
button-previous = ‹
button-next = ›

reply-in-private = <i>Hay mucho movimiento en el grupo, así que te respondo aquí.</i>
toast-reply-in-private = Hay mucho movimiento en el grupo, así que te respondí en privado.
