# A time is a countdown in most apps, such as "in 45 seconds". The first two are what older apps show in its place.
time-today = at { $time }
time-dated = on { $date } at { $time }
time-starts = ⏳ Starts { $when }
time-ends = ⏳ Deadline: { $when }
time-extended = ⏳ Deadline: { $when }. Extended, since I kept you waiting.
time-paused = ⏸ Paused

status-alive = <b>In the game: { $count }</b>
status-out = <b>Out: { $count }</b>
status-master = Game master: { $host }, who sees all roles and orders.
status-over = 🏁 { $pack }: the game is over.
# A folded quotation shows its first three lines, so the hash and the seed come fourth.
status-seal =
    <blockquote expandable>🔏 <b>The deal is sealed</b>
    Nobody can change it now.
    Unfold this to check.
    SHA-256 of its seed: <code>{ $hash }</code></blockquote>

ballot-line = { $choice } — { $count }: { $voters }

card-title = 🎭 Your card in { $group } · seat { $seat }
card-role = Your role: <b>{ $role }</b>
card-side =
    <b>Side:</b> { $side }
    <b>To win:</b> { $goal }
card-allies = <b>Allies</b> · { $room }: { $allies }
card-no-allies = <b>Allies:</b> none that you know of.
card-full-title = 📖 Your role in full: every action, trait and exception.
button-full-role = 📖 My role in full
card-learned = <b>What you know</b>
card-out = 💀 You are out.

# A lock screen shows this line, so it holds no secret.
panel-title = { $phase } · { $group }
panel-on-behalf = 🎩 You are ordering for { $player }.
panel-saved = ✅ { $order }
panel-replaced = ↩️ No longer stands: { $order }
panel-passed = ✅ You make no move this time.
panel-pick = 👥 { $player } · { $order }
panel-title-timeless = 🎭 <b>{ $group }</b>
panel-title-alone = { $phase } · seat { $seat }
panel-reminder = ⏰ <b>Time is running out.</b>
panel-you-are-out = 💀 <b>You are out of the game.</b>
panel-watch = Follow the rest in the group. I'll write here when there is news for you.
panel-follow-group = The talk and the vote are in the group. I'll write here when it's time for secret moves.
panel-talk = 💬 The table is talking in the group. There is nothing to choose here yet.
panel-others-vote = 🗳 The others are voting in the group. You have no vote this time.
panel-may-add = You can add another move, or leave it at that.
panel-over = <i>This is over.</i>
panel-write-in-private = <i>Write it in my private chat. Here everyone would see it.</i>

picker-moves = <b>What will you do?</b>
picker-no-move = You have no move now. Rest, and wait for the news.
picker-no-move-by-day = You have no move now. It's a good time to talk.
picker-skip-to-hurry = You have no move to make. Tap <b>Skip</b>: the wait ends once everyone has answered.
phase-asides = <i>{ $moves }: tap “My role and move”.</i>
morning-alive = <b>Alive ({ $count }):</b> { $names }
# As dealt: an heir is listed under the role that he began with.
morning-roles = <b>Left from the deal:</b> { $roles }
picker-confirm = <b>Is that right?</b>
picker-confirm-final = <b>Is that right?</b> It can't be taken back.
picker-limit = <i>Up to { $limit } characters. You will see it before it counts.</i>
picker-type-number = <i>Or send a number from { $least } to { $most }.</i>
picker-only-asides = Nothing is asked of you now. The rest is up to you.
picker-whom-for = <b>What are these words for?</b> Nobody has seen them yet.
draft-lapsed = ⌛ The phase ended while you were writing, so nobody got that message. /role shows what you can do now.
words-unused = ✍️ In { $group }, nobody got these words of yours. Here they are, should you need them:
reminder = ⏰ { $phase } in { $group } ends { $when }, and you haven't chosen yet. /role shows your options.
digest-is-empty = Nothing yet.

toast-saved = Saved
toast-voted = Your vote: { $choice }
toast-votes-so-far = { $count } votes so far
toast-vote-withdrawn = You cast no vote.
toast-hurried = { $count } of { $needed } needed to move on.
toast-sent-to-allies = Sent to your allies.
toast-move-in-private = Your role: { $role }. Make your move in my private chat.

