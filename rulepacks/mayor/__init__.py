"""City Hall and the Mafia: two mirrored sides trade blows by day and by night, with no vote."""

from rulepacks.mayor.pack import Mayor

PACK = Mayor()
