pack = Clásica
    .blurb = La Mafia que todos conocen. La más fácil de aprender.
    .rules =
        La mafia se esconde entre los vecinos y mata de noche. De día, el pueblo debate, elige a un sospechoso y decide si lo ahorca.

        🌙 <b>Noche.</b> Los roles hacen sus jugadas en privado.
        ☀️ <b>Debate.</b> Las noticias de la mañana, y tiempo para discutir.
        🗳 <b>Votación.</b> Quien recibe más votos va a juicio. Si hay empate, no se acusa a nadie.
        ⚖️ <b>Juicio.</b> Si hay más síes que noes, a la horca.

        Puedes cambiar cualquier elección hasta que se acabe el tiempo. Los muertos pueden dejar sus últimas palabras, y su rol se revela, salvo que el grupo lo haya desactivado.

        🏘 El pueblo gana cuando no quedan ni la mafia ni el maníaco.
        🕶 La mafia gana cuando no queda el maníaco e iguala en número a todos los demás.
        🪓 El maníaco gana cuando queda, como mucho, otro jugador.

        Con hasta { $basic_most } jugadores solo hay ciudadanos, la mafia, el doctor y el detective. En mesas más grandes entran más roles.

side-town = Pueblo
    .icon = 🏘
    .goal = Acaba con toda la mafia, y con el maníaco si lo hay.
side-mafia = Mafia
    .icon = 🕶
    .goal = Tu bando debe igualar en número a todos los demás, sin ningún maníaco vivo.
side-alone = Solitario
    .icon = 🌑
    .goal = Juegas por tu cuenta: tu rol dice cómo ganas.
room-mafia = La Mafia
room-police = La Policía
outcome-town = 🏘 <b>¡Gana el pueblo!</b> Las calles vuelven a ser seguras.
    .v2 = 🏘 <b>¡Gana el pueblo!</b> Esta noche, por una vez, nadie cierra con llave.
    .v3 = 🏘 <b>¡Gana el pueblo!</b> Se cierra el último caso y el expediente se va al desván.
    .v4 = 🏘 <b>¡Gana el pueblo!</b> Que suenen las campanas: no queda ni un asesino.
    .v5 = 🏘 <b>¡Gana el pueblo!</b> Desde hoy, un ruido en la noche es solo el gato.
    .v6 = 🏘 <b>¡Gana el pueblo!</b> Al final era verdad que el crimen no paga.
outcome-mafia = 🕶 <b>¡Gana la mafia!</b> El pueblo tiene nuevos dueños.
    .v2 = 🕶 <b>¡Gana la mafia!</b> Nada personal. Eran solo negocios.
    .v3 = 🕶 <b>¡Gana la mafia!</b> Las llaves del pueblo quedan en la familia.
    .v4 = 🕶 <b>¡Gana la mafia!</b> La cuota de protección se paga los viernes.
    .v5 = 🕶 <b>¡Gana la mafia!</b> No habrá más juicios: el juez ya está a sueldo.
    .v6 = 🕶 <b>¡Gana la mafia!</b> Y parecían tan buenos vecinos… Siempre saludaban.
outcome-maniac = 🪓 <b>¡Gana el maníaco!</b> No queda nadie que lo detenga.
    .v2 = 🪓 <b>¡Gana el maníaco!</b> Por fin, un poco de paz y silencio.
    .v3 = 🪓 <b>¡Gana el maníaco!</b> Estaban todos tan ocupados buscando a la mafia…
    .v4 = 🪓 <b>¡Gana el maníaco!</b> Alguien pasea silbando por la calle vacía.
    .v5 = 🪓 <b>¡Gana el maníaco!</b> Del agua mansa líbreme Dios.
    .v6 = 🪓 <b>¡Gana el maníaco!</b> Ya tiene pasaje para el pueblo de al lado.

role-citizen = Ciudadano
    .icon = 🙂
    .about = De noche duermes. De día escuchas, discutes y votas, y así es como se ganan las partidas.
role-don = Don
    .icon = 🎩
    .about = Diriges la mafia. Cada noche la mafia elige una víctima, y tu elección es la que manda.
    .night = 🎩 El don apaga su puro y abre la agenda.
    .night2 = 🎩 El don está pensando. Nadie se atreve ni a toser.
    .night3 = 🎩 El don encarga una corona de flores. El nombre de la cinta puede esperar.
