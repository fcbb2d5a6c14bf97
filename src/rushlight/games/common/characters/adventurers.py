"""What every game's characters have in common, and bringing one in from a file."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from rushlight.engine import Bundle, CharacterFiles, Event, Game, Malformed, Play, Refused, Upload
from rushlight.engine.files import Adopted, File
from rushlight.engine.models import check_input, check_numbers
from rushlight.errors import RushlightError
from rushlight.games.common.aids.coins import Coins
from rushlight.games.common.table.seats import Playable, hand_on
from rushlight.limits import limits
from rushlight.packs.files import parsed_json
from rushlight.wording import clipped, listed

rules = Bundle()


class Adventurer(Playable):
    """A character with a sheet of their own."""

    coins: Coins = Coins()

    @property
    def in_party(self) -> bool:
        """Whether they have a share in treasure."""
        return self.audience.public

    def require_in_play(self) -> None:
        """A game whose characters are made in steps refuses here until they are finished."""


@dataclass
class Leaving(Event):
    """A character's file is being written."""

    character: Adventurer
    file: File


@dataclass
class Arriving(Event):
    """A file has brought house entries."""

    name: str
    house: Mapping[str, Any]
    character: Adventurer | None = None
    file: File | None = None
    """Set in place of `character`, when they could not come in as the table stands."""
    held: bool = False
    """A hook sets it if the GM has been asked."""


def take_over(play: Play, name: str) -> bool:
    """Give a player the character of that name whom nobody plays, if there is one."""
    unplayed = play.all(Adventurer, lambda each: each.name == name and not each.owner)
    hero = next((each for each in unplayed if each.in_party and each.audience.public), None)
    if play.seat.is_gm or not hero:
        return False
    hand_on(play, hero, play.seat, "story")
    return True


def files_of(game: Game) -> CharacterFiles[Any]:
    if not game.character_files:
        raise Refused(f"{game.name} has no character files.")
    return game.character_files


def file_of(play: Play, character: Adventurer) -> File:
    """A character's file, with its belongings."""
    files = files_of(play.game)
    return play.fire(Leaving(character, files.write(character) | files.belongings(play, character))).file


def without_house(file: Any) -> Any:
    """A character file without the house entries that it carries, which are no part of the character."""
    return {name: value for name, value in file.items() if name != "house"} if isinstance(file, dict) else file


def _as_our_file(game: Game, data: object) -> Adopted:
    """That data as a character file of this game, whichever program wrote it."""
    if not isinstance(data, dict):
        raise Malformed("This is not a character file, which holds one JSON object.")
    adopted = files_of(game).adopt(data) or Adopted(data)
    if not adopted.file.get("game"):
        raise Malformed(f"This is not a {game.name} character file: it names no “game”.")
    if "pieces" in data:
        raise Malformed("This is a whole table, and not a character. Import it from the start page.")
    if (named := str(adopted.file["game"])).strip().casefold() != game.id:
        raise Malformed(f"This is not a {game.name} character: its “game” is “{clipped(named)}”.")
    check_input(adopted.file)
    return Adopted(adopted.file | {"game": game.id}, adopted.dropped)


def tell_what_is_unknown(play: Play, name: str, kind: str, held: Iterable[str], known: Container[str]) -> None:
    if unknown := [f"“{clipped(each)}”" for each in dict.fromkeys(held) if each and each not in known]:
        remedy = f"{name} keeps what is written, and the GM can add the rules under Game data."
        play.tell(f"This table’s {kind} lack {listed(unknown)}. {remedy}", tone="aside")


@rules.move("character.import")
def import_a_character(play: Play, file: File) -> None:
    """Bring in a character from another table. It is added beside the others, and never replaces one."""
    _bring_in(play, file)


@rules.move("character.upload")
def upload_a_character(play: Play, file: Upload) -> None:
    """Bring in a file’s characters. They are added beside the others, and never replace one."""
    found = characters_in(file)
    with _faults_in(f"{clipped(file.name)}: "):
        for number, data in enumerate(found, 1):
            with _faults_in(f"Character {number} of {len(found)}: " if len(found) > 1 else ""):
                _bring_in(play, data)


def characters_in(file: Upload) -> list[object]:
    with _faults_in(f"{clipped(file.name)}: "):
        return _parsed(file.text)


@contextmanager
def _faults_in(place: str) -> Iterator[None]:
    try:
        yield
    except RushlightError as error:
        raise type(error)(f"{place}{error}") from None


def _parsed(text: str) -> list[object]:
    """A file holds one, a list of them, or one a line."""
    lines = [line.strip() for line in re.split(r"\r\n?|\n", text.rstrip())]
    written = [line for line in lines if line]
    if not written:
        raise Malformed("This file is empty.")
    if len(written) > 1 and written[0][0] + written[0][-1] == "{}":
        # Read as one list, with its blank lines, so that a message has the true line number.
        text = "[" + "".join(f"{line},\n" if line else "\n" for line in lines[:-1]) + lines[-1] + "]"
    data = parsed_json(text)
    found = data if isinstance(data, list) else [data]
    if not 0 < len(found) <= limits().seats:
        raise Malformed(f"A file may hold 1 to {limits().seats} characters, and this has {len(found):,}.")
    return found


def _bring_in(play: Play, data: object) -> None:
    adopted = _as_our_file(play.game, data)
    file = without_house(adopted.file)
    if not isinstance(house := adopted.file.get("house") or {}, dict):
        raise Malformed("A character file’s “house” holds entries under the names of their packs.")
    try:
        character = admit(play, file)
    except Refused:
        if not (house and play.fire(Arriving(clipped(str(file.get("name"))), house, file=file)).held):
            raise
        return
    if house:
        play.fire(Arriving(character.name, house, character))
    for each in adopted.dropped:
        play.tell(f"Not carried over for {character.name}: {each}", tone="aside")


def admit(play: Play, file: File) -> Adventurer:
    files, present = files_of(play.game), {each.id for each in play.all(Adventurer)}
    character = files.read(play, file)
    check_numbers(character)
    namesake = any(each.name == character.name and each.audience.public for each in play.all(Adventurer))
    files.bring_in(play, character, file)
    if namesake:
        play.tell(f"Another {character.name} was here already, and is unchanged.", tone="aside")
    return next(iter(play.all(Adventurer, lambda each: each.id not in present)), character)
