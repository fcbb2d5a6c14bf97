"""What a GM can pick from when setting up a fight to try."""

from collections.abc import Iterator

from rushlight.engine import Model, Offer, Play, Settings, offer
from rushlight.games.common.characters.bestiary import foe_names, so_many
from rushlight.games.common.house_rules.scribe import find_scribe
from rushlight.games.common.house_rules.workbench import RuleSubject, doing_without
from rushlight.games.common.policies import Policy, policy_of
from rushlight.limits import limits


class Fighter(Model):
    id: str
    name: str
    hidden: bool = False
    items: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()
    """What they lack and could use."""


class Choices(Model):
    party: tuple[Fighter, ...]
    present: tuple[Fighter, ...]
    """The foes on the table."""
    bestiary: tuple[str, ...]
    ways: tuple[str, ...]
    variations: tuple[Offer, ...]
    """Moves that drop a house rule or switch an option, to compare the table with."""
    most_fights: int


def choices_at(play: Play) -> Choices:
    policy = policy_of(play.game)
    return Choices(
        party=tuple(_party(play, policy)),
        present=tuple(
            Fighter(id=each.id, name=so_many(each.headcount, each.name), hidden=not each.audience.public)
            for each in policy.foes(play)
        ),
        bestiary=tuple(sorted(foe_names(play), key=str.casefold)),
        ways=tuple(policy.ways(play)),
        variations=(*_without_a_rule(play), *_with_an_option_switched(play)),
        most_fights=limits().trial_fights,
    )


def _party(play: Play, policy: Policy) -> Iterator[Fighter]:
    items = sorted(policy.items(play), key=str.casefold)
    for hero in policy.party(play):
        carried = tuple(policy.items_of(play, hero))
        gifts = tuple(item for item in items if item not in carried and policy.can_use(play, hero, item))
        yield Fighter(id=hero.id, name=hero.name, items=carried, gifts=gifts)


def _without_a_rule(play: Play) -> Iterator[Offer]:
    if scribe := find_scribe(play.game):
        subjects = [RuleSubject(name=name) for name in scribe.table_pack.at(play)]
        subjects += [
            RuleSubject(holder=holder.id, name=name)
            for holder in scribe.holders(play)
            for name in scribe.own(play, holder)
        ]
        yield from filter(None, (doing_without(play, each) for each in subjects))


def _with_an_option_switched(play: Play) -> Iterator[Offer]:
    for option in play.game.options:
        on = option.id not in play.one(Settings).options
        label = f"{'With' if on else 'Without'} the option {option.name}"
        yield offer(label, "table.option", {"option": option.id, "on": on, "instead": True})
