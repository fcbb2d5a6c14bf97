"""What GMs really write, played from data alone."""

import pytest

from rushlight.games.torchbearer.adventuring.lights import Light, sight
from rushlight.games.torchbearer.characters.creatures import Monster
from rushlight.games.torchbearer.conflicts.blows import Blow
from tests.support.torchbearer import Party, refused


@pytest.fixture
def p():
    return Party().with_homebrew()


def take(p, benefit, hero=None):
    p.gm.move("benefit.take", hero=hero or p.ash, benefit=benefit)


def fight_with(p, spell, **stats):
    p.set(p.ash, memory=[spell])
    p.fight(p.monster(nature=4, dispositions={"Kill": 8}, **stats))
    p.ada.move("conflict.arm", fighter=p.ash, weapon=f"{spell} (memory)")


def from_the_bestiary(p, name):
    p.gm.move("monster.add", name=name)
    return p.gm.find(Monster, name=name).id


def cast(p, spell, **terms):
    p.set(p.ash, memory=[spell])
    p.ada.move("spell.cast", hero=p.ash, spell=f"{spell} (memory)", **terms)


def test_bare_knuckles(p):
    take(p, "Bare Knuckles")
    p.fight()
    p.meet("Attack", "Attack")
    assert p.working() == ("4D against Ob 0", "Fighter +4D", "Unarmed −1D", "Bare Knuckles +1D")


@pytest.mark.parametrize(("successes", "nature", "conditions"), [(2, 2, ()), (0, 1, ("Wasting",))])
def test_tomb_wasting(p, successes, nature, conditions):
    p.fight(from_the_bestiary(p, "Tomb Mummy"))
    p.meet("Defend", "Feint")
    assert "Tomb Mummy: Ash is Wasting." in p.roll(1).text
    p.gm.move("conflict.close")
    p.camp()
    p.ada.move("recover", creature=p.ash)
    assert "Tomb Wasting: Ash’s Nature goes from 3" in p.roll(successes).text
    assert (p[p.ash].nature, p[p.ash].conditions) == (nature, conditions)


def test_sigil_buckler(p):
    fight_with(p, "Sigil Buckler")
    p.meet("Defend", "Attack")
    assert p.working()[1:] == ("Arcanist (Sigil Buckler) +4D", "Sigil Buckler +2s")
    p.bout(1, 1)
    p.gm.move("conflict.reveal")
    assert p.working(p.tests[1])[1:] == ("Nature +4D", "Sigil Buckler −1D")


@pytest.mark.parametrize("guess", ["Feint", "Attack"])
def test_second_guess(p, guess):
    p.give(p.ash, "Second Guess")
    p.fight()
    with refused("both scripts are in"):
        p.ada.move("rule.use", holder=p.ash, rule="Second Guess")
    p.script("party", "Defend")
    p.script("foes", "Feint")
    p.ada.move("rule.use", holder=p.ash, rule="Second Guess")
    with refused("Settle the guess first"):
        p.gm.move("conflict.reveal")
    p.ada.take(p.offer(p.ada, f"Guess {guess}"))
    if guess == "Feint":
        p.script("party", "Attack")
    with refused("once a conflict"):
        p.ada.move("rule.use", holder=p.ash, rule="Second Guess")
    assert ("Ash’s Attack" if guess == "Feint" else "Ash’s Defend") in p.gm.move("conflict.reveal").text


def test_wick_sprite(p):
    take(p, "Wick Sprite")
    p.ada.move("light.kindle", hero=p.ash, item=p.give(p.ash, "Torches"))
    p.dice.load(4, 3)
    p.gm.move("turn.pass")
    assert "Wick Sprite: the d6 shows 4" in p.gm.move("turn.pass").text
    assert p.gm.find(Light).turns_left == 1
    assert "goes out" in p.gm.move("turn.pass").text


