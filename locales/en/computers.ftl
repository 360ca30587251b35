## Why a computer player votes as it does. An honest player and a liar have the same lines.

computer-reason-defended = <b>{ $player }</b>: My vote is against { $target }, who stood up for { $other }.
computer-reason-accused = <b>{ $player }</b>: My vote is against { $target }, who went after { $other }.
computer-reason-grudge = <b>{ $player }</b>: { $target } points at me, and I know who I am.
computer-reason-agrees = <b>{ $player }</b>: I'm with { $other } on this: it's { $target }.
computer-reason-hunch = <b>{ $player }</b>: Something about { $target } doesn't add up.
