pack = Comisario Cattani
    .blurb = Doce roles, un juicio y dinero que se conserva de una partida a otra. En inglés.
