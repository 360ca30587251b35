command-profile = Tu ficha: rating, resultados y logros

profile-title = 👤 <b>{ $name }</b> · { $group }
profile-empty = Aquí aún no hay partidas terminadas. Basta una para estrenar perfil: ábrela con /newgame en el grupo.
profile-record = 🎲 { $tally } ({ $share }%)
profile-rating = 📈 Rating en { $pack }: <b>{ $score }</b>, puesto { $place }
profile-streak = 🔥 Victorias seguidas: <b>{ $present }</b> · récord { $best }
profile-role = 🎭 Mejor rol: { $role }, { $tally }
profile-achievements = 🏅 Logros: <b>{ $earned }</b> de { $all }
profile-of-others = <i>Para ver el perfil de otra persona, responde con /profile a un mensaje suyo en el grupo.</i>

profile-card-rating = Rating
profile-card-record = Victorias
profile-card-streak = Racha
profile-card-achievements = Logros
profile-card-role = Mejor rol
profile-card-earned = Logro
profile-card-untitled = Miembro del club
profile-card-nameless = Jugador
