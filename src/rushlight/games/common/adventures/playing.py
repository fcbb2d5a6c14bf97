"""Running what was prepared."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rushlight.engine import EVERYONE, GM_ONLY, Bundle, GmPlay, Piece, Play, Refused, Removing, Seat
from rushlight.engine.models import checked
from rushlight.games.common.adventures.drawing import Drawing, plain
from rushlight.games.common.adventures.links import Names
from rushlight.games.common.adventures.markdown import boxes_in
from rushlight.games.common.adventures.prepared import (
    Adventure,
    PreparedNote,
    PreparedScene,
    ReadAloud,
    Running,
    SceneFoe,
    those,
)
from rushlight.games.common.adventures.sharing import for_players
from rushlight.games.common.adventures.staging import FoeCalledFor, FoeLeftBehind, staging_of
from rushlight.games.common.characters.bestiary import Placed, bestiary_of, foe_names
from rushlight.games.common.game_data.house_packs import EntriesWritten, lay_over, words_in
from rushlight.games.common.pictures.images import Image, audience_of
from rushlight.games.common.table.notes import Note, as_a_handout
from rushlight.games.common.table.seats import Playable
from rushlight.packs import find_pack
from rushlight.wording import clipped, counted, listed

rules = Bundle()

_LONGEST_LINE = 4_000


@rules.move("scene.play")
def play_a_scene(play: GmPlay, scene: PreparedScene, again: bool = False, keep_foes: bool = False) -> None:
    """End the last scene and begin a prepared one. Its text is read aloud, and its foes arrive.

    The last scene’s foes are left behind, unless you keep them.
    """
    if play.one(Running).scene == scene.id and not again:
        raise Refused(f"{scene.label} is being played already.")
    staging, play.audience = staging_of(play.game), EVERYONE
    put_in_force(play, play.get(Adventure, scene.adventure))
    staging.end(play)
    close(play)
    following = leave_foes_behind(play, keep_foes=keep_foes)
    play.put(play.one(Running).but(scene=scene.id, foes=following))
    present = {each.id for each in play.all(Playable)}
    staging.begin(play, scene.title, checked(staging.settings, scene.settings))
    _read(play, scene, scene.read_aloud)
    # Those in sight are numbered first, so that no gap in their numbers gives a hidden one away.
    for foe in sorted(scene.foes, key=lambda each: each.hidden):
        _call_for(play, foe)
    arrived = play.all(Playable, lambda each: each.id not in present)
    _count_in(play, arrived)
    running, waiting = play.one(Running), [each.id for each in arrived if not each.audience.public]
    play.put(running.but(played=[*dict.fromkeys([*running.played, scene.id])], waiting=waiting))


def _call_for(play: Play, foe: SceneFoe) -> None:
    if foe.count == 1 and (returning := play.fire(FoeCalledFor(foe.name, foe.hidden)).returning):
        _count_in(play, [returning])
    elif foe.name in foe_names(play):
        bestiary_of(play.game).place(play, foe.name, foe.count, foe.hidden)
    else:
        # The players are waiting, so the scene goes on.
        play.tell(f"{foe.name} is no longer in the bestiary, and so was not placed.", to=GM_ONLY, tone="failure")


def _count_in(play: Play, foes: Iterable[Playable]) -> None:
    running = play.one(Running)
    play.put(running.but(foes=[*dict.fromkeys([*running.foes, *(each.id for each in foes)])]))


@rules.hook
def count_in_foes_placed_later(play: Play, event: Placed) -> None:
    if play.all(Running, lambda each: bool(each.scene)):
        _count_in(play, event.foes)


def leave_foes_behind(play: Play, *, keep_foes: bool) -> list[str]:
    """It gives the ids of those who follow. One that a player has, or that is hidden, is no longer the scene's."""
    foes = [each for each in those(play, Playable, play.one(Running).foes) if each.audience.public and not each.owner]
    # A choice that is still to be made must not lose whom it is about.
    awaited = {word for each in play.all(Piece, lambda each: each.pending) for word in words_in(each.model_dump())}
    following = [each.id for each in foes if keep_foes or each.id in awaited]
    leaving = [each for each in foes if each.id not in following and not play.fire(FoeLeftBehind(each)).is_kept]
    if leaving:
        play.tell(f"Left behind: {listed(each.name for each in leaving)}.", tone="aside")
    _take_away(play, leaving)
    return following