def test_slow_fuse(p):
    take(p, "Slow Fuse")
    p.begin("Scout")
    p.roll(0)
    with refused("With Slow Fuse, Ash cannot be made Angry"):
        p.gm.move("setback.condition", setback=p.setback, condition="Angry")
    assert "Slow Fuse" in p.gm.move("condition.set", creature=p.ash, condition="Angry").text
    assert not p[p.ash].has("Angry")
    for _ in range(12):
        p.gm.move("turn.pass")
    assert p[p.ash].has("Angry")


@pytest.mark.parametrize(("faces", "rebounds"), [((4, 4, 4, 1), True), ((4, 4, 1, 1), False)])
def test_looking_glass_targe(p, faces, rebounds):
    hex_rule = {"when": "cast", "on": "other", "do": {"give condition": "Afraid"}}
    p.gm.move("pack.put", pack="spells", entry={"name": "Dread", "ob": 2, "rules": [hex_rule]})
    p.give(p.birch, "Looking-glass Targe")
    cast(p, "Dread", target=p.birch)
    p.dice.load(*faces)
    p.roll(2)
    assert (p[p.ash].has("Afraid"), p[p.birch].has("Afraid")) == (rebounds, not rebounds)


def test_lucky_newt(p):
    take(p, "Lucky Newt", p.birch)
    p.fight(party=[p.birch])
    assert (p.hp("party"), p.conflict.party.disposition) == ([4, 5], 9)
    assert "1 for Lucky Newt" in p.gm.view().journal[-1].text


def test_dawn_signet(p):
    p.gm.move("area.set", light="dark")
    p.give(p.ash, "Dawn Signet", "Halberd")
    assert "Lit: Ash and Birch" in p.ada.move("rule.use", holder=p.ash, rule="Dawn Signet").text
    p.gm.move("twist.roll", caster=p.ash, faces=[67])
    p.gm.take(p.offer(p.gm, "Apply"))
    with refused("no flame"):
        p.gm.move("light.douse", light=p.gm.find(Light))
    p.gm.move("turn.pass")
    assert (p.gm.find(Light).lit, p[p.ash].burning) == ((p.ash, p.birch), ())
    assert "In darkness: Ash and Birch" in p.gm.move("turn.pass").text
    with refused("once an adventure phase"):
        p.ada.move("rule.use", holder=p.ash, rule="Dawn Signet")


def test_wasp_cloud(p):
    p.set(p.ash, conditions=["Angry"])
    fight_with(p, "Wasp Cloud", armour=["Plate"])
    p.meet("Attack", "Feint")
    assert p.working()[1:] == ("Arcanist (Wasp Cloud) +4D", "Wasp Cloud +1D")
    p.roll(3)
    assert p.hp("foes") == [5]


def test_walk_it_off(p):
    take(p, "Walk It Off")
    with refused("not Injured"):
        p.ada.move("rule.use", holder=p.ash, rule="Walk It Off")
    for _ in range(2):
        p.set(p.ash, conditions=["Injured"])
        p.ada.move("rule.use", holder=p.ash, rule="Walk It Off")
        assert p[p.ash].conditions == ()
        p.camp()
        p.gm.move("phase.begin", phase="adventure")
        with refused("once an adventure"):
            p.ada.move("rule.use", holder=p.ash, rule="Walk It Off")
        p.gm.move("phase.begin", phase="town")
        p.gm.move("phase.begin", phase="adventure")


def test_guild_stamped_tools(p):
    p.give(p.ash, "Guild-stamped Tools")
    p.begin("Scout")
    p.roll(1)
    again = p.offer(p.ada, "Guild-stamped Tools")
    assert p.ada.preview(again.move, **again.args).odds["success"].exact == "1/2"
    assert "2 successes against Ob 2, a pass" in p.ada.take(again, faces=[5]).text
    p.begin("Scout")
    assert "a failure" in p.roll(1).text


def test_ember_sac(p):
    p.gm.move("area.set", light="dark")
    p.give(p.ash, "Ember Sac")
    for face, seen in ((3, "lit"), (2, "dark")):
        p.camp()
        p.dice.load(face)
        p.gm.move("phase.begin", phase="adventure")
        assert sight(p.table.referee.reader("gm"), p[p.ash]) == seen
    assert (p[p.ash].items, p.gm.all(Light)) == ((), [])


