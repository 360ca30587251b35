# How statements are recognised in Spanish. docs/hearing.md explains the notation.
# Words are in lower case, without accents, and with n for ñ.

# "Votó" tells of someone else and "voto" of oneself, so such verbs are set apart before the accents go.
# `preg` stands for an opening question mark, since people often leave out the closing one.
rewrites: {votó: votaba, confió: confiaba, sospechó: sospechaba, acusó: acusaba,
  á: a, é: e, í: i, ó: o, ú: u, ü: u, ñ: n, "¿": " preg ", "&": " y ", "=": " es ", "#": " "}

innocent: [pueblo, inocente, inocentes, inno, limpio, limpia, limpios, pueblerino, pueblerina]
guilty: [mafia, mafias, maf, mafioso, mafiosa, mafiosos, culpable, culpables, malo, mala, malos, asesino, asesina, lobo, loba, impostor, impostora]
# If a role's name is in a row, so may it be called by any other word of that row.
synonyms:
  - [detective, policia, poli, comisario, comisaria, sheriff, inspector, inspectora, investigador, investigadora, vidente]
  - [doctor, doctora, doc, medico, medica, curandero, curandera]
  - [ciudadano, ciudadana, aldeano, aldeana, civil, campesino, campesina]
  - [mafioso, mafiosa]
  - [maton, matona]
  - [don, padrino, capo]
  - [maniaco, maniaca, asesino en serie, asesina en serie, psicopata]
  - [suertudo, suertuda, afortunado, afortunada]
  - [vagabundo, vagabunda, mendigo]
  - [sargento, sargenta]
  - [abogado, abogada]
  - [bufon, bufona, payaso]
  - [justiciero, justiciera]
  - [cazador, cazadora]
  - [bruja, brujo]
  - [carcelero, carcelera]
  - [bloqueador, bloqueadora]
  - [rastreador, rastreadora]
  - [alcalde, alcaldesa]
  - [guardaespaldas, escolta]
nicknames:
  - [alejandro, alex, ale]
  - [antonio, toni, tono]
  - [daniel, dani]
  - [francisco, paco, pancho, fran]
  - [guadalupe, lupe, lupita]
  - [ignacio, nacho]
  - [javier, javi]
  - [jose, pepe]
  - [manuel, manu, manolo]
  - [santiago, santi]
ordinals: []
stems: {}
endings: []
letters: {}

parts:
  who: (el|la)? (numero|asiento|jugador|jugadora)? {player}
  many: "{who} ((, {name})* ,? (y|e) (de|del|en|a|al)? {who})*"
  them: (el|ella|ese|esa)
  you: (tu|vos|usted)
  surely: >-
    (muy|re|super|tan|bien|bastante|demasiado|medio|algo|un poco|claramente|obviamente|totalmente|realmente|definitivamente
    |seguramente|probablemente|solo|solamente|tambien|100|de verdad|en serio|sin duda)
  i_am: yo? (solo|solamente|tambien)? soy
  is: ({surely}* (es|son|esta|estan|anda) {surely}*)
  subject: ({many} {is}|{them} {is}|{you}? (eres|sos|estas) {surely}*)
  the: ((el|la|un|una|su|tu|vuestro|del|de (la|los)|(uno|una) de (la|los)|parte (del|de la))? (verdadero|verdadera|autentico|unico|unica|simple|humilde|otro|otra)?)
  seems: (me? (parece|parecen|suena|huele a|veo) ser? {surely}*|(debe|debe de|puede|podria|tiene que|ha de) ser)
  i_think: (yo? (creo|pienso|opino|siento|sospecho|apuesto a?|diria|digo|presiento) que|me parece que|estoy? (seguro|segura) de? que|para mi que?|quiza|quizas|tal vez|a lo mejor)
  shady: (el|la|un|una)? mas? (sospechos~|sus|raro|rara|raros|rarito|rarita|callad~|nervios~|mintiendo|mentiros~|fingiendo|turbio|turbia|ocultando algo)
  honest: (de fiar|de confianza|confiable|fiable|honest~|sincer~|bueno|buena|buenos|de los (buenos|nuestros)|diciendo la verdad|(un|una)? (ciudadano|ciudadana))
  lets: (yo? voy a|vamos a|hay que|tenemos que|debemos|deberiamos|propongo|quiero|toca|todos? a)
  hang: >-
    ({lets} (votar|votarle|linchar|ahorcar|colgar|echar|sacar|expulsar|eliminar)|yo? le? voto|votare|todos? (votemos|votamos|voten|votad|vota)
    |linchemos|linchen|ahorquemos|ahorquen|colguemos|cuelguen|echemos|echen|saquemos|saquen|expulsemos|eliminemos|matemos)
  checked: (yo? ya? (lo|la|te)? (investigue|revise|cheque|chequee|comprobe|inspeccione|he (investigado|revisado|comprobado)))
  came: me? (salio|sale|dio|resulto ser?|ha salido)
  when: (anoche|esta noche|ayer|de noche|en? la (primera|segunda|tercera|ultima) noche|en? la noche (1|2|3|4|pasada))

