"""What every game's characters have in common, and bringing one in from a file."""

from typing import Any

from rushlight.engine import Bundle, CharacterFiles, Game, Malformed, Play, Refused, Upload
from rushlight.engine.files import Adopted, File
from rushlight.engine.models import check_input, check_numbers
from rushlight.games.common.coins import Coins
from rushlight.games.common.seats import Playable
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


def as_our_file(game: Game, data: object) -> Adopted:
    """That data as a character file of this game, whichever program wrote it."""
    if not isinstance(data, dict):
        raise Malformed("This is not a character file, which holds one JSON object.")
    adopted = Adopted(data) if "game" in data else files_of(game).adopt(data)
    if not adopted:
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
    """Bring in a character file. It is added beside the others, and never replaces one."""
    try:
        _bring_in(play, parsed_json(file.text))
    except Malformed as error:
        raise Malformed(f"{clipped(file.name)}: {error}") from None


def _bring_in(play: Play, data: object) -> None:
    files, adopted = files_of(play.game), as_our_file(play.game, data)
    character = files.read(play, adopted.file)
    check_numbers(character)
    files.bring_in(play, character)
    for each in adopted.dropped:
        play.tell(f"Not carried over: {each}", tone="aside")
