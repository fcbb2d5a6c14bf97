"""Which fight to try, and laying it out on a copy of the table by the GM's own moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TypeVar
from weakref import WeakKeyDictionary

from pydantic import Field

from rushlight.dice.sources import SecureDice, SeededDice
from rushlight.engine import Malformed, Model, Name, Play, Refused, Seat
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.entries import Entry
from rushlight.engine.referee import Referee
from rushlight.engine.state import State
from rushlight.errors import TooLarge
from rushlight.games.common.adventures.prepared import Page, PreparedScene
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.characters.bestiary import HowMany, unnumbered
from rushlight.games.common.policies import Policy, policy_of
from rushlight.games.common.table.notes import Note
from rushlight.games.common.table.seats import Playable
from rushlight.limits import limits
from rushlight.wording import clipped, listed, suggestion

P = TypeVar("P", bound=Playable)


class Foes(Model):
    name: Name
    count: HowMany = 1


class Item(Model):
    character: str
    item: Name
    carried: bool = True


class Step(Model):
    move: str
    args: dict[str, Any] = {}


class Encounter(Model):
    """With no field given, it is the table as it stands, and a fight that is under way goes on."""

    name: Annotated[str, Field(max_length=500)] = ""
    """What a report calls this version."""
    scene: str | None = None
    """The id of a prepared scene, which is played first."""
    foes: Annotated[tuple[Foes, ...], Field(max_length=30)] | None = None
    """From the bestiary. They take the place of the scene's."""
    present: tuple[str, ...] | None = None
    """The ids of foes on the table that take part. By default, none do if there is a scene or `foes`."""
    party: tuple[str, ...] | None = None
    """The ids of the characters that take part. By default, all who can."""
    way: str = ""
    """The kind of fight, in a game that has several."""
    items: Annotated[tuple[Item, ...], Field(max_length=20)] = ()
    first: Annotated[tuple[Step, ...], Field(max_length=20)] = ()
    """Moves that the GM makes beforehand, such as `table.option`, `rule.write` or `pack.drop`."""

    @property
    def is_new(self) -> bool:
        """Whether it brings foes of its own."""
        return self.scene is not None or self.foes is not None


def whole_view(state: State) -> Play:
    """Every piece, for reading. It is never committed, so the state needs no copy."""
    return Play(state, state.seated(GM_SEAT), SecureDice())


class Copy:
    """A table that keeps no journal, and that nobody hears of."""

    def __init__(self, state: State, seed: int = 0) -> None:
        self.state, self.has_rolled = state.copy(), False
        self._referee = Referee(self.state, lambda _: (), SeededDice(seed))

    @property
    def play(self) -> Play:
        return whole_view(self.state)

    def move(self, name: str, /, **args: object) -> None:
        self.make(GM_SEAT, name, args)

    def make(self, seat: str, name: str, args: dict[str, Any]) -> Entry:
        entry = self._referee.move(seat, name, args)
        self.state.apply(entry)
        self.has_rolled |= bool(entry.dice)
        return entry

    def join(self) -> str:
        entry = self._referee.join(f"Player {self.state.seq}")
        self.state.apply(entry)
        return str(entry.seat)


_layouts: WeakKeyDictionary[State, dict[tuple[int, str], State]] = WeakKeyDictionary()


def laid_out(state: State, encounter: Encounter, seed: int = 0) -> State:
    """Copy it before you play on it. It is laid out anew for each seed only if that rolls dice."""
    known, key = _layouts.setdefault(state, {}), (state.seq, encounter.model_dump_json())
    if key in known:
        return known[key]
    gm = Copy(state, seed)
    for step in encounter.first:
        if state.game.move(step.move, gm.state.settings.options).reads_journal:
            raise Refused("A fight that is only tried has no journal, so nothing can be undone before it.")
        gm.make(GM_SEAT, step.move, step.args)
    _lay_out(gm, encounter)
    return gm.state if gm.has_rolled else known.setdefault(key, gm.state)


def _lay_out(gm: Copy, encounter: Encounter) -> None:
    policy = policy_of(gm.state.game)
    _require_way(policy, gm.play, encounter.way)
    named, here, able = made_explicit(gm.state, encounter), policy.foes(gm.play), policy.party(gm.play)
    staying = _picked(here, named.present, "foe")
    party = _picked(able, encounter.party, "character")
    _require_sides(len(party), foe_count(gm.state, named))

    if breaks_off(gm.state, encounter):
        policy.stand_down(gm)
    leaving = {each.id for each in (*here, *able)} - {each.id for each in (*staying, *party)}
    for each in sorted(leaving):
        if gm.play.has(each):
            gm.move("discard", piece=each)
    for foe in staying:
        if not foe.audience.public:
            policy.reveal(gm, gm.play.now(foe))
    if encounter.scene is not None:
        gm.move("override", piece=encounter.scene, values={"foes": []})
        gm.move("scene.play", scene=encounter.scene, again=True, keep_foes=True)
    for name, count in Counter(each.name for each in named.foes or () for _ in range(each.count)).items():
        gm.move("foe.place", name=name, count=count)
    for item in encounter.items:
        _equip(policy, gm, item)
    _seat(gm, party)
    policy.make_ready(gm)
    policy.require_way(gm.play, encounter.way or next(iter(policy.ways(gm.play)), ""))


