"""The role maker's screens: a role's card, with its side, name and icon."""

from tgmafia.features.setups.buttons import DesignTap, Step
from tgmafia.features.setups.designer.cast_screens import ROLES_A_PAGE
from tgmafia.features.setups.designer.editor import Editor
from tgmafia.telegram.keyboards import Screen, fitted_rows, in_rows, keyboard, ticked
from tgmafia.telegram.wording import role_text
from tgmafia.texts import LANGUAGES, Html, Words, lines, paragraphs, plain

NAMES = ("nurse", "spy", "sheriff", "priest", "barber", "ghost", "reporter", "postman")
"""Each has a text `design-name-ID`."""
ICONS = ("🩹", "🕶", "🌟", "⛪", "🦝", "👻", "📰", "📮", "🦊", "🦉", "🐈", "🦇", "🗡", "🗝", "🎯", "🎻", "🍷", "💀")


def own_roles(editor: Editor, tap: DesignTap) -> Screen:
    shown, arrows = editor.page(list(editor.setup.roles), ROLES_A_PAGE, tap)
    buttons = [editor.button(plain(editor.narrator.role(role)), Step.EDIT, role) for role in shown]
    return editor.words("design-own-roles"), keyboard(
        *fitted_rows(buttons),
        arrows,
        [editor.named("design-button-new-role", Step.SIDES, style="primary")],
        [editor.named("button-back", Step.HOME)],
    )


def sides(editor: Editor, tap: DesignTap) -> Screen:
    """For a new role, or for the one that the tap names."""
    role, design = editor.own_role(tap.role) if tap.role else ("", None)
    words, names = editor.words, {side: editor.narrator.word(side, "side") for side in editor.kit.sides}
    buttons = [
        editor.button(ticked(plain(name), bool(design and design.side == side)), Step.SET_SIDE, role, part=side)
        for side, name in names.items()
    ]
    back = editor.named("button-back", Step.EDIT if role else Step.HOME, role)
    return words("design-which-side"), [*fitted_rows(buttons), [back]]


def maker(editor: Editor, role: str) -> Screen:
    words, design = editor.words, editor.setup.roles[role]
    abilities = [
        editor.button(words.plain(f"action-{ability}"), Step.ABILITY, role, part=ability)
        for ability in design.abilities
    ]
    is_seated = any(role in cast for cast in editor.setup.casts)
    return paragraphs(words("design-role-hint"), _card(editor, role)), keyboard(
        [
            editor.named("design-button-abilities", Step.ABILITIES, role),
            editor.named("design-button-traits", Step.TRAITS, role),
        ],
        *fitted_rows(abilities),
        [editor.named("design-button-name", Step.NAME, role), editor.named("design-button-icon", Step.ICON, role)],
        [
            editor.named("design-button-side", Step.SIDES, role),
            editor.named("setup-button-delete", Step.ASK_TO_DELETE, role),
        ],
        [None if is_seated else editor.named("design-button-seat", Step.SEAT, role, "success")],
        [
            editor.named("design-button-done", Step.HOME, style="success")
            if is_seated
            else editor.named("button-back", Step.HOME)
        ],
    )


def _card(editor: Editor, role: str) -> Html:
    words, fault = editor.words, editor.pack.role_fault(role)
    reason = words(f"faulty-{fault}", name=words(f"role-{role}")) if fault else None
    return paragraphs(role_text(editor.narrator, role), words("design-doubt", reason=reason) if reason else None)


def name_question(editor: Editor, tap: DesignTap) -> Screen:
    """The tap's `part` is the one language that the name is for, if it is not for all."""
    role, _ = editor.own_role(tap.role)
    editor.await_text(tap)
    words = editor.words
    if tap.part in LANGUAGES:
        text = words("design-ask-translation", language=Words(tap.part)("language-name"))
        return text, [[editor.named("button-back", Step.NAME, role)]]
    present = (
        words("design-name-in", language=Words(each)("language-name"), name=Words(each, editor.pack)(f"role-{role}"))
        for each in LANGUAGES
    )
    ready = [editor.button(words.plain(f"design-name-{name}"), Step.SET_NAME, role, value=name) for name in NAMES]
    languages = [
        editor.button(f"✏️ {Words(each).plain('language-name')}", Step.NAME, role, part=each) for each in LANGUAGES
    ]
    return paragraphs(words("design-ask-name"), lines(*present)), keyboard(
        *in_rows(ready, 2), *in_rows(languages, 2), [editor.named("button-back", Step.EDIT, role)]
    )


def icon_question(editor: Editor, tap: DesignTap) -> Screen:
    role, _ = editor.own_role(tap.role)
    editor.await_text(tap)
    icons = [editor.button(icon, Step.SET_ICON, role, value=icon) for icon in ICONS]
    return editor.words("design-ask-icon"), [*in_rows(icons, 6), [editor.named("button-back", Step.EDIT, role)]]


def deletion(editor: Editor, tap: DesignTap) -> Screen:
    role, _ = editor.own_role(tap.role)
    yes = editor.named("setup-button-delete", Step.DELETE_ROLE, role, "danger")
    text = editor.words("design-delete-role", role=editor.narrator.role(role))
    return text, [[yes, editor.named("button-back", Step.EDIT, role)]]
