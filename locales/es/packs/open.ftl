pack = Roles libres
    .blurb = Mafia con cualquier rol: variantes famosas, una aldea con hombres lobo o un rol inventado por ti.
    .rules =
        De día, el pueblo busca a sus enemigos; de noche, los roles usan sus habilidades. Qué roles hay depende de la variante: elige una ya hecha o crea la tuya con /setup.

        🌙 <b>Noche.</b> Cada jugador usa una habilidad, y la mafia elige una víctima.
        ☀️ <b>Debate.</b> Las noticias de la mañana, y tiempo para discutir.
        🗳 <b>Votación.</b> Quien recibe más votos va a la horca, o a juicio si la variante lo tiene. Si hay empate, no se ahorca a nadie.

        Una jugada puede quedar bloqueada o caer sobre otra persona, y a nadie se le dice por qué. Tras la partida, la crónica las explica todas.

        🏘 El pueblo gana cuando no quedan la mafia, la secta ni ningún asesino solitario.
        🕶 La mafia, o la secta, gana cuando es la mitad de los vivos y no le queda ninguno de esos rivales.
        🌑 Un asesino solitario gana cuando queda, como mucho, otro jugador.
        🤝 Si nadie cae en { $quiet_rounds } rondas seguidas, hay empate.

side-town = Pueblo
    .icon = 🏘
    .goal = Acaba con la mafia, la secta y todos los asesinos solitarios.
side-mafia = Mafia
    .icon = 🕶
    .goal = Tu bando debe ser la mitad de los vivos, sin que queden la secta ni asesinos solitarios.
side-cult = Secta
    .icon = 🕯
    .goal = Tu bando debe ser la mitad de los vivos, sin que queden la mafia ni asesinos solitarios.
side-alone = Solitario
    .icon = 🌑
    .goal = Juegas por tu cuenta. Si puedes matar, que no quede ningún otro asesino y, como mucho, otro jugador. Si no, tu rol dice cómo ganas.
room-mafia = La Mafia
room-cult = La Secta
room-masons = Los Masones
outcome-town = 🏘 <b>¡Gana el pueblo!</b> Caen las máscaras y las calles son seguras.
    .v2 = 🏘 <b>¡Gana el pueblo!</b> Esta noche todos podrán, simplemente, dormir.
    .v3 = 🏘 <b>¡Gana el pueblo!</b> Por fin, solo caras honradas.
outcome-mafia = 🕶 <b>¡Gana la mafia!</b> Ya nadie puede ganarle una votación.
    .v2 = 🕶 <b>¡Gana la mafia!</b> Ya no necesita esperar a que oscurezca.
    .v3 = 🕶 <b>¡Gana la mafia!</b> Desde hoy, los votos los cuenta la familia.
outcome-cult = 🕯 <b>¡Gana la secta!</b> Arde una vela en cada ventana.
    .v2 = 🕯 <b>¡Gana la secta!</b> Todo el pueblo tararea la misma melodía.
    .v3 = 🕯 <b>¡Gana la secta!</b> Ya nadie duda de nada.
outcome-alone = 🌑 <b>¡Gana el asesino solitario!</b> Del pueblo sale un único rastro de huellas.
    .v2 = 🌑 <b>¡Gana el asesino solitario!</b> Sin aliados, sin testigos.
    .v3 = 🌑 <b>¡Gana el asesino solitario!</b> Los demás estaban muy ocupados peleando entre sí.
outcome-draw = 🤝 <b>Empate.</b> Ningún bando se queda con el pueblo.
    .v2 = 🤝 <b>Empate.</b> Esta historia no tiene vencedor.
    .v3 = 🤝 <b>Empate.</b> El pueblo no será de nadie.

stock-town_classic = Pueblo clásico
    .about = La Mafia de siempre, con juicio, para cualquier mesa.
stock-village = Aldea de lobos
    .about = Una vidente, una bruja y un cazador contra los lobos, que juegan como la mafia. Para cualquier mesa.
stock-chaos = Caos
    .about = Puede salir cualquier rol. Solo se conoce el tamaño de cada bando.
stock-cop9 = Policía 9
    .about = Un policía contra dos matones. Ideal para empezar.
stock-c9 = C9
    .about = Un policía, un doctor, los dos o ninguno: nadie lo sabe.
stock-matrix6 = Matrix6
    .about = Uno de seis repartos, sorteado en secreto. Tu propio rol es una pista.
stock-dethy = Dethy
    .about = Cuatro policías, y solo uno acierta. Un rompecabezas para cinco.
stock-vanilla = Sin poderes
    .about = Ninguna habilidad: solo palabras y votos.
stock-nightless = Sin noches
    .about = A un día le sigue otro, y la mafia solo tiene sus votos.
stock-semi_nightless = Casi sin noches
    .about = La mafia no puede matar hasta la tercera noche.
stock-white_flag = Bandera blanca
    .about = El último mafioso se rinde, así que al pueblo le basta con encontrar a dos de los tres.

role-citizen = Ciudadano
    .icon = 🙂
role-cop = Policía
    .icon = 🚓
    .night = 🚓 El policía vuelve a casa dando un rodeo, por delante de cierta puerta.
