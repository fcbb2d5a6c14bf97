"""At this table, a free roll such as 5D counts successes."""

from rushlight.engine import Bundle, Chance, Play, Preview, Shown
from rushlight.games.common.table.free_rolls import FreeRoll
from rushlight.games.torchbearer.rolls.forecast import d6s, written
from rushlight.games.torchbearer.rolls.successes import Hand, count, is_success, parse_hand, spread
from rushlight.wording import counted

rules = Bundle()


@rules.hook
def read_as_a_pool(play: Play, event: FreeRoll) -> None:
    if hand := parse_hand(event.text):
        event.roll = lambda: _roll(play, hand)


def _roll(play: Play, hand: Hand) -> None:
    pool = d6s(hand.dice)
    play.declare(lambda: Preview(pool=pool, totals=Chance.each(spread(hand.dice).map(lambda n: hand.against(n, 0)))))
    faces = [play.draw(6) for _ in pool]
    successes = counted(hand.against(count(faces), 0), "success", "successes")
    shown = (Shown(size=6, face=face, role="success" if is_success(face) else "") for face in faces)
    play.tell(f"{play.seat.called} rolls {written(hand)}: {successes}.", dice=shown)
