"""The setup's own screen, and those on which roles get their seats."""

from itertools import chain

from tgmafia.engine import cast_fault, seats_in
from tgmafia.features.setups import describing
from tgmafia.features.setups.buttons import Act, BuilderTap, DesignTap, Step
from tgmafia.features.setups.checks import design_flaw
from tgmafia.features.setups.designer import editing
from tgmafia.features.setups.designer.editor import Editor, one_of
from tgmafia.telegram.keyboards import Button, Screen, button, fitted_rows, in_rows, keyboard, ticked
from tgmafia.telegram.wording import cast_line, role_text
from tgmafia.texts import Html, join, lines, paragraphs, plain, show_name

ROLES_A_PAGE = 10
_CASTS_A_PAGE = 4


def home(editor: Editor) -> Screen:
    words, narrator, setup, unsaved = editor.words, editor.narrator, editor.setup, editor.unsaved
    name = show_name(setup.name) if setup.name else words("design-unnamed")
    sides = {side: [r for r in seats_in(editor.cast) if editor.pack.role(r).side == side] for side in editor.kit.sides}
    rows = (
        words("design-side-seats", side=words(f"side-{side}"), roles=cast_line(narrator, roles))
        for side, roles in sides.items()
        if roles
    )
    text = paragraphs(
        lines(
            words("design-title", name=name, group=show_name(unsaved.title)),
            describing.options_line(editor.pack, words, editor.options),
            words("setup-sizes", sizes=describing.sizes_text(setup)) if len(setup.sizes) > 1 else None,
        ),
        words("design-hint"),
        lines(_cast_heading(editor), *rows),
        _warning(editor) or _unseated(editor),
    )
    by_side = [editor.button(plain(narrator.word(side, "side")), Step.SIDE, part=side) for side in sides]
    return text, keyboard(
        _cast_arrows(editor),
        *in_rows(by_side, 2),
        [
            editor.named("design-button-own-roles", Step.OWN_ROLES, style="primary")
            if setup.roles
            else editor.named("design-button-new-role", Step.SIDES, style="primary")
        ],
        [editor.named("design-button-options", Step.OPTIONS), _casts_button(editor)],
        [editor.named("setup-button-balance", Step.BALANCE), editor.named("design-button-file", Step.FILE)],
        [editor.named("setup-button-share", Step.SHARE), editor.named("setup-button-save", Step.SAVE, style="success")],
        [button(words.plain("button-back"), BuilderTap(group=unsaved.group, act=Act.LIST))],
    )


def side_roles(editor: Editor, tap: DesignTap) -> Screen:
    side = one_of({each: each for each in editor.kit.sides}, tap.part)
    roles = [role for role in editor.roles if editor.pack.role(role).side == side]
    shown, arrows = editor.page(roles, ROLES_A_PAGE, tap)
    buttons = [editor.button(_counted(editor, role), Step.ROLE, role, page=tap.page) for role in shown]
    words = editor.words
    text = paragraphs(
        words("design-side", side=editor.narrator.word(side, "side"), goal=words(f"side-{side}.goal")),
        words("design-side-hint"),
    )
    return text, keyboard(*fitted_rows(buttons), arrows, [editor.named("button-back", Step.HOME)])


def role_seats(editor: Editor, tap: DesignTap) -> Screen:
    role, words, casts = editor.role(tap.role), editor.words, editor.setup.casts
    seated, seats = sum(role in cast for cast in casts), editor.cast.get(role, 0)
    text = paragraphs(
        role_text(editor.narrator, role),
        lines(
            _cast_heading(editor),
            words("design-role-seats", count=seats),
            words("design-role-casts", count=seated, casts=len(casts)) if len(casts) > 1 else None,
        ),
        _warning(editor),
    )

    def act(key: str, step: Step, **variables: str | int) -> Button:
        return editor.button(words.plain(key, **variables), step, role, page=tap.page)

    spare = editing.in_a_plain_seat(editor.pack, editor.cast, role)
    can_spread = len(casts) > 1 and editing.seated_everywhere(editor.pack, role, seats or 1) != editor.setup
    is_own, is_stock = role in editor.setup.roles, role in editor.kit.roles
    return text, keyboard(
        [act("design-button-fewer", Step.FEWER), act("design-button-more", Step.MORE)],
        [act("design-button-in-place", Step.IN_PLACE, role=words.plain(f"role-{spare[0]}")) if spare else None],
        [act("design-button-everywhere", Step.EVERYWHERE, count=seats or 1) if can_spread else None],
        [act("design-button-nowhere", Step.NOWHERE) if seated > 1 else None],
        [editor.named("design-button-edit-role", Step.EDIT, role) if is_own else None],
        [editor.named("design-button-copy-role", Step.COPY_ROLE, role) if is_stock and not is_own else None],
        [
            editor.named("button-back", Step.SIDE, part=editor.pack.role(role).side, page=tap.page),
            editor.named("design-button-done", Step.HOME, style="success"),
        ],
    )


