pack = Meriya va mafiya
    .blurb = Ovoz berish yo‘q: ikki tomon zarba almashadi, hammaning roli bor, o‘lganlar ham o‘ynayveradi.