def _take_away(play: Play, foes: Iterable[Playable]) -> None:
    for foe in foes:
        play.fire(Removing(play.now(foe)))
        play.remove(foe)


@rules.move("scene.read")
def read_a_box_aloud(play: GmPlay, scene: PreparedScene, box: Annotated[int, Field(ge=0)]) -> None:
    """Read the players one of the boxes further down in a scene’s text. The first is number 0."""
    boxes = boxes_in(scene.text)
    if box >= len(boxes):
        raise Refused(f"{scene.label} has {counted(len(boxes), 'box', 'boxes')} to read in its text.")
    earlier = {each.text for each in play.all(ReadAloud)}
    if not (text := _read(play, scene, boxes[box], box if play.one(Running).scene == scene.id else None)):
        raise Refused("That box has nothing for players in it.")
    if text in earlier:
        raise Refused("The players have been read that already.")


def _read(play: Play, scene: PreparedScene, text: str, box: int | None = None) -> str:
    if not (text := for_players(play, text, scene, EVERYONE, on_show=True)):
        return ""
    read = play.add(ReadAloud(text=text, box=box))
    words = plain(Drawing(Names.at(play), read.id)(text))
    play.tell(clipped(words, _LONGEST_LINE) or "The GM shows a picture.", to=EVERYONE)
    return text


@rules.move("scene.close")
def put_the_scene_away(play: GmPlay) -> None:
    """Clear away what was read aloud, the pictures on show, and the scene’s foes that never came into sight."""
    running, pictures = play.one(Running), play.all(Image, lambda each: each.on_show)
    if not (running.scene or running.waiting or play.all(ReadAloud) or pictures):
        raise Refused("There is nothing to put away.")
    close(play)
    play.tell("You put the scene away.", to=GM_ONLY, tone="aside")


def close(play: Play) -> None:
    """A game calls it too, when one of its own moves ends a scene."""
    running = play.one(Running)
    play.remove(*play.all(ReadAloud))
    for image in play.all(Image, lambda each: each.on_show):
        play.put(image.but(on_show=False))
    if unmet := [each for each in those(play, Playable, running.waiting) if each.audience == GM_ONLY]:
        play.tell(f"Never met, and now put away: {listed(each.name for each in unmet)}.", to=GM_ONLY, tone="aside")
    _take_away(play, unmet)
    if running.scene or running.waiting:
        play.put(running.but(scene=None, waiting=()))


@rules.move("scene.mark")
def mark_a_scene(play: GmPlay, scene: PreparedScene, played: bool = True) -> None:
    """Mark a scene as played, or as still to come."""
    running = play.one(Running)
    play.put(running.but(played=[each for each in running.played if each != scene.id] + [scene.id] * played))
    play.tell(f"{scene.label} is marked as {'played' if played else 'still to come'}.", tone="aside")


@rules.move("page.show")
def hand_out_a_note(play: GmPlay, page: PreparedNote, to: tuple[Seat, ...] = ()) -> None:
    """Give some seats, or everyone, a copy of a prepared note. Your callouts and comments are left out of it."""
    audience = audience_of(to)
    if not (text := for_players(play, page.text, page, audience)):
        raise Refused(f"{page.label} has nothing for players in it.")
    handout = Note(title=page.title, text=text, markdown=True, wrapped=True, owner=play.seat.id, audience=audience)
    if any(each.but(id="", handed_out=None) == handout for each in play.all(Note)):
        raise Refused(f"They have {page.label} already.")
    play.add(as_a_handout(play, handout))
    play.tell(f"The GM hands {page.label} to {listed(seat.name for seat in to) if to else 'everyone'}.", to=audience)


@rules.move("adventure.enforce")
def put_its_game_data_in_force(play: GmPlay, adventure: Adventure) -> None:
    """Add an adventure’s items, spells and other entries that players can read. Playing its first scene does too."""
    if not adventure.held:
        raise Refused(f"All the game data of {adventure.name} is in force.")
    put_in_force(play, adventure)


def put_in_force(play: Play, adventure: Adventure) -> None:
    held = {find_pack(play.game, name): entries for name, entries in adventure.held.items()}
    written = [(pack, [*map(pack.checked, entries)]) for pack, entries in held.items()]
    for pack, entries in written:
        lay_over(play, pack, entries, f"The GM adds {counted(len(entries), 'entry', 'entries')} to the {pack.id}.")
    for pack, entries in written:
        play.fire(EntriesWritten(pack, entries))
    if held:
        play.put(adventure.but(held={}))
