"""What a trait, Persona, a helper or Fate would do to a test."""

from collections.abc import Iterator
from functools import partial

from rushlight.engine import Play, WhatIf
from rushlight.games.torchbearer.characters.creatures import Character, party
from rushlight.games.torchbearer.packs import number
from rushlight.games.torchbearer.rolls.forecast import Opposition, forecast
from rushlight.games.torchbearer.rolls.helping import could_help
from rushlight.games.torchbearer.rolls.pools import Pool
from rushlight.games.torchbearer.rolls.test import MOST_PERSONA, Help, Plan, Test


def what_ifs(play: Play, test: Test, plan: Plan, pool: Pool, against: Opposition | None) -> Iterator[WhatIf]:
    hero = play.maybe(Character, test.actor)
    for name, cost, other in (*(_heros_plans(hero, plan) if hero else ()), *_plans_with_a_rule(plan, pool)):
        yield WhatIf(name, {"plan": other, "using": ()}, cost)
    if hero and any(could_help(test, friend) for friend in party(play)):
        helped = test.but(help=[*test.help, Help(helper="", name="A friend")])
        yield WhatIf("A helper", cost="they share a failure", pieces=(helped,))
    if hero and hero.fate and pool.hand.dice and number(play, "Fate adds dice for new sixes"):
        with_sixes = partial(forecast, test, pool, against, sixes_add=True)
        yield WhatIf("Fate for sixes", cost="1 Fate, once you see the dice", afterwards=with_sixes)


def _heros_plans(hero: Character, plan: Plan) -> Iterator[tuple[str, str, Plan]]:
    for trait in () if plan.trait else hero.traits:
        yield trait.name, "", plan.but(trait=trait.name, trait_use="benefit")
    if plan.persona < MOST_PERSONA:
        yield "Persona", "1 Persona", plan.but(persona=plan.persona + 1)
    if not plan.tap_nature:
        yield "Tap Nature", "1 Persona, and perhaps tax", plan.but(tap_nature=True)
    if not plan.use_nature:
        yield "Roll Nature instead", "perhaps tax", plan.but(use_nature=True)
    if not (plan.supplies or plan.supply):
        yield "Supplies", "", plan.but(supplies=True)


def _plans_with_a_rule(plan: Plan, pool: Pool) -> Iterator[tuple[str, str, Plan]]:
    for choice in pool.ruled.choices if pool.ruled else ():
        if not (choice.chosen or choice.lacking):
            yield choice.name, choice.text, plan.but(using=[*plan.using, choice.key])
