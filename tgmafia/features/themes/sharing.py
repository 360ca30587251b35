"""A theme's link. In private it shows the theme, and in a group an admin's use of it puts the theme on."""

import re

from tgmafia.features.themes import pictures, queries, summary
from tgmafia.features.themes.buttons import SHARED_LINK, PreviewTap
from tgmafia.features.themes.editor import editing
from tgmafia.features.themes.pages import Pages, item_at
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button, button, in_rows
from tgmafia.telegram.request import Request
from tgmafia.texts import Theme, bold, lines, paragraphs, plain
from tgmafia.texts.theme import Occasion

SHARED = re.compile(rf"{SHARED_LINK}(?P<token>\w*)", re.ASCII)


async def follow_shared_link(_: object, request: Request, link: re.Match[str]) -> None:
    theme = await _shared(request, link["token"])
    if request.is_private:
        _preview(request, link["token"], theme)
        return
    async with editing(request, request.group) as editor:
        editor.change(theme)
        menu = Pages(editor).menu()
        request.reply(paragraphs(request.words("theme-taken"), menu.text), menu.rows)


async def preview_tap(_: object, request: Request, callback_data: PreviewTap) -> None:
    theme = await _shared(request, callback_data.token)
    pictures.show(request, item_at(list(theme.pictures.values()), callback_data.place))


async def _shared(request: Request, token: str) -> Theme:
    theme = await queries.offered(request.runtime.db, token, Theme)
    if theme is None:
        raise Denied("denied-theme-dead-link")
    return theme


def _preview(request: Request, token: str, theme: Theme) -> None:
    """All of it, so that nobody puts on words or pictures that he has not been able to see."""
    runtime, words = request.runtime, request.words
    shown = dict.fromkeys((runtime.settings.default_pack, *theme.labels))
    text = paragraphs(
        lines(words("theme-shared"), summary.headline(words, theme)),
        *(summary.legend(words.language, theme, runtime.packs[name]) for name in shown if name in runtime.packs),
        *(
            lines(bold(words(f"theme-occasion-{occasion}")), summary.own_lines(words, theme, occasion))
            for occasion in Occasion
            if occasion in theme.lines
        ),
        words("theme-shared-hint"),
    )
    scenes = [
        button(plain(summary.scene_title(words, theme, scene, runtime.packs)), PreviewTap(token=token, place=place))
        for place, scene in enumerate(theme.pictures)
    ]
    link = runtime.start_group_link(SHARED_LINK + token)
    request.reply(text, [*in_rows(scenes, 1), [Button(words.plain("theme-button-take"), url=link, style="success")]])
