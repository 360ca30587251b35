command-selftest = Comprobar que todo funciona en este grupo

selftest-intro =
    🔧 <b>Autodiagnóstico</b>
    <blockquote expandable>Probaré todo lo que necesita una partida: fijar un mensaje, enviar una imagen, silenciar a alguien y más. Tardo menos de un minuto, y luego lo dejo todo en orden.</blockquote>
selftest-ask-volunteer = Necesito que se ofrezca alguien que no sea admin. Te silenciaré un segundo.
selftest-ask = Admins: toquen el botón para empezar.
selftest-countdown = Si nadie lo toca, empiezo { $when }.
selftest-soon = en menos de un minuto
selftest-volunteer = 🙋 Silénciame
selftest-start = ▶️ Empezar sin silenciar
selftest-running = 🔧 <b>Probando…</b> Si acabas de tocar, espera otro botón aquí abajo.
selftest-only-you = 👀 Solo tú deberías ver este mensaje. Toca el botón.
selftest-seen = Lo veo
selftest-interrupted = Este diagnóstico ya terminó. /selftest empieza otro.
denied-selftest-game = Aquí hay una partida o una sala de espera abierta. Envía /selftest cuando termine.
denied-selftest-running = Ya hay un diagnóstico en marcha. Su informe llegará en un momento.
denied-selftest-volunteer = No puedo silenciar a un admin, ni a quien ya tiene restricciones. Pídeselo a otro miembro, o empieza sin silenciar.

selftest-verdict = { $count ->
    [0] 🔧 <b>Todo lo que probé funciona.</b> /newgame abre una partida.
    [one] 🔧 <b>Hay una cosa que arreglar.</b> Después envía /selftest otra vez.
   *[other] 🔧 <b>Hay { $count } cosas que arreglar.</b> Empieza por arriba y después envía /selftest otra vez.
}
selftest-finding = { $sign } <b>{ $check }</b>. { $advice }
selftest-for-a-bug-report = Para informar de un error, copia esto. No nombra a ninguna persona ni chat.

selftest-check-writing = Escribir en el grupo
    .fix = Déjame enviar mensajes allí, y comprueba que el tema esté abierto.
selftest-check-rights = Permisos de admin
    .fix = Hazme admin con permiso para fijar mensajes, eliminar mensajes y suspender usuarios.
selftest-check-clock = Mi reloj
    .fix = No coincide con el de Telegram, así que las cuentas regresivas y los silencios irán desfasados. Quien me ejecuta debe poner la hora del equipo en automático.
selftest-check-markup = Formato
    .fix = Telegram descartó una parte. Informa de esto, por favor.
selftest-check-countdown = Cuentas regresivas
    .fix = Necesitan Bot API 9.5. Si funciono con un servidor tuyo, actualízalo.
selftest-check-buttons = Botones
    .fix = No me llegó ningún toque. Si alguien tocó, quien me ejecuta debe comprobar que no haya otra copia de mí en marcha.
selftest-check-edits = Ediciones
    .fix = No pude editar mi mensaje. Si nadie lo borró, informa de esto, por favor.
selftest-check-pins = Mensajes fijados
    .fix = Déjame fijar mensajes, para que el estado de la partida quede siempre arriba.
selftest-check-deleting = Borrado
    .fix = Déjame eliminar mensajes, para que las noches sean silenciosas.
    .gone = Sin probar: lo pruebo borrando tu /selftest, que ya no estaba.
selftest-check-ephemeral = Mensajes para un solo miembro
    .fix = Hazme admin. Hasta entonces, o con un servidor anterior a Bot API 10.3, llegan en privado.
    .unseen = Envié uno, pero nadie tocó su botón. Si no lo viste, actualiza la app. Las cartas y las jugadas siempre llegan también en privado.
    .nobody = Nadie tocó, así que no tuve a quién enviárselo.
selftest-check-reactions = Reacciones
    .fix = Permite todas las reacciones en los ajustes del grupo. Con una indico que los robots entendieron una frase.
selftest-check-upload = Imágenes
    .fix = Déjame enviar fotos. Las partidas funcionan sin ellas.
selftest-check-mute = Silenciar
    .fix = Déjame suspender usuarios, para poder hacer callar a los muertos. Si quien se ofreció sigue sin poder escribir, se le pasará en dos minutos.
    .odd = El silencio no funcionó como esperaba. Revisa los permisos de quien se ofreció e informa de esto, por favor.
    .no-volunteer = Sin probar: hace falta que se ofrezca alguien que no sea admin.
    .needless = No hace falta: en un grupo básico, o con temas, borro los mensajes.
selftest-check-room = Enlace al refugio de un bando
    .fix = Envíame /rooms en privado y te diré qué le falta al refugio.
    .no-room = Sin probar: este grupo no tiene refugios, así que paso yo los mensajes de los aliados. /addroom, en privado, añade uno.
