command-say = Acusar, confiar, preguntar o decir tu rol
button-say = 💬 Decir algo
say-what = <b>¿Qué le dices a la mesa?</b>
say-or-type = <i>También puedes escribirlo: «soy el doctor», «sospecho del 3», «voto a Ana». Un ✍ en tu mensaje indica que se entendió.</i>
say-done = ✅ Dijiste: { $words }
toast-said = La mesa te escuchó.
toast-say-in-private = Elige qué decir en mi chat privado.
denied-said-enough = Ya hablaste mucho en esta fase. Deja hablar a los demás.
denied-said-of-the-fallen = { $name } está fuera de la partida. Nombra a alguien que siga en ella.
denied-said-already = Acabas de decir eso.

say-claim = 🎭 Soy…
    .identity = ¿Quién dices que eres? Puedes mentir.
say-report = 🔎 Investigué…
    .target = ¿A quién investigaste?
    .identity = ¿Qué salió al investigar a { $target }?
say-suspect = 🤨 Sospecho…
    .target = ¿De quién sospechas?
say-trust = 🤝 Confío en…
    .target = ¿En quién confías?
say-vote = 🗳 Votemos a…
    .target = ¿A quién debería echar la mesa?
say-ask = ❓ ¿Quién eres?
    .target = ¿A quién se lo preguntas?

talk-among-allies = 🤫 <i>Entre aliados</i>
talk-last-words = 🕯 <i>Últimas palabras.</i>
talk-person = 💬 { $player }: { $words }
talk-computer = { $player }: { $words }

voice-plain-claim = Mi rol es { $what }.
voice-plain-innocent = Soy inocente.
voice-plain-side = Mi bando es { $what }.
voice-plain-found = Investigué a { $target }: { $what }.
voice-plain-clean = Investigué a { $target }: inocente.
voice-plain-suspect = Sospecho de { $target }.
voice-plain-trust = Confío en { $target }.
voice-plain-vote = Votemos contra { $target }.
voice-plain-ask = { $target }, ¿quién eres?

level-easy = 🤖 Fácil
level-normal = 🤖 Normal
level-hard = 🤖 Difícil
