command-achievements = Tus logros y títulos

achievements-title = 🏅 <b>{ $name }</b> · { $group }
achievements-total = Logros: <b>{ $earned }</b> de { $all }
achievements-of-pack = { $name }: { $earned } de { $all }
achievements-common = En cualquier partida
achievements-latest = <b>Los más recientes</b>
achievements-how = <i>Se consiguen al terminar partidas sin robots. Ninguno da ventaja en el juego. Toca unas reglas para ver cuáles hay.</i>
achievements-name = <b>{ $name }</b>
achievements-name-of-title = <b>{ $name }</b> 🎖
achievements-earned =
    ✅ { $name }
    <i>{ $about }</i>
achievements-open =
    ▫️ { $name }
    <i>{ $about }</i>
achievements-under-way =
    ▫️ { $name }
    <i>{ $about }</i> { $bar } { $games }/{ $goal }
achievements-title-mark = 🎖 señala un título que puedes lucir en la sala de espera.
achievements-news = 🏅 <b>Nuevos logros</b>
achievements-news-line =
    { $name } · <i>{ $about }</i>
    → { $players }
achievements-news-title = 🎖 es un título: póntelo en /achievements.

titles-choose = Elige el título que acompaña a tu nombre en las salas de espera de este grupo.
titles-none = Aún no tienes títulos. Vienen con los logros marcados con 🎖.
titles-worn = Título: <b>{ $title }</b>
titles-in-lobby = <i>{ $title }</i>
toast-title-on = Ya puedes presumir de título.
toast-title-off = Te quitaste el título.

button-achievements = 🏅 Logros
button-titles = 🎖 Títulos
button-no-title = Sin título

denied-title-of-another = Estos títulos son de otra persona. Envía /achievements para ver los tuyos.
denied-title-unearned = Aún no has ganado ese título en este grupo. /achievements explica cómo.

achievement-first_win = Primera victoria
    .icon = 🌱
    .about = Gana una partida.
achievement-ten_wins = Joven promesa
    .icon = ⭐
    .about = Gana 10 partidas.
achievement-hundred_wins = Leyenda viva
    .icon = 👑
    .about = Gana 100 partidas.
achievement-regular = De la casa
    .icon = ☕
    .about = Juega 50 partidas hasta el final.
achievement-hat_trick = Triplete
    .icon = 🔥
    .about = Gana tres partidas seguidas.
achievement-unstoppable = Imparable
    .icon = 🚀
    .about = Gana siete partidas seguidas.
achievement-survivor = Nueve vidas
    .icon = 🐈
    .about = Llega con vida al final de nueve partidas.
achievement-not_in_vain = No fue en vano
    .icon = 🌹
    .about = Cae antes que nadie, y gana de todos modos.
achievement-lightning_rod = Pararrayos
    .icon = ⚡
    .about = Cae antes que nadie en tres partidas seguidas.
achievement-last_hope = Última esperanza
    .icon = 🕯
    .about = Gana siendo lo único que queda de un bando de tres o más.
achievement-flawless = Impecable
    .icon = 💎
    .about = Gana con un bando de tres o más que no perdió a nadie.
achievement-sharp_eye = Ojo de lince
    .icon = 👁
    .about = En el bando mayoritario, vota en tres rondas o más, y nunca contra los tuyos.
achievement-teflon = Todo me resbala
    .icon = 🍳
    .about = Recibe ocho votos en una partida, y vive para ganarla.
achievement-marathon = Maratón
    .icon = 🏃
    .about = Llega con vida al final de una partida de siete rondas o más.
achievement-full_house = Lleno total
    .icon = 🎪
    .about = Gana en una mesa de 16 o más.
