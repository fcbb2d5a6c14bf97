"""Whom the table waits for, and what one seat may do.

Games propose moves from the table as that seat sees it, so no label can name a secret. Each is then tried as the real
move, up to its first die, so an offer cannot differ from the rules.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rushlight.engine.audiences import DISPLAY_SEAT, GM_SEAT
from rushlight.engine.models import Model
from rushlight.engine.pieces import Owned, Seat
from rushlight.engine.play import Play
from rushlight.engine.prompts import Offer, Offering, OfferingControls, Prompt, Question, answering_seat
from rushlight.engine.views import Sight
from rushlight.errors import Forbidden, RushlightError


class Waiting(Model):
    seat: str
    text: str
    actor: str | None = None
    prompt: str | None = None


class Barred(Offer):
    reason: str
    """The refusal that sending it would get."""


class Offers(Model):
    seq: int
    waiting: tuple[Waiting, ...] = ()
    optional: tuple[Waiting, ...] = ()
    """Questions that are open, and that play does not wait for."""
    offers: tuple[Offer, ...] = ()
    """What is this seat's to do: answers to prompts, its turn, and starting or ending a fight."""
    others: tuple[Offer, ...] = ()
    """With `controls`: what else it may do, such as the GM's answer for a player who is here."""
    barred: tuple[Barred, ...] = ()
    """With `controls`: what the rules forbid just now."""
    acts_for: tuple[str, ...] = ()
    """With `controls`: the actors whose choices are this seat's job, and not only within its power."""


@dataclass(frozen=True)
class Proposals:
    """What a game proposes to one seat, before any of it has been tried."""

    play: Play
    """The table as that seat sees it."""
    asked: list[tuple[Question, str | None]]
    """Each with the id of its prompt."""
    own: list[Offer]
    spare: list[Offer]
    """Those that fall to another seat."""


def proposals_for(sight: Sight) -> Proposals:
    play = sight.play()
    found, offering = Proposals(play, [], [], []), Offering()
    for prompt in play.all(Prompt):
        questions, replies = prompt.asking(play)
        found.asked.extend((question, prompt.id) for question in questions)
        offering.offers += [reply.but(prompt=prompt.id) for reply in replies]
    play.fire(offering)
    found.asked.extend((question, None) for question in offering.questions)
    for offer in offering.offers:
        (found.own if _falls_to(play, offer) else found.spare).append(offer)
    return found


def offers_for(sight: Sight, *, controls: bool = False) -> Offers:
    proposals = proposals_for(sight)
    play, asked, own = proposals.play, proposals.asked, proposals.own
    if sight.seat == DISPLAY_SEAT:
        own, controls = [], False
    spare = [*proposals.spare, *play.fire(OfferingControls()).offers] if controls else []
    offers, others = list(_tried(sight, play, own)), list(_tried(sight, play, spare))
    return Offers(
        seq=sight.seq,
        waiting=_worded(play, (each for each in asked if not each[0].optional)),
        optional=_worded(play, (each for each in asked if each[0].optional)),
        offers=tuple(each for each in offers if not isinstance(each, Barred)),
        others=tuple(each for each in others if not isinstance(each, Barred)),
        barred=tuple(each for each in offers + others if isinstance(each, Barred) and controls),
        acts_for=tuple(
            dict.fromkeys(each.actor for each in offers + others if controls and each.actor and _falls_to(play, each))
        ),
    )


def _falls_to(play: Play, offer: Offer) -> bool:
    actor = play.maybe(Owned, offer.actor)
    return not actor or play.seat.id in (actor.owner, answering_seat(play, actor))


def _tried(sight: Sight, view: Play, offers: Iterable[Offer]) -> Iterator[Offer]:
    """What is not this seat's business, or not in force under the table's options, is left out with no reason."""
    moves = sight.game.rulebook(sight.settings.options).moves
    for offer in offers:
        actor = view.maybe(Owned, offer.actor)
        if offer.move not in moves or (actor and not view.controls(actor)):
            continue
        try:
            sight.try_out(moves[offer.move], offer.args)
        except Forbidden:
            continue
        except RushlightError as refusal:
            yield Barred(**dict(offer), reason=str(refusal))
        else:
            yield offer


def _worded(play: Play, asked: Iterable[tuple[Question, str | None]]) -> tuple[Waiting, ...]:
    """This seat's own come first."""
    lines = dict.fromkeys(_waiting(play, question, prompt) for question, prompt in asked)
    return tuple(sorted(lines, key=lambda line: line.seat != play.seat.id))


def _waiting(play: Play, question: Question, prompt: str | None) -> Waiting:
    seat, actor = answering_seat(play, question.of), question.of if isinstance(question.of, Owned) else None
    who = "you" if seat == play.seat.id else "the GM" if seat == GM_SEAT else play.get(Seat, seat).name
    who += f" ({actor.label})" if actor and actor.label != who else ""
    text = f"A chance for {who} to {question.to}." if question.optional else f"Waiting for {who} to {question.to}."
    return Waiting(seat=seat, text=text, actor=actor.id if actor else None, prompt=prompt)