role-role_cop = Policía de roles
    .icon = 🗂
role-parity_cop = Policía de pares
    .icon = ⚖️
role-tracker = Rastreador
    .icon = 👣
    .night = 👣 El rastreador se agacha junto a una huella fresca.
role-watcher = Vigía
    .icon = 👀
    .night = 👀 El vigía limpia sus binoculares y se acomoda.
role-doctor = Doctor
    .icon = 💉
    .night = 💉 El doctor cuenta las vendas y espera acertar.
role-bodyguard = Guardaespaldas
    .icon = 🛡
role-blocker = Bloqueador
    .icon = 💋
    .night = 💋 Alguien está a punto de faltar a una cita importante.
role-jailkeeper = Carcelero
    .icon = 🔒
    .night = 🔒 Suenan llaves en la cárcel. Hay una celda lista para un invitado.
role-rolestopper = Portero
    .icon = 🚧
role-commuter = Viajero
    .icon = 🚆
role-driver = Conductor
    .icon = 🚌
role-vigilante = Justiciero
    .icon = 🔫
    .night = 🔫 El justiciero se cansó de esperar a los tribunales.
role-neighbour = Vecino
    .icon = 👋
role-cupid = Cupido
    .icon = 💘
role-mason = Masón
    .icon = 🧱
role-miller = Molinero
    .icon = 🌾
role-bulletproof = Blindado
    .icon = 🦺
role-paranoid = Paranoico
    .icon = 😨
role-bomb = Bomba
    .icon = 💣
role-avenger = Vengador
    .icon = 🧨
role-prince = Príncipe
    .icon = 👑
role-elder = Anciano
    .icon = 🧓
role-deputy = Ayudante
    .icon = ⭐
role-cursed = Maldito
    .icon = 😾
role-goon = Matón
    .icon = 🔪
    .night = 🔪 Un matón comprueba dos veces la dirección.
role-godfather = Padrino
    .icon = 🎩
    .night = 🎩 El padrino está en la ópera, a la vista de todos.
role-mafia_blocker = Bloqueador mafioso
    .icon = ⛓
role-mafia_role_cop = Espía mafioso
    .icon = 📇
role-mafia_doctor = Doctor mafioso
    .icon = 🩺
role-framer = Incriminador
    .icon = 🧤
role-redirector = Titiritero
    .icon = 🎭
role-silencer = Silenciador
    .icon = 🤫
role-ninja = Ninja
    .icon = 🥷
role-strongman = Forzudo
    .icon = 💪
role-lawyer = Abogado
    .icon = 💼
role-cult_leader = Líder de la secta
    .icon = 📿
    .night = 📿 Al líder de la secta le sobra una túnica, y ya sabe para quién.
role-cultist = Sectario
    .icon = 🕯
role-serial_killer = Asesino en serie
    .icon = 🪓
    .night = 🪓 El asesino en serie deja lista una camisa limpia para mañana.
role-jester = Bufón
    .icon = 🃏
role-survivor = Superviviente
    .icon = 🏕
role-insane_cop = Policía loco
    .icon = 🙃
role-paranoid_cop = Policía paranoico
    .icon = 😠
role-naive_cop = Policía ingenuo
    .icon = 😇
role-detective = Detective
    .icon = 🕵️
    .night = 🕵️ El detective clava una foto más en la pared.
role-sergeant = Sargento
    .icon = 👮
role-medic = Curandero
    .icon = 💊
    .night = 💊 El curandero muele hierbas a la luz de un cabo de vela.
role-gunsmith = Armero
    .icon = 🔧
role-listener = Fisgón
    .icon = 👂
role-governor = Gobernador
    .icon = 📜
role-mayor = Alcalde
    .icon = 🎖
role-gunner = Pistolero
    .icon = 🤠
role-hunter = Cazador
    .icon = 🏹
    .night = 🏹 El cazador duerme con un ojo abierto.
role-innocent_child = Niño inocente
    .icon = 🧸
role-lucky = Suertudo
    .icon = 🍀
role-hermit = Ermitaño
    .icon = 🏔
role-villager = Aldeano
    .icon = 🌻
role-seer = Vidente
    .icon = 🔮
    .night = 🔮 La niebla se arremolina en la bola de cristal de la vidente.
role-apprentice = Aprendiz
    .icon = 📖
role-beholder = Observador
    .icon = 👁
role-aura_seer = Lector de auras
    .icon = ✨
role-witch = Bruja
    .icon = 🧹
    .night = 🧹 Hay dos frascos en el estante de la bruja. Se les cayeron las etiquetas.
role-harlot = Cortesana
    .icon = 🌹
role-wild_child = Niño salvaje
    .icon = 🐾
role-traitor = Traidor
    .icon = 🐍
role-poisoner = Envenenador
    .icon = 🧪
role-janitor = Limpiador
    .icon = 🧽
role-stalker = Acechador
    .icon = 🔦
role-werewolf = Hombre lobo
    .icon = 🐺
    .night = 🐺 Del bosque llega un largo aullido.
role-alpha_wolf = Lobo alfa
    .icon = 🌕
