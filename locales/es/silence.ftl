silence-lacks-restrict = 🔇 No tengo el permiso de admin para suspender usuarios, así que no puedo silenciar a quienes deben callar. En su lugar, borraré sus mensajes.
silence-lacks-delete = 🔇 No tengo el permiso de admin para eliminar mensajes, así que no puedo imponer silencio cuando las reglas lo piden. Solo lo recordaré, y confiaré en el juego limpio.
silence-lacks-both = 🔇 No tengo los permisos de admin para suspender usuarios ni para eliminar mensajes, así que no puedo imponer silencio cuando las reglas lo piden. Solo lo recordaré, y confiaré en el juego limpio.

silence-please-out = 🤫 { $player }, estás fuera: guarda silencio hasta que termine la partida, por favor.
silence-please-asleep = 🤫 El pueblo duerme. De noche, silencio, por favor.
silence-please-out-of-turn = 🤫 Otra persona tiene la palabra. Espera tu turno, por favor.
silence-please-onlooker = 🤫 Hay una partida en marcha. Si no juegas, guarda silencio hasta que termine, por favor.

silence-deleted-out = 🤫 Borré tu mensaje en { $group }: quienes están fuera callan hasta que termina la partida.
silence-deleted-asleep = 🤫 Borré tu mensaje en { $group }: allí los jugadores callan de noche.
silence-deleted-out-of-turn = 🤫 Borré tu mensaje en { $group }: otra persona tenía la palabra.
