"""Conflicts that a copy of the table plays by itself."""

from collections import Counter
from random import Random

import pytest

from rushlight import Table
from rushlight.engine import Prompt
from rushlight.engine.offers import proposals_for
from rushlight.engine.views import Sight
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.policies import Choice, policy_of
from rushlight.games.torchbearer import api
from rushlight.games.torchbearer.adventuring.lights import Light
from rushlight.games.torchbearer.conflicts.scripts import Script
from rushlight.simulation.bouts import Bout, at_random
from rushlight.simulation.setups import Copy, Encounter, laid_out
from tests.games.torchbearer.offers.test_offers import a_delve
from tests.support.bouts import outcomes, party_at, story, wins
from tests.support.torchbearer import refused

READY = ("Dagna Longstair", "Cael Fenwalker", "Brother Odo", "Hesper Blackwick")


def ready_party(**options):
    table = Table.new("torchbearer", seed=1, **options)
    for name in READY:
        table.join(name.split()[-1]).move("character.ready", name=name)
    return table


def foes(name, count=1):
    return [{"name": name, "count": count}]


def told(table, fights=4, **encounter):
    return "\n".join(line for number in range(fights) for line in story(table, number, **encounter))


def all_end(table, fights=2, **encounter):
    return all(each.ending.price in policy_of(table.state.game).prices for each in outcomes(table, fights, **encounter))


def test_it_beats_a_party_that_takes_offers_at_random():
    table, brigands = ready_party(), foes("Toll Brigand", 4)
    assert wins(outcomes(table, 30, foes=brigands)) > wins(outcomes(table, 30, foes=brigands, players=at_random)) + 0.2


@pytest.mark.parametrize("side", ["party", "foes"])
def test_a_side_scripts_and_arms_alike_whatever_the_other_has_scripted(p, side):
    p.give(p.ash, "Mace", "Shield", "Sling")
    weapons = [{"name": action, "bonuses": [{"action": action, "dice": 2}]} for action in ("Defend", "Attack")]
    p.fight(p.monster(dispositions={"Kill": 8}, weapons=weapons))
    seat, other = (p.ada.seat, "foes") if side == "party" else (p.gm.seat, "party")

    def moves(seed):
        copy, chance, made = Copy(p.table.state), Random(seed), []
        while True:
            seen = proposals_for(Sight(copy.state, seat))
            assert all(script.side == side for script in seen.play.all(Script))
            taken = next(iter(policy_of(copy.state.game).choose(Choice(seen.play, [], seen.own, chance, "Kill"))), None)
            if not taken or taken.move == "conflict.reveal":
                return tuple(made)
            copy.make(seat, taken.move, taken.args)
            made.append(taken.label)

    plans = set()
    for action in ("Attack", "Defend", "Feint", "Maneuver"):
        p.script(other, action)
        plans.add(tuple(moves(seed) for seed in range(12)))
        p.gm.move("conflict.unscript", side=other)
    (plan,) = plans
    assert len(set(plan)) > 3


def test_scripts_are_mostly_attacks_and_a_side_that_is_hurt_defends_more(p):
    def scripted():
        seen = proposals_for(Sight(p.table.state, p.ada.seat))
        choice = Choice(seen.play, [], seen.own, Random(1), "Kill")
        drawn = (next(iter(policy_of(p.table.state.game).choose(choice))) for _ in range(200))
        return Counter(deed["action"] for each in drawn for deed in each.args["deeds"])

    p.fight()
    unhurt = scripted()
    p.gm.move("conflict.hp", conflict=p.conflict, fighter=p.ash, hp=3)
    assert len(unhurt) == 4
    assert unhurt["Attack"] > unhurt.total() / 2
    assert scripted()["Defend"] > 2 * unhurt["Defend"]


def test_everyone_helps_and_traits_spells_fate_and_persona_are_used():
    table = ready_party()
    for hero in table.gm.all(api.Character):
        table.gm.move("override", piece=hero, values={"fate": 2, "persona": 1})
    text = told(table, 8, foes=foes("Toll Brigand", 4))
    for words in ("Brother Odo’s help +1D", "Born of Earth and Stone +1D", "casts Eldritch Darts (memory)"):
        assert words in text
    for words in ("spends Fate on the sixes", "Tapped Nature +3D"):
        assert words in text
    assert "(book)" not in text
    spent = [costs for each in outcomes(table, 8, foes=foes("Toll Brigand", 4)) for costs in each.costs.values()]
    for toll in ("Hit points lost", "Fate spent", "Persona spent", "Spells spent"):
        assert min(each[toll] for each in spent) == 0 < max(each[toll] for each in spent)