role-sorcerer = Hechicero
    .icon = 🧙
role-arsonist = Pirómano
    .icon = 🔥
    .night = 🔥 En el callejón huele un poco a gasolina.
role-black_widow = Viuda negra
    .icon = 🕷
role-any_town = Pueblo al azar
    .icon = 🎲
    .about = Este asiento recibe, por sorteo secreto, uno de los roles de serie del pueblo.
role-any_mafia = Mafia al azar
    .icon = 🎲
    .about = Este asiento recibe, por sorteo secreto, uno de los roles de serie de la mafia.
role-any_alone = Solitario al azar
    .icon = 🎲
    .about = Este asiento recibe, por sorteo secreto, uno de los roles solitarios de serie.

card-ability = { $when }{ $uses ->
        [0] { $has_clause ->
                [yes] ,
               *[no] { "" }
            }
        [1] , una vez por partida,
        [2] , dos veces por partida,
       *[other] , hasta { $uses } veces por partida,
    } puedes { $does }.
card-one_a_night = Cada noche usas solo una de estas habilidades.
card-kill = { $when } { $besides ->
        [yes] eliges además
       *[no] eliges
    } una víctima con el resto de la mafia. Quien elige en último lugar hace el trabajo.
card-no_kill = Conoces al resto de la mafia. En esta partida no pueden matar: solo tienen sus votos.
card-cult = Conoces al resto de la secta, y pueden hablar en privado.
card-sleeps = { $only ->
        [yes] De noche duermes. Tus armas son un buen oído y tu voto.
       *[no] No tienes jugada nocturna.
    }
when-each = Cada { $time ->
        [day] día
       *[night] noche
    }
when-some = { $time ->
        [day] De día
       *[night] De noche
    }
when-odd = { $time ->
        [day] Los días
       *[night] Las noches
    } impares
when-even = { $time ->
        [day] Los días
       *[night] Las noches
    } pares
when-only = { $first ->
        [1] { $time ->
                [day] El primer día
               *[night] La primera noche
            }
       *[other] { $time ->
                [day] El día
               *[night] La noche
            } { $first }
    }
when-from = Desde { $time ->
        [day] el día
       *[night] la noche
    } { $first }
when-until = Hasta { $time ->
        [day] el día
       *[night] la noche
    } { $last }
when-between = { $time ->
        [day] Del día { $first } al { $last }
       *[night] De la noche { $first } a la { $last }
    }
when-and = { $span }, solo { $time ->
        [day] los días
       *[night] las noches
    } { $nights ->
        [odd] impares
       *[even] pares
    }
cast-part = { $count ->
        [1] { $role }
       *[other] { $role } ×{ $count }
    }

limit-uses = Usos por partida
limit-nights = Noches pares o impares
    .odd = Noches impares
    .even = Noches pares
limit-from = Desde la noche
limit-until = Hasta la noche
limit-rest = No dos noches seguidas
    .about = Después necesitas { $time ->
            [day] un día
           *[night] una noche
        } de descanso.
limit-vary = Sin repetir jugador
    .about = No puedes elegir al mismo jugador dos { $time ->
            [day] días seguidos
           *[night] noches seguidas
        }.
limit-self = Puede elegirse
    .about = Puedes elegirte a ti.
limit-weak = Muere si visita a otro bando
    .about = Pero si visitas a alguien de otro bando, mueres.

trait-seems = 🎭 Parece de otro bando
    .about = Si te investigan, pareces { $value ->
            [town] del pueblo
            [mafia] de la mafia
            [cult] de la secta
           *[alone] un rol solitario
        }.
    .town = Pueblo
    .mafia = Mafia
    .cult = Secta
    .alone = Solitario
trait-sanity = 🙃 Investiga mal
    .about = Tus investigaciones { $value ->
            [guilty] siempre dicen «mafia»
            [innocent] siempre dicen «pueblo»
           *[inverted] dicen «mafia» de los del pueblo, y «pueblo» de todos los demás
        }.
    .inverted = Al revés
    .guilty = Siempre mafia
    .innocent = Siempre pueblo
trait-unseen = 🥷 Invisible
    .about = Quienes rastrean o vigilan no ven tus ataques.
trait-ascetic = 🏔 Asceta
    .about = Ninguna jugada nocturna te alcanza, ni buena ni mala, salvo un ataque.
trait-armour = 🦺 Armadura
    .about = Tu armadura aguanta { $value ->
            [1] una noche
           *[other] { $value } noches
        } de ataques.
trait-lucky = 🍀 Suerte
    .about = Si te atacan, sobrevives una de cada dos veces.
trait-macho = 😤 Orgullo
    .about = Tu orgullo no deja que te protejan ni te escolten.
trait-unstoppable = 💪 Imparable
    .about = Nada detiene tus ataques, salvo que la víctima esté de viaje.
trait-ambush = 😨 Emboscada
    .about = Atacas a todo el que te visita de noche, sea amigo o enemigo.
trait-bomb = 💣 Bomba
    .about = Si mueres en un ataque, quien te atacó muere también.
trait-cursed = 😾 Maldición
    .about = Si la mafia viene a matarte, en vez de morir te unes a ella.
