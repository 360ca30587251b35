command-settings = Ajustes de este grupo

settings-title = ⚙️ Ajustes
    .about = Solo para admins. Cada cambio se guarda al instante y vale para la sala de espera abierta. A una partida en marcha solo le afectan el idioma, el ambiente y las reglas de silencio.
settings-done = Listo
settings-closed = ⚙️ Ajustes guardados. /settings vuelve a abrirlos.

settings-language = 💬 Idioma
    .about = El de este grupo. En privado, cada cual elige el suyo con /language.

settings-zone = 🌍 Zona horaria
    .about =
        Ahora es { $zone }, donde el reloj marca { $time }. Las partidas diarias se cierran según esta hora, horario de verano incluido.

        Elige una región, o envía cualquier zona así: <code>/settings timezone Europe/Madrid</code>
settings-zone-set = ✅ La zona horaria es ahora { $zone }.
settings-region-Europe = Europa
settings-region-Asia = Asia
settings-region-America = América
settings-region-Africa = África
settings-region-Australia = Australia
settings-region-Pacific = Pacífico

settings-games = 🎭 Partidas
settings-pack = Reglas
    .about = Con ellas se abre /newgame. El anfitrión puede elegir otras en la sala de espera.
settings-pace = Ritmo
    .about = Con él se abre /newgame. El anfitrión puede elegir otro en la sala de espera.
settings-size = Tamaño de la mesa
    .about = El máximo de jugadores en una partida.
settings-atmosphere = Ambiente
    .about = Imágenes del anochecer, del amanecer y del resultado, y algunas frases sobre el pueblo de noche. Llegan sin sonido y no delatan ningún rol.
    .full = Completo
    .pictures = Solo imágenes
    .lines = Solo frases
    .off = Ninguno
settings-anyone-opens = Cualquiera abre partidas
    .about = • <b>Cualquiera puede abrir una partida</b>, no solo los admins.
settings-early-night = Acortar la noche
    .about = • <b>La noche acaba antes</b> si todos han jugado o pasado.
settings-early-vote = Acortar la votación
    .about = • <b>La votación acaba antes</b>: 5 segundos después de que voten todos.
settings-remove-idle = Expulsar a los ausentes
    .about = • <b>Los ausentes</b> reciben un aviso tras dos rondas y salen tras tres.
settings-practice-counts = Las prácticas cuentan
    .about = • <b>Las partidas de práctica</b> son las que tienen robots. Si cuentan, van a las estadísticas y a los monederos, pero nunca al rating.

settings-timing = ⏱ Tiempos
    .about = Cuánto dura cada cosa en cada ritmo.
settings-live = ⚡ Ritmo en vivo
    .about = Cuánto duran la sala de espera y las fases de cada juego de reglas.
settings-lobby = Sala de espera
    .about = Cuánto tiempo hay para unirse.
settings-phases = Cuánto dura cada fase.
settings-slow = 🐢 Fase lenta
    .about = Cuánto dura una fase a ritmo lento.
settings-daily = 📅 Cierre diario
    .about = A ritmo diario, una fase se cierra en la primera de estas horas ({ $zone }) para la que falten al menos tres horas.
settings-long-lobby = Espera lenta o diaria
    .about = Cuánto tiempo hay para unirse a ritmo lento o diario.
settings-seconds = { $count } s
settings-minutes = { $count } min
settings-hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
settings-days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

settings-silence = 🤫 Silencio
    .about = Quién debe callar en el grupo durante una partida, si sus reglas lo piden. Para encargarme necesito permisos de admin.
settings-silence-out = Quienes están fuera
settings-silence-asleep = Todos, de noche (en vivo)
settings-silence-out-of-turn = Quienes no tienen la palabra
settings-silence-onlookers = Quienes no juegan
settings-mute-everyone = Silenciar a todos
    .about = «Silenciar a todos»: nadie puede escribir de noche ni fuera de turno. Sin esto, borro esos mensajes y solo silencio a quien insiste.

settings-rules = 📖 Roles y reglas
    .about = Cada juego de reglas tiene sus propias opciones.

settings-usage = No te entendí. /settings abre el menú. Para la zona horaria, indica una ciudad grande o la diferencia con UTC: <code>/settings timezone Madrid</code>, <code>/settings timezone UTC-5</code>
settings-conflict = No se puede, porque { $reason }
settings-table-too-small = Las reglas del grupo, { $pack }, piden al menos { $least } jugadores, así que una mesa de { $size } se queda corta.
settings-table-taken = Ya hay { $joined } jugadores en la sala de espera, así que la mesa no puede ser más pequeña.
settings-no-closing-hour = Una partida diaria necesita al menos una hora de cierre. Añade otra antes de quitar esta.

settings-words-zone = zona horaria, huso horario
