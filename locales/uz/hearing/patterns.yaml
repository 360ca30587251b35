# How statements are recognised in Uzbek. docs/hearing.md explains the notation.
# Words are in lower case and without apostrophes: o‘ldir is oldir.

rewrites: {"#": " ", "№": " ", "=": " "}

innocent: [tinch, toza, begunoh, aybsiz, shahar, shaharlik, mirniy, mirni, qizil]
guilty: [mafiya, mafia, mafya, maf, qotil, qora, aybdor, jinoyatchi, bori]
# If a role's name is in a row, so may it be called by any other word of that row.
synonyms:
  - [komissar, komisar, kamissar, kamisar, kom, sherif, detektiv, katani, kattani, izquvar, bashoratchi]
  - [shifokor, doktor, doxtir, doktir, dok, vrach, tabib]
  - [tinch aholi, tinch axoli, aholi, axoli, fuqaro, tinch fuqaro, tinch odam, qishloqlik]
  - [manyak, maniak]
  - [mashuqa, mashuka, kezuvchi]
  - [daydi, bomj]
  - [omadli, omadlik]
  - [kamikadze, kamikaze]
  - [masxaraboz, suitsid, suidsid]
nicknames: []
ordinals: [birinchi, ikkinchi, uchinchi, tortinchi, beshinchi, oltinchi, yettinchi, sakkizinchi, toqqizinchi, oninchi,
  on birinchi, on ikkinchi, on uchinchi, on tortinchi, on beshinchi, on oltinchi, on yettinchi, on sakkizinchi,
  on toqqizinchi, yigirmanchi]
stems: {}
endings: [""]
# A case tells who does what: "Bobur mafiya" accuses him, and "Boburni mafiya o‘ldirdi" does not.
suffixes: [ni, ga, ka, qa, dan, da, ning, man, san, siz, dir, ku, mi, misan, misiz, chi, chini, chiga, chidan]
# For names in Cyrillic. People write x and h for each other.
letters: {x: h, а: a, б: b, в: v, г: g, ғ: g, д: d, е: e, ж: j, з: z, и: i, й: y, к: k, қ: q, л: l, м: m, н: "n", о: o,
  ў: o, п: p, р: r, с: s, т: t, у: u, ф: f, х: h, ҳ: h, ц: s, ч: ch, ш: sh, щ: sh, ъ: "", ы: i, ь: "", э: e, ю: yu, я: ya}

parts:
  who: "{player} (chi|raqam|aka|opa)?"
  many: "{who} ((, {name})* (va|bilan) {who})*"
  whom: ({many} (ni|chini|raqamni|akani|opani)|uni|buni|shuni|seni|sani|sizni)
  to_whom: ({many} (ga|ka|qa|chiga|raqamga|akaga|opaga)|unga|bunga|shunga|senga|sanga|sizga)
  from_whom: ({many} (dan|chidan|raqamdan|akadan|opadan)|undan|bundan|sendan|sandan|sizdan)
  i: (men|man)
  you: (sen|san|siz)
  surely: (aniq|rostdan|rosti|haqiqatan|albatta|juda|rosa|sal|biroz|ham|xam|100|yuz foiz|ku)
  plain: (oddiy|shunchaki|haqiqiy|xaqiqiy|asl|bor yogi)
  subject: (({many} {you}?|u|bu|{you}) {surely}*)
  is: (san|siz|dir|ekan|ekansan|ekansiz|ku)?
  i_think: (menimcha|manimcha|nazarimda|fikrimcha|mening fikrimcha|balki|ehtimol|oylashimcha|sezishimcha)
  seems: ((ga|ka|qa) (oxshaydi|oxshayapti|oxshaysan|oxshaysiz)|bolsa kerak|bolishi (mumkin|kerak)|shekilli|deb (oylayman|oylayapman|hisoblayman))
  shady: >-
    (shubhali|shubxali|gumonli|galati|yolgonchi|yolgonchisan|aldayap~|aldavot~|aldadi
    |yolgon (gapiryap~|gapirayap~|gapirvot~|gapirdi|aytyap~|aytdi)|(nimanidir|nimadir) yashiryap~|jim otiribdi)
  honest: (ishonchli|halol|haq|ozimizniki|bizdan|ozimizdan|biz tomonda|biz tarafda|(rost|togri) (gapiryap~|gapirayap~|gapirvot~|gapirdi|aytyap~|aytdi))
  hang: (osamiz|osaylik|osing|osinglar|osilar|osish kerak|chiqaramiz|chiqaraylik|chiqaringlar|chiqarish kerak|sudga (beramiz|tortamiz))
  vote: ((ovoz|golos) (beramiz|beraylik|bering|beringlar|berilar|bersin|beraman|berdim|beryapman|berish kerak)|bosamiz|bosinglar)
  when: (kecha|bugun|tunda|kechasi|(bu|otgan|birinchi|kecha|bugun) (tun|tunda|kecha|kechasi))
  checked: (tekshirdim|tekshirgandim|tekshirganman|tekshiruvdim|tekshirib kordim)

