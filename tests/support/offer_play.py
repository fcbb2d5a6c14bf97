"""Seats that know no rules, and send only what they are offered."""

import json
import random
import re
from collections import Counter
from contextlib import suppress

from rushlight import RushlightError
from rushlight.dice.sources import SeededDice
from rushlight.engine import Piece, Prompt
from rushlight.engine.referee import Referee
from rushlight.games.common.characters.adventurers import Adventurer
from tests.support.eavesdropping import MARK


class OfferPlay:
    """Name secrets with `MARK`. With `upsets`, seats also act on stale offers, go away and lose characters."""

    def __init__(self, table, players, seed, *, upsets=False):
        self.table, self.players, self.seats = table, list(players), [table.gm, *players]
        self.random, self.upsets = random.Random(seed), upsets
        self.spare_dice = Referee(table.state, table.referee.journal, SeededDice(seed))
        self.made, self.stale, self.losses = Counter(), [], 0

    def fight(self, is_on, most=1500):
        """Plays until a fight has begun and `is_on()` is false again. Returns how often each move was made."""
        begun = False
        for _ in range(most):
            begun = begun or bool(is_on())
            if begun and not is_on():
                return self.made
            self.step(in_a_fight=begun)
            if self.upsets and begun and is_on() and self.random.random() < 0.12:
                self.random.choice([self.act_late, self.act_late, self.come_or_go, self.lose_a_character])()
        raise AssertionError(f"The fight did not end: {self.made}\n{self.story()}")

    def step(self, *, in_a_fight=True):
        thorough = self.random.random() < 0.1
        asked = {seat.seat: seat.offers(controls=thorough) for seat in self.seats}
        for seat in self.seats:
            self.check(seat, asked, thorough)
        waited_for = {line.seat for each in asked.values() for line in each.waiting}
        assert waited_for or not in_a_fight, f"A fight is on, and nobody is waited for.\n{self.story()}"
        open_to = [(seat, offer) for seat in self.seats for offer in asked[seat.seat].offers]
        assert open_to, f"Nothing is on offer.\n{self.story()}"
        usual = [pair for pair in open_to if pair[1].usual]
        seat, offer = self.random.choice(usual if usual and self.random.random() < 0.5 else open_to)
        entry = seat.take(offer)
        assert entry.lines or entry.put or entry.removed, f"{offer} did nothing."
        self.made[offer.move] += 1
        self.stale = [*self.stale[-20:], self.random.choice(open_to)]
        if offer.args.get("expect") is not None:
            assert self.is_refused(seat, offer), f"A second tap on {offer} would act again."

    def check(self, seat, asked, thorough):
        mine = asked[seat.seat]
        for line in mine.waiting:
            theirs = asked[line.seat]
            assert any(offer.usual for offer in theirs.offers), f"{line} has no usual offer: {theirs}\n{self.story()}"
            assert any(each.seat == line.seat for each in theirs.waiting), f"{line} is not told."
        for prompt in seat.all(Prompt):
            assert set(filter(None, prompt.subjects)) <= set(self.table.state.pieces), f"{prompt} has lost its subject."
        seen = seat.all(Piece)
        heard = mine.model_dump_json() + json.dumps([p.model_dump(mode="json") for p in seen if isinstance(p, Prompt)])
        hidden = set(self.table.state.pieces) - {piece.id for piece in seen}
        assert not hidden.intersection(re.findall(r'"([^"]+)"', mine.model_dump_json())), heard
        if MARK in heard:
            assert any(MARK in piece.label for piece in seen), heard
        for offer in (mine.offers + mine.others) if thorough else ():
            self.spare_dice.move(seat.seat, offer.move, json.loads(json.dumps(offer.args)))
        assert all(self.is_refused(seat, offer) for offer in mine.barred)

    def is_refused(self, seat, offer):
        try:
            self.spare_dice.move(seat.seat, offer.move, offer.args)
        except RushlightError:
            return True
        return False

    def act_late(self):
        seat, offer = self.random.choice(self.stale)
        if seat in self.seats:
            with suppress(RushlightError):
                seat.take(offer)

    def come_or_go(self):
        if self.players:
            self.random.choice(self.players).move("seat.away", away=self.random.random() < 0.6)

    def lose_a_character(self):
        heroes = [each for each in self.table.gm.all(Adventurer) if each.owner]
        if self.losses >= 2 or not heroes:
            return
        self.losses += 1
        hero, gm = self.random.choice(heroes), self.table.gm
        way = self.random.choice(["discard", "undo", "give", "leave"])
        with suppress(RushlightError):
            if way == "discard":
                gm.move("discard", piece=hero)
            elif way == "undo":
                gm.move("undo", entry=int(re.search(r"-(\d+)", hero.id)[1]))
            elif way == "give":
                gm.move("character.give", character=hero, seat=self.random.choice(self.seats).seat)
            else:
                gm.move("seat.remove", seat=hero.owner)
        self.seats = [seat for seat in self.seats if self.table.state.seat(seat.seat)]
        self.players = self.seats[1:]

    def story(self):
        return "\n".join(f"{entry.move}: {line.text}" for entry in self.table.journal[-8:] for line in entry.lines)
