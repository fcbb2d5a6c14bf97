"""A chronicle as a folder that Obsidian opens: a page for each session, character and note, linked to each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rushlight.games.common.adventures.markdown import Link, UniqueNames, linkable, with_links
from rushlight.games.common.adventures.writing import Folder, file_name, with_front_matter
from rushlight.games.common.pictures.images import Image
from rushlight.games.common.table.notes import Note
from rushlight.printing.chronicle.gathering import Chapter, Chronicle, Life
from rushlight.printing.journal import block, paragraphs
from rushlight.wording import escaped, listed

_INDEX = "Chronicle"


def as_a_folder(chronicle: Chronicle) -> Folder:
    return _Writer(chronicle).folder()


class _Writer:
    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle, self._pictures = chronicle, dict[str, str]()
        # Obsidian finds a page by its name alone, so no two share one.
        files = UniqueNames(80, "{} {}")
        files.claim(_INDEX)
        self._sessions = {each.span.number: files.claim(file_name(each.title)) for each in chronicle.chapters}
        self._pages = {each.id: files.claim(file_name(each.name)) for each in chronicle.lives}
        self._pages |= {each.id: files.claim(file_name(each.title or "A note")) for each in chronicle.notes}
        self._pages |= {each.recap.id: self._sessions[each.span.number] for each in chronicle.chapters if each.recap}

    def folder(self) -> Folder:
        it = self._chronicle
        texts = {f"{_INDEX}.md": _page(self._index())}
        for chapter in it.chapters:
            fields = {"session": chapter.span.number, "date": chapter.date}
            texts[f"Sessions/{self._sessions[chapter.span.number]}.md"] = with_front_matter(
                fields, _page(self._chapter(chapter))
            )
        texts |= {f"Characters/{self._pages[life.id]}.md": _page(self._life(life)) for life in it.lives}
        texts |= {f"Notes/{self._pages[note.id]}.md": _page(self._note(note)) for note in it.notes}
        return Folder(
            file_name(it.title), texts, {f"Pictures/{name}": digest for digest, name in self._pictures.items()}
        )

    def _index(self) -> Iterator[str]:
        it = self._chronicle
        yield from (f"# {escaped(it.title)}", f"{it.subtitle}.")
        yield from _listing("Sessions", [f"{self._session(each.span.number)}, {each.day}" for each in it.chapters])
        yield from _listing("Characters", [_link(self._pages[each.id]) for each in it.lives])
        yield from _listing("Notes and handouts", [_link(self._pages[each.id]) for each in it.notes])
        yield from ["## Pictures", *(self._picture(each.hash).written() for each in it.pictures)] if it.pictures else []

    def _chapter(self, chapter: Chapter) -> Iterator[str]:
        yield f"# {escaped(chapter.title)}"
        if recap := chapter.recap:
            yield from ("## Recap" if recap.audience.public else "## Recap (not shared)", self._text(recap))
        yield from ["## At the table"] if chapter.lines else []
        last = 0
        for seq, line, is_starred, opens_a_scene in chapter.lines:
            if line.tone == "heading" and not opens_a_scene:
                yield f"**{escaped(line.text)}**"
            else:
                yield block(
                    line.but(text=f"★ {line.text}") if is_starred and seq != last else line, line.speaker or "A player"
                )
            last = seq
        neighbours = (each for each in (chapter.span.number - 1, chapter.span.number + 1) if each in self._sessions)
        yield from ("---", " · ".join([_link(_INDEX), *map(self._session, neighbours)]))

    def _life(self, life: Life) -> Iterator[str]:
        yield f"# {escaped(life.name)}"
        yield from [replace(self._picture(life.portrait), label="240").written()] if life.portrait else []
        for number, deeds in life.sessions:
            yield f"## {self._session(number)}"
            yield from [f"{escaped(deeds.name)} {listed(deeds.events)}."] if deeds.events else []
            yield "\n".join(f"- {heading}: {escaped(listed(some))}" for heading, some in deeds.phrases())

    def _note(self, note: Note) -> Iterator[str]:
        yield f"# {escaped(note.title or 'A note')}{'' if note.audience.public else ' (secret)'}"
        yield self._text(note)

    def _text(self, note: Note) -> str:
        def relinked(link: Link) -> Link | str:
            target = self._chronicle.names.find(link, note.id)
            if isinstance(target, Image):
                return self._picture(target.hash)
            if page := self._pages.get(getattr(target, "id", "")):
                return Link(page, label="" if link.words == page else linkable(link.words))
            return "" if link.embeds else link.words

        return with_links(note.text, relinked) if note.markdown else paragraphs(note.text)

    def _session(self, number: int) -> str:
        return _link(self._sessions[number]) if number in self._sessions else f"Session {number}"

    def _picture(self, digest: str) -> Link:
        """They are numbered, since the name of a picture's file may give something away."""
        return Link(self._pictures.setdefault(digest, f"Picture {len(self._pictures) + 1}.webp"), embeds=True)


def _page(blocks: Iterator[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def _listing(heading: str, items: Sequence[str]) -> list[str]:
    return [f"## {heading}", "\n".join(f"- {each}" for each in items)] if items else []


def _link(page: str) -> str:
    return Link(page).written()
