bot-description =
    Dirijo partidas de Mafia. Los roles y las jugadas nocturnas te llegan en privado; el debate y la votación son en tu grupo.

    Añádeme a un grupo y envía /newgame, o toca Iniciar y juega aquí mismo contra robots.
bot-about = Dirige Mafia en tu grupo: reparte los roles, lleva las noches y cuenta los votos.
operator-welcome =
    🛠 <b>Ahora operas este bot.</b>
    Te avisaré si algo falla en una partida, y /status muestra cómo estoy.

    Ahora añádeme a un grupo. Si allí no respondo, ponme en marcha en tu equipo.
denied-operator-link-used = Alguien ya usó este enlace. Ejecuta init otra vez para obtener uno nuevo.
