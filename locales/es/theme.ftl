command-theme = Nuestros nombres de roles, frases e imágenes

theme-victory = <b>¡Victoria: { $name }!</b>
theme-shown-role = Rol: { $role }.
theme-own-night = <i>{ $line }</i>
theme-own-death = ⚰️ <i>{ $line }</i>
theme-own-hanging = 🪢 <i>{ $line }</i>

theme-title = 🎨 <b>Temática</b> · { $group }
theme-none = Ninguna por ahora: el juego habla como siempre.
theme-own-parts = Toques propios: { $parts }.
theme-count-names = { $count ->
        [one] { $count } nombre
       *[other] { $count } nombres
    }
theme-count-lines = { $count ->
        [one] { $count } frase
       *[other] { $count } frases
    }
theme-count-pictures = { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }
theme-legend = <b>Quién es quién</b> · { $pack }
theme-hint = Eligen los admins; las reglas no cambian. Para añadir una imagen o un GIF, respóndele con /theme.
theme-hint-private = Elige una temática ya hecha, añade tus propios nombres, frases e imágenes, o ambas cosas.
theme-from-next-game = ⏳ Se aplica desde la próxima partida.
theme-undone = Deshecho.
theme-which-pack = ¿Para qué reglas?
theme-button-edit = ✏️ Personalizar
theme-button-names = 🎭 Nombres
theme-button-lines = ✍️ Frases
theme-button-pictures = 🖼 Imágenes
theme-button-share = 🔗 Compartir
theme-button-off = Sin temática
    .typed = ninguna, ninguno, quitar, sin temática, sin tema
theme-button-undo = ↩️ Deshacer
theme-button-menu = 🎨 Toda la temática
theme-button-packs = 📖 Otras reglas

theme-names =
    🎭 <b>Nombres</b> · { $pack }
    Toca un rol o un bando para cambiarle el nombre.
theme-button-side = Bando: { $side }
theme-ask-name =
    Envía un nombre nuevo, un emoji o ambos:
    <code>🌿 Herborista</code>

    <i>Hasta { $limit } caracteres.</i>
theme-name-set = ✅ Ahora es { $label }.
theme-button-reset = 🗑 Quitar nuestro nombre

theme-lines =
    ✍️ <b>Frases</b>
    Las tuyas se turnan en lugar de las de siempre. ¿Para qué momento son?
theme-occasion-night = 🌙 Anochecer
    .example = <code>La fogata se va apagando.</code>
theme-occasion-death = ⚰️ Una muerte
    .example = <code>{"{"}nombre{"}"} no volverá para la cena.</code>
theme-occasion-hanging = 🪢 La horca
    .example = <code>El campamento manda a {"{"}nombre{"}"} a casa.</code>
theme-ask-lines = Envía una frase, o varias, cada una en su línea:
theme-blank = {"{"}nombre{"}"}
theme-blank-words = nombre jugador
theme-blank-hint = En lugar de { theme-blank } va el jugador. El rol lo añado yo cuando las reglas lo revelan.
theme-lines-limit = <i>Hasta { $most } frases de { $limit } caracteres.</i>
theme-lines-set = ✅ Guardado.
theme-button-drop-line = 🗑 { $number }

theme-pictures =
    🖼 <b>Imágenes</b>
    Toca un momento de la partida y envía una imagen o un GIF para él.
theme-pictures-off = ⚠️ Aquí las imágenes están desactivadas. Actívalas en /settings, en «Ambiente».
theme-scene-night = 🌙 Anochecer
    .typed = noche, anochecer
theme-scene-dawn = 🌅 Amanecer
    .typed = amanecer, mañana, día
theme-scene-win = 🏆 Victoria
    .typed = victoria
theme-scene-victory = 🏆 { $side }
theme-ask-picture = Envía una imagen o un GIF.
theme-which-scene = 🖼 ¿Cuándo muestro esto en { $group }?
theme-picture-set = ✅ Imagen lista: { $scene }.
theme-button-show = 👀 Ver
theme-button-drop-picture = 🗑 Quitar

theme-share =
    🔗 <b>Un enlace a esta temática</b>
    { $link }

    Quien lo tenga podrá verla tal como está ahora, con sus imágenes, y copiarla a un grupo suyo.
theme-button-send = Enviar a alguien
theme-shared = 🎨 <b>Una temática para Mafia</b>
theme-shared-hint = Si eres admin de un grupo, puedes usarla allí en lugar de la actual. Se deshace con un toque.
theme-button-take = Usar en mi grupo
theme-taken = ✅ Temática activada.

denied-theme-usage = No conozco esa temática. Envía /theme a secas y elige una, o responde con ese comando a una imagen.
denied-theme-which-group = Envía /theme en tu grupo y toca allí «Personalizar».
denied-theme-outdated = La temática cambió desde entonces. Envía /theme para ver cómo está ahora.
denied-theme-dead-link = Este enlace no lleva a ninguna temática. Pide otro a quien te lo envió.
denied-theme-no-name = Envía un nombre con letras, un emoji o ambos. Por ejemplo: 🌿 Herborista
denied-theme-one-name = Los nombres, de uno en uno, por favor. Envíalo en una sola línea.
denied-theme-long-name = Ese nombre es demasiado largo. Envía uno de { $limit } caracteres como máximo.
denied-theme-name-taken = Los jugadores lo confundirían con «{ $name }», que también está en este juego. Envía otro nombre.
denied-theme-no-line = Aquí necesito texto. Envía una frase, o toca «Atrás».
denied-theme-long-line = No añadí nada: la frase «{ $name }» pasa de { $limit } caracteres. Acórtala y envíala otra vez.
denied-theme-many-lines = No añadí nada: caben { $limit } frases en total. Quita algunas, o envía menos.
denied-theme-night-blank = No añadí nada: una frase para la noche no nombra a nadie. Envíala sin las llaves.
denied-theme-other-blank = No añadí nada: no puedo rellenar { $name }. Una frase solo puede llevar { theme-blank }; el rol lo añado yo.
denied-theme-line-tells-role = No añadí nada: solo las reglas pueden revelar un rol. Envía la frase sin «Rol:», que eso lo añado yo.
denied-theme-no-picture = Necesito una foto o un GIF, no un archivo, un video ni un sticker. Envíalo desde la galería o la pestaña de GIF.
