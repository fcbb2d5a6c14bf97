"""The moves by which rules are written, proposed and dropped."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import (
    Audience,
    Bundle,
    GmPlay,
    Name,
    Offer,
    Own,
    Play,
    Prompt,
    Question,
    Refused,
    offer,
)
from rushlight.games.common.game_data.house_packs import EntriesWritten, lay_over
from rushlight.games.common.house_rules.checking import read_rules, require_sound
from rushlight.games.common.house_rules.following import keep_count, rename
from rushlight.games.common.house_rules.keeping import Written, as_written
from rushlight.games.common.house_rules.rule import Rule
from rushlight.games.common.house_rules.scribe import Binds, scribe_of
from rushlight.games.common.table.seats import Playable
from rushlight.packs import find_pack
from rushlight.wording import clipped, listed

SomeRules = Annotated[tuple[Written, ...], Field(min_length=1)]

_MOST_PROPOSALS = 10


class Proposal(Prompt):
    """A rule that a player would like their character to have."""

    kind: Literal["rule-proposal"] = "rule-proposal"
    holder: str
    name: Name
    rules: tuple[Written, ...]
    replacing: str = ""
    text: str

    protected = ("holder", "rules", "replacing", "text")

    @property
    def label(self) -> str:
        return f"the proposal of {self.name}"

    @property
    def subjects(self) -> Iterable[str | None]:
        return [self.holder]

    def questions(self, play: Play) -> Iterable[Question]:
        holder = play.maybe(Playable, self.holder)
        whose = f" for {holder.name}" if holder else ""
        return [
            Question(
                None,
                f"decide on {self.name}{whose}{_in_place_of(self.name, self.replacing)}: “{self.text.rstrip('.')}”",
                optional=True,
            )
        ]

    def replies(self, play: Play) -> Iterable[Offer]:
        yield offer("Accept", "rule.decide", {"proposal": self}, usual=True)
        yield offer("Decline", "rule.decide", {"proposal": self, "accept": False})


def _in_place_of(name: str, replacing: str) -> str:
    return f", in place of {'the one they have' if replacing == name else replacing}" if replacing else ""


rules = Bundle(pieces=[Proposal])


@rules.move("rule.write")
def write_a_house_rule(
    play: GmPlay,
    name: Name,
    rules: SomeRules,
    holder: Playable | None = None,
    pack: str = "",
    replacing: str = "",
    binds: Binds | None = None,
) -> None:
    """Write a rule for the whole table, for one `holder`, or into an entry of a `pack`."""
    scribe = scribe_of(play.game)
    read = read_rules(scribe, rules)
    if holder:
        _give(play, holder, name, read, replacing)
        return
    chosen = find_pack(play.game, pack) if pack else scribe.table_pack
    if chosen not in (packs := scribe.packs_with_rules(play.game)):
        raise Refused(f"The {chosen.id} carry no rules. These do: {listed(each.id for each in packs)}.")
    known = {each.casefold(): entry for each, entry in chosen.at(play).items()}
    old = chosen.entry(play, replacing) if replacing else None
    if (namesake := known.get(name.casefold())) and namesake is not old:
        raise Refused(f"The {chosen.id} already have “{namesake.name}”. Choose another name, or edit that one.")
    fields = (
        (dict(old) if old else {})
        | {"name": name}
        | ({"binds": binds} if binds and chosen is scribe.table_pack else {})
    )
    entry = scribe.with_rules(chosen, fields, read)
    require_sound(play, name, read, pack=chosen.id)
    told = f"The GM writes {name} into this table’s {chosen.id}. {scribe.text_of(read)}"
    is_renamed = old and old.name.casefold() != name.casefold()
    if old and is_renamed and chosen is scribe.table_pack:
        for each in scribe.holders(play):
            keep_count(play, each, f"{old.name}#table", scribe.rules_of(old), scribe.rules_of(entry))
            rename(play, each, f"{old.name}#table", f"{name}#table")
    lay_over(play, chosen, [entry], told, replacing=old.name if old else "")


@rules.move("rule.propose")
def propose_a_rule(play: Play, holder: Own[Playable], name: Name, rules: SomeRules, replacing: str = "") -> None:
    """Ask the GM to let your character have a rule of your own making."""
    scribe = scribe_of(play.game)
    read = read_rules(scribe, rules)
    _require_room(play, holder, name, read, replacing)
    theirs = play.all(Proposal, lambda each: each.holder == holder.id)
    earlier = [
        each
        for each in theirs
        if each.name.casefold() == name.casefold() or (replacing and each.replacing == replacing)
    ]
    play.remove(*earlier)
    if len(theirs) - len(earlier) >= _MOST_PROPOSALS:
        raise Refused(f"{holder.name} has {_MOST_PROPOSALS} proposals waiting for the GM already.")
    audience, text = Audience(gm=True, character=holder.id), scribe.text_of(read)
    written = as_written(read)
    play.add(Proposal(audience=audience, holder=holder.id, name=name, rules=written, replacing=replacing, text=text))
    told = f"{play.seat.called} proposes {name} for {holder.name}{_in_place_of(name, replacing)}. {text}"
    play.tell(told, to=audience, tone="aside")


@rules.move("rule.decide")
def decide_on_a_proposal(play: GmPlay, proposal: Proposal, accept: bool = True) -> None:
    """Accept a player’s rule, or decline it."""
    holder = play.get(Playable, proposal.holder)
    play.remove(proposal)
    if not accept:
        play.tell(f"The GM declines {proposal.name} for {holder.name}.")
        return
    scribe, play.audience = scribe_of(play.game), holder.audience
    replacing = proposal.replacing if proposal.replacing in scribe.own(play, holder) else ""
    _give(play, holder, proposal.name, read_rules(scribe, proposal.rules), replacing)


@rules.move("rule.drop")
def drop_a_rule(play: GmPlay, holder: Playable, name: str) -> None:
    """Take away a rule that was written for one character or foe."""
    scribe = scribe_of(play.game)
    _require_own(play, holder, name)
    scribe.take(play, holder, name)


def _give(play: Play, holder: Playable, name: str, rules: Sequence[Rule], replacing: str) -> None:
    _require_room(play, holder, name, rules, replacing)
    scribe_of(play.game).give(play, holder, name, rules, replacing)


def _require_room(play: Play, holder: Playable, name: str, rules: Sequence[Rule], replacing: str) -> None:
    scribe = scribe_of(play.game)
    if all(each.id != holder.id for each in scribe.holders(play)):
        raise Refused(f"{holder.name} cannot have rules.")
    if replacing:
        _require_own(play, holder, replacing)
    if any(each.casefold() == name.casefold() and each != replacing for each in scribe.own(play, holder)):
        raise Refused(f"{holder.name} already has {name}. Choose another name, or edit that one.")
    require_sound(play, name, rules, holder=holder)


def _require_own(play: Play, holder: Playable, name: str) -> None:
    if name not in scribe_of(play.game).own(play, holder):
        raise Refused(f"{holder.name} has no rule of their own called “{clipped(name)}”.")


@rules.hook
def refuse_what_could_never_fire(play: Play, event: EntriesWritten) -> None:
    scribe = scribe_of(play.game)
    if event.pack in scribe.packs_with_rules(play.game):
        for entry in event.entries:
            require_sound(play, entry.name, scribe.rules_to_check(event.pack, entry), pack=event.pack.id)