trait-votes = 🗳 Peso del voto
    .about = En secreto, tu voto { $value ->
            [0] no cuenta
            [2] cuenta doble
           *[other] vale por { $value }
        }.
trait-pardons = 👑 Indultos
    .about = { $value ->
            [1] La primera vez
           *[other] Las primeras { $value } veces
        } que el pueblo vaya a ahorcarte, muestras tu rol y quedas libre.
trait-vengeful = 🧨 Venganza
    .about = Si te ahorcan, te llevas contigo a quien elijas.
trait-jester = 🃏 Gana en la horca
    .about = Ganas si el pueblo te ahorca, y los demás siguen jugando.
trait-survivor = 🏕 Gana si sobrevive
    .about = Ganas si llegas con vida al final, gane quien gane.
trait-mason = 🧱 Masón
    .about = Conoces a los demás masones y puedes hablar con ellos en privado.
trait-stranger = 🕳 Sin contacto con la mafia
    .about = No conoces a la mafia, ni ella a ti. Si caen todos los que se conocen entre sí, matas tú.
trait-famous = 🧸 Rol público
    .about = Al empezar la partida, todos se enteran de tu rol.
trait-knows = 👁 Conoce un rol
    .about = Desde el principio sabes quién tiene el rol de { $role }.
trait-heir = ⭐ Heredero
    .about = Cuando no quede nadie con el rol de { $role }, pasará a ser tuyo.
trait-traitor = 🐍 Traidor
    .about = Cuando caiga el último de la mafia, continuarás su causa.
trait-believes = 🪞 Cree tener otro rol
    .about = No sabes nada de esto: tu carta dice { $role }.

night-line = 🌫 Dos sombras se cruzan en una esquina, y ambas fingen que no.
    .v2 = 🚪 Alguien llama a la puerta equivocada. ¿O era la correcta?
    .v3 = 🦉 El búho ya perdió la cuenta de las visitas de esta noche.
    .v4 = 🗝 Gira una llave donde no debería.
    .v5 = 🌬 El viento volvió a girar los letreros de las calles.
    .v6 = 🕰 Para ser un pueblo dormido, hay mucho movimiento.
phase-night = 🌙 Noche { $round }
    .opening = Se apagan las luces, y todos tienen adónde ir.
    .opening2 = Cae la oscuridad. Es hora de ser quien de verdad eres.
    .opening3 = Las puertas se cierran una a una. Algunas se abrirán antes del alba.
    .opening4 = El pueblo se da las buenas noches, y casi nadie lo dice en serio.
phase-discussion = ☀️ Día { $round }
    .opening = ¿Quién no es lo que parece? Háblenlo antes de votar.
    .opening2 = Cada cual tiene su historia, y no todas pueden ser ciertas. Luego se vota.
    .opening3 = Hora de confesiones, dudas y preguntas incómodas. Después, a votar.
    .opening4 = Aten cabos mientras haya luz. Se acerca la votación.
phase-vote = 🗳 Votación { $round }
    .opening = ¿En quién confías menos? Toca un nombre. Puedes cambiar tu voto hasta el cierre.
    .opening2 = Se acabó la charla. ¿De quién sospechas? Toca su nombre. Puedes cambiar tu voto hasta el cierre.
    .opening3 = Un nombre, por favor. Tócalo aquí abajo. Puedes cambiar tu voto hasta el cierre.
phase-trial = ⚖️ Juicio { $round }
    .opening = El pueblo se sienta a juzgar. Todos votan Sí o No, salvo quien está en el banquillo.
    .opening2 = Aún hay tiempo de pensarlo mejor. Todos votan Sí o No, salvo quien está en el banquillo.
    .opening3 = El jurado tiene la última palabra. Todos votan Sí o No, salvo quien está en el banquillo.
phase-revenge = 🧨 Venganza { $round }
    .opening = A quien sube al patíbulo le queda un nombre por decir.
    .opening2 = Nadie se atreve a alzar la vista hacia el patíbulo.
    .opening3 = Una última elección, y no hay vuelta atrás.

action-check = 🔍 Investigar
    .does = investigar de qué bando es un jugador
    .target = ¿De quién quieres saber el bando?
action-compare = ⚖️ Comparar
    .does = averiguar si dos jugadores son del mismo bando
    .first = ¿Por quién empiezas?
    .second = ¿Y con quién comparas?
action-identify = 🗂 Ver el rol
    .does = averiguar el rol de un jugador
    .target = ¿De quién quieres saber el rol?
action-track = 👣 Rastrear
    .does = seguir a un jugador y ver a quién visita
    .target = ¿A quién sigues?
action-watch = 👀 Vigilar
    .does = vigilar la puerta de un jugador y ver quién lo visita
    .target = ¿Qué puerta vigilas?
action-listen = 👂 Escuchar
    .does = escuchar tras la puerta de un jugador y saber si alguien entró o salió
    .target = ¿Tras qué puerta escuchas?
action-frisk = 🔧 Registrar
    .does = averiguar si un jugador va armado, como la mafia y todos los que disparan
    .target = ¿A quién registras?
