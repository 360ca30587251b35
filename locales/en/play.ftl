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
status-seal = <blockquote expandable>🔏 The deal is sealed. SHA-256 of its seed: <code>{ $hash }</code></blockquote>

ballot-line = { $choice } — { $count }: { $voters }

card-title = 🎭 Your card in { $group } · seat { $seat }
card-role = Your role: <b>{ $role }</b>
card-side =
    <b>Side:</b> { $side }
    <b>To win:</b> { $goal }
card-allies = <b>Allies</b> · { $room }: { $allies }
card-no-allies = <b>Allies:</b> none that you know of.
card-learned = <b>What you know</b>
card-out = 💀 You are out.

# A lock screen shows this line, so it holds no secret.
panel-title = { $phase } · { $group }
panel-on-behalf = 🎩 You are ordering for { $player }.
panel-saved = ✅ { $order }
panel-replaced = ↩️ No longer stands: { $order }
panel-passed = ✅ You make no move this time.
panel-pick = 👥 { $player } · { $order }

picker-moves = <b>What will you do?</b>
picker-no-move = You have no move now. Rest, and wait for the news.
panel-nothing = You have no move now.
phase-asides = <i>{ $moves }: send me /role in private.</i>
picker-vote-in-group = 🗳 The ballot is in the group.
picker-confirm = <b>Is that right?</b>
picker-confirm-final = <b>Is that right?</b> It can't be taken back.
picker-limit = <i>Up to { $limit } characters. You will see it before it counts.</i>
picker-type-number = <i>Or send a number from { $least } to { $most }.</i>
draft-lapsed = ⌛ The phase ended while you were writing, so nobody got that message. /role shows what you can do now.
reminder = ⏰ { $phase } in { $group } ends { $when }, and you haven't chosen yet. /role shows your options.
digest-is-empty = Nothing yet.

toast-saved = Saved
toast-voted = Your vote: { $choice }
toast-votes-so-far = { $count } votes so far
toast-vote-withdrawn = You cast no vote.
toast-hurried = { $count } of { $needed } needed to move on.

result-winners = 🏆 <b>Winners</b>
result-others = <b>The rest</b>
result-roles = <b>Roles</b>
result-fallen = { $line } 💀
result-deserted = 💤 Nobody has done anything for a long while, so the game is over.
result-seed = 🔓 Seed: <code>{ $seed }</code>
farewell-title = 🏁 The game in { $group } is over.
farewell-won = 🏆 You win!
farewell-thanks = Thank you for playing.

button-confirm = Confirm
button-change = Change
button-back = Back
button-skip = Skip
button-finish = That's all
button-withdraw = ✖ { $move }
button-caption = 💬 Add words · { $move }
button-caption-draft = 💬 Add words
button-withdraw-vote = ↩️ Take back my vote
button-hurry = ⏩ Enough talk
button-to-private = Open my chat with the bot
button-rematch = 🔁 Play again
button-step-in = Take the seat

vacancy = 🪑 { $player } needs a substitute. Anyone who has not seen this game's secrets may step in.
vacancy-closed = 🪑 Seat { $seat } is no longer on offer.

notice-left = 🚪 { $player } is leaving the game, and goes out when this phase ends.
notice-removed = 🚪 { $by } has removed { $player }, who goes out when this phase ends.
notice-removed-idle = 💤 { $player } has been away too long, and goes out when this phase ends.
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
