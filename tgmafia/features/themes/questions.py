"""Who has been asked for a name, lines or a picture, so that his next message is the answer."""

from tgmafia.features.themes import queries
from tgmafia.features.themes.buttons import ThemeTap
from tgmafia.features.themes.queries import Question
from tgmafia.storage import Database, Transaction
from tgmafia.telegram.questions import still_stands
from tgmafia.telegram.request import Request


class Questions:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._open: dict[int, Question] = {}

    async def load(self) -> None:
        self._open = await queries.open_questions(self._db)

    def ask(self, request: Request, tap: ThemeTap) -> None:
        user, question = request.user_id, Question(tap.pack(), request.runtime.clock.now())
        queries.note_editor(request.transaction, user, tap.group, question)
        request.transaction.after_commit(lambda: self._open.update({user: question}))

    def close(self, transaction: Transaction, user: int) -> None:
        queries.drop_question(transaction, user)
        transaction.after_commit(lambda: self._drop(user))

    async def notice_moving_on(self, request: Request) -> bool:
        """A gate. After any other button or command in private, his words are no longer for the theme."""
        is_asked = request.user is not None and request.user.id in self._open
        if is_asked and request.is_private and (request.is_command or request.update.callback_query):
            self.close(request.transaction, request.user_id)
        return True

    async def is_answer(self, _: object, request: Request) -> dict[str, ThemeTap] | bool:
        """A filter. The handler gets the button that asked, as `asked`."""
        question = self._open.get(request.user_id)
        if question is None or request.is_command:
            return False
        is_order = request.message is not None and (request.message.text or "").lstrip().startswith("!")
        if (is_order and request.tables.is_playing(request.user_id)) or not still_stands(request, question.asked_at):
            return False
        return {"asked": ThemeTap.unpack(question.tap)}

    async def forget(self, transaction: Transaction, user: int) -> None:
        queries.forget_editor(transaction, user)
        transaction.after_commit(lambda: self._drop(user))

    def _drop(self, user: int) -> None:
        self._open.pop(user, None)
