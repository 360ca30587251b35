command-setup = Tus propios repartos y roles

setup-shelf = 🧩 <b>Variantes de la casa</b> · { $group }
setup-shelf-empty = Aún no hay ninguna. Una variante es tu propio reparto para uno de los juegos; la sala de espera la ofrece junto a ellos.
setup-shelf-hint = Abre una variante para cambiarla, o elige un juego para crear otra.
setup-shelf-first-hint = Elige un juego para crear una.
setup-shelf-designs = ✨ Elige <b>{ $pack }</b> para inventar tu propio rol. También puedes enviarme el archivo de una variante.
setup-shelf-draft = ✏️ Tienes cambios sin guardar. Si abres otra cosa, los aparto; conservo los últimos { $limit } borradores.
setup-draft-set-aside = ↩️ Tu borrador anterior no estaba guardado, así que lo aparté. /setup conserva los últimos { $limit }.
setup-entry = • <b>{ $name }</b> — { $pack }, { $count } jugadores
setup-delete = ¿Eliminar la variante <b>{ $name }</b>?
setup-button-build = Crear o cambiar
setup-button-new = + { $pack }
setup-button-open = 🧩 { $name }
setup-button-delete = 🗑 Eliminar
setup-button-pick = 🧩 { $name } · { $count }
setup-button-resume = ✏️ Seguir con mi borrador
setup-button-bring-back = ↩️ { $name }
setup-button-another = ✓ { $name } · cambiar
setup-button-more = Más { $page }/{ $pages } ›
setup-button-list = 🧩 Variantes: { $count }
setup-button-games = ‹ Juegos

setup-options = ⚙️ { $options }
setup-option-off = { $name }: no
setup-sizes = Sirve para { $sizes } jugadores.
setup-casts = Uno de estos repartos, por sorteo secreto:
setup-casts-rest = Y, por sorteo secreto, uno de estos:
setup-many-casts = Un sorteo secreto elige uno de { $count } repartos, que también pueden incluir: { $roles }

setup-builder = 🧩 <b>Una variante de { $pack }</b> · { $group }
setup-cast = Asientos: { $count }. { $roles }
setup-builder-hint = Añade y quita roles, mira cómo se equilibran los bandos y guarda.
setup-button-balance = ⚖️ Equilibrio
setup-button-save = Guardar
setup-how-to-save = ¿Cómo la llamo? Envíame el nombre, por ejemplo <i>Noche de viernes</i>.
setup-saved = Guardada: <b>{ $name }</b>. Para jugarla, envía /newgame en { $group } y elígela en la sala de espera.
setup-replaced = Actualizada: <b>{ $name }</b>. Elígela en una sala de espera de { $group } para jugar el nuevo reparto.
setup-old-set-aside = ↩️ La variante que tenía este nombre está ahora entre tus borradores, en /setup.
setup-flaw-size = este juego es para entre { $least } y { $most } jugadores.
setup-flaw-lost-role = uno de sus roles ya no está en el juego.
setup-flaw-in-cast = en el reparto { $number }, { $reason }
setup-default-name = Nuestra variante

setup-button-share = 🔗 Compartir
setup-button-add-to-group = Añadirla a un grupo
setup-shared =
    🧩 <b>{ $name }</b>, una variante de Mafia:
    { $link }

    Envíale esto a otro anfitrión y su grupo tendrá su propia copia. El enlace funciona hasta que la variante se elimine aquí.
setup-preview = 🧩 <b>{ $name }</b>
setup-shared-hint = ¿Qué grupo recibe la copia?
setup-already-here = { $group } ya tiene esta variante, con el nombre <b>{ $name }</b>.
setup-file-caption = Tu variante. Cámbiala en cualquier editor de texto y envíamela de vuelta, o pásasela a otro anfitrión.
setup-file-read = ✅ Ya la leí. Toca «Guardar» para dejarla en el grupo.
setup-file-needs-group = ✅ Ya la leí y la dejé como tu borrador. Para guardarla, envía /setup en tu grupo y toca el botón.

setup-weighing = Los robots la están jugando. El resultado llegará aquí enseguida.
setup-balance = ⚖️ <b>Quién gana</b> · { $pack }
setup-rate = <code>{ $bar }</code> { $outcome }: <b>{ $share }%</b> ({ $low }–{ $high }%)
setup-balance-note =
    Partidas jugadas: { $games }. Rondas en promedio: { $rounds }. Entre paréntesis: intervalos de confianza del 95%.
    Son resultados de robots; las personas jugarán de otra manera.
setup-balance-failed = Esta vez no pude calcular el equilibrio. Aun así puedes guardar la variante.

denied-setup-unplayable = ⚠️ Este reparto no se puede jugar: { $reason }
denied-setup-full = Este juego no admite más de { $most } asientos. Quita un rol primero.
denied-setup-no-draft = Primero arma un reparto: envía /setup en tu grupo y toca el botón.
denied-setup-no-name = Ponle un nombre, así: <code>/setup save Noche de viernes</code>
denied-setup-long-name = Ese nombre es demasiado largo: el límite es de { $limit } caracteres. Elige uno más corto.
denied-setup-name-taken = Ese nombre ya está en uso, y solo un admin puede reemplazar una variante. Elige otro.
denied-setup-too-many = Un grupo puede guardar hasta { $limit } variantes. Elimina una primero: /setup
denied-setup-gone = Esa variante se eliminó. /setup muestra las demás.
denied-setup-no-pack = Ese juego ya no está instalado. Elige otro con /setup.
denied-setup-outdated = Este menú ya es antiguo. Usa el más reciente, o envía /setup otra vez en tu grupo.
denied-setup-members-only = Solo los miembros de ese grupo pueden crear sus variantes. Únete primero, o envía /setup en el tuyo.
denied-setup-weighing = Aún estoy calculando la anterior. Pídelo otra vez cuando llegue su resultado.
denied-setup-busy = Hay demasiadas variantes esperando su cálculo. Inténtalo en un minuto.
denied-setup-flawed = ⚠️ Esta variante no se puede jugar: { $reason }
denied-setup-save-first = Un enlace lleva a una variante guardada. Toca antes «Guardar».
denied-setup-link-dead = Esa variante se eliminó, o el enlace está incompleto. Pide uno nuevo.
denied-setup-large-file = Ese archivo es demasiado grande para una variante. El límite es de { $limit } KB.
denied-setup-not-fetched = No pude descargar ese archivo de Telegram. Envíalo otra vez.
denied-setup-broken-file =
    ⚠️ No puedo leer eso como una variante. Corrígelo y envíalo otra vez.
    { $cause }

setup-words-save = guardar