action-sense = ✨ Percibir
    .does = percibir si un jugador tiene alguna habilidad
    .target = ¿A quién le lees el aura?
action-protect = 💉 Proteger
    .does = proteger de los ataques a un jugador
    .target = ¿A quién proteges esta noche?
action-guard = 🛡 Escoltar
    .does = escoltar a un jugador y recibir cualquier ataque en su lugar
    .target = ¿A quién escoltas?
action-shoot = 🔫 Disparar
    .does = dispararle a un jugador
    .target = ¿A quién le disparas?
action-poison = 🧪 Envenenar
    .does = envenenar a un jugador, que morirá la noche siguiente si nadie lo protege entonces
    .target = ¿A quién envenenas?
action-douse = ⛽ Rociar
    .does = rociar en secreto con gasolina la casa de un jugador
    .target = ¿Qué casa rocías?
action-ignite = 🔥 Incendiar
    .does = quemar todas las casas rociadas, sin escapatoria para quienes estén dentro
action-commute = 🚆 Viajar
    .does = irte de viaje, adonde no llega ninguna jugada
action-swap = 🚌 Intercambiar
    .does = intercambiar a dos jugadores, para que lo dirigido a uno caiga sobre el otro
    .first = ¿Por quién empiezas?
    .second = ¿Y con quién se intercambia?
action-block = 💋 Bloquear
    .does = entretener a un jugador para que sus jugadas fallen
    .target = ¿A quién entretienes?
action-jail = 🔒 Encerrar
    .does = encerrar a un jugador, que queda a salvo de ataques pero no puede actuar
    .target = ¿A quién encierras?
action-redirect = 🎭 Desviar
    .does = desviar la jugada de un jugador hacia quien elijas
    .first = ¿De quién es la jugada que desvías?
    .second = ¿Y hacia quién la diriges?
action-shield = 🚧 Atrancar
    .does = cerrar el paso a todos los que visiten a un jugador
    .target = ¿Qué puerta atrancas?
action-frame = 🧤 Incriminar
    .does = hacer que un jugador parezca de la mafia esa noche
    .target = ¿A quién incriminas?
action-cover = 💼 Encubrir
    .does = hacer que un jugador parezca del pueblo esa noche
    .target = ¿A quién encubres?
action-clean = 🧽 Limpiar
    .does = borrar el rastro de un jugador: si muere esa noche, solo tú sabrás su rol
    .target = ¿De quién borras el rastro?
action-distract = 🤫 Silenciar
    .does = quitarle a un jugador el voto del día siguiente
    .target = ¿Quién se queda mañana sin voto?
action-reprieve = 📜 Indultar
    .does = librar a un jugador de la horca del día siguiente
    .target = ¿Quién no debe ir mañana a la horca?
action-link = 💘 Enamorar
    .does = enamorar a dos jugadores: si muere uno, muere el otro
    .first = ¿Para quién es la primera flecha?
    .second = ¿Y la segunda?
action-mark = 🏹 Apuntar
    .does = apuntar a un jugador, que morirá contigo si mueres antes del próximo anochecer
    .target = ¿A quién apuntas?
action-greet = 👋 Saludar
    .does = mostrarle a un jugador quién eres y de qué bando
    .target = ¿A quién saludas?
action-recruit = 📿 Reclutar
    .does = captar a un jugador para la secta, si es del pueblo
    .target = ¿A quién reclutas?
action-idolise = 🐾 Elegir ídolo
    .does = elegir un ídolo: cuando caiga, te unirás a la mafia
    .target = ¿Quién es tu ídolo?
action-fire = 🤠 Abrir fuego
    .does = matar de un tiro a un jugador delante de todos, al terminar el debate
    .target = ¿A quién le disparas cuando termine el debate?
action-reveal = 🎖 Revelarse
    .does = mostrar tu rol a todos y ganar así { $revealed_votes } votos más para siempre
action-kill = 🔪 Matar
    .target = ¿Quién es la víctima de la mafia? Quien elige en último lugar hace el trabajo.
action-avenge = 🧨 Vengarse
    .target = ¿A quién te llevas contigo?
action-vote = 🗳 Votar
action-abstain = 🤐 Abstenerse
    .whom = ¿Hoy no votas a nadie?
whom-nobody = Nadie
    .icon = 🤐
action-verdict = ⚖️ Ahorcar
    .answer = ¿A la horca?
action-last_words = ✍️ Últimas palabras
    .text = Envía tus últimas palabras en un mensaje. Las leerá todo el pueblo.

option-start = Empieza
    .night = De noche
    .day = De día
option-nightless = Sin noches
option-first_kill = La mafia mata desde la noche
option-trial = Juicio antes de la horca
option-white_flag = La mafia se rinde si quedan
option-show_roles = Revelar el rol al morir
option-secret_votes = Voto secreto
option-abstaining = Permitir abstenerse

fact-out-killed = ⚰️ Amanece, pero no para { $player }. Rol: { $role }.
    .v2 = ⚰️ { $player } no abre la puerta, ni volverá a abrirla. Rol: { $role }.
    .v3 = ⚰️ La noche se llevó a { $player }. Rol: { $role }.
    .v4 = ⚰️ Hay una silla vacía en el desayuno: { $player } ha muerto. Rol: { $role }.
    .v5 = ⚰️ Las malas noticias madrugan. Anoche murió { $player }. Rol: { $role }.
