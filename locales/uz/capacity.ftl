denied-full-house = Hozir o‘yinlar juda ko‘p, yana bittasi hammasini sekinlashtiradi. Bir necha daqiqadan keyin urinib ko‘ring.
denied-full-house-live = Hozir jonli o‘yinlar juda ko‘p. Sekinroq sur’atni qoldiring yoki bir necha daqiqadan keyin urinib ko‘ring.