# Tried at each place in a line. The longest match wins, and then the first.
patterns:
  claim:
    - "{i_am} {surely}* {the} {identity} (normal|comun)?"
    - (aqui|aca) {the} {identity}
    - me (toco|ha tocado) (ser|el rol de)? {the} {identity}
    - mi (rol|carta|papel) (es|dice|,) (el de)? {the} {identity}
    - "{the} {identity} soy yo"
    - "{i_am} (bueno|buena|de los buenos)"
    - "{alone} yo ,? {identity} {last}"
  # Only from someone who has been asked who he is.
  answer:
    - "{alone} (pues|bueno|eh|ok|vale|yo)? ,? solo? {the} {identity} ,? (claro|obvio|obviamente|lo juro|jaja~)? {last}"
  # Only in a solo game, where all that is typed is for the table.
  naming:
    - "{alone} (quiza|quizas|tal vez|de|del)? {who} {last}"
  checked:
    - "{checked} (a|al) {who} {when}?"
    - (a|al) {who} {checked} {when}?
    - mi (investigacion|resultado) (de|del|sobre) {who}
    - yo? ya? (lo|la|te) (investigue|revise|comprobe) {when}?
  found:
    - ({them}? ({came}|es|era))? que? es? {the} {identity}
  found_innocent:
    - no es {the} {guilty}
    - (es|esta|{came}) (bueno|buena|{innocent})
  report:
    - "{who} {came} {the} {identity}"
    - mi (investigacion|resultado) (dice|dio|muestra|es) que {who} es {the} {identity}
  is:
    - "{subject} {the} {identity}"
    - "{name} ({guilty}|{innocent})"
    - (el|la|los) {guilty} (es|son) {many}
  suspect:
    - yo? {surely}* (sospecho|desconfio|dudo) (mucho|{surely})* (de|del) ({many}|ti|vos|ella)
    - yo? acuso (a|al) {many}
    - "{subject} {shady}"
    - "({many}|{them}) {seems} ({shady}|{the} {guilty})"
    - "{i_think} {subject} ({shady}|{the} {guilty})"
    - "{i_think} es {who}"
    - "{alone} (es|fue|tiene que ser|debe ser) {name} {end}"
    - yo? no (confio en|me fio (de|del)|le creo nada? (a|al)) ({many}|ti|vos|ella)
    - yo? no te creo nada? (,? {name})?
    - (a|al) {who} no le creo nada?
    - "{who} ({surely}* {shady}|nos? (miente|mintio)|(oculta|esconde|trama) algo|me da mala espina|no me (gusta|convence))"
    - "{you}? (mientes|mentis) (,? {name})?"
    - "{alone} (mentiroso|mentirosa|mentira|sus)"
    - mi (sospechoso|sospechosa|sospecha) es {who}
  trust:
    - yo? {surely}* (confio (mucho|plenamente)? en|me fio (de|del)|le creo (a|al)|respondo por) ({many}|ti|vos|ella)
    - yo? te creo (,? {name})?
    - (a|al) {who} si? le creo
    - "{subject} {honest}"
    - "({many}|{them}) {seems} ({honest}|{the} {innocent})"
    - "{i_think} {subject} ({honest}|{the} {innocent})"
    - "{who} (dice la verdad|tiene razon)"
    - yo? (estoy de acuerdo|coincido|estoy) (con {many}|contigo)
  vote:
    - "{i_think}? {hang} (a|al|por|contra|en contra (de|del))? {who}"
    - mi voto (es|va)? (para|por|a|al|contra|,)? {who}
    - todos (contra|a por|a|al) {who}
    - "{who} (a la horca|al banquillo|a juicio|tiene que irse|debe irse)"
    - "{alone} fuera {who}"
    - "{alone} {name} fuera"
    - "{alone} (votenlo|votenla|votadlo|votadla|ahorquenlo|ahorquenla)"
  ask:
    - preg? y? {you}? ,? preg? (quien|que) (eres|sos) {you}? (,? {who})?
    - preg? y? (cual es|dime|dinos|di|revela) tu (rol|papel|carta) (,? {who})?
    - preg? y? {you}? que (rol|papel|carta) (tienes|tenes|eres|sos|te toco) (,? {who})?
    - "preg? {who} ,? preg? tu? rol"
    - "{alone} preg? y? tu? rol"
    - "{alone} preg? quien es {name}"
    - preg? (cual es el rol (de|del)|que rol tiene) {who}
  # Only among allies.
  pick:
    - >-
      preg? ({lets}|que tal|y si)? (matar|mata|maten|matad|matamos|matemos|dispara|disparale|ataca|ataquemos|elige|elijo|investiga|vamos|ve)?
      (a|al|a? por|con)? {many}

