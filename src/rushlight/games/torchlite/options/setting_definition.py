"""Defining the setting together, in three phases."""

from fractions import Fraction
from typing import Literal

from rushlight.engine import (
    Chance,
    Expected,
    Forbidden,
    GmPlay,
    Name,
    Option,
    Part,
    Play,
    Preview,
    Refused,
    Removing,
    Seat,
    Shown,
    Text,
    require_expected,
)
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.prints import Printable
from rushlight.games.common.table.notes import Note, as_a_handout
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.characters.presence import send_offstage
from rushlight.games.cortex.characters.sheets import start_a_blank_sheet
from rushlight.games.torchlite.options import setting_offers
from rushlight.games.torchlite.options.setting_board import (
    TYPES,
    Board,
    Connection,
    Element,
    ElementType,
    as_cards,
    checklist,
    markdown,
    may_go_next,
)
from rushlight.wording import listed

option = Option(
    "setting-definition",
    "Setting definition",
    "Build the world together, a card at a time, before making characters.",
    pieces=[Board, Element, Connection],
    parts=[setting_offers.rules],
    prints=[Printable("setting", "Setting cards", "A card for each element, or blank ones to start with.", as_cards)],
)

_DUE = {
    "first age": "the table defines the first Age",
    "ill omen": "the table defines the Ill Omen",
    "choose": "someone chooses who goes next",
    "connect": "whoever has the turn defines a connection",
    "define": "whoever has the turn defines an element",
    "current age": "the GM defines the current Age",
    "feature": "whoever has the turn chooses a featured element",
    "done": "the setting is complete",
}


def _at(play: Play, step: str) -> Board:
    board = play.one(Board)
    if board.step != step:
        raise Refused(f"Not now: {_DUE[board.step]}.")
    if board.turn and not play.seat.is_gm and play.seat.id != board.turn:
        raise Forbidden(f"It is {_name_of(play, board.turn)}’s turn.")
    return board


def _name_of(play: Play, seat_id: str | None) -> str:
    return seat.name if (seat := play.maybe(Seat, seat_id)) else "a former player"


@option.move("setting.first_age")
def define_the_first_age(play: Play, name: Name, creation: Text) -> None:
    """Together, name the Age of myth, and tell of a supernatural event in the world's making."""
    play.put(_at(play, "first age").but(step="ill omen"))
    play.add(Element(name=name, text=creation, type="age", role="first age"))
    play.tell(f"The first Age: {name}")


@option.move("setting.ill_omen")
def define_the_ill_omen(
    play: Play,
    name: Name,
    what_happened: Text,
    threat: Name,
    how_well_known: Name,
    who_believes: Name,
    how_long_ago: Name,
) -> None:
    """Together, tell of a recent event that raised the stakes, and name the threat behind it."""
    play.put(_at(play, "ill omen").but(step="choose", phase=2, turn=GM_SEAT))
    answers = f"The threat: {threat}\nKnown: {how_well_known}\nBelieved: {who_believes}\nWhen: {how_long_ago}"
    play.add(Element(name=name, text=f"{what_happened}\n{answers}".strip(), type="event", mood="fear", role="ill omen"))
    play.tell(f"The Ill Omen: {name}")


@option.move("setting.pass")
def choose_who_goes_next(play: Play, to: Seat | None = None, expect: Expected = None) -> None:
    """Hand on the turn. Everyone has one a round, and the GM's comes last."""
    board = _at(play, "choose")
    require_expected(expect, board.stamp, "That turn has been handed on already.")
    acted = () if board.turn == GM_SEAT else board.acted
    allowed = may_go_next(play, board)
    play.declare(lambda: Preview(choices=tuple(seat.id for seat in allowed)))
    to = to or (allowed[0] if len(allowed) == 1 else None)
    if not to or to not in allowed:
        names = listed((seat.name for seat in allowed), "or")
        raise Refused(f"Each player has one turn a round, and the GM goes last. Choose {names}.")
    play.put(board.but(turn=to.id, acted=[*acted, to.id], step="connect" if board.phase == 2 else "feature"))
    play.tell(f"{to.name} has the turn.", tone="aside")


@option.move("setting.skip")
def skip_this_turn(play: GmPlay, expect: Expected = None) -> None:
    """Move on from a turn that is holding the table up."""
    board = play.one(Board)
    require_expected(expect, board.stamp, "That turn has moved on, so it is not skipped.")
    if board.step not in ("connect", "define", "feature"):
        raise Refused(f"There is no turn to skip: {_DUE[board.step]}.")
    _end_turn(play, board)
    play.tell(f"The GM skips {_name_of(play, board.turn)}’s turn.", tone="aside")


@option.move("setting.connect")
def connect_two_elements(play: Play, one: Element, other: Element, how: Text) -> None:
    """Begin your turn by telling how two elements are connected."""
    board = _at(play, "connect")
    if one.id == other.id or not how:
        raise Refused("A connection joins two different elements, and says how.")
    if not play.all(Connection) and {one.role, other.role} != {"first age", "ill omen"}:
        raise Refused("The first connection joins the first Age and the Ill Omen.")
    play.put(board.but(step="define"))
    play.add(Connection(one=one.id, other=other.id, text=how))
    play.tell(f"{one.name} and {other.name}: {how}")


