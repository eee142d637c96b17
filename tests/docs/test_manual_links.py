import re
from urllib.parse import unquote, urlsplit

from tests.docs.manual import BLOCK, PAGES, each


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    """The names that GitHub gives a page's headings, and any that the page sets itself."""
    text = prose(page)
    headings = re.findall(r"^#+ (.+)$", text, re.MULTILINE)
    names = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return names | set(re.findall(r'<a (?:id|name)="([^"]+)"', text))


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\(([^)\s]+)", re.sub("`[^`\n]*`", "", prose(page))):
        parts = urlsplit(link)
        if not parts.scheme:
            target = page.parent / unquote(parts.path) if parts.path else page
            if not target.exists() or (parts.fragment and parts.fragment not in anchors(target)):
                broken.append(link)
    return broken


@each(PAGES)
def test_links_and_anchors_resolve(page):
    assert broken_links(page) == []


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "a.md"
    links = "[1](a.md#the-tune-step) [2](#the-tune-step) [3](b.md) [`4`](a.md#step) ![5](c.png)"
    page.write_text(f"## The `tune` step\n{links}\n```sh\n# step\n```\n", "utf-8")
    assert broken_links(page) == ["b.md", "a.md#step", "c.png"]
