command-solo = Jugar ahora mismo contra robots
solo-title = Contra robots
solo-in-private = Las partidas individuales se juegan en mi chat privado.
solo-under-way = Ya tienes una partida individual en marcha. ¿Vuelves a ella, o la dejas para empezar otra?
solo-given-up = Partida abandonada. Aquí va una nueva.
solo-menu = <b>Elige un nivel y luego las reglas.</b> La partida empieza al instante.
    .ends = La que estás jugando terminará.
solo-intro =
    🎭 <b>{ $rules }</b> · { $level }
    Solo tú y los robots. No hay reloj: la partida avanza cuando tú digas.
solo-card = 🎭 Tu carta · asiento { $seat }
    .caption = 🎭 Tu carta
solo-news = 🔒 <b>Solo tú lo sabes</b>
solo-panel = { $phase } · { $role }
    .out = { $phase } · 💀 { $role }
solo-hint = <i>Escríbele a la mesa y te responderá: «sospecho del { $seat }», «{ $seat }, ¿quién eres?»</i>
    .opinions = <i>Escríbele a la mesa y te responderá: «sospecho del { $seat }», «confío en el { $seat }».</i>
    .asked = <i>Quieren saber quién eres. Escribe un rol, sea verdad o no: puede cambiar sus votos.</i>
    .idle = Ahora no se te pide nada.
    .allies = <i>Tus aliados siguen tu elección. También puedes escribirles.</i>
    .out = Estás fuera. Sigue mirando, o salta al final.
solo-unheard = 🤷 Nadie te entendió. Sé breve y nombra a un jugador o un asiento: «sospecho del { $seat }», «confío en el { $seat }», «voto al { $seat }». También puedes preguntar «¿de quién sospechas?» o tocar «Decir algo».
    .quiet = 🤫 Ahora nadie puede oírte. Guárdalo para cuando tengas la palabra. Las jugadas se hacen con los botones.
    .out = 💀 La mesa ya no puede oírte.
    .forbidden = Estas reglas no te dejan decir eso en voz alta. «Decir algo» muestra lo que sí puedes.
solo-skipping = Jugando el resto…
solo-focus = Lo que escribas aquí va ahora a tu partida individual. Puedes cambiarlo con /allies.
solo-won = 🏆 <b>¡Ganaste!</b>
solo-lost = <b>Esta vez perdiste.</b>
solo-unrated = <i>Las partidas individuales nunca cambian el rating. Tus resultados están en /stats.</i>
solo-record = 🤖 <b>Contra robots:</b> { $tally }
    .line = { $rules } · { $level }: { $tally }

solo-button-play = 🤖 Jugar ya contra robots
solo-button-menu = ⚙️ Otras reglas o nivel
solo-button-setups = Más variantes…
solo-button-anew = Empezar otra partida
solo-button-onward = ▶️ Continuar
solo-button-pass = ⏭ Pasar
solo-button-skip = ⏩ Saltar al final

solo-denied-unknown = No conozco esas reglas. Elige entre: { $rules }. Puedes añadir el número de jugadores y un nivel: <code>/solo 12 difícil</code>.
solo-denied-size = Estas reglas son para entre { $least } y { $most } jugadores, contándote a ti.
    .only = Estas reglas son para { $least } jugadores exactos, contándote a ti.
solo-denied-too-often = Son muchas partidas nuevas de golpe. Dame un minuto y vuelve a intentarlo.
solo-denied-not-served = Este bot solo juega con los miembros de sus propios grupos.
