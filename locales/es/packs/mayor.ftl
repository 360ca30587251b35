pack = La Alcaldía y la Mafia
    .blurb = Sin votaciones: dos bandos se golpean por turnos, todos tienen rol y los muertos siguen jugando. En inglés.