role-mafioso = Mafioso
    .icon = 🔪
    .about = Cada noche votas quién será la víctima de la mafia. El don tiene la última palabra; si cae, un mafioso ocupa su lugar.
    .night = 🔪 Un mafioso toma su estuche de violín. Jamás ha ido a una clase.
    .night2 = 🔪 En la trastienda del restaurante, la mafia discute en susurros.
    .night3 = 🔪 Un mafioso se cala el sombrero y calienta el motor.
role-detective = Detective
    .icon = 🕵️
    .about = Cada noche investigas de qué bando es un jugador. Desde la noche { $armed_from } puedes disparar en vez de investigar.
    .night = 🕵️ El detective se sube el cuello del abrigo y sale a la lluvia.
    .night2 = 🕵️ Tercer café, mismos expedientes. Esta noche el detective no duerme.
    .night3 = 🕵️ El detective se palpa los bolsillos: libreta, placa, revólver.
role-doctor = Doctor
    .icon = 💉
    .about = Cada noche salvas de la muerte a un jugador: nunca al mismo dos veces seguidas, y a ti solo una vez por partida.
    .night = 💉 El doctor cierra el maletín y sale a hacer su ronda.
    .night2 = 💉 Tantas puertas y un solo doctor. Se detiene en el cruce.
    .night3 = 💉 El doctor se pone el abrigo encima del pijama. Otra vez.
role-sergeant = Sargento
    .icon = 👮
    .about = Conoces al detective, puedes hablar con él en privado y ves el resultado de cada investigación. Si cae, ocupas su lugar.
role-mistress = Amante
    .icon = 💋
    .about = Cada noche entretienes a un jugador, que pierde su jugada de esa noche y su voto del día siguiente.
    .night = 💋 Unos tacones bajan por el callejón y dejan un rastro de perfume.
    .night2 = 💋 La amante saca dos copas y baja la luz.
    .night3 = 💋 La amante se retoca los labios y piensa a quién arruinarle los planes.
role-vagabond = Vagabundo
    .icon = 🥾
    .about = Cada noche dormitas ante la puerta de un jugador y ves quién lo visita, pero no para qué.
    .night = 🥾 El vagabundo busca un portal a salvo del viento.
    .night2 = 🥾 El vagabundo se tapa la cara con un periódico. Tiene dos agujeros.
    .night3 = 🥾 Nadie se fija en el vagabundo. El vagabundo se fija en todo.
role-lucky = Suertudo
    .icon = 🍀
    .about = De noche duermes y, si te atacan, sobrevives una de cada dos veces. En la horca la suerte no ayuda.
role-kamikaze = Kamikaze
    .icon = 💣
    .about = Si el pueblo te ahorca, te llevas contigo a quien elijas. Si te matan de noche, te vas sin compañía.
role-lawyer = Abogado
    .icon = 💼
    .about = Trabajas para la mafia, pero ni la conoces ni te conoce. Cada noche eliges a un cliente: si lo investigan, parecerá del pueblo. Si cae el resto de la mafia, pasas a ser el don.
    .night = 💼 El abogado trasnocha redactando una coartada impecable.
    .night2 = 💼 El abogado hojea el código penal en busca de un vacío legal.
    .night3 = 💼 El abogado sale con un maletín lleno de excelentes referencias.
role-maniac = Maníaco
    .icon = 🪓
    .about = Cada noche matas a quien quieras. Ganas si sigues con vida cuando queda, como mucho, otro jugador.
    .night = 🪓 El maníaco tararea una canción de cuna mientras afila el hacha.
    .night2 = 🪓 El maníaco no puede dormir. Quizá un paseo le venga bien.
    .night3 = 🪓 El maníaco abre la guía telefónica al azar.
role-jester = Bufón
    .icon = 🃏
    .about = Ganas si el pueblo te ahorca, y los demás siguen jugando. Con cualquier otra muerte pierdes: debes parecer culpable, pero no un peligro.

night-line = 🌫 Un farol parpadea y se apaga.
    .v2 = 🐕 Un perro ladra en las afueras, pero lo piensa mejor.
    .v3 = 🚗 Pasa un auto con las luces apagadas.
    .v4 = 🕯 Se mueve una cortina en el segundo piso.
    .v5 = ☎️ Un teléfono suena y suena en una oficina vacía.
    .v6 = 🐈 El gato del tejado lo ha visto todo, y no piensa declarar.
    .v7 = 🎷 Tras las persianas del bar, un saxofón toca para las sillas vacías.
    .v8 = 🚂 El tren nocturno pasa sin detenerse. Hace bien.