@option.move("setting.roll_type")
def roll_the_elements_type(play: Play) -> None:
    """Let a d12 choose what type of element you define."""
    board = _at(play, "define")
    if board.rolled:
        raise Refused(f"The d12 has spoken: {board.rolled}.")
    play.declare(lambda: Preview(pool=(Part(name="Type", size=12),), odds={"each type": Chance.of(Fraction(1, 12))}))
    face = play.draw(12)
    play.put(board.but(rolled=TYPES[face - 1]))
    play.tell(f"The next element: {TYPES[face - 1]}.", dice=[Shown(size=12, face=face)])


@option.move("setting.define")
def define_an_element(
    play: Play,
    type: ElementType,
    name: Name,
    text: Text = "",
    mood: Literal["hope", "fear"] | None = None,
    redefines: Element | None = None,
) -> None:
    """Add an element. An event is a source of hope or of fear. It may redefine an earlier element, which stays."""
    board = _at(play, "define")
    if board.rolled not in (None, type):
        raise Refused(f"The d12 chose the type: {board.rolled}.")
    if (type == "event") != bool(mood):
        raise Refused("An event is a source of hope or of fear, and no other element is.")
    play.add(
        Element(
            name=name, text=text, type=type, mood=mood, by=board.turn, redefines=redefines.id if redefines else None
        )
    )
    play.tell(f"{_name_of(play, board.turn)} defines {name} ({type}).")
    _end_turn(play, board)


@option.move("setting.comfort")
def tick_your_comfort(play: Play, comfortable: bool = True, seat: Seat | None = None) -> None:
    """Say whether you are comfortable with your character coming from one of the cultures."""
    seat = seat or play.seat
    if seat.id != play.seat.id and not play.seat.is_gm:
        raise Forbidden("Each player ticks their own comfort.")
    others = [each for each in play.one(Board).comfortable if each != seat.id]
    play.put(play.one(Board).but(comfortable=[*others, seat.id] if comfortable else others))
    play.tell(f"{seat.name} is {'' if comfortable else 'not yet '}comfortable with the cultures.", tone="aside")


@option.move("setting.phase_three")
def go_on_to_phase_three(play: Play) -> None:
    """End phase two, once its six conditions hold."""
    conditions, board = checklist(play), play.one(Board)
    play.declare(
        lambda: Preview(working=tuple(conditions), choices=tuple(each for each in conditions if conditions[each]))
    )
    if not play.seat.is_gm:
        raise Forbidden("The GM opens phase three.")
    if board.phase != 2:
        raise Refused("The table is not in phase two.")
    if unmet := [condition for condition, met in conditions.items() if not met]:
        raise Refused(f"Phase two goes on until: {'; '.join(unmet)}.")
    play.put(board.but(phase=3, step="current age", turn=GM_SEAT, acted=(), rolled=None))
    play.tell("The setting: phase three", tone="heading")


@option.move("setting.current_age")
def define_the_current_age(play: GmPlay, name: Name, difference: Text, gmc: Name, about_them: Text = "") -> None:
    """Name the Age of play and what sets it apart, and a GMC who matters to the PCs."""
    play.put(_at(play, "current age").but(step="choose"))
    play.add(Element(name=name, text=difference, type="age", role="current age", by=GM_SEAT))
    play.add(Element(name=gmc, text=about_them, type="leader", role="GMC", by=GM_SEAT, sent_offstage=True))
    play.tell(f"The current Age: {name}")
    start_a_blank_sheet(play, gmc, gmc=True)
    send_offstage(play, play.all(Character)[-1])


@option.move("setting.feature")
def feature_an_element(play: Play, element: Element) -> None:
    """Choose the element that you most want to see in play."""
    board = _at(play, "feature")
    if element.featured:
        raise Refused(f"{element.name} is featured already.")
    play.put(element.but(featured=True))
    play.tell(f"{_name_of(play, board.turn)} features {element.name}.")
    _end_turn(play, board)


def _end_turn(play: Play, board: Board) -> None:
    done = board.phase == 3 and board.turn == GM_SEAT
    play.put(board.but(step="done" if done else "choose", rolled=None))
    if done:
        play.tell("The setting is complete.", tone="heading")


@option.move("setting.export")
def write_the_setting_up(play: Play) -> None:
    """Pin the whole setting up as a note, in Markdown."""
    text = markdown(play)
    play.declare(lambda: Preview(working=(text,)))
    play.add(as_a_handout(play, Note(title="The setting", text=text, owner=play.seat.id)))
    play.tell(f"{play.seat.called} writes the setting up as a note.", tone="aside")


@option.hook
def go_with_their_element(play: Play, event: Removing) -> None:
    play.remove(*(each for each in play.all(Connection) if event.piece.id in (each.one, each.other)))
