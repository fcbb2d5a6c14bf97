"""The GM's bank of plot points. What the GM pays to players comes from an endless pile instead."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import Bundle, OfferingControls, Play, Refused, Single, offer
from rushlight.games.cortex.characters.actors import Arrived, party
from rushlight.games.cortex.plot_points import GmCurrency
from rushlight.games.cortex.scenes import SessionStarting
from rushlight.wording import counted


class Bank(Single):
    kind: Literal["bank"] = "bank"
    plot_points: Annotated[int, Field(ge=0, le=999)] = 0

    def pay(self, play: Play, why: str, count: int, worth: int) -> None:
        if self.plot_points < count:
            raise Refused(f"It costs {counted(count, 'plot point')} {why}, and the GM’s bank has {self.plot_points}.")
        play.put(Bank(plot_points=self.plot_points - count))
        play.tell(f"The GM spends {counted(count, 'plot point')} {why}.", tone="aside")

    def could_pay(self, count: int, worth: int) -> bool:
        return self.plot_points >= count

    def earn(self, play: Play, why: str, count: int) -> None:
        play.put(Bank(plot_points=self.plot_points + count))
        play.tell(f"The GM earns {counted(count, 'plot point')} {why}.", tone="aside")


rules = Bundle(pieces=[Bank])


@rules.hook
def be_the_gms_currency(play: Play, event: GmCurrency) -> None:
    event.purse = play.one(Bank)


@rules.hook
def list_the_spends_by_hand(play: Play, event: OfferingControls) -> None:
    if play.seat.is_gm:
        event.offers += [offer("Spend a plot point", "gm.spend"), offer("Earn a plot point", "gm.earn")]


@rules.hook
def start_with_one_for_each_pc(play: Play, event: SessionStarting) -> None:
    left_over = play.one(Bank).plot_points if event.cliffhanger else 0
    play.put(Bank(plot_points=max(left_over, len(party(play)))))


@rules.hook
def count_a_late_arrival(play: Play, event: Arrived) -> None:
    if any(hero.id == event.character.id for hero in party(play)):
        play.put(Bank(plot_points=play.one(Bank).plot_points + 1))
