"""The manual's links lead somewhere, and players, hosts and operators can read it in Russian."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
ENGLISH_ONLY = {
    "CHANGELOG",
    "CONTRIBUTING",
    "architecture",
    "computer-players",
    "hearing",
    "internals",
    "local-server",
    "performance",
    "reliability",
    "writing-a-pack",
}


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@cache
def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def headings(page):
    return re.findall(r"(?m)^(#+) (.+)", prose(page))


def anchors(page):
    """As GitHub makes them."""
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for _, title in headings(page)}


def links(page):
    """The file and the anchor of each link within the project."""
    found = (target.partition("#") for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)))
    return [((page.parent / path).resolve() if path else page.resolve(), anchor) for path, _, anchor in found]


@each(PAGES)
def test_links_lead_somewhere(page):
    assert not [(to, anchor) for to, anchor in links(page) if not to.exists() or (anchor and anchor not in anchors(to))]


@each([page for page in PAGES if "." not in page.stem and page.stem not in ENGLISH_ONLY])
def test_a_russian_twin_has_the_same_headings_and_keeps_its_reader_in_russian(page):
    twin = page.with_suffix(".ru.md")
    assert [level for level, _ in headings(twin)] == [level for level, _ in headings(page)]
    assert (twin.resolve(), "") in links(page)
    assert [to for to, _ in links(twin) if to.suffix == ".md" and to.with_suffix(".ru.md").exists()] == [page.resolve()]
