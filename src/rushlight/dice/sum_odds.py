"""The exact distribution of a sum."""

import operator
from collections import Counter
from collections.abc import Callable
from math import comb

from rushlight.dice.distribution import Budget, Distribution
from rushlight.dice.sums import Chain, Dice, Group, Keep, Sum, Term

# An exploding die has no last outcome, so its odds stop after this many explosions.
EXPLOSION_DEPTH = 6

Weights = dict[int, int]


def sum_odds(parsed: Sum) -> Distribution[int]:
    counter = _Counter()
    weights = counter.weights(parsed.term)
    # Reducing each chance to lowest terms is quadratic in its length.
    counter.budget.spend(len(weights) * (20 + _words(weights) ** 2 // 4))
    return Distribution(dict(sorted(weights.items())))


def explodes(term: Term) -> bool:
    match term:
        case int():
            return False
        case Dice():
            return term.explodes
        case Group():
            return any(map(explodes, term.members))
        case Chain():
            return explodes(term.first) or any(explodes(step.term) for step in term.steps)


def _words(weights: Weights) -> int:
    return sum(weights.values()).bit_length() // 64 + 1


class _Counter:
    def __init__(self) -> None:
        self.budget = Budget()

    def weights(self, term: Term) -> Weights:
        match term:
            case int():
                return {term: 1}
            case Chain():
                total = self.weights(term.first)
                for step in term.steps:
                    total = self.combined(total, self.weights(step.term), step.apply)
                return total
            case Dice():
                score = term.target.score if term.target else int
                if term.keep:
                    return self.kept([(_die(term, int), term.count)], term.keep, score)
                return self.repeated(_die(term, score), term.count)
            case Group():
                members = [(self.weights(member), count) for member, count in Counter(term.members).items()]
                keep = term.keep or Keep(len(term.members), highest=True)
                return self.kept(members, keep, term.target.score if term.target else int)

    def combined(self, left: Weights, right: Weights, apply: Callable[[int, int], int]) -> Weights:
        self.budget.spend(len(left) * len(right) * (2 + _words(left) * _words(right) // 8))
        result: Counter[int] = Counter()
        for one, one_weight in left.items():
            for other, other_weight in right.items():
                result[apply(one, other)] += one_weight * other_weight
        return result

    def repeated(self, die: Weights, count: int) -> Weights:
        # The sum of n dice has about n times the spread of one, so the whole cost is known now.
        Budget().spend(count * (count - 1) * (max(die) - min(die)) * len(die))
        total = die
        for _ in range(count - 1):
            total = self.combined(total, die, operator.add)
        return total

    def kept(self, members: list[tuple[Weights, int]], keep: Keep, score: Callable[[int], int]) -> Weights:
        """Go through the values from best to worst, deciding how many of each member show each."""
        faces = sorted(
            ((value, place) for place, (weights, _) in enumerate(members) for value in weights), reverse=keep.highest
        )
        worse = [sum(weights.values()) for weights, _ in members]
        counts = tuple(count for _, count in members)
        result: Counter[int] = Counter()
        # A state is the members still to place, the places still open, and the score so far.
        states = {(counts, keep.count, 0): 1}
        for value, place in faces:
            weight = members[place][0][value]
            worse[place] -= weight
            self.budget.spend(sum(left[place] + 1 for left, _, _ in states) * (8 + len(members) + sum(counts) // 8))
            following: Counter[tuple[tuple[int, ...], int, int]] = Counter()
            for (left, wanted, total), ways in states.items():
                for showing in range(left[place] + 1):
                    rest = (*left[:place], left[place] - showing, *left[place + 1 :])
                    if rest[place] and not worse[place]:
                        continue
                    reached = total + min(showing, wanted) * score(value)
                    new_ways = ways * comb(left[place], showing) * weight**showing
                    if showing < wanted:
                        following[rest, wanted - showing, reached] += new_ways
                        continue
                    for below, unplaced in zip(worse, rest, strict=True):
                        new_ways *= below**unplaced
                    result[reached] += new_ways
            states = following
        return {total: ways for total, ways in result.items() if ways}


def _die(term: Dice, score: Callable[[int], int]) -> Weights:
    depth = EXPLOSION_DEPTH if term.explodes else 0
    weights: Counter[int] = Counter()
    for explosions in range(depth + 1):
        for face in range(1, term.size + (explosions == depth)):
            weights[explosions * score(term.size) + score(face)] += term.size ** (depth - explosions)
    return weights