signs:
  # Parts two thoughts.
  joint: ",|y|e|pero|porque|pq|xq|asi que|entonces|ya que"
  # Begins a thought wherever it stands. A bare verb does not, since a "no" may come before it.
  beginning: "yo (sospecho|confio|voto|investigue)"
  # After a name, shows that its owner is spoken to.
  addressing: ",|preg|y? (tu|vos)|quien|que|cual|dime|dinos|eres|sos|mientes|te creo|no te creo"
  # May stand before or after a statement, and change nothing.
  filler: >-
    ok|okay|vale|dale|bueno|bien|pues|a ver|mira|miren|oye|oigan|chicos|chicas|gente|amigos|che|wey|tio|bro|eh|ah|ay|mm~|jaja~|jeje~|xd
    |(si|no) {end}|ya|hoy|ahora|primero|tambien|otra vez|por favor|porfa|por cierto|en serio|de verdad|en realidad|la verdad|sinceramente
    |obviamente|obvio|seguro|fijo|sin duda|100|mucho|un poco|para nada|por ahora|creanme|creo {end}|(se|te|os)? lo juro|(les|te|os)? juro que
    |(repito|ya dije|les digo|te digo) que|{when}|no me (voten|voteis|votes|ahorquen|maten|linchen|echen)
  # Begins another thought, so that what came before is complete.
  opener: yo|no (me|lo|la|voten)|hay que|protejanme|curenme|dejen~
  # What follows in the sentence is somebody else's, supposed or asked.
  hearsay: >-
    preg|dijo|dice|dicen|dices|dije|dijiste|dijeron|decia|escribio|segun|cree|creen|crees|piensa|pensaba|creia|si|cuando|ojala|supon~|imagin~
    |nunca|jamas|ni|tampoco|nadie|no (creo|se|digo|pienso|estoy|es (que|verdad|cierto))|dudo|por que|como|acaso|supuestamente|aunque
  # Nothing in such a line is meant.
  joke: es (broma|chiste|joda)|era broma|bromeo|mentira jaja~|si claro|en la vida real|partida (pasada|anterior)|(otra|ultima) partida|, (dijo|dice) {who}
  # Small talk, which is answered in a solo game. It is looked for only in a line with no statement.
  greeting: "{alone} (hola|holi|holis|buenas|saludos|buenos dias|buen dia)"
  denial: no soy (yo|{the} {guilty})|yo no (soy {end}|fui)|no fui yo|no (hice|he hecho) nada
  consulting: >-
    por que|preg porque|(de|a) quien (sospecha~|vota~|voto)|(que|quien) (opina~|piensa~|crees|creen)
    |quien (es|sera) {the} ({guilty}|sospechoso)|quien miente|alguna (idea|pista|sospecha)
