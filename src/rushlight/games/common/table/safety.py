"""Lines and veils, and the pause card. None of their entries records who made it."""

from typing import Literal

from rushlight.engine import Bundle, GmPlay, Name, Piece, Play, Single


class Boundary(Piece):
    kind: Literal["boundary"] = "boundary"
    name: Name
    type: Literal["line", "veil"]


class PauseCard(Single):
    kind: Literal["pause-card"] = "pause-card"
    played: bool = False


rules = Bundle(pieces=[Boundary, PauseCard])


@rules.move("safety.add", anonymous=True)
def add_a_line_or_veil(play: Play, topic: Name, type: Literal["line", "veil"] = "line") -> None:
    """A line stays out of the story. A veil may happen, but off screen. Your name is not recorded."""
    # With no id stored, this is what keeps a retry from adding it twice.
    if all((each.name, each.type) != (topic, type) for each in play.all(Boundary)):
        play.add(Boundary(name=topic, type=type))
        play.tell(f"A new {type}: {topic}", tone="aside")


@rules.move("safety.remove")
def remove_a_line_or_veil(play: GmPlay, boundary: Boundary) -> None:
    """Take a line or veil off the list, once the table agrees."""
    play.remove(boundary)
    play.tell(f"No longer a {boundary.type}: {boundary.name}", tone="aside")


@rules.move("safety.pause", anonymous=True)
def play_the_pause_card(play: Play) -> None:
    """Ask the table to stop for a moment. You need give no reason, and your name is not recorded."""
    if not play.one(PauseCard).played:
        play.put(PauseCard(played=True))
        play.tell("Someone has played the pause card.", tone="heading")


@rules.move("safety.resume", anonymous=True)
def resume_play(play: Play) -> None:
    """Lift the pause card, once everyone is ready."""
    if play.one(PauseCard).played:
        play.put(PauseCard(played=False))
        play.tell("Play goes on.", tone="aside")
