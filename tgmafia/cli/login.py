"""`tgmafia login`"""

import asyncio
from argparse import Namespace

from tgmafia.errors import StartupError
from tgmafia.features.rooms import account
from tgmafia.settings import Settings, load_settings

WARNING = """\
This signs in a Telegram user account, which will create groups for the bot.
Telegram watches accounts that use unofficial clients, and can ban them for good.
Use a spare account that never plays: it can read every room that it creates.
"""


def main(_: Namespace) -> int:
    settings = load_settings()
    account.check_setup(settings)
    print(WARNING)
    name = asyncio.run(_sign_in(settings))
    print(f"Signed in as {name}. Restart the bot to have it create rooms.")
    print(f"Keep {account.session_path(settings)} secret: it gives full control of the account.")
    return 0


async def _sign_in(settings: Settings) -> str:
    from telethon.errors import RPCError

    try:
        client = account.make_client(settings)
        try:
            await client.start(phone=lambda: input("The account's phone number: "))
            me = await client.get_me()
            if me.bot:
                await client.log_out()
                raise StartupError("a bot cannot create groups. Sign in with a phone number.")
            return str(me.first_name)
        finally:
            await client.disconnect()
    except EOFError as error:
        raise StartupError("signing in asks questions, so run it in a terminal.") from error
    except (OSError, RPCError, RuntimeError) as error:
        raise StartupError(f"cannot sign in: {error}") from error
