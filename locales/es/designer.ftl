design-starts = <b>¿De cuál partimos?</b> Podrás cambiarlo todo.
design-start = • <b>{ $name }</b> ({ $count }). { $about }
design-which-size = <b>{ $name }</b> tiene un reparto para cada tamaño de mesa. ¿Para cuántos jugadores es tu variante?
design-button-any-size = Los que sean

design-title = 🧩 <b>{ $name }</b> · { $group }
design-unnamed = Nueva variante
design-seats = <b>Asientos: { $count }</b>
design-cast-seats = <b>Reparto { $number } de { $casts } · asientos: { $count }</b>
design-side-seats = { $side }: { $roles }
design-hint = <i>Toca un bando para añadir o quitar sus roles.</i>
design-doubt = ⚠️ { $reason }
design-unseated = 💤 Aún sin reparto: { $roles }. Ábrelo en «Mis roles» para ponerlo en juego.
design-options = <b>¿Cómo va la partida?</b> Toca una opción para cambiarla.
design-button-options = ⚙️ Opciones
design-button-casts = 🎲 Repartos
design-button-file = 📄 Archivo
design-button-done = Listo
design-button-save-as = Llamarla «{ $name }»
design-button-replace = Reemplazar «{ $name }»

design-side = <b>{ $side }.</b> { $goal }
design-side-hint = Toca un rol para leer su carta y darle asientos.
design-role-seats = Con este rol: { $count }
design-role-casts = Repartos que lo tienen: { $count } de { $casts }
design-button-more = + Asiento
design-button-fewer = − Asiento
design-button-in-place = + En vez de: { $role }
design-button-everywhere =
    { $count ->
        [1] Ponerlo en cada reparto
       *[other] Poner { $count } en cada reparto
    }
design-button-nowhere = Quitarlo de cada reparto

design-cast-entry = <b>{ $number }. Asientos: { $count }.</b>
design-casts-hint = Entre los repartos que encajan con la mesa se sortea uno en secreto. Añade otro del mismo tamaño para sembrar la duda, o de otro tamaño para que sirva en más mesas.
design-button-cast-before = ‹ Reparto { $number }
design-button-cast-after = Reparto { $number } ›
design-button-copy-cast = + Copia del reparto { $number }
design-button-drop-cast = 🗑 Quitar el reparto { $number }
design-button-only-cast = Dejar solo el reparto { $number }

design-own-roles = ✨ <b>Tus propios roles.</b> Toca uno para cambiarlo.
design-which-side = ✨ <b>¿De qué bando es el rol?</b>
design-new-role = Nuevo rol
design-role-hint = <i>Esta es la carta del rol. Va cambiando según añades habilidades y rasgos.</i>
design-abilities = <b>¿Qué puede hacer el rol?</b>
design-traits = <b>¿Qué más distingue al rol?</b>
design-part = <b>{ $name }</b> — { $meaning }
design-limits = <b>{ $ability }.</b> Añade límites, o toca «Listo».
design-ask-name = <b>¿Cómo se llama el rol?</b> Envíame un nombre o elige uno. Para nombrarlo en un solo idioma, toca ese idioma.
design-ask-translation = Envíame el nombre del rol en este idioma: <b>{ $language }</b>.
design-name-in = { $language }: { $name }
design-ask-icon = <b>¿Qué icono?</b> Elige uno, o envíame cualquier emoji.
design-delete-role = ¿Eliminar el rol <b>{ $role }</b>? Sus asientos pasan a un rol sin habilidades.
design-button-new-role = ✨ Crear rol
design-button-own-roles = ✨ Mis roles
design-button-edit-role = ✏️ Cambiar el rol
design-button-copy-role = ✨ Usarlo de base para uno mío
design-button-abilities = + Habilidad
design-button-traits = + Rasgo
design-button-name = ✏️ Nombre
design-button-icon = 🎨 Icono
design-button-side = 🚩 Bando
design-button-seat = Ponerlo en juego
design-button-remove = 🗑 Quitar
design-button-no-limit = Sin límite
design-name-nurse = Enfermera
design-name-spy = Espía
design-name-sheriff = Sheriff
design-name-priest = Sacerdote
design-name-barber = Barbero
design-name-ghost = Fantasma
design-name-reporter = Periodista
design-name-postman = Cartero

denied-design-many-roles = Una variante puede tener hasta { $limit } roles propios. Elimina uno primero.
denied-design-many-casts = Una variante puede tener hasta { $limit } repartos. Quita uno primero.
denied-design-no-name = No veo letras en ese nombre. Envía otro.
denied-design-no-icon = Un icono es un solo emoji, como 🦊. Envía uno, o elígelo en los botones.