fact-out-killed-hidden = ⚰️ Amanece, pero no para { $player }.
    .v2 = ⚰️ { $player } no abre la puerta, ni volverá a abrirla.
    .v3 = ⚰️ La noche se llevó a { $player }.
    .v4 = ⚰️ Hay una silla vacía en el desayuno: { $player } ha muerto.
    .v5 = ⚰️ Las malas noticias madrugan. Anoche murió { $player }.
fact-out-hanged = 🪢 El pueblo lo ha decidido: { $player } muere en la horca. Rol: { $role }.
    .v2 = 🪢 { $player } se queda sin argumentos y acaba en la horca. Rol: { $role }.
    .v3 = 🪢 La plaza enmudece mientras ahorcan a { $player }. Rol: { $role }.
    .v4 = 🪢 Con razón o sin ella, ahorcan a { $player }. Rol: { $role }.
fact-out-hanged-hidden = 🪢 El pueblo lo ha decidido: { $player } muere en la horca.
    .v2 = 🪢 { $player } se queda sin argumentos y acaba en la horca.
    .v3 = 🪢 La plaza enmudece mientras ahorcan a { $player }.
    .v4 = 🪢 Con razón o sin ella, ahorcan a { $player }.
fact-out-avenged = 💥 La venganza cae sobre { $player }. Rol: { $role }.
    .v2 = 💥 El último nombre que se oye es el de { $player }, que muere en el acto. Rol: { $role }.
    .v3 = 💥 { $player } tampoco volverá a casa. Rol: { $role }.
fact-out-avenged-hidden = 💥 La venganza cae sobre { $player }.
    .v2 = 💥 El último nombre que se oye es el de { $player }, que muere en el acto.
    .v3 = 💥 { $player } tampoco volverá a casa.
fact-out-followed = 🥀 Una muerte trae otra: también cae { $player }. Rol: { $role }.
    .v2 = 🥀 Sus destinos estaban unidos, y { $player } muere también. Rol: { $role }.
    .v3 = 🥀 { $player } no le sobrevive ni un minuto. Rol: { $role }.
fact-out-followed-hidden = 🥀 Una muerte trae otra: también cae { $player }.
    .v2 = 🥀 Sus destinos estaban unidos, y { $player } muere también.
    .v3 = 🥀 { $player } no le sobrevive ni un minuto.
fact-out-shot = 💥 { $player } cae a plena luz del día. Rol: { $role }.
    .v2 = 💥 El humo se disipa, y { $player } no se levanta. Rol: { $role }.
    .v3 = 💥 Para { $player } se acabó la discusión. Rol: { $role }.
fact-out-shot-hidden = 💥 { $player } cae a plena luz del día.
    .v2 = 💥 El humo se disipa, y { $player } no se levanta.
    .v3 = 💥 Para { $player } se acabó la discusión.
fact-out-removed-hidden = 🚪 { $player } dejó la partida.
fact-quiet_night = 🕊 Amanece, y no falta nadie.
    .v2 = 🕊 Tanto ir y venir a escondidas, y todos siguen con vida.
    .v3 = 🕊 Esta mañana se abren todas las puertas. No murió nadie.
    .v4 = 🕊 Una noche sin muertes. Puede que alguien sepa por qué.
fact-total = 🗳 { $player }: { $votes ->
        [one] { $votes } voto
       *[other] { $votes } votos
    }.
fact-abstained = 🤐 Abstenciones: { $votes }.
fact-no_trial = 🤷 Ninguna sospecha pesa más que las abstenciones, así que nadie va a la horca.
    .v2 = 🤷 El pueblo prefiere esperar. Hoy no se ahorca a nadie.
    .v3 = 🤷 Gana la duda, y la horca queda vacía.
fact-accused = 👉 { $player } va a juicio. Votos: { $votes }.
    .v2 = 👉 El pueblo quiere respuestas, y { $player } tendrá que darlas ante el tribunal. Votos: { $votes }.
    .v3 = 👉 Hoy el banquillo es para { $player }. Votos: { $votes }.
fact-accused-condemned = 👉 El pueblo elige a { $player }. Votos: { $votes }.
    .v2 = 👉 Termina el recuento, y va contra { $player }. Votos: { $votes }.
    .v3 = 👉 Los dedos señalan a { $player }. Votos: { $votes }.
fact-tie = 🤷 Hay empate, así que nadie va a la horca.
    .v2 = 🤷 El pueblo se parte en dos. Hoy no se ahorca a nadie.
    .v3 = 🤷 Empate, y la soga sigue enrollada.
fact-no_votes = 🤷 Nadie votó, así que nadie va a la horca.
    .v2 = 🤷 Ni un solo voto. El verdugo se va a pescar.
    .v3 = 🤷 La urna está vacía, y la horca también.
