# Texts that every pack may use, and may override in its own file.

name-blank = Nameless
word-yes = Yes
word-no = No
param-target = Choose a player.
outcome-stopped = The game was stopped.
fact-out-removed = 🚪 { $player } has left the game. Role: { $role }.

refusal-over = The game is over. Join the next one in the group.
refusal-out = You are out of the game. You can follow the rest in the group.
refusal-not_now = You don't have that move now. Choose one that is on offer, or wait for the next phase.
refusal-late = It is too late for that move in this phase. Make it earlier next time.
refusal-final = That choice is final. Wait for the next phase.
refusal-bad_target = You can't choose that player. Pick someone else.
refusal-bad_choice = That is not one of the choices. Pick one that is on offer.
refusal-too_few = The order is incomplete. Add what is missing, and send it again.
refusal-too_many = The order has too many parts. Send it again without the extra ones.
refusal-too_long = The text is too long. Send a shorter one.
refusal-no_text = This move carries no text. Send it without one.
refusal-silent = You can't speak to the table now.
refusal-unspeakable = These rules don't let you say that aloud.