phase-night = 🌙 Noche { $round }
    .opening = El pueblo se duerme y la mafia despierta.
    .opening2 = Se apaga la última ventana. No todos se fueron a la cama.
    .opening3 = La niebla sube desde el río. Cierren bien las puertas.
    .opening4 = El reloj de la torre da las doce. La gente honrada no sale a estas horas.
    .opening5 = Buenas noches a todos. Con suerte, no es un adiós.
    .opening6 = La lluvia golpea los tejados, lo justo para tapar unos pasos.
    .opening7 = Cortinas cerradas, dos vueltas de llave. ¿Bastará?
    .opening8 = La luna se esconde tras una nube. Prefiere no ser testigo.
phase-discussion = ☀️ Día { $round }
    .opening = ¿Quién oculta algo? Háblenlo antes de votar.
    .opening2 = El café está fuerte y las coartadas, flojas. Comparen versiones antes de votar.
    .opening3 = Todos juran que durmieron como un bebé. Descubran quién miente: luego se vota.
    .opening4 = La plaza se llena de murmullos. Díganlo en voz alta antes de votar.
    .opening5 = ¿Quién calla demasiado y quién habla de más? Ahora se habla, después se vota.
    .opening6 = Alguien les dio los buenos días sin sentirlo. Debatan y luego voten.
    .opening7 = Hoy los rumores son gratis en el mercado. Suelten los suyos antes de votar.
    .opening8 = Miren a sus vecinos a los ojos y hagan preguntas. Se acerca la votación.
phase-vote = 🗳 Votación { $round }
    .opening = ¿Quién debe ir a juicio? Toca un nombre. Puedes cambiar tu voto hasta el cierre.
    .opening2 = Basta de charla. ¿De quién sospechas? Toca su nombre. Puedes cambiar tu voto hasta el cierre.
    .opening3 = El banquillo está vacío. Toca un nombre para llenarlo. Puedes cambiar tu voto hasta el cierre.
    .opening4 = ¿Qué historia no cuadra? Toca un nombre para el juicio. Puedes cambiar tu voto hasta el cierre.
    .opening5 = El juez espera. Toca el nombre que menos confianza te dé. Puedes cambiar tu voto hasta el cierre.
    .opening6 = Una corazonada no es una prueba, pero da para un juicio. Toca un nombre. Puedes cambiar tu voto hasta el cierre.
    .opening7 = Hora de señalar: elige quién va a juicio. Puedes cambiar tu voto hasta el cierre.
phase-trial = ⚖️ Juicio { $round }
    .opening = Se abre la sesión. Todos votan Sí o No, salvo quien está en el banquillo.
    .opening2 = La soga está lista. ¿Y ustedes? Todos votan Sí o No, salvo quien está en el banquillo.
    .opening3 = Cae el mazo y la sala enmudece. Todos votan Sí o No, salvo quien está en el banquillo.
    .opening4 = ¿Culpable, o solo se explica mal? Todos votan Sí o No, salvo quien está en el banquillo.
    .opening5 = No habrá apelación. Todos votan Sí o No, salvo quien está en el banquillo.
    .opening6 = Una vida, dos botones. Todos votan Sí o No, salvo quien está en el banquillo.
    .opening7 = El verdugo mira a la multitud. Todos votan Sí o No, salvo quien está en el banquillo.
phase-revenge = 💣 Venganza { $round }
    .opening = El pueblo contiene el aliento mientras el kamikaze elige.
    .opening2 = El kamikaze recorre la multitud con la mirada: busca compañía.
    .opening3 = La primera fila lamenta tener tan buenos asientos: el kamikaze está eligiendo.
    .opening4 = Ya es tarde para correr. Al kamikaze le queda un nombre por decir.
    .opening5 = Una chispa avanza por la mecha. ¿A quién se llevará el kamikaze?
    .opening6 = De pronto, todos son amigos del kamikaze de toda la vida. Ahora elige él.

action-kill = 🔪 Matar
    .target = ¿A quién visita la mafia esta noche?
action-check = 🔍 Investigar
    .target = ¿De quién quieres saber el bando?
action-shoot = 🔫 Disparar
    .target = ¿A quién le disparas?
action-heal = 💉 Curar
    .target = ¿A quién cuidas esta noche?
