## Why a computer player votes as it does. An honest player and a liar have the same lines.

computer-reason-defended = 💬 { $player }: My vote is against { $target }, who stood up for { $other }.
computer-reason-accused = 💬 { $player }: My vote is against { $target }, who went after { $other }.
computer-reason-grudge = 💬 { $player }: { $target } points at me, and I know who I am.
computer-reason-agrees = 💬 { $player }: I'm with { $other } on this: it's { $target }.
computer-reason-hunch = 💬 { $player }: Something about { $target } doesn't add up.
