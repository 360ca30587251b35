command-profile = Profilingiz: reyting, natijalar va yutuqlar

profile-title = 👤 <b>{ $name }</b> · { $group }
profile-empty = Bu yerda hali tugagan o‘yin yo‘q. Profil uchun bittasi yetadi: guruhda /newgame bilan oching.
profile-record = 🎲 { $tally } ({ $share }%)
profile-rating = 📈 Reyting ({ $pack }): <b>{ $score }</b>, { $place }-o‘rin
profile-streak = 🔥 Ketma-ket g‘alabalar: <b>{ $present }</b> · rekord { $best }
profile-role = 🎭 Eng yaxshi rol: { $role }, { $tally }
profile-achievements = 🏅 Yutuqlar: <b>{ $earned }</b> / { $all }
profile-of-others = <i>Boshqa odamning profilini ko‘rish uchun guruhda uning xabariga /profile deb javob yozing.</i>

## In the picture, where each has room for about fourteen letters

profile-card-rating = Reyting
profile-card-record = G‘alabalar
profile-card-streak = Ketma-ket
profile-card-achievements = Yutuqlar
profile-card-role = Eng yaxshi rol
profile-card-earned = Yutuq
profile-card-untitled = Klub a’zosi
profile-card-nameless = O‘yinchi