action-distract = 💋 Distraer
    .target = ¿A quién invitas esta noche?
action-watch = 👀 Vigilar
    .target = ¿Qué puerta vigilas esta noche?
action-defend = 💼 Defender
    .target = ¿Quién es tu cliente esta noche?
action-murder = 🪓 Asesinar
    .target = ¿Quién es tu víctima esta noche?
action-avenge = 💣 Vengarse
    .target = ¿A quién te llevas contigo?
action-vote = 🗳 Votar
    .target = ¿Quién debe ir a juicio?
action-abstain = 🤐 Abstenerse
    .whom = ¿Votas por que hoy no haya juicio?
whom-nobody = Nadie
    .icon = 🤐
action-verdict = ⚖️ Ahorcar
    .answer = Tu veredicto:
action-last_words = ✍️ Últimas palabras
    .text = Envía tus últimas palabras en un mensaje. Las leerá todo el pueblo.

option-show_roles = Revelar el rol al morir
option-show_killers = Revelar qué rol mató
option-secret_votes = Voto secreto
option-abstaining = Permitir abstenerse
option-doctor = 💉 Doctor
option-detective = 🕵️ Detective
option-sergeant = 👮 Sargento ({ $sergeant_from }+ jugadores)
option-mistress = 💋 Amante ({ $mistress_from }+)
option-maniac = 🪓 Maníaco ({ $maniac_from }+)
option-lucky = 🍀 Suertudo ({ $lucky_from }+)
option-lawyer = 💼 Abogado ({ $lawyer_from }+)
option-vagabond = 🥾 Vagabundo ({ $vagabond_from }+)
option-kamikaze = 💣 Kamikaze ({ $kamikaze_from }+)
option-jester = 🃏 Bufón ({ $jester_from }+)
conflict-lone_sergeant = el sargento necesita un detective: desactiva al sargento o activa al detective.

fact-out-killed = ⚰️ { $player } no llegó a ver el amanecer. Rol: { $role }.
    .v2 = ⚰️ Los vecinos llaman y llaman a la puerta. { $player } ha muerto. Rol: { $role }.
    .v3 = ⚰️ La leche sigue en el umbral: anoche mataron a { $player }. Rol: { $role }.
    .v4 = ⚰️ ¡Extra, extra! ¡Hallan sin vida a { $player } al amanecer! Rol: { $role }.
    .v5 = ⚰️ Hoy las campanas doblan temprano. Doblan por { $player }. Rol: { $role }.
    .v6 = ⚰️ { $player } tenía planes para hoy. Un asesino tenía otros. Rol: { $role }.
    .v7 = ⚰️ Una silueta de tiza y un sombrero en el suelo. Es todo lo que queda de { $player }. Rol: { $role }.
    .v8 = ⚰️ El enterrador madrugó más que el panadero: mataron a { $player }. Rol: { $role }.
    .v9 = ⚰️ Una ventana más a oscuras en el pueblo. Anoche asesinaron a { $player }. Rol: { $role }.
    .v10 = ⚰️ Parte policial: fallece { $player }. Nadie oyó nada. Rol: { $role }.
fact-out-hanged = 🪢 El pueblo ha hablado: { $player } muere en la horca. Rol: { $role }.
    .v2 = 🪢 De nada sirvieron las súplicas: ahorcan a { $player }. Rol: { $role }.
    .v3 = 🪢 Trece escalones de subida y ninguno de bajada. Ahorcan a { $player }. Rol: { $role }.
    .v4 = 🪢 La multitud vino a ver una horca, y le toca a { $player }. Rol: { $role }.
    .v5 = 🪢 Ahorcan a { $player }. El pueblo vuelve a casa sin decir palabra. Rol: { $role }.
    .v6 = 🪢 Cruje la soga, vuelan los cuervos. Han ahorcado a { $player }. Rol: { $role }.
    .v7 = 🪢 El juicio fue corto, y la soga también. Ahorcan a { $player }. Rol: { $role }.
    .v8 = 🪢 ¿Justicia o error? Sea como sea, { $player } acaba en la horca. Rol: { $role }.
fact-out-blown_up = 💥 Una explosión sacude la plaza, y { $player } ya no está. Rol: { $role }.
    .v2 = 💥 El humo se disipa. El kamikaze se llevó a { $player }. Rol: { $role }.
    .v3 = 💥 Estallan todas las ventanas de la plaza, y { $player } era quien estaba más cerca. Rol: { $role }.
