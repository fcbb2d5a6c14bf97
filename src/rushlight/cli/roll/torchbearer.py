"""Rolls of Torchbearer pools, for the command line."""

from rushlight.cli.answers import Answer
from rushlight.cli.roll import sums
from rushlight.dice.sources import DiceSource
from rushlight.wording import counted


def roll(text: str, source: DiceSource) -> Answer:
    from rushlight.games.torchbearer.rolls.successes import count, parse_hand

    hand = parse_hand(text)
    if not hand:
        return sums.roll(text, source)
    faces = [source.draw(6) for _ in range(hand.dice)]
    total = hand.against(count(faces), 0)
    return Answer(
        {"total": total, "dice": [{"size": 6, "face": face} for face in faces], "source": source.name},
        f"{counted(total, 'success', 'successes')}\n{' '.join(map(str, faces))}".strip(),
    )