# Tried at each place in a line. The longest match wins, and then the first.
patterns:
  claim:
    - "{i}? {surely}* {plain}? {identity} man"
    - "{i} {surely}* {plain}? {identity} (bolaman|tomondaman|tarafdaman)?"
    - "{plain}? {identity} (menman|manman|men? bolaman)"
    - (mening|meni|mani)? (rolim|kartam) ,? {plain}? {identity}
    - (menga|manga) {identity} (roli)? (tushdi|tushgan|chiqdi)
  # Only from someone who has been asked who he is.
  answer:
    - "{alone} (xop|mayli|ha)? ,? {plain}? {identity} {last}"
  # Only in a solo game, where all that is typed is for the table.
  naming:
    - "{alone} {i_think}? {who} {last}"
  checked:
    - "{i}? {when}? {whom} {when}? {checked}"
    - "{i}? {when}? {checked} {whom}"
  found:
    - (u|natija)? ,? {identity} (ekan|chiqdi)?
  found_innocent:
    - u? {guilty} emas ekan?
  report:
    - "{i}? {when}? {checked} ,? {who} {identity} (ekan|chiqdi)?"
    - "{i}? {when}? {whom} (tekshirganimda|tekshirsam) ,? u? {identity} (ekan|chiqdi)"
    - (tekshiruvda|tekshiruvimda) {who} {identity} (ekan|chiqdi)
  is:
    - "{subject} {identity} {is}"
    - "{guilty} (bu|,) {name}"
    - "{alone} {guilty} {name} {last}"
  suspect:
    - "{i}? {from_whom} {surely}* (shubhalanyapman|shubhalanayapman|shubhalanaman|shubxalanyapman|(shubham|shubxam|gumonim) bor|gumondaman)"
    - "{i}? ({whom}|{from_whom}) gumon (qilyapman|qilayapman|qilaman)"
    - (mening|meni)? (gumonim|shubham) ,? {who} da?
    - "{i}? {to_whom} {surely}* (umuman|hech)? (ishonmayman|ishonmayapman|ishonmiman|ishonmadim|ishonmang|ishonmanglar|ishonchim yoq)"
    - "{i_think}? ,? {subject} {shady} {is} (korinyapti|korinadi|tuyulyapti)?"
    - "{i_think} ,? {subject} {guilty} {is}"
    - "{i_think}? ,? {subject} {guilty} {seems}"
    - "{who} (ning|ni) (gapi|gaplari|ozini tutishi|harakati|harakatlari) {surely}* (galati|shubhali|yolgon)"
    - "{name} (menga|manga) yoqmayapti"
    - "{alone} (yolgon|yolgonchi|aldayapsan|aldayapsiz|aldama|aldamang|yolgon gapirma~) {last}"
  trust:
    - "{i}? {to_whom} {surely}* (ishonaman|ishonyapman|ishondim|ishonchim komil|ishonsa boladi|qoshilaman|kafilman)"
    - "{i}? (ishonaman|ishondim) {to_whom}"
    - "{i_think}? ,? {subject} {honest} {is}"
    - "{i_think} ,? {subject} {innocent} {is}"
    - "{i_think}? ,? {subject} {innocent} {seems}"
  vote:
    - "{i_think}? {whom} {hang}"
    - "{hang} {whom}"
    - "{i}? {to_whom} (qarshi|hamma)? {vote}"
    - "{vote} {to_whom}"
    - (mening|meni)? ovozim ,? {to_whom}
    - "{to_whom} ovoz {last}"
    - "{who} (osilsin|osilishi kerak|ketishi kerak)"
  ask:
    - "{you}? ozi? (kimsan|kimsiz) (,? {who})?"
    - "{who} ,? {you}? ozi? (kimsan|kimsiz)"
    - "{alone} {who} kim {last}"
    - ({who} ,?)? (sening|sizning|seni|sizni)? (roling|rolingiz) (nima|qanaqa|qanday|qaysi|kim)
    - ({who} ,?)? (rolingni|rolingizni|kimligingni|kimligingizni) (ayt|ayting|aytchi|och|oching) chi?
    - "{who} ,? (roling|rolingiz) {last}"
    - ({who} ,?)? {you}? (qaysi|qanaqa|qanday) (roldasan|roldasiz|rolsan|rolsiz)
    - "{who} (ning|ni) roli (nima|qanaqa)"
    - ({who} ,?)? {you}? {identity} (misan|misiz) {last}
  # Only among allies.
  pick:
    - ({whom}|{to_whom}|{many}) (oldir|oldiring|oldiramiz|oldiraylik|ot|oting|otamiz|ol|olamiz|tanla|tanlang|tanlaymiz|tekshir|tekshiring|tekshiramiz|boramiz)?

