"""What every game's characters have in common, and bringing one in from a file."""

import re
from typing import Any

from rushlight.engine import Bundle, CharacterFiles, Game, Malformed, Play, Refused, Upload
from rushlight.engine.files import Adopted, File
from rushlight.engine.models import check_input, check_numbers
from rushlight.games.common.coins import Coins
from rushlight.games.common.seats import Playable
from rushlight.limits import limits
from rushlight.packs.files import parsed_json
from rushlight.wording import clipped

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


def files_of(game: Game) -> CharacterFiles[Any]:
    if not game.character_files:
        raise Refused(f"{game.name} has no character files.")
    return game.character_files


def file_of(play: Play, character: Adventurer) -> File:
    """A character's file, with its belongings."""
    files = files_of(play.game)
    return files.write(character) | files.belongings(play, character)


def as_our_file(game: Game, data: object) -> Adopted:
    """That data as a character file of this game, whichever program wrote it."""
    if not isinstance(data, dict):
        raise Malformed("This is not a character file, which holds one JSON object.")
    adopted = files_of(game).adopt(data) or Adopted(data)
    if "game" not in adopted.file:
        raise Malformed(f"This is not a {game.name} character file: it has no “game”.")
    if (named := adopted.file["game"]) != game.id:
        raise Malformed(f"This is not a {game.name} character: its “game” is “{clipped(str(named))}”.")
    check_input(adopted.file)
    return adopted


@rules.move("character.import")
def import_a_character(play: Play, file: File) -> None:
    """Bring in a character from another table. It is added beside the others, and never replaces one."""
    _bring_in(play, file)


@rules.move("character.upload")
def upload_a_character(play: Play, file: Upload) -> None:
    """Bring in a file’s characters. They are added beside the others, and never replace one."""
    try:
        found = _characters_in(file.text)
        for number, data in enumerate(found, 1):
            _bring_in(play, data, f"Character {number} of {len(found)}: " if len(found) > 1 else "")
    except Malformed as error:
        raise Malformed(f"{clipped(file.name)}: {error}") from None


def _characters_in(text: str) -> list[object]:
    """A file holds one, a list of them, or one a line."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    one_a_line = len(lines) > 1 and all(line[0] + line[-1] == "{}" for line in lines)
    # Commas at the ends of lines keep the line numbers in messages true.
    data = parsed_json("[" + re.sub(r"\}(?=\s*\n\s*\{)", "},", text) + "]" if one_a_line else text)
    found = data if isinstance(data, list) else [data]
    if not 0 < len(found) <= limits().seats:
        raise Malformed(f"A file may hold 1 to {limits().seats} characters, and this has {len(found):,}.")
    return found


def _bring_in(play: Play, data: object, which: str = "") -> None:
    files = files_of(play.game)
    try:
        adopted = as_our_file(play.game, data)
        character = files.read(play, adopted.file)
        check_numbers(character)
        files.bring_in(play, character, adopted.file)
    except (Malformed, Refused) as error:
        raise type(error)(f"{which}{error}") from None
    for each in adopted.dropped:
        play.tell(f"Not carried over for {character.name}: {each}", tone="aside")
