silence-lacks-restrict = 🔇 I don't have the admin right “Ban users”, so I can't mute players who should keep quiet. I will delete their messages instead.
silence-lacks-delete = 🔇 I don't have the admin right “Delete messages”, so I can't keep players quiet when the rules ask for it. I will only remind them, and rely on fair play.
silence-lacks-both = 🔇 I don't have the admin rights “Ban users” and “Delete messages”, so I can't keep players quiet when the rules ask for it. I will only remind them, and rely on fair play.

silence-please-out = 🤫 { $player }, you are out, so please keep quiet until the game ends.
silence-please-asleep = 🤫 The town is asleep. Please keep quiet at night.
silence-please-out-of-turn = 🤫 Someone else has the floor. Please wait for your turn.
silence-please-onlooker = 🤫 A game is under way. If you are not playing, please keep quiet until it ends.

silence-deleted-out = 🤫 I deleted your message in { $group }: those who are out keep quiet until the game ends.
silence-deleted-asleep = 🤫 I deleted your message in { $group }: players keep quiet there at night.
silence-deleted-out-of-turn = 🤫 I deleted your message in { $group }: someone else had the floor.
