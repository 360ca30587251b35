"""Keeps quiet those whom the pack silences: by a mute where the bot may, else by deleting, else by a reminder."""

from functools import partial

from tgmafia.storage import Work, silence
from tgmafia.telegram.services import Feature, Services
from tgmafia.telegram.speech.restrictions import RestorePost
from tgmafia.telegram.speech.talk import TalkPost, hush, is_out_of_order, notice_talk
from tgmafia.telegram.speech.warden import MutesPost, Warden
from tgmafia.telegram.visit import Visit


def feature(services: Services) -> Feature:
    warden = Warden(services)
    return Feature(
        views={MutesPost: warden.reconcile, RestorePost: warden.restrictions.restore, TalkPost: partial(hush, warden)},
        observers=[warden.observe],
        listens=partial(is_out_of_order, services),
        is_echo=warden.restrictions.is_echo,
        gate=partial(overhear, warden),
        forget=forget,
        prepare=warden.resume,
        background=warden.patrol,
    )


async def overhear(warden: Warden, visit: Visit) -> bool:
    """Every update is let through, so that a silenced player's commands still work."""
    if visit.update.my_chat_member and not visit.is_private:
        # Also with no game on, since the last one may have ended while the bot could not lift its mutes.
        warden.call(visit.work, MutesPost(visit.group, recheck=True))
    if visit.update.chat_member:
        warden.make_amends(visit.work, visit.update.chat_member)
    notice_talk(visit)
    return True


async def forget(work: Work, user: int) -> None:
    silence.erase_user(work, user)