signs:
  # Parts two thoughts.
  joint: ",|va|lekin|ammo|biroq|chunki|demak|shuning uchun"
  # Begins a thought wherever it stands. The verb comes last, so few words can.
  beginning: "menimcha|manimcha"
  # After a name, shows that its owner is spoken to.
  addressing: ",|{you}|senga|sizga|sendan|sizdan|seni|sizni"
  # May stand before or after a statement, and change nothing.
  filler: >-
    xop|mayli|ha|xa|yoq|ee|e|ey|hoy|voy|xullas|axir|endi|hozir|bugun|avval|yana|baribir|aslida|(togrisini|rostini|ochigini) aytsam
    |togrisi|rosti|rostdan|rostan|ochigi|ozi|xolos|tamom|boldi|vassalom|{i_think}
    |aniq|albatta|100|bolalar|yigitlar|qizlar|dostlar|odamlar|jigar|brat|aka|uka|hamma|hammamiz|keling|kelinglar|qani|davay
    |iltimos|ishoning|ishoninglar|menga (ishoning|ishoninglar)|qasam ichaman|gap yoq|aytdim ku|toxtang|toxtanglar|eshiting|eshitinglar
    |(meni|mani) (osmang|osmanglar|osmelar)|{i}? {identity} emasman
  # Begins another thought, so that what came before is complete.
  opener: meni|mani|menga|manga|bolmasa|yoqsa|aks holda
  # What follows in the sentence is somebody else's, or supposed.
  hearsay: >-
    agar|agarda|mabodo|bolsa|bolganda|bolganimda|deylik|faraz|tasavvur|goyo|nega|nimaga|nahotki|naxotki|qanday|qanaqasiga
    |aytdi|aytyapti|aytgan~|aytishicha|aytishlaricha|yozdi|deydi|deyapti|dedi|fikricha|gapiga|oylamayman|yoki
  # Nothing in such a line is meant. Whose words they are is said after them.
  joke: >-
    hazil~|xazil~|(otgan|oldingi|avvalgi) oyin~|emish|ekanmish
    |, (dedi|deydi|deyapti|degan~|debdi|deding~|desa~|deb (aytdi|yozdi|oylamayman))
  # Small talk, which is answered in a solo game. It is looked for only in a line with no statement.
  greeting: "{alone} (salom|assalom~|salomlar|qalaysiz~|qalesiz~|xayrli (tong|kun|kech))"
  denial: "{guilty} emasman|mafiyamasman|{i} (emas|emasman)|menmas|manmas|oldirmadim|oldirganim yoq"
  consulting: >-
    nega|nimaga|nima uchun|kimdan (shubha~|shubxa~|gumon~)|kimni (osamiz|osaylik|gumon)|kimga ovoz
    |kim ({guilty}|shubhali)|{guilty} kim|(fikring~|gumoning~|shubhang~) (qanday|qanaqa|bormi|kimda)|nima (deysiz~|deysan)
