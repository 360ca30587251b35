"""Someone who plays alone, and looks only at the last message of his private chat."""

from tests.bot.texts import text

ONWARD = text("solo-button-onward") | text("solo-button-pass")
RESULT = "#mafia_result"


class Alone:
    def __init__(self, club):
        self.club, self.person = club, club.owner

    @property
    def table(self):
        return self.club.app.runtime.tables.at(self.person.id, None)

    @property
    def chat(self):
        return [message for message in self.person.sees(self.person.private) if message.sender is not self.person]

    @property
    def screen(self):
        return self.chat[-1]

    async def write(self, words):
        return await self.club.whisper(self.person, words)

    async def press(self, label):
        return await self.club.press(self.person, self.screen, label)

    async def go_on(self, until=None):
        """Past one phase, or as many as it takes."""
        await self.press(ONWARD)
        while until and not until():
            await self.press(ONWARD)