fact-verdict = ⚖️ A favor de la horca: { $yes }. En contra: { $no }.
fact-acquitted = 🕊 Absuelven a { $player }.
    .v2 = 🕊 El jurado no lo ve claro, y { $player } se va a casa.
    .v3 = 🕊 { $player } vivirá para discutir un día más.
fact-spared = 👑 ¡Alto a la ejecución! { $player } tiene un indulto. Rol: { $role }.
    .v2 = 👑 { $player } despliega un indulto y baja del patíbulo. Rol: { $role }.
    .v3 = 👑 El verdugo hace una reverencia: hoy no se ahorca a { $player }. Rol: { $role }.
fact-reprieved = 📜 Un jinete trae el indulto justo a tiempo. { $player } queda libre.
fact-fuse = 🧨 Pero { $player } no piensa irse sin compañía.
fact-no_revenge = 💨 No se oye ningún nombre, y nadie sale herido.
fact-last_laugh = 🃏 Justo lo que quería { $player }, que gana pase lo que pase.
fact-fired = 🤠 ¡{ $player } desenfunda y dispara contra { $target }!
fact-revealed = 🎖 { $player } da un paso al frente, y desde ahora tiene { $revealed_votes } votos más. Rol: { $role }.
fact-famous = 🧸 Todo el pueblo conoce a { $player }. Rol: { $role }.
fact-last_words =
    🕯 Las últimas palabras de { $player }:
    { $text }
    .v2 =
        🕯 { $player } dejó una carta:
        { $text }
    .v3 =
        🕯 { $player } pide que se recuerde esto:
        { $text }

fact-side = 🔍 Al investigar a { $player } te sale: { $side }.
fact-same = ⚖️ { $first } y { $second } parecen ser { $answer_id ->
        [yes] del mismo bando
       *[no] de bandos distintos
    }.
fact-role = 🗂 Indagaste sobre { $player } y descubriste su rol: { $role }.
fact-went = 👣 { $hosts_count ->
        [0] { $player } no visitó a nadie.
       *[other] { $player } visitó a { $hosts }.
    }
fact-visitors = 👀 { $visitors_count ->
        [0] No viste a nadie visitar a { $player }.
       *[other] { $player } recibió la visita de { $visitors }.
    }
fact-stirred = 👂 Por la puerta de { $player } { $answer_id ->
        [yes] alguien entró o salió
       *[no] no pasó nadie
    }.
fact-armed = 🔧 { $player } { $answer_id ->
        [yes] lleva un arma
       *[no] no lleva armas
    }.
fact-gifted = ✨ { $player } { $answer_id ->
        [yes] tiene una habilidad
       *[no] no tiene habilidades
    }.
fact-no_result = 🌫 Algo se cruzó en tu camino, y no averiguaste nada.
fact-cleaned = 🧽 Borraste todo rastro. { $player } tenía este rol: { $role }.
fact-known = 👁 Sabes que { $player } tiene este rol: { $role }.
fact-lover = 💘 { $player } y tú se aman. Si muere una mitad de la pareja, muere la otra.
fact-greeted = 👋 { $player } vino a saludarte, y de verdad es de este bando: { $side }.
fact-distracted = 🤫 Anoche tuviste visita, y hoy no votas.
fact-poisoned = 🧪 Te envenenaron. Si nadie te protege la próxima noche, morirás.
fact-admitted = 🕶 No queda nadie más para el trabajo de la mafia, así que ahora matas tú.
fact-became = 🔄 Todo ha cambiado. Tu nuevo rol: { $role }.
fact-you_won = 🃏 ¡Cayeron en la trampa! Ya ganaste, acabe como acabe la partida.
fact-you_died-killed = 💀 Anoche moriste.
fact-you_died-hanged = 💀 El pueblo te ahorcó.
fact-you_died-avenged = 💀 Quien subió al patíbulo te llevó consigo.
fact-you_died-followed = 💀 Tu destino estaba unido al de otra persona, y mueres también.
fact-you_died-shot = 💀 Te dispararon a plena luz del día.

remark-hang = <b>¿Ahorcamos a</b> { $player }<b>?</b>
remark-casts = { $count ->
        [1] <b>El reparto:</b>
       *[other] <b>Se sorteó uno de estos repartos:</b>
    }
remark-cast = • { $cast }
remark-uses_left = { $action }: { $count ->
        [one] queda { $count } uso
       *[other] quedan { $count } usos
    }.
remark-still_in_it = Si tu bando gana, tú también.
refusal-distracted = Tras la visita de anoche, hoy no votas. Aun así puedes dar tu opinión.

trace-move = { $named_count ->
        [0] { $player } · { $action }
       *[other] { $player } · { $action } → { $named }
    }
