"""What a trait, Persona, a helper or Fate would do to a test."""

from collections.abc import Iterator
from contextlib import suppress

from rushlight.engine import Play, Preview, Refused
from rushlight.engine.rehearsal import Sums
from rushlight.games.torchbearer.characters.creatures import Character, party
from rushlight.games.torchbearer.packs import number
from rushlight.games.torchbearer.rolls.forecast import Opposition, forecast, turns_on_margin
from rushlight.games.torchbearer.rolls.helping import could_help
from rushlight.games.torchbearer.rolls.pools import Pool, reckon
from rushlight.games.torchbearer.rolls.test import MOST_PERSONA, Help, Plan, Test


def advised(play: Play, test: Test, plan: Plan, pool: Pool, against: Opposition | None) -> Sums:
    hero, pools = play.maybe(Character, test.actor), []
    for name, cost, other_test, other_plan in [
        *(_choices(play, test, plan, hero) if hero else ()),
        *_rules(test, plan, pool),
    ]:
        with suppress(Refused):
            pools.append((name, cost, reckon(play, other_test, other_plan)))
    has_fate = hero and hero.fate and pool.hand.dice and number(play, "Fate adds dice for new sixes")

    def sums() -> Preview:
        choices = [(name, cost, forecast(test, other, against)) for name, cost, other in pools]
        if has_fate:
            choices.append(
                ("Fate for sixes", "1 Fate, once you see the dice", forecast(test, pool, against, sixes_add=True))
            )
        preview = forecast(test, pool, against)
        # Without its odds, a preview weighs each choice by the mean of its totals.
        weighed = preview.but(odds={}) if turns_on_margin(test, pool.ob) else preview
        return preview.but(advice=weighed.advised(choices).advice)

    return sums


def _choices(play: Play, test: Test, plan: Plan, hero: Character) -> Iterator[tuple[str, str, Test, Plan]]:
    for trait in () if plan.trait else hero.traits:
        yield trait.name, "", test, plan.but(trait=trait.name, trait_use="benefit")
    if plan.persona < MOST_PERSONA:
        yield "Persona", "1 Persona", test, plan.but(persona=plan.persona + 1)
    if not plan.tap_nature:
        yield "Tap Nature", "1 Persona, and perhaps tax", test, plan.but(tap_nature=True)
    if not plan.use_nature:
        yield "Roll Nature instead", "perhaps tax", test, plan.but(use_nature=True)
    if not (plan.supplies or plan.supply):
        yield "Supplies", "", test, plan.but(supplies=True)
    if any(could_help(test, friend) for friend in party(play)):
        yield "A helper", "they share a failure", test.but(help=[*test.help, Help(helper="", name="A friend")]), plan


def _rules(test: Test, plan: Plan, pool: Pool) -> Iterator[tuple[str, str, Test, Plan]]:
    for choice in pool.ruled.choices if pool.ruled else ():
        if not (choice.chosen or choice.lacking):
            yield choice.name, choice.text, test, plan.but(using=[*plan.using, choice.key])
