## Почему компьютерный игрок так голосует. У честного игрока и у лжеца реплики одни и те же.

computer-reason-defended = <b>{ $player }</b>: { $target } выгораживает не тех. Пример — { $other }.
computer-reason-accused = <b>{ $player }</b>: { $target } обвиняет невиновных. Пример — { $other }.
computer-reason-grudge = <b>{ $player }</b>: { $target } указывает на меня, а уж я-то знаю, кто я.
computer-reason-agrees = <b>{ $player }</b>: { $other } дело говорит. Мой выбор — { $target }.
computer-reason-hunch = <b>{ $player }</b>: По-моему, { $target } что-то скрывает.