trace-worked = { trace-move }: funcionó.
trace-worked-unstoppable = { trace-move }: siguió adelante pese al bloqueo, por ser imparable.
trace-blocked-block = { trace-move }: falló por el bloqueo de { $by }.
trace-blocked-jail = { trace-move }: falló por estar en la celda de { $by }.
trace-moved-redirect = { trace-move }: { $by } desvió la jugada hacia { $target }.
trace-moved-swap = { trace-move }: cayó sobre { $target } por el intercambio de { $by }.
trace-turned_away-commute = { trace-move }: falló, porque { $target } estaba de viaje.
trace-turned_away-shield = { trace-move }: falló, porque la puerta de { $target } estaba atrancada.
trace-turned_away-ascetic = { trace-move }: falló, porque { $target } es asceta.
trace-overruled = { $player } eligió a { $target }, pero se cumplió una elección posterior.
trace-gone = { $by } atacó a { $player }, que ya había dejado la partida.
trace-ambushed = { $player } cayó en la emboscada de { $by }.
trace-guarded = { $by } recibió el ataque que iba contra { $player }.
trace-stopped-protected = { $player } tenía protección contra el ataque de { $by }.
trace-stopped-armour = La armadura de { $player } detuvo el ataque de { $by }.
trace-stopped-lucky = { $player } se libró del ataque de { $by } por pura suerte.
trace-stopped-cursed = En vez de matar, el ataque de { $by } despertó la maldición de { $player }.
trace-killed = { $player } murió por el ataque de { $by }.
trace-blown_up = { $player } murió con su víctima, { $by }, que era una bomba.
trace-weak = { $player } murió por visitar a { $by }, que es de otro bando.
trace-poisoned = { $player } murió por el veneno de la noche anterior.
trace-cured = { $player } tenía protección, y por eso sobrevivió al veneno.
trace-burned = { $player } murió en el incendio que provocó { $by }.
trace-followed-lover = { $player } murió de amor por { $by }.
trace-followed-mark = { $player } murió porque { $by } le apuntaba al morir.
trace-shot = { $by } mató de un tiro a { $player }, a la vista de todos.
trace-avenged = { $by } se llevó consigo a { $player }.
trace-not_recruited = { $player } no es del pueblo, así que no entró en la secta.
trace-became-turned = { $player } cambió de bando durante la noche. Nuevo rol: { $role }.
trace-became-heir = { $player } heredó un rol: { $role }.
trace-became-idolise = { $player } perdió a su ídolo. Nuevo rol: { $role }.
trace-became-traitor = Al caer la mafia, { $player } consumó su traición. Nuevo rol: { $role }.

faulty-believes = «{ $name }» debe tener el mismo bando, habilidades, límites y refugios que el rol que cree tener; si no, quien lo reciba lo notará.
unplayable-no_town = necesita al menos un asiento para el pueblo.
unplayable-no_threat = necesita una amenaza: la mafia, la secta o un asesino solitario.
unplayable-swap = solo un asiento puede intercambiar jugadores.
unplayable-redirect = solo un asiento puede desviar jugadas.
unplayable-town = la mafia se rendiría de inmediato, porque no supera el número de su bandera blanca.
unplayable-mafia = la mafia es media mesa o más, así que ya ganó.
unplayable-cult = la secta es media mesa o más, así que ya ganó.
unplayable-alone = el asesino solitario tiene un único rival, así que ya ganó.
doubt-hopeless_loner = Un solitario nunca podrá ganar sin una forma de matar, o sin un rasgo que gane en la horca o sobreviviendo.
doubt-no_night = Hay una habilidad que nunca podrá usarse: ninguna noche cumple todos sus límites.
doubt-first_dawn = La partida puede acabar al primer amanecer, antes de que nadie vote. Añade asientos para el pueblo, o empieza de día.

achievement-just_in_time = Justo a tiempo
    .icon = 💉
    .about = Protege a otro jugador de un ataque que lo habría matado.
achievement-human_shield = Escudo humano
    .icon = 🛡
    .about = Muere en lugar del jugador al que escoltas.
achievement-not_tonight = Esta noche no
    .icon = 💋
    .about = Bloquea o encierra al mafioso que sale a matar.
achievement-eyewitness = Testigo ocular
    .icon = 👀
    .about = Rastrea o vigila, y sorprende a un asesino visitando a su víctima.
achievement-wrong_address = Puerta equivocada
    .icon = 🚌
    .about = Desvía el ataque de la mafia de modo que muera un mafioso.
achievement-sharpshooter = Buena puntería
    .icon = 🎯
    .about = Con el pueblo, mata a dos jugadores de otros bandos en una partida.
achievement-parting_gift = Regalo de despedida
    .icon = 💣
    .about = Vuela por los aires con un atacante de otro bando.
achievement-firestorm = Tormenta de fuego
    .icon = 🔥
    .about = Quema a tres jugadores en una noche.
achievement-preacher = Predicador
    .icon = 📿
    .about = Capta a tres jugadores para la secta en una partida.
achievement-ever_after = Felices para siempre
    .icon = 💘
    .about = Llega con vida al final junto a tu amor.
achievement-change_of_heart = Cambio de bando
    .icon = 🔄
    .about = Gana en un bando distinto del que tenías al empezar.
achievement-gallows_humour = Humor negro
    .icon = 🃏
    .about = Gana muriendo en la horca.
achievement-blissful_ignorance = Bendita ignorancia
    .icon = 🪞
    .about = Gana sin conocer tu verdadero rol.
achievement-home_made = Hecho en casa
    .icon = 🛠
    .about = Gana con un rol inventado por un anfitrión.
