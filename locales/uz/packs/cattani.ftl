pack = Komissar Kattani
    .blurb = O‘n ikki rol, sud va o‘yindan o‘yinga saqlanadigan pul.