def test_every_player_gets_to_choose_a_weapon_before_the_reveal():
    table = ready_party()
    heroes = table.gm.all(api.Character)[:3]
    for hero in heroes:
        items = [{"id": name, "name": name, "weapon": name, "place": "belt"} for name in ("Shield", "Halberd")]
        table.gm.move("override", piece=hero, values={"items": items})
    lines = story(table, foes=foes("Toll Brigand", 4))
    before = lines[: next(at for at, line in enumerate(lines) if line.startswith("Action 1"))]
    assert sum("takes up Halberd" in line for line in before) >= 2


def test_the_price_is_the_compromise_that_the_table_names():
    table = ready_party()
    for number in range(10):
        bout = Bout(table.state, Encounter(foes=foes("Toll Brigand", 4)), 1, number)
        ending = bout.fight().ending
        line = next(
            line.text for line in bout.journal[-1].lines if " left: " in line.text or "It is a tie" in line.text
        )
        assert ending.won == line.startswith("The party wins")
        assert ending.price == "A tie" if "tie" in line else ending.price.endswith(line.split(": ")[1][:-1])


def test_an_item_can_be_given_without_room_and_taken_away():
    table = ready_party()
    dagna, brigands = table.gm.find(api.Character, name=READY[0]).id, foes("Toll Brigand", 4)
    halberd, no_chain = {"character": dagna, "item": "Halberd"}, {"character": dagna, "item": "Chain armour"}
    assert "Halberd +1D" in told(table, foes=brigands, items=[halberd])
    assert "Longstair’s Chain armour" in told(table, foes=foes("Barrow Sentry", 4))
    assert "Longstair’s Chain" not in told(table, foes=foes("Barrow Sentry", 4), items=[no_chain | {"carried": False}])


@pytest.mark.parametrize(
    ("item", "words"),
    [("Hydra", "uses Hydra"), ("Heartseeker Bow", "Heartseeker"), ("Guild-stamped Blade", "uses Guild-stamped Blade")],
)
def test_an_items_power_is_used(p, item, words):
    p.with_homebrew()
    p.monster(nature=3, dispositions={"Kill": 14})
    assert words in told(p.table, 8, items=[{"character": hero, "item": item} for hero in (p.ash, p.birch)])


ONCE = {"uses": "conflict"}


@pytest.mark.parametrize(
    ("rule", "is_used"),
    [
        ({"when": "test", "cost": ONCE, "do": "dice"}, True),
        ({"when": "test", "if": {"fiction": "you shout"}, "do": "successes"}, True),
        ({"when": "test", "cost": ONCE, "do": {"dice": -1}}, False),
        ({"when": "test", "cost": {"suffer": "Dead"}, "do": {"dice": 5}}, False),
        ({"when": "struck", "cost": ONCE, "do": "absorb"}, True),
        ({"when": "pass", "cost": ONCE, "on": "other", "do": "lose"}, True),
        ({"when": "pass", "cost": ONCE, "do": "lose"}, False),
        ({"when": "reveal", "cost": ONCE, "on": "other", "do": "disarm"}, True),
        ({"when": "use", "cost": ONCE, "do": "regain"}, True),
        ({"when": "use", "cost": ONCE, "on": "other", "do": "lose"}, True),
        ({"when": "use", "do": "dice", "lasts": "round"}, True),
        ({"when": "use", "cost": ONCE, "do": "guess"}, True),
        ({"when": "use", "do": "next action"}, False),
    ],
)
def test_an_optional_rule_is_used_if_it_helps(p, rule, is_used):
    p.gm.move("pack.put", pack="benefits", entry={"name": "Knack", "rules": [rule]})
    p.set(p.birch, level_benefits=["Knack"])
    p.monster(nature=4, dispositions={"Kill": 10})
    text = told(p.table)
    assert ("Birch uses Knack" in text) == is_used
    assert "uses Knack on Ash" not in text
    assert all_end(p.table)


def test_a_monster_uses_its_own_optional_rule(p):
    p.monster(nature=4, dispositions={"Kill": 10}, rules=[{"when": "test", "cost": ONCE, "do": "dice"}])
    assert "Goblin uses Goblin" in told(p.table, 1)


