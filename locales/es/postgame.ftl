card-caption = 🎭 Tu carta en { $group }. Ábrela cuando nadie mire.

postgame-button-chronicle = 📜 Crónica
postgame-button-file = 🗂 Archivo
postgame-button-trace = 🔍 Entre bastidores
postgame-caption-html = 📜 <b>La crónica</b>: cada rol, jugada y voto. Ábrela en un navegador.
postgame-caption-yaml = 🗂 <b>El archivo de la partida.</b> Para repetirla a partir de su semilla con tgmafia: <code>python3 start.py referee ARCHIVO</code>
postgame-trace = 🔍 Entre bastidores en { $group }

postgame-coming = Ya va de camino a este chat.
postgame-in-private = El grupo ya lo tiene, así que te envié una copia en privado.
postgame-already-here = Ya está en este chat, bajo el resultado. Si quieres tu propia copia, abre un chat privado conmigo y toca otra vez.
postgame-gone = Ya no conservo esta partida.
postgame-members-only = Esta partida es solo para los miembros de su grupo.
postgame-not-over = Eso es secreto hasta que termine la partida.
postgame-no-trace = Aquí no hay nada entre bastidores.

story-decided = ⚡ <b>La jugada decisiva</b> · { $phase }
story-fallen = Fue el fin de { $players }.
story-length = ⏱ La partida duró { $length }.
story-rounds = { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
story-minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
story-hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
story-days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
