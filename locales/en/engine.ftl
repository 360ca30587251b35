# Texts that every pack may use, and may override in its own file.

name-blank = Nameless
word-yes = Yes
word-no = No
param-target = Choose a player.
outcome-stopped = The game was stopped.
fact-out-removed = 🚪 { $player } has left the game. Role: { $role }.

refusal-over = The game is over.
refusal-out = You are out of the game.
refusal-not_now = You don't have that move now.
refusal-late = It is too late for that move in this phase.
refusal-final = That choice is final.
refusal-bad_target = You can't choose that player.
refusal-bad_choice = That is not one of the choices.
refusal-too_few = The order is incomplete.
refusal-too_many = The order has too many parts.
refusal-too_long = The text is too long.
refusal-no_text = This move carries no text.
