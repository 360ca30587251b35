# Model-translated, and not yet read by a native speaker.
# The letters o‘ and g‘ are written with U+2018 and the glottal stop with U+2019, which all the pictures' text fonts draw.
language-name = O‘zbekcha
language-fallback = ru
language-note = <i>Tarjimani sun’iy intellekt modeli qilgan, ona tili o‘zbekcha bo‘lgan odam uni hali o‘qib chiqmagan.</i>
