"""A study's result in a sentence or two."""

from collections.abc import Sequence

from rushlight.simulation.tallies import Difference, Estimate, percent
from rushlight.wording import counted, listed, with_minus

BEGUN_AFRESH = (
    "The fight that is under way cannot go on with other fighters, so this one begins afresh. "
    "Everyone keeps their wounds, but turns, rounds and a conflict’s hit points start again."
)
_NOTHING_YET = "No fight has ended yet."


def tried(estimate: Estimate) -> str:
    if estimate.fights == estimate.unfinished:
        return _NOTHING_YET
    fights = counted(estimate.fights - estimate.unfinished, "fight")
    return f"The party wins {percent(estimate.wins)} of {fights}. Its true chance is {_between(estimate)}."


def compared(*versions: Estimate, gap: Difference) -> str:
    if any(each.fights == each.unfinished for each in versions):
        return _NOTHING_YET
    if gap.is_idle:
        return (
            "Every fight ended the same way in both versions. The change may never have come into play, as when "
            "nobody can use it or has something better. A fight’s journal will show."
        )
    points = round(abs(gap.gain) * 100)
    change = f"{counted(points, 'point')} {'more' if gap.gain > 0 else 'less'} often" if points else "about as often"
    span = with_minus(f"{gap.low * 100:+.0f} to {gap.high * 100:+.0f} points")
    judged = "That is beyond chance" if gap.beyond_chance else "Any difference is within chance"
    said = f"In the second version the party wins {change}. {judged}: the true change is likely {span}."
    others = [
        *([f"lasts {abs(gap.rounds):.1f} rounds {'more' if gap.rounds > 0 else 'fewer'}"] if gap.rounds else []),
        *([f"fells {abs(gap.fallen):.1f} {'more' if gap.fallen > 0 else 'fewer'} characters"] if gap.fallen else []),
    ]
    return f"{said} The average fight {listed(others)}, which is beyond chance." if others else said


def balanced(versions: Sequence[Estimate], main: int, chance: float, *, is_whole: bool) -> str:
    best = versions[main]
    if best.fights == best.unfinished:
        return _NOTHING_YET
    nearest = f"Nearest to {percent(chance)}{'' if is_whole else ' so far'} is {best.name}"
    said = f"{nearest}, where the party wins {percent(best.wins)} ({_between(best)})."
    if is_whole and all(each.high < chance for each in versions):
        return f"{said} Even one is too many."
    if is_whole and all(each.low > chance for each in versions):
        return f"{said} No more than that can be tried."
    return said


def _between(estimate: Estimate) -> str:
    return f"likely {percent(estimate.low)} to {percent(estimate.high)}"