fact-out-killed-hidden = ⚰️ { $player } no llegó a ver el amanecer.
    .v2 = ⚰️ Los vecinos llaman y llaman a la puerta. { $player } ha muerto.
    .v3 = ⚰️ La leche sigue en el umbral: anoche mataron a { $player }.
    .v4 = ⚰️ ¡Extra, extra! ¡Hallan sin vida a { $player } al amanecer!
    .v5 = ⚰️ Hoy las campanas doblan temprano. Doblan por { $player }.
    .v6 = ⚰️ { $player } tenía planes para hoy. Un asesino tenía otros.
    .v7 = ⚰️ Una silueta de tiza y un sombrero en el suelo. Es todo lo que queda de { $player }.
    .v8 = ⚰️ El enterrador madrugó más que el panadero: mataron a { $player }.
    .v9 = ⚰️ Una ventana más a oscuras en el pueblo. Anoche asesinaron a { $player }.
    .v10 = ⚰️ Parte policial: fallece { $player }. Nadie oyó nada.
fact-out-hanged-hidden = 🪢 El pueblo ha hablado: { $player } muere en la horca.
    .v2 = 🪢 De nada sirvieron las súplicas: ahorcan a { $player }.
    .v3 = 🪢 Trece escalones de subida y ninguno de bajada. Ahorcan a { $player }.
    .v4 = 🪢 La multitud vino a ver una horca, y le toca a { $player }.
    .v5 = 🪢 Ahorcan a { $player }. El pueblo vuelve a casa sin decir palabra.
    .v6 = 🪢 Cruje la soga, vuelan los cuervos. Han ahorcado a { $player }.
    .v7 = 🪢 El juicio fue corto, y la soga también. Ahorcan a { $player }.
    .v8 = 🪢 ¿Justicia o error? Sea como sea, { $player } acaba en la horca.
fact-out-blown_up-hidden = 💥 Una explosión sacude la plaza, y { $player } ya no está.
    .v2 = 💥 El humo se disipa. El kamikaze se llevó a { $player }.
    .v3 = 💥 Estallan todas las ventanas de la plaza, y { $player } era quien estaba más cerca.
fact-out-removed-hidden = 🚪 { $player } dejó la partida.
fact-killers = 🔎 Detrás del crimen: { $by }.
    .v2 = 🔎 El rastro lleva hasta { $by }.
    .v3 = 🔎 Un trabajo firmado por { $by }.
    .v4 = 🔎 Las pistas apuntan hacia { $by }.
    .v5 = 🔎 El forense no tiene dudas: { $by }.
    .v6 = 🔎 Basta un vistazo para saber quién fue: { $by }.
by-mafia = la mafia
by-detective = el detective
by-maniac = el maníaco
fact-fuse = 🧨 ¡Pero arde una mecha! { $player }, { $role }, no piensa irse sin compañía.
fact-no_revenge = 💨 La mecha se apaga y nadie sale herido.
fact-last_laugh = 🃏 Justo lo que quería { $player }, que gana pase lo que pase.
fact-quiet_night = 🕊 Sale el sol y todos siguen con vida.
    .v2 = 🕊 Pasos en la oscuridad, una reja que chirría… y aun así todos despiertan.
    .v3 = 🕊 El enterrador esperó toda la noche en vano. No murió nadie.
    .v4 = 🕊 El pueblo cuenta cabezas, y vuelve a contarlas. No falta nadie.
    .v5 = 🕊 Una noche sin muertes. El periódico tendrá que abrir con el tiempo.
    .v6 = 🕊 Anoche no murió nadie. ¿Piedad, suerte o un plan?
    .v7 = 🕊 El panadero vende tanto pan como ayer: todos llegaron a la mañana.
fact-total = 🗳 { $player }: { $votes ->
        [one] { $votes } voto
       *[other] { $votes } votos
    }.
fact-abstained = 🤐 Abstenciones: { $votes }.
fact-no_trial = 🤷 Nadie tiene más votos que eso, así que no hay juicio.
    .v2 = 🤷 Ganan los indecisos: hoy no hay juicio.
    .v3 = 🤷 Ninguna acusación pesa más que las abstenciones. El banquillo queda vacío.
    .v4 = 🤷 El pueblo prefiere esperar a adivinar. No hay juicio.
    .v5 = 🤷 Muchos hombros encogidos y pocos dedos acusadores. Nadie va a juicio.
    .v6 = 🤷 Se impone la prudencia, y el tribunal no abre.