result-winners = 🏆 <b>Winners</b>
result-others = <b>The rest</b>
result-roles = <b>Roles</b>
result-fallen = { $line } 💀
result-deserted = 💤 Nobody has done anything for a long while, so the game is over.
result-ratings = <i>After each role: the new rating, and its change.</i>
result-practice = 🧪 This was a practice game: nothing was earned or rated.
result-unrated = 🧪 This was a practice game, so no rating has changed.
result-seed =
    <blockquote expandable>🔓 <b>The seal is opened</b>
    Anyone can check the seed.
    Unfold this to see how.
    Seed: <code>{ $seed }</code>
    Its SHA-256 is the one that was pinned at the start.</blockquote>
farewell-title = 🏁 The game in { $group } is over.
farewell-won = 🏆 You win!
farewell-thanks = Thank you for playing.

button-confirm = Confirm
button-change = Change
button-back = Back
button-skip = Skip
button-finish = That's all
button-caption-draft = 💬 Add words
button-withdraw-vote = ↩️ Take back my vote
button-hurry = ⏩ Enough talk
button-to-private = Open my chat with the bot
button-rematch = 🔁 Play again
button-step-in = Take the seat
button-add = ➕ { $move }
button-change-order = ✏️ Change { $number }
button-remove-order = ✖️ Remove { $number }
button-caption-order = 💬 Add words to { $number }
button-to-allies = 👥 For my allies
button-discard-words = Don't send them
button-to-group = 💬 Go to the group
button-back-to-game = 🎭 Back to the game
button-vote-here = 🗳 Vote or move here
button-move-here = 🎭 My role and move

vacancy = 🪑 { $player } needs a substitute. Anyone who has not seen this game's secrets may step in.
vacancy-closed = 🪑 Seat { $seat } is no longer on offer.

notice-left = 🚪 { $player } is leaving the game, and goes out when this phase ends.
    .you = 🚪 You have left the game in { $group }, and are free to join another.
notice-removed = 🚪 { $by } has removed { $player }, who goes out when this phase ends.
    .you = 🚪 { $by } has removed you from the game in { $group }. You are free to join another.
notice-removed-idle = 💤 { $player } has been away too long, and goes out when this phase ends.
    .you = 💤 You were away too long, so the game in { $group } goes on without you.
notice-removed-from-lobby = 🚪 { $by } has removed { $name } from the lobby.
notice-idle = 💤 Are you still playing in { $group }? Make a move or tap Skip this round to keep your seat.
notice-idle-ballot = 💤 Are you still playing in { $group }? Tap any button on the group's next ballot to keep your seat.
notice-redeal = 🔄 No answer from: { $names }. The roles are dealt again without them.
notice-paused = ⏸ { $by } has paused the game, for { $limit } at most.
notice-resumed = ▶️ { $by } has resumed the game.
notice-extended = ⏳ { $by } has added time to this phase.
notice-closed = ⏭ { $by } has closed the phase.
notice-master-left = 🎩 The game master has left the group. The game goes on without one.
notice-new-host = 🎤 { $by } has handed the hosting to { $host }.
notice-substitute = 🪑 { $player } takes over from { $old }.
notice-master-order = 🎩 The game master in { $group } has entered an order for you. /role shows it.
notice-fault = ⚠️ I hit an error in the rules and paused the game. Nothing is lost. The host can try to resume it with /host, or end it with /stopgame. Otherwise I wait { $limit }, and then end it unrated.
notice-fault-private = ⚠️ The game <code>{ $game }</code> ({ $pack }) in { $group } is paused after an error in its rules. Nothing is lost. I wait { $limit }, and then end it unrated.
notice-joined = ✅ You have a seat in { $group }. Your role will arrive here when the game begins. /leave gives the seat up.
notice-removed-from-lobby-you = 🚪 { $by } has removed you from the lobby in { $group }.
notice-too-few-you = ⌛ Too few players joined in { $group }, so there is no game this time.
notice-called-off-you = 🛑 The game in { $group } is called off.
notice-redeal-you = 🔄 Not everyone answered in { $group }, so forget that role. A new one comes with the next deal.
notice-redeal-dropped = 🔄 You didn't answer the roll call in { $group }, so the roles are dealt again without you.