@pytest.mark.parametrize(("ob", "tax"), [(1, 0), (2, 1)])
def test_patient_gecko(p, ob, tax):
    take(p, "Patient Gecko")
    p.begin("Nature", ob=ob)
    assert "Patient Gecko" in p.roll(0).text
    assert p[p.ash].tax == tax


def test_used_to_the_weight(p):
    plate = {"name": "Plate armour", "armour": "Plate", "slots": {"torso": 2}, "hinders": ["Health"]}
    p.gm.move("pack.put", pack="gear", entry=plate)
    p.give(p.ash, "Plate armour")
    take(p, "Used to the Weight")
    assert p.summary(p.begin("Health", ob=3)) == "4D against Ob 4"
    p.ada.move("test.cancel", test=p.test)
    p.set(p.ash, conditions=["Exhausted"])
    p.camp()
    p.ada.move("recover", creature=p.ash)
    assert p.working() == ("4D against Ob 3", "Health +4D", "Plate armour +1 Ob", "Used to the Weight −1 Ob")


def test_gold_hunger(p):
    take(p, "Gold Hunger")
    assert p.ada.preview("test.roll", test=p.begin("Scout", free=False)).rules == ()
    p.set(p.ash, conditions=["Angry"])
    (box,) = p.ada.preview("test.roll", test=p.test).rules
    p.ada.move("test.roll", test=p.test, using=[box.key], faces=[4, 4, 1])
    assert p.test.aim == "to recover from Angry"
    p.roll(2)
    assert (p.delve.turn, p[p.ash].conditions) == (0, ())


@pytest.mark.parametrize(
    ("kind", "action", "applies"), [("Kill", "Attack", 1), ("Kill", "Defend", 0), ("Capture", "Attack", 0)]
)
def test_drilled_stroke(p, kind, action, applies):
    take(p, "Drilled Stroke")
    p.fight(type=kind)
    p.meet(action, "Attack")
    assert p.working().count("Drilled Stroke +1s") == applies


@pytest.mark.parametrize(("weapon", "faces", "left"), [("Mace", [3], 7), ("Mace", [2], 6), ("Spear", [], 6)])
def test_beetle_plate(p, weapon, faces, left):
    p.give(p.ash, weapon)
    p.fight(from_the_bestiary(p, "Beetle Plate"))
    p.meet("Attack", "Feint")
    p.dice.load(*faces)
    p.roll(2)
    assert p.hp("foes") == [left]


@pytest.mark.parametrize(("stats", "charmed"), [({}, True), ({"living": False}, False), ({"might": 5}, False)])
def test_honeyed_knot(p, stats, charmed):
    cast(p, "Honeyed Knot", target=p.monster(humanoid=True, **stats))
    assert ("Goblin is under its effect for 3 turns" in p.bout(2, 1).text) is charmed


def test_big_game_captain(p):
    take(p, "Big Game Captain")
    troll = p.monster("Troll", might=5, dispositions={"Kill": 8})
    with refused("With Might 3"):
        p.gm.move("conflict.start", type="Kill", captain=p.birch, foes=[troll])
    p.fight(troll)
    p.meet("Attack", "Attack")
    assert "Might +1s" in p.working(p.tests[1])


def test_warm_palms(p):
    take(p, "Warm Palms")
    p.set(p.birch, conditions=["Angry", "Sick"])
    use = {"holder": p.ash, "rule": "Warm Palms", "target": p.birch}
    with refused("camp or town"):
        p.ada.move("rule.use", **use)
    p.camp()
    p.ada.move("rule.use", **use)
    p.roll(3)
    assert (p[p.birch].conditions, p[p.birch].checks, p[p.ash].checks) == (("Angry",), 0, 5)
    with refused("once a phase"):
        p.ada.move("rule.use", **use)


def test_guild_stamped_blade(p):
    p.give(p.ash, "Guild-stamped Blade")
    p.fight()
    p.meet("Attack", "Feint")
    p.roll(1)
    p.ada.take(p.offer(p.ada, "Guild-stamped Blade"), faces=[6])
    p.gm.move("conflict.reveal")
    p.roll(1)
    assert (p.hp("foes"), p.tests) == ([5], [])


