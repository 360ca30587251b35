"""House setups: a host's own cast for a pack, built on buttons, weighed by simulation and saved for the group."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.storage import Work
from tgmafia.storage.setups import drop_draft
from tgmafia.telegram.services import Feature, Menu, Services
from tgmafia.telegram.setups.builder import builder_tap
from tgmafia.telegram.setups.commands import SHELF_LINK, open_shelf, setup_command
from tgmafia.telegram.setups.lobbies import pick_setup, setup_buttons
from tgmafia.telegram.setups.scales import Scales
from tgmafia.telegram.setups.taps import BuilderTap, SetupTap


def feature(services: Services) -> Feature:
    scales, router = Scales(services.venue), Router(name="setups")
    router.message(Command("setup", "setups", ignore_case=True))(setup_command)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.regexp(SHELF_LINK)))(open_shelf)
    router.callback_query(BuilderTap.filter())(partial(builder_tap, scales))
    router.callback_query(SetupTap.filter())(pick_setup)
    return Feature(
        [router],
        {"setup": Menu.GROUP},
        buttons={"lobby": setup_buttons},
        forget=_forget,
        background=scales.run,
    )


async def _forget(work: Work, user: int) -> None:
    drop_draft(work, user)
