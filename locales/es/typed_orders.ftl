typed-which-player = Ese nombre encaja con varios jugadores. ¿A quién te refieres?
typed-which-game = Estás en varias partidas. ¿Para cuál es esto?
typed-edited = ✏️ Editar, por sí solo, no cambia nada. ¿Das esta orden tal como está ahora?
typed-taken = ✓ Entendido.
typed-stray = 🤫 Lo que escribiste en { $group } parece una orden secreta, así que no se ejecutó. Envía esas órdenes aquí, en privado.
typed-join-by-link = Aún no puedo escribirte en privado, y es ahí donde llega tu rol. Toca «Unirme» para tomar asiento.

refusal-unknown_player = Nadie en la mesa se llama así. Prueba con el número de asiento.
denied-typed-unknown = Ahora no puedo leer eso como un comando, y no se lo pasé a nadie. /players muestra los números de asiento, y /rules, lo que puedes escribir.
denied-typed-in-group = Eso se escribe en el grupo. Envíalo allí.
denied-typed-no-lobby = Aquí aún no hay partida abierta. Abre una y toma asiento con { $words }, o envía /next para saber cuándo se abre.
denied-typed-leave = La partida ya empezó. Para dejar tu asiento envía /leave, u ofréceselo a alguien con /substitute.
denied-typed-again = Esa pregunta ya se cerró. Si aún quieres dar la orden, escríbela otra vez.
denied-edited-old-order = ✏️ Ese mensaje es de una fase anterior, así que editarlo no cambia nada. Para hacer esa jugada ahora, envíala en un mensaje nuevo.

typed-seconds = seg segundo segundos
typed-minutes = minuto minutos
typed-hours = hora horas
typed-days = día días dia dias
