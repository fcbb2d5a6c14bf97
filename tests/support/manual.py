"""The manual's pages, as a Markdown parser reads them."""

from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def fences(page):
    return [(token.info, token.content) for token in tokens(page) if token.type == "fence"]


def blocks(page, language):
    return [text for info, text in fences(page) if info == language]
