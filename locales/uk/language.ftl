# Model-translated, and not yet read by a native speaker.
#
# Terms: host організатор, game master ведучий, lobby набір, pack правила, setup склад, move and order хід,
# deal роздача, side сторона, private chat особистий чат. Players are «ви»; a name stays in the nominative,
# with its verb in the present tense. The apostrophe is ’.
language-name = Українська
language-fallback = en
language-note = <i>Переклад зробила модель ШІ, і носії мови його ще не вичитували.</i>
