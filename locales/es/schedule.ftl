command-schedule = Programar una partida

schedule-date-pattern = EEEE d 'de' MMMM
schedule-short-date-pattern = EEE d MMM
schedule-when = { $day }, { $time } { $zone }
schedule-today = Hoy
schedule-tomorrow = Mañana

schedule-list = 🗓 <b>Partidas programadas.</b> Toca una para decir que vendrás.
schedule-none = 🗓 <b>Aún no hay partidas programadas.</b>
schedule-how =
    Para programar una, usa el botón o di cuándo, en cifras:
    <code>/schedule 21:00</code>
    <code>/schedule cada viernes a las 21:00</code>
schedule-admins-plan = En este grupo, las partidas las programan los admins.
schedule-ask-day = 🗓 ¿Qué día es la partida?
schedule-ask-time = 🗓 <b>{ $day }</b>. ¿A qué hora? Ahora el reloj marca { $now } { $zone }.
schedule-ask-weekly = 🗓 { $when }. ¿Solo esta vez, o cada semana?
schedule-ask-rules = 🎭 ¿Con qué reglas? El anfitrión aún podrá cambiarlas en la sala de espera.
schedule-ask-cancel = ¿Cancelar la partida del { $when }? Avisaré a quienes pensaban venir.
schedule-ask-cancel-weekly = ¿Cancelar la partida del { $when }, <b>y las de todas las semanas siguientes</b>? Avisaré a quienes pensaban venir.
schedule-which = 🗓 Eso se puede entender de varias maneras. ¿A cuál te refieres?
schedule-unclear = 🗓 Eso se puede entender de varias maneras. Envíalo otra vez con el nombre del mes y la hora de 00:00 a 23:59. Podría ser:
schedule-planned = ✅ Programada: { $when }.
schedule-menu = Está programada para el { $when }. ¿Qué cambio?
schedule-after-skip = ⏭ { $name } salta una semana.
schedule-after-cancel = 🗑 { $name } quita la partida del calendario.

schedule-card =
    🗓 <b>Partida programada</b>
    Reglas: { $rules }
schedule-card-weekly =
    🔁 <b>La partida semanal</b>
    Reglas: { $rules }
schedule-opens = ⏳ La sala de espera se abre { $when }
schedule-guests = <b>Vienen: { $count }.</b> { $names }
schedule-no-guests = Toca <b>Me apunto</b> y te lo recordaré antes de que empiece.
schedule-zone-hint = <i>¿No es tu hora? Un admin puede cambiarla, y la partida se ajusta:</i> <code>/settings timezone Madrid</code>
schedule-coming = ¡Nos vemos el { $when }! Te lo recordaré.
schedule-coming-unreachable = ¡Nos vemos el { $when }! No puedo escribirte yo primero, así que te lo recordaré en el grupo.
schedule-not-coming = De acuerdo, esta vez no te espero.
schedule-shown = Su ficha está ahora al final del chat del grupo.

schedule-reminder = ⏰ Pensabas jugar en { $group }, y ya casi es la hora.
schedule-reminder-here = ⏰ Ya casi es la hora de la partida programada: { $when }.
schedule-lobby = 🎭 ¡Llegó la hora! La partida programada en { $group } ya reúne jugadores. Toma asiento.
schedule-in-group = <b>{ $group }</b>
schedule-news-opened = 🗓 Se abrió la sala de espera de la partida del { $when }.
schedule-news-waits = ⏳ Es la hora de la partida del { $when }, pero no hay mesa libre. La abriré en cuanto haya una; esperaré una hora como máximo.
schedule-news-missed = 🗓 Lo siento, no estaba y se me pasó la partida del { $when }. Para jugar ahora, envía /newgame.
schedule-news-blocked = 🗓 Se cancela la partida del { $when }: en una hora no quedó libre ninguna mesa.
schedule-news-cancelled = 🗓 Se cancela la partida del { $when }.
schedule-news-moved = 🗓 La partida a la que pensabas venir pasa al { $when }.

schedule-button-new = ➕ Programar
schedule-button-come = ✋ Me apunto
schedule-button-away = No puedo
schedule-button-change = ⚙️ Cambiar
schedule-button-once = Solo una vez
schedule-button-weekly = 🔁 Semanal
schedule-button-move = 🕘 Hora
schedule-button-rules = 🎭 Reglas
schedule-button-skip = ⏭ Saltar semana
schedule-button-cancel = 🗑 Cancelar
schedule-button-done = ✅ Listo

schedule-not-understood = No entendí «{ $name }». Prueba con <code>/schedule 21:00</code>, <code>/schedule mañana a las 9 de la noche</code> o <code>/schedule cada viernes a las 20:30</code>, o envía /schedule para usar los botones.
schedule-no-such-time = La hora { $name } no existe. Prueba con una como <code>21:00</code>.
schedule-no-such-date = La fecha { $name } no existe. Pon primero el día, o escribe el nombre del mes: <code>8 de marzo</code>.
schedule-no-hour = ¿A qué hora? Envíalo otra vez con una, como <code>21:00</code>.
schedule-wrong-weekday = Esa fecha cae en otro día de la semana. Revísala, o envía solo una de las dos cosas.
schedule-one-day = De un día en un día, por favor. Envía un /schedule para cada uno.
schedule-once-or-weekly = Puedo programar una partida una sola vez o cada semana: <code>/schedule cada viernes a las 21:00</code>. Para varios días, programa una para cada uno.
schedule-in-the-past = Esa hora ya pasó: el reloj marca { $time }. Elige una más tarde, o ajusta la zona horaria del grupo en /settings.
schedule-too-far = Programo con un año de antelación como máximo. Elige una fecha más cercana.
schedule-too-many = Un grupo puede tener { $limit } partidas programadas como máximo. Cancela una primero: /schedule las muestra.
schedule-taken = Ya hay una partida programada a esa hora. /schedule la muestra y te deja cambiarla.
schedule-gone = Esa partida ya no está en el calendario. /schedule, en el grupo, muestra las que hay.

schedule-words-list = lista, cancelar, ayuda
schedule-words-glossary =
    today = hoy
    tonight = esta noche
    today pm = esta tarde
    tomorrow = mañana
    day after tomorrow = pasado mañana
    next = próximo, que viene
    next week = próxima semana, semana que viene
    every = cada, los, todos los
    every week = cada semana, todas las semanas
    every day = cada día, todos los días, a diario
    saturday = sábados
    sunday = domingos
    morning = de la mañana, por la mañana, en la mañana
    am = a.m., a. m., de la madrugada
    pm = p. m., de la tarde, por la tarde, en la tarde
    night = noche, de la noche
    noon = mediodía
    midnight = medianoche
    1 = una, un, uno
    2 = dos
    3 = tres
    4 = cuatro
    5 = cinco
    6 = seis
    7 = siete
    8 = ocho
    9 = nueve
    10 = diez
    11 = once
    12 = doce
    15 = quince
    20 = veinte
    30 = treinta
    quarter to # = # menos cuarto
    #:15 = # y cuarto
    #:30 = # y media
    #th = el #, el día #
    # march = # de mar, #-mar
    in = en, dentro de
    half an hour = media hora
    min = minuto, minutos
    h = hora, horas, hs
    days = día, días
    weeks = semana, semanas
    of = de
    at = a, al, el, la, las, este, por, para, hora de, partida