@pytest.mark.parametrize(("foe", "applies"), [({"living": False}, 1), ({"name": "Pit Demon"}, 1), ({}, 0)])
def test_bane_of_the_unquiet(p, foe, applies):
    take(p, "Bane of the Unquiet")
    p.fight(p.monster(dispositions={"Kill": 8}, **foe))
    p.meet("Attack", "Attack")
    assert p.working().count("Might, with Bane of the Unquiet +1s") == applies


def test_leech_cleaver(p):
    p.give(p.ash, "Leech Cleaver")
    p.fight()
    p.meet("Attack", "Attack")
    assert "Leech Cleaver: 1 hit point for Ash" in p.bout(3, 4).text
    assert (p.hp("party"), p.hp("foes")) == ([5], [5])


def test_light_on_the_feet(p):
    take(p, "Light on the Feet")
    p.give(p.ash, "Leather armour")
    p.fight()
    p.meet("Defend", "Feint")
    p.roll(3)
    assert p.ada.preview("conflict.armour", blow=p.gm.find(Blow)).odds["Leather works"].exact == "3/4"
    p.dice.load(5)
    p.ada.move("conflict.armour", blow=p.gm.find(Blow), faces=[2])
    assert p.hp("party") == [6]


def test_homing_whisper(p):
    cast(p, "Homing Whisper")
    assert "You know where you stand." in p.roll(2).text
    assert p.working(p.begin("Pathfinder"))[1:] == ("Arcanist (Homing Whisper) +4D",)
    assert p.working(p.begin("Scout"))[1:] == ("Scout +3D",)


def test_chest_sling(p):
    sling = p.give(p.ash, "Chest Sling")
    p.give(p.ash, *["Dagger"] * 6)
    assert [item.place for item in p[p.ash].items].count("belt") == 6
    p.ada.move("item.drop", hero=p.ash, item=sling)
    assert next(each.room for each in p[p.ash].inventory if each.place == "belt") == 3


def test_gill_charm(p):
    with refused("whom to cast Gill Charm on"):
        cast(p, "Gill Charm")
    cast(p, "Gill Charm", target=p.birch)
    p.roll(2)
    (box,) = p.bo.preview("test.roll", test=p.begin("Dungeoneer", ob=3, hero=p.birch)).rules
    assert p.bo.preview("test.roll", test=p.test, using=[box.key]).working[0] == "2D against Ob 2"
    p.gm.move("turn.pass")
    assert "Gill Charm ends for Birch" in p.gm.move("turn.pass").text
    assert p.bo.preview("test.roll", test=p.test).rules == ()


def test_good_second(p):
    take(p, "Good Second", p.birch)
    p.bo.move("test.help", test=p.begin("Scout"), helper=p.birch)
    assert p.summary()[:2] == "4D"
    p.roll(2)
    p.fight(party=[p.birch])
    p.meet("Attack", "Attack")
    p.bo.move("test.help", test=p.test, helper=p.birch)
    assert p.working()[-2:] == ("Birch’s help +1D", "Birch’s Good Second +1D")


def test_hard_bargainer(p):
    take(p, "Hard Bargainer")
    p.gm.move("phase.begin", phase="town")
    for cost, lifestyle in (("Asking around", 1), ("Haggling", 1), ("Haggling", 2)):
        p.ada.move("town.spend", hero=p.ash, cost=cost)
        assert p[p.ash].lifestyle == lifestyle


def test_quilted_underjack(p):
    p.give(p.ash, "Quilted Underjack", "Chain armour")
    p.fight()
    p.meet("Defend", "Feint")
    for face, told in ((1, "Chain armour takes 1s off the blow, and breaks"), (4, "Quilted Underjack takes 1s off")):
        p.roll(2)
        assert told in p.ada.move("conflict.armour", blow=p.gm.find(Blow), faces=[face]).text
        p.gm.move("conflict.reveal")
    assert p.hp("party") == [6]