def all_casts(editor: Editor, tap: DesignTap) -> Screen:
    words, casts = editor.words, editor.setup.casts
    shown, arrows = editor.page(range(len(casts)), _CASTS_A_PAGE, tap)
    entries = (
        join(
            " ",
            (
                "⚠️" if cast_fault(editor.pack, casts[place]) else None,
                words("design-cast-entry", number=place + 1, count=sum(casts[place].values())),
                cast_line(editor.narrator, seats_in(casts[place])),
            ),
        )
        for place in shown
    )
    picks = [editor.button(ticked(str(each + 1), each == editor.unsaved.cast), Step.HOME, cast=each) for each in shown]

    def act(key: str, step: Step) -> list[Button]:
        return [editor.button(words.plain(key, number=editor.unsaved.cast + 1), step)]

    cuts = [act("design-button-drop-cast", Step.DROP_CAST), act("design-button-only-cast", Step.ONLY_CAST)]
    return paragraphs(words("design-casts-hint"), *entries), keyboard(
        picks,
        arrows,
        act("design-button-copy-cast", Step.COPY_CAST),
        *(cuts if len(casts) > 1 else ()),
        [editor.named("button-back", Step.HOME)],
    )


def _counted(editor: Editor, role: str) -> str:
    """With no icon and the count first, since a narrow button loses the end of its label."""
    label = editor.words.plain(f"role-{role}")
    return f"{editor.cast[role]}× {label}" if role in editor.cast else label


def _cast_heading(editor: Editor) -> Html:
    seats, casts = sum(editor.cast.values()), len(editor.setup.casts)
    if casts == 1:
        return editor.words("design-seats", count=seats)
    return editor.words("design-cast-seats", number=editor.unsaved.cast + 1, casts=casts, count=seats)


def _cast_arrows(editor: Editor) -> list[Button]:
    place, casts = editor.unsaved.cast, len(editor.setup.casts)
    if casts == 1:
        return []
    before, after = (place - 1) % casts, (place + 1) % casts
    return [
        editor.button(editor.words.plain("design-button-cast-before", number=before + 1), Step.HOME, cast=before),
        editor.button(editor.words.plain("design-button-cast-after", number=after + 1), Step.HOME, cast=after),
    ]


def _casts_button(editor: Editor) -> Button:
    return editor.named("design-button-casts", Step.CASTS, page=editor.unsaved.cast // _CASTS_A_PAGE)


def _unseated(editor: Editor) -> Html | None:
    """Own roles that no cast has and no other role names, such as one whose maker was left by Back."""
    setup = editor.setup
    used = {*chain(*setup.casts), *chain(*(design.traits.values() for design in setup.roles.values()))}
    idle = [role for role in setup.roles if role not in used]
    return editor.words("design-unseated", roles=cast_line(editor.narrator, idle[:ROLES_A_PAGE])) if idle else None


def _warning(editor: Editor) -> Html | None:
    """Of the cast on the screen, and then of the rest of the setup."""
    words = editor.words
    if fault := cast_fault(editor.pack, editor.cast):
        return words("denied-setup-unplayable", reason=words.worded(fault))
    if reason := design_flaw(editor.pack, editor.setup, words.language):
        return words("denied-setup-flawed", reason=reason)
    doubt = editor.pack.doubt(seats_in(editor.cast))
    return words("design-doubt", reason=words(f"doubt-{doubt}")) if doubt else None
