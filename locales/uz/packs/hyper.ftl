pack = Giper-mafiya
    .blurb = O‘n olti betakror rol, besh tomon va o‘z tomoniga og‘dirish. Qolgan hammasini o‘ynab ko‘rganlar uchun.
