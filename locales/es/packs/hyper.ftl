pack = Hipermafia
    .blurb = Dieciséis roles únicos, cinco bandos y reclutamiento. Para quien ya lo ha jugado todo. En inglés.