def test_every_monster_can_be_met_in_a_way_that_its_might_allows():
    table = ready_party()
    for name in api.MONSTERS.builtin:
        assert all_end(table, 1, foes=foes(name))
    assert story(table, foes=foes("Quarry Giant"))[0].startswith("Pursue or Flee")
    with refused("a Kill conflict works up to Might 4, and Quarry Giant has 6"):
        story(table, foes=foes("Quarry Giant"), way="Kill")


def test_every_way_is_played_as_asked():
    table = ready_party()
    ways = policy_of(table.state.game).ways(Copy(table.state).play)
    assert (ways[0], len(ways)) == ("Kill", 8)
    for way in ways:
        assert story(table, foes=foes("Toll Brigand"), way=way)[0].startswith(f"{way}:")
        assert all_end(table, 1, foes=foes("Toll Brigand"), way=way)


def test_several_kinds_of_monster_fight_as_one_side_under_the_strongest():
    lines = story(ready_party(), foes=[*foes("Cistern Rat", 2), *foes("Crag Bear"), *foes("Moor Wolf")])
    assert lines[0].endswith("against Crag Bear, Moor Wolf and 2 × Cistern Rat")
    assert lines[1] == "The foes have disposition 12 (9 listed, 3 for numbers)."


def test_the_demo_and_each_of_its_scenes_with_foes():
    for table in (Table.new("torchbearer", demo=True), ready_party(demo=True)):
        assert all_end(table)
        for scene in table.gm.all(PreparedScene):
            assert not scene.foes or all_end(table, scene=scene.id)


def test_the_party_strikes_lights_and_without_any_cannot_fight_in_the_dark(p):
    p.gm.move("area.set", light="dark")
    p.monster()
    with refused("Strike a light for Ash and Birch"):
        story(p.table, way="Kill")
    p.give(p.birch, "Torches")
    text = told(p.table, 1)
    assert text.startswith("Kill")
    assert "Dim light" not in text


def test_a_light_is_struck_again_if_an_open_test_burns_it_out(p):
    p.gm.move("area.set", light="dark")
    p.monster()
    p.gm.move("light.kindle", hero=p.ash, item=p.give(p.ash, "Torches"))
    p.gm.move("turn.pass")
    p.begin("Scout", free=False)
    text = told(p.table, 1)
    assert text.index("torch goes out") < text.index("lights a torch") < text.index("Kill:")


def test_a_companion_that_has_fought_joins_in(p):
    wolf = p.animal(values={"has_fought": True})
    p.monster()
    assert story(p.table)[0] == "Kill: Ash, Birch and Wolf against Goblin"
    p.set(wolf, has_fought=False)
    assert story(p.table)[0] == "Kill: Ash and Birch against Goblin"


def test_a_conflict_that_is_half_done_goes_on_or_is_broken_off_for_nothing(p):
    p.fight(party=[p.birch])
    p.meet("Attack", "Maneuver")
    assert story(p.table)[0] == "Birch helps Ash."
    with refused("A Kill conflict is under way"):
        story(p.table, way="Convince")
    play = Copy(laid_out(p.table.state, Encounter(foes=foes("Moor Wolf")))).play
    assert (play.all(api.Conflict), play.all(Prompt), play.all(Script), play.one(api.Delve).turn) == ([], [], [], 0)


def test_the_slain_of_a_conflict_that_is_not_yet_closed_fight_no_more(p):
    p.fight(p.monster(dispositions={"Kill": 1}))
    p.meet("Attack", "Feint")
    p.roll(2)
    with refused("no foe"):
        story(p.table)
    p.monster("Ogre", hidden=True)
    assert story(p.table)[0] == "Kill: Ash and Birch against Ogre"


@pytest.mark.parametrize("seed", range(12))
def test_random_hurt_parties_with_magic_items_and_a_seat_away(seed):
    table, players = a_delve(seed)
    players[seed % 2].move("seat.away")
    assert all_end(table)
    assert all_end(table, 1, foes=foes("Gutter Goblin", 3))


def test_nobody_gives_both_hands_to_lights():
    table = party_at(Table.new("torchbearer", seed=1, demo=True).gm, "torchbearer").table
    crypt = table.gm.all(PreparedScene)[-1]
    bearers = [light.bearer for light in laid_out(table.state, Encounter(scene=crypt.id)).of_kind(Light)]
    assert len(set(bearers)) == len(bearers) > 1
