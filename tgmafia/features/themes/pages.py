"""The pages of /theme."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar
from urllib.parse import quote
from zlib import crc32

from tgmafia.features.themes import summary
from tgmafia.features.themes.buttons import EDIT_LINK, SHARED_LINK, Act, ThemeTap
from tgmafia.features.themes.editor import Editor
from tgmafia.features.themes.edits import LINE_LENGTH, MOST_LINES, NAME_LENGTH
from tgmafia.features.themes.pictures import scenes_of
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button, Keyboard, button, in_rows, keyboard, paged, ticked
from tgmafia.texts import NO_THEME, Html, Narrator, Words, bold, lines, paragraphs, plain, show_name
from tgmafia.texts.theme import Occasion
from tgmafia.texts.themed_words import label_keys

_NAMES_ON_A_PAGE = 8

T = TypeVar("T")


class Page(NamedTuple):
    text: Html
    rows: Keyboard


def item_at(items: Sequence[T], place: int) -> T:
    if place not in range(len(items)):
        raise Denied("denied-theme-outdated")
    return items[place]


def checksum(line: str) -> int:
    """A button names a line by this, since its number changes when another is removed."""
    return crc32(line.encode())


class Pages:
    """Each shows the theme as the editor holds it when the page is made."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._request, self._words = editor, editor.request, editor.request.words

    def menu(self) -> Page:
        editor, words, theme = self._editor, self._words, self._editor.theme
        text = paragraphs(
            lines(words("theme-title", group=show_name(editor.title)), summary.headline(words, theme)),
            summary.legend(words.language, theme, editor.pack),
            words("theme-hint-private" if self._request.is_private else "theme-hint"),
            self._about_running_game(),
        )
        if self._request.is_private:
            parts = {"names": Act.NAMES, "lines": Act.LINES, "pictures": Act.PICTURES}
            own = [self._button(f"theme-button-{part}", act) for part, act in parts.items()]
        else:
            link = self._request.runtime.start_link(f"{EDIT_LINK}{-editor.group}")
            own = [Button(words.plain("theme-button-edit"), url=link)]
        ways_out = [self._button("theme-button-share", Act.SHARE), self._button("theme-button-off", Act.OFF)]
        presets = ([self._preset(preset)] for preset in summary.PRESETS)
        return Page(text, keyboard(*presets, *in_rows(own, 2), ways_out if theme != NO_THEME else (), [self._undo()]))

    def share(self, token: str) -> Page:
        link = self._request.runtime.start_link(f"{SHARED_LINK}{token}")
        send = Button(self._words.plain("theme-button-send"), url=f"https://t.me/share/url?url={quote(link, '')}")
        return Page(self._words("theme-share", link=link), keyboard([send], self._back(Act.MENU)))

    def packs(self, act: Act, item: str) -> Page:
        """Each leads back to the page `act`."""
        buttons = [
            button(
                Words(self._words.language, pack).plain("pack"),
                ThemeTap(group=self._editor.group, act=act, rules=name, item=item),
            )
            for name, pack in self._request.runtime.packs.items()
        ]
        return Page(self._words("theme-which-pack"), in_rows(buttons, 1))

    def names(self, place: int = 0) -> Page:
        """The page that holds this place."""
        editor, narrator = self._editor, self._narrator()
        shown, turns = paged(
            list(enumerate(label_keys(editor.pack))),
            place // _NAMES_ON_A_PAGE,
            _NAMES_ON_A_PAGE,
            lambda page: editor.tap(Act.NAMES, place=page * _NAMES_ON_A_PAGE),
        )
        buttons = [button(self._label_button(narrator, key), editor.tap(Act.NAME, place=at)) for at, key in shown]
        text = self._words("theme-names", pack=narrator.words("pack"))
        return Page(text, keyboard(*in_rows(buttons, 1), turns, [self._other_packs(Act.NAMES)], self._back(Act.MENU)))

    def name(self, place: int) -> Page:
        editor = self._editor
        key = item_at(label_keys(editor.pack), place)
        is_own = key in editor.theme.labels.get(editor.pack.id, {})
        reset = self._button("theme-button-reset", Act.RESET_NAME, place=place) if is_own else None
        text = paragraphs(bold(self.label(key)), self._words("theme-ask-name", limit=NAME_LENGTH))
        return Page(text, keyboard([reset], self._back(Act.NAMES, place)))

    def label(self, key: str) -> Html:
        family, _, word = key.partition("-")
        return self._narrator().introduced(word, family)

    def occasions(self) -> Page:
        rows = []
        for occasion in Occasion:
            title, count = (
                self._words.plain(f"theme-occasion-{occasion}"),
                len(self._editor.theme.lines.get(occasion, ())),
            )
            rows.append([button(f"{title} · {count}" if count else title, self._editor.tap(Act.OCCASION, occasion))])
        return Page(self._words("theme-lines"), keyboard(*rows, self._back(Act.MENU)))

    def occasion(self, occasion: Occasion) -> Page:
        editor, words, key = self._editor, self._words, f"theme-occasion-{occasion}"
        drops = [
            button(
                words.plain("theme-button-drop-line", number=number),
                editor.tap(Act.DROP_LINE, occasion, checksum(line)),
            )
            for number, line in enumerate(editor.theme.lines.get(occasion, ()), 1)
        ]
        text = paragraphs(
            lines(bold(words(key)), summary.own_lines(words, editor.theme, occasion)),
            lines(words("theme-ask-lines"), words(f"{key}.example")),
            None if occasion is Occasion.NIGHT else words("theme-blank-hint"),
            words("theme-lines-limit", most=MOST_LINES, limit=LINE_LENGTH),
        )
        return Page(text, keyboard(*in_rows(drops, 4), self._back(Act.LINES)))

    def pictures(self) -> Page:
        text = paragraphs(self._words("theme-pictures"), self._about_pictures_off())
        return Page(text, keyboard(*self._scenes(Act.SCENE), [self._other_packs(Act.PICTURES)], self._back(Act.MENU)))

    def scene(self, place: int) -> Page:
        scene = item_at(scenes_of(self._editor.pack), place)
        tools = [
            self._button("theme-button-show", Act.SHOW_PICTURE, place=place),
            self._button("theme-button-drop-picture", Act.DROP_PICTURE, place=place),
        ]
        text = paragraphs(bold(self.scene_title(scene)), self._words("theme-ask-picture"))
        return Page(text, keyboard(tools if scene in self._editor.theme.pictures else (), self._back(Act.PICTURES)))

    def offer(self, token: str) -> Page:
        rows = keyboard(*self._scenes(Act.PLACE, token), [self._other_packs(Act.OFFER, token)])
        return Page(self._words("theme-which-scene", group=show_name(self._editor.title)), rows)

    def placed(self, scene: str) -> Page:
        text = paragraphs(self.picture_news(scene), self._about_pictures_off(), self._about_running_game())
        return Page(text, keyboard([self._undo()], [self._button("theme-button-menu", Act.MENU)]))

    def picture_news(self, scene: str) -> Html:
        return self._words("theme-picture-set", scene=self.scene_title(scene))

    def scene_title(self, scene: str) -> Html:
        pack = self._editor.pack
        return summary.scene_title(self._words, self._editor.theme, scene, {pack.id: pack})

    def _scenes(self, act: Act, item: str = "") -> Keyboard:
        editor, buttons = self._editor, []
        for place, scene in enumerate(scenes_of(editor.pack)):
            title = plain(self.scene_title(scene))
            buttons.append(button(ticked(title, scene in editor.theme.pictures), editor.tap(act, item, place)))
        skies, victories = buttons[:2], buttons[2:]
        return [skies, *in_rows(victories, 1)]

    def _narrator(self) -> Narrator:
        return Narrator(self._editor.pack, self._words.language, theme=self._editor.theme)

    def _label_button(self, narrator: Narrator, key: str) -> str:
        family, _, word = key.partition("-")
        if family == "side":
            return self._words.plain("theme-button-side", side=narrator.word(word, family))
        return plain(narrator.introduced(word, family))

    def _preset(self, preset: str) -> Button:
        """A tap on the chosen one takes it off, and leaves the group's own parts."""
        title = plain(summary.preset_title(self._words, preset))
        if preset == self._editor.theme.preset:
            return button(ticked(title, True), self._editor.tap(Act.PRESET), "primary")
        return button(title, self._editor.tap(Act.PRESET, preset))

    def _other_packs(self, act: Act, item: str = "") -> Button | None:
        if len(self._request.runtime.packs) == 1:
            return None
        return self._button("theme-button-packs", Act.PACKS, f"{act}{item}")

    def _back(self, act: Act, place: int = 0) -> list[Button | None]:
        return [self._button("button-back", act, place=place), self._undo() if self._editor.has_changed else None]

    def _undo(self) -> Button | None:
        earlier = self._editor.earlier
        return self._button("theme-button-undo", Act.UNDO, place=earlier.step) if earlier else None

    def _button(self, key: str, act: Act, item: str = "", *, place: int = 0) -> Button:
        return button(self._words.plain(key), self._editor.tap(act, item, place))

    def _about_running_game(self) -> Html | None:
        tables, theme = self._request.tables.in_group(self._editor.group), self._editor.theme
        is_behind = theme != NO_THEME and any(each.is_running and each.settings.theme != theme for each in tables)
        return self._words("theme-from-next-game") if is_behind else None

    def _about_pictures_off(self) -> Html | None:
        return None if self._editor.settings.atmosphere.has_pictures else self._words("theme-pictures-off")