fact-accused = 👉 Con { $votes ->
        [one] { $votes } voto
       *[other] { $votes } votos
    }, el pueblo señala a { $player }.
    .v2 = 👉 Todas las miradas caen sobre { $player }, que va a juicio. Votos: { $votes }.
    .v3 = 👉 { $player }, tienes mucho que explicar. ¡Al banquillo! Votos: { $votes }.
    .v4 = 👉 La multitud da un paso atrás y deja a { $player } frente al tribunal. Votos: { $votes }.
    .v5 = 👉 Llega la citación: { $player } va a juicio. Votos: { $votes }.
    .v6 = 👉 El caso de hoy: el pueblo contra { $player }. Votos: { $votes }.
    .v7 = 👉 Los murmullos se quedan con un nombre. { $player } va a juicio. Votos: { $votes }.
fact-tie = 🤷 Hay empate, así que nadie va a juicio.
    .v2 = 🤷 La balanza no se inclina. Con empate no hay juicio.
    .v3 = 🤷 Tantos sospechosos y un solo banquillo. Empate: hoy no hay juicio.
    .v4 = 🤷 El secretario cuenta dos veces, y las dos le sale empate. No hay juicio.
    .v5 = 🤷 El pueblo discute hasta empatar, y el juez se va a casa.
    .v6 = 🤷 ¡Empate! No hay juicio, y los sospechosos respiran.
fact-no_votes = 🤷 Nadie votó, así que nadie va a juicio.
    .v2 = 🤷 En la urna solo hay una polilla muerta. Sin votos no hay juicio.
    .v3 = 🤷 Todos esperaron a que otro votara primero. Hoy no hay juicio.
    .v4 = 🤷 No se alza ni una mano, y el tribunal no abre.
    .v5 = 🤷 Ni un solo voto. El juez se toma el día libre.
    .v6 = 🤷 ¿Será que aquí todos confían en todos? Nadie votó, así que no hay juicio.
fact-verdict = ⚖️ A favor de la horca: { $yes }. En contra: { $no }.
fact-acquitted = 🕊 { $player } queda libre.
    .v2 = 🕊 La soga vuelve a su gancho: absuelven a { $player }.
    .v3 = 🕊 No hay votos suficientes para la horca. { $player } puede irse a casa.
    .v4 = 🕊 Absuelven a { $player }, que sale del tribunal con las piernas temblando.
    .v5 = 🕊 El verdugo suspira: { $player } puede irse.
    .v6 = 🕊 ¡Caso archivado! { $player } queda libre, pero el pueblo no le quitará ojo.
fact-last_words =
    🕯 Las últimas palabras de { $player }:
    { $text }
    .v2 =
        🕯 Aparece una nota en el bolsillo de { $player }:
        { $text }
    .v3 =
        🕯 A { $player } le queda algo por decir:
        { $text }
    .v4 =
        🕯 El pueblo lee el testamento de { $player }:
        { $text }
    .v5 =
        🕯 Un mensaje de despedida de { $player }:
        { $text }
    .v6 =
        🕯 { $player } tiene la última palabra:
        { $text }
fact-side = 🔍 { $player } es de este bando: { $side }.
fact-saved = 💉 Atacaron a { $player }, y llegaste justo a tiempo.
fact-rescued = 💉 Anoche te atacaron, pero el doctor te salvó.
fact-escaped = 🍀 Anoche te atacaron, pero la suerte no te falló.
fact-distracted = 💋 La amante te entretuvo toda la noche. Pierdes tu jugada, si la tenías, y también tu voto de hoy.
fact-visitors = 👀 { $visitors_count ->
        [0] Nadie fue a ver a { $player }.
       *[other] { $player } recibió la visita de { $visitors }.
    }
fact-you_died-killed = 💀 Anoche te mataron.
fact-you_died-hanged = 💀 El pueblo te ahorcó.
fact-you_died-blown_up = 💀 El kamikaze te llevó consigo.
fact-you_died-alone = 💀 Has muerto.
fact-you_won = 🃏 ¡Cayeron en la trampa! Ya ganaste, acabe como acabe la partida.
fact-became = La familia necesita quien la dirija. Tu nuevo rol: { $role }.
fact-became-promoted = El caso queda en tus manos. Tu nuevo rol: { $role }.
fact-new_don = 🎩 { $player } es ahora el don.
fact-your_don = 🎩 { $player } es tu don.

