"""Rumor cards: a deck for each adventure, dealt in secret, and mixed when the party is in town."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import (
    EVERYONE,
    GM_ONLY,
    Audience,
    Bundle,
    GmPlay,
    Name,
    Own,
    Owned,
    Play,
    Refused,
    Seat,
    Single,
    Text,
)
from rushlight.engine.prints import Card, Cards, Face, Printable, Wanted
from rushlight.games.common.game_data.house_packs import EntriesCorrected, lay_over
from rushlight.games.common.printed_tables.files import rumors_in_file
from rushlight.packs import Pack, PackEntry
from rushlight.wording import clipped, counted, listed, suggestion

Saying = Annotated[Text, Field(min_length=1, max_length=600)]
Truth = Annotated[Text, Field(description="What is really so. Only the GM sees it.")]


class RumorCard(PackEntry):
    deck: Name
    """Usually an adventure's name."""
    text: Saying
    truth: Truth = ""

    name_from = "{deck}: {text}"
    named_for_file = "deck"
    known_by = "text"
    also_called = {"rumor": "text", "adventure": "deck", "true": "truth", "notes": "truth"}

    @classmethod
    def in_loose_layout(cls, file: str, text: str, *, is_chosen: bool) -> Sequence[tuple[int, dict[str, str]]] | None:
        return rumors_in_file(file, text, is_chosen=is_chosen)


RUMORS = Pack("rumors", RumorCard, Path(__file__).parent / "data" / "rumors.yaml", secret=True)


class Rumor(Owned):
    """A card in a player's hand. It tells neither its deck nor its truth."""

    kind: Literal["rumor"] = "rumor"
    text: Saying

    @property
    def label(self) -> str:
        return f"the rumor “{clipped(self.text)}”"


class DealtRumors(Single):
    kind: Literal["dealt-rumors"] = "dealt-rumors"
    audience: Audience = GM_ONLY
    names: tuple[str, ...] = ()


def cards_in(play: Play, decks: tuple[str, ...]) -> list[RumorCard]:
    cards = RUMORS.at(play).values()
    known = dict.fromkeys(card.deck for card in cards)
    for deck in decks:
        if deck not in known:
            raise Refused(f"There is no deck “{clipped(deck)}”.{suggestion(deck, known)}")
    return [card for card in cards if card.deck in decks]


def as_cards(play: Play, wanted: Wanted) -> Cards:
    """Backs are alike, so that decks can be mixed for town. The deck's initials let the GM sort them again."""
    cards = cards_in(play, wanted.decks) if wanted.decks else RUMORS.at(play).values()
    if not cards:
        raise Refused("This table has no rumors to print.")
    fronts = (Face("You have heard…", "Rumor", "plum", text=card.text, foot=_initials(card.deck)) for card in cards)
    return Cards("Rumors", [Card(front, Face("Rumor", ink="plum")) for front in fronts])


def _initials(deck: str) -> str:
    return "".join(word[0] for word in deck.upper().split()[:6])


_PRINT = Printable("rumors", "Rumor cards", "They do not say which are true.", as_cards, gm_only=True)

rules = Bundle(pieces=[Rumor, DealtRumors], packs=[RUMORS], prints=[_PRINT])


@rules.hook
def keep_a_corrected_card_dealt(play: Play, event: EntriesCorrected) -> None:
    if event.pack == RUMORS.id and not event.names.keys().isdisjoint(dealt := play.one(DealtRumors).names):
        play.put(DealtRumors(names=tuple(event.names.get(name, name) for name in dealt)))


@rules.move("rumor.add")
def write_a_rumor(play: GmPlay, deck: Name, text: Saying, truth: Truth = "") -> None:
    """Put a card in an adventure's deck, which is made if it is new. Players see a card only when it is dealt."""
    card = RUMORS.checked({"deck": deck, "text": text, "truth": truth})
    lay_over(play, RUMORS, [card], f"A new rumor for {deck}: {text}")


@rules.move("rumor.deal")
def deal_rumors(
    play: GmPlay, decks: Annotated[tuple[Name, ...], Field(min_length=1)], to: tuple[Seat, ...] = ()
) -> None:
    """Deal a secret card to each of these seats, or to every player who is here. For town, mix several decks."""
    seats = to or [seat for seat in play.all(Seat) if not (seat.is_gm or seat.away)]
    dealt = play.one(DealtRumors).names
    left = [card for card in cards_in(play, decks) if card.name not in dealt]
    if not seats:
        raise Refused("No player is here to deal to.")
    if len(left) < len(seats):
        lack = f"{counted(len(left), 'card')} left for {counted(len(seats), 'player')}"
        raise Refused(f"There would be only {lack}. Write more, mix in another deck, or gather the dealt ones.")
    play.tell(f"The GM deals a rumor to {listed(seat.name for seat in seats)}.")
    for seat in seats:
        card = left.pop(play.draw(len(left), own=False, to=GM_ONLY) - 1 if len(left) > 1 else 0)
        rumor = play.add(Rumor(text=card.text, owner=seat.id, audience=Audience.gm_and(seat.id)))
        play.tell(f"{seat.name} has heard: {card.text}", to=rumor.audience)
        play.tell(f"It is from {card.deck}. {card.truth}".strip(), to=GM_ONLY, tone="aside")
        dealt += (card.name,)
    play.put(DealtRumors(names=dealt))


@rules.move("rumor.share")
def share_a_rumor(play: Play, rumor: Own[Rumor]) -> None:
    """Show your card to the whole table."""
    if rumor.audience.public:
        raise Refused("Everyone has already heard that rumor.")
    play.put(rumor.but(audience=EVERYONE))
    play.tell(f"{play.seat.called} shares a rumor: {rumor.text}", to=EVERYONE)


@rules.move("rumor.discard")
def discard_a_rumor(play: Play, rumor: Own[Rumor]) -> None:
    """Throw a card away. It is not dealt again until the GM gathers its deck."""
    play.remove(rumor)
    play.tell(f"{play.seat.called} discards {rumor.label}.", tone="aside")


@rules.move("rumor.gather")
def gather_a_deck(play: GmPlay, deck: Name) -> None:
    """Shuffle a deck's dealt cards back in, apart from those that are still held."""
    held = {rumor.text for rumor in play.all(Rumor)}
    back = {card.name for card in cards_in(play, (deck,)) if card.text not in held}
    play.put(DealtRumors(names=tuple(name for name in play.one(DealtRumors).names if name not in back)))
    play.tell(f"{deck} has {counted(len(back), 'card')} to deal.", to=GM_ONLY, tone="aside")