def made_explicit(state: State, encounter: Encounter) -> Encounter:
    """With `foes` and `present` filled in. Hidden foes count only where the table has none in sight."""
    play = whole_view(state)
    scene = None if encounter.scene is None else play.get(PreparedScene, encounter.scene)
    here = [] if encounter.is_new else policy_of(state.game).foes(play)
    usual = [each for each in here if each.audience.public] or here
    the_scenes = [Foes(name=each.name, count=each.count) for each in scene.foes] if scene else []
    return encounter.but(
        foes=the_scenes if encounter.foes is None else encounter.foes,
        present=[each.id for each in usual] if encounter.present is None else encounter.present,
    )


def with_exactly(state: State, encounter: Encounter, foe: str, count: int) -> Encounter:
    """With that many of that foe in all. Those of its name that are on the table make way."""
    named, play = made_explicit(state, encounter), whole_view(state)
    namesakes = {each.id for each in policy_of(state.game).foes(play) if unnumbered(each.name) == unnumbered(foe)}
    return named.but(
        foes=[*(each for each in named.foes or () if each.name != foe), Foes(name=foe, count=count)],
        present=[each for each in named.present or () if each not in namesakes],
    )


def breaks_off(state: State, encounter: Encounter) -> bool:
    """A fight that is under way goes on only with the very fighters that it has."""
    policy, play = policy_of(state.game), whole_view(state)
    in_sight, able = (
        {each.id for each in policy.foes(play) if each.audience.public},
        {each.id for each in policy.party(play)},
    )
    is_whole_party = encounter.party is None or set(encounter.party) == able
    return encounter.is_new or not is_whole_party or set(made_explicit(state, encounter).present or ()) != in_sight


def foe_count(state: State, encounter: Encounter) -> int:
    named, play, policy = made_explicit(state, encounter), whole_view(state), policy_of(state.game)
    staged = policy.foes_in(scene) if (scene := play.maybe(PreparedScene, encounter.scene)) else 0
    here = sum(each.headcount for each in policy.foes(play) if each.id in (named.present or ()))
    return staged + here + sum(each.count for each in named.foes or ())


def without_prose(state: State, encounters: Iterable[Encounter]) -> State:
    """Less to send to a worker. No rule reads a note, or a scene that is not played."""
    played = {each.scene for each in encounters}
    pieces = (each for each in state.pieces.values() if each.id in played or not isinstance(each, Page | Note))
    return State(state.game, pieces, state.seq)


def _picked(able: Sequence[P], ids: Sequence[str] | None, noun: str) -> list[P]:
    if ids is None:
        return list(able)
    if set(ids) - {each.id for each in able}:
        raise Refused(f"A {noun} that you chose has left the table, or can no longer fight.")
    return [each for each in able if each.id in ids]


def _require_way(policy: Policy, play: Play, way: str) -> None:
    if way and way not in (ways := policy.ways(play)):
        choices = f"Choose {listed(ways, 'or')}." if ways else f"{play.game.name} has only one."
        raise Malformed(f"There is no kind of fight called “{clipped(way)}”. {choices}")


def _require_sides(characters: int, foes: int) -> None:
    if not characters:
        raise Refused("There is nobody to fight. Add a character who is fit to.")
    if not foes:
        raise Refused("There is no foe to fight. Choose one from the bestiary.")
    if characters > limits().trial_party:
        raise TooLarge(f"A fight can be tried with {limits().trial_party} characters at most, and not {characters}.")
    if foes > limits().trial_foes:
        raise TooLarge(f"A fight can be tried with {limits().trial_foes} foes at most, and not {foes}.")


def _equip(policy: Policy, gm: Copy, item: Item) -> None:
    hero = gm.play.get(Adventurer, item.character)
    known = policy.items(gm.play) if item.carried else policy.items_of(gm.play, hero)
    if item.item not in known:
        lacks = "This table has" if item.carried else f"{hero.name} has"
        raise Refused(f"{lacks} no “{clipped(item.item)}”.{suggestion(item.item, known)}")
    (policy.give if item.carried else policy.take_away)(gm, hero, item.item)


def _seat(gm: Copy, party: Sequence[Adventurer]) -> None:
    """Every character gets a player who is here, so that the GM chooses for none of them."""
    for seat in gm.play.all(Seat, lambda each: each.away):
        gm.move("seat.away", seat=seat, away=False)
    if unplayed := [hero for hero in party if not gm.play.maybe(Seat, hero.owner) or hero.owner == GM_SEAT]:
        gm.move("table.admit", newcomers=True)
        # A seat each, since a troupe lets one player have only one character in play.
        for hero in unplayed:
            gm.move("character.give", character=hero.id, seat=gm.join())