remark-hang = <b>¿Ahorcamos a</b> { $player }<b>?</b>
remark-balance = 🏘 Pueblo: { $town } · 🕶 Mafia: { $mafia }
remark-loners = 🌑 Solitarios: { $alone }
remark-dealt = Al empezar: 🏘 Pueblo: { $town } · 🕶 Mafia: { $mafia }
remark-loners-dealt = 🌑 Solitarios al empezar: { $alone }
remark-self_heal_spent = Ya te curaste una vez.
remark-still_in_it = Si tu bando gana, tú también.
refusal-distracted = Tras una noche con la amante, hoy no votas. Aun así puedes dar tu opinión en el grupo.

trace-healed = { $player } cuidó de { $target }.
trace-checked = { $player } investigó a { $target }: { $side }.
trace-attacked = { $player } atacó a { $target }.
trace-overruled = { $player } eligió a { $target }, pero la mafia fue a otra casa.
trace-survived = { $player } sobrevivió gracias al doctor.
trace-seconded = { $player } también eligió a { $target }, y se quedó en casa.
trace-gone = { $player } fue tras { $target }, que ya había dejado la partida.
trace-distracted = { $player } entretuvo a { $target }.
trace-blocked = { $player } eligió a { $target }, pero pasó la noche con la amante.
trace-defended = { $player } defendió a { $target }, que habría parecido del pueblo en una investigación.
trace-watched = { $player } vigiló la puerta de { $target }.
trace-escaped = { $player } sobrevivió por pura suerte.
trace-unlucky = A { $player } se le acabó la suerte.
trace-avenged = { $player } se llevó consigo a { $target }.

unplayable-one_side = tanto el pueblo como la mafia necesitan un asiento.
unplayable-two_dons = solo puede haber un don.
unplayable-two_detectives = solo puede haber un detective.

achievement-guardian_angel = Ángel de la guarda
    .icon = 😇
    .about = Como doctor, salva una vida tres noches seguidas.
achievement-heal_thyself = Médico de cabecera
    .icon = 💊
    .about = Como doctor, quédate en casa justo la noche en que vienen por ti.
achievement-untouchable = Intocable
    .icon = 🎩
    .about = Como don, supera dos votaciones o más y gana sin un solo voto en contra.
achievement-family_business = Negocio familiar
    .icon = 💍
    .about = Ocupa el lugar del don caído y vive para ganar.
achievement-nothing_personal = Nada personal
    .icon = 🥀
    .about = En la mafia, manda con tu voto a uno de los tuyos a la horca, y gana.
achievement-bloodhound = Sabueso
    .icon = 🐕
    .about = Como detective, descubre a un nuevo miembro de la mafia dos noches seguidas.
achievement-dead_eye = Tiro certero
    .icon = 🎯
    .about = Como detective, abate al don o al maníaco.
achievement-friendly_fire = Fuego amigo
    .icon = 🙈
    .about = Como detective, abate a alguien del pueblo.
achievement-case_closed = Caso cerrado
    .icon = 📁
    .about = Como sargento, releva al detective y vive para ganar.
achievement-perfect_alibi = Coartada perfecta
    .icon = 💼
    .about = Como abogado, encubre a alguien de la mafia la noche en que lo investigan.
achievement-heartbreaker = Rompecorazones
    .icon = 💋
    .about = Como amante, impide un asesinato del don o del maníaco.
achievement-born_lucky = Buena estrella
    .icon = 🍀
    .about = Como suertudo, sal con vida de dos ataques en una partida.
achievement-eyewitness = Ojo en la cerradura
    .icon = 👀
    .about = Como vagabundo, vigila una puerta la noche del crimen.
achievement-punchline = Quien ríe último
    .icon = 🤡
    .about = Como bufón, haz que te ahorquen el primer día.
achievement-with_a_bang = Salida explosiva
    .icon = 💣
    .about = Como kamikaze, llévate contigo a alguien de la mafia.
achievement-night_terror = Terror nocturno
    .icon = 🔪
    .about = Gana como maníaco.
achievement-silver_tongue = Pico de oro
    .icon = 🎙
    .about = Logra que te absuelvan dos veces en una partida.
achievement-voice_of_the_town = La voz del pueblo
    .icon = 📣
    .about = Con el pueblo, manda con tu voto a dos de la mafia a la horca en una partida.
