## Почему компьютерный игрок так голосует. У честного игрока и у лжеца реплики одни и те же.

computer-reason-defended = 💬 { $player }: { $target } выгораживает не тех. Пример — { $other }.
computer-reason-accused = 💬 { $player }: { $target } обвиняет невиновных. Пример — { $other }.
computer-reason-grudge = 💬 { $player }: { $target } указывает на меня, а уж я-то знаю, кто я.
computer-reason-agrees = 💬 { $player }: { $other } дело говорит. Мой выбор — { $target }.
computer-reason-hunch = 💬 { $player }: По-моему, { $target } что-то скрывает.
