import pytest

from rushlight import Forbidden, Malformed, Refused
from rushlight.games.cortex.sfx.happenings import SfxChance
from rushlight.games.cortex.sfx.triggers import TRIGGERS
from tests.support.cortex import write
from tests.support.torchlite import FIGHT, HURT, rating, waiting

EARN, PAY = {"do": "earn"}, {"do": "pay"}


def hurt(evening, actor, size=8, name="Damaged"):
    return evening.gm.move("condition.take", actor=actor, name=name, size=size)


def take_out(evening, name):
    return [hurt(evening, evening.actor(name), 12) for _ in range(2)]


def attack(evening, name):
    evening.gm.move("act", actor=evening.foe(), pool=[], against=evening.actor(name), aim=HURT, faces=[4, 4, 4])


def pip_rolls(evening, faces, theirs):
    evening.dice.load(*theirs)
    evening.settle(evening.bo.move("act", actor=evening.pip, pool=["Agility", "Scout"], faces=faces))


def take_turns(evening):
    evening.gm.move("order.start", first=evening.brenna)
    evening.ada.move("order.pass", to=evening.pip)


def fell_an_extra(evening):
    evening.gm.move("extra.add", name="Lookout")
    hurt(evening, evening.actor("Lookout"))


SET_OFF_BY = {
    "attacked": lambda e: attack(e, "Brenna Coalhand"),
    "attacking": lambda e: e.act([2, 2, 2], [5, 5, 5], against=e.foe(), aim=HURT),
    "hurt": lambda e: hurt(e, e.brenna),
    "taken_out": lambda e: take_out(e, "Brenna Coalhand"),
    "success": lambda e: e.act([3, 3, 3], [2, 2]),
    "heroic": lambda e: e.act([8, 8, 8], [2, 2]),
    "failure": lambda e: e.act([2, 2, 2], [8, 8]),
    "hitch": lambda e: e.act([1, 3, 3], [2, 2]),
    "asset": lambda e: e.bo.move("asset.buy", actor=e.pip, name="Rope", give_to=e.brenna),
    "turn_start": take_turns,
    "turn_end": take_turns,
    "scene_start": lambda e: e.gm.move("scene.next"),
    "scene_end": lambda e: e.gm.move("scene.next"),
    "session_start": lambda e: [e.gm.move("session.end"), e.gm.move("session.start")],
    "ally_attacked": lambda e: attack(e, "Pip Underbough"),
    "ally_hurt": lambda e: hurt(e, e.pip),
    "ally_out": lambda e: take_out(e, "Pip Underbough"),
    "ally_success": lambda e: pip_rolls(e, [3, 3], [2, 2]),
    "ally_heroic": lambda e: pip_rolls(e, [8, 8], [2, 2]),
    "ally_failure": lambda e: pip_rolls(e, [2, 2], [8, 8]),
    "ally_asset": lambda e: e.bo.move("asset.buy", actor=e.pip, name="Rope"),
    "foe_hitch": lambda e: pip_rolls(e, [2, 2], [1, 8]),
    "foe_out": fell_an_extra,
}


def journal(evening):
    return "\n".join(line.text for entry in evening.table.journal for line in entry.lines)


@pytest.mark.parametrize("trigger", TRIGGERS)
def test_each_trigger_fires_once_and_for_its_holder_alone(evening, trigger):
    for each in TRIGGERS:
        write(evening, evening.brenna, each, trigger=each, effects=[EARN])
    SET_OFF_BY[trigger](evening)
    assert journal(evening).count(f"\n{trigger} takes effect for Brenna Coalhand.") == 1
    opposite = trigger.removeprefix("ally_") if trigger.startswith("ally_") else f"ally_{trigger}"
    assert f"\n{opposite} takes effect" not in journal(evening)


def test_one_with_a_price_asks_and_play_does_not_wait(evening):
    write(evening, evening.brenna, "Grit", trigger="hurt", costs=[PAY], effects=[{"do": "soften", "what": "Damaged"}])
    with pytest.raises(Refused, match="waits for its moment"):
        evening.ada.move("sfx.use", actor=evening.brenna, use="Grit")
    hurt(evening, evening.brenna, name="Exhausted")
    assert evening.gm.all(SfxChance) == []
    hurt(evening, evening.brenna, 10)
    assert waiting(evening.gm) == []
    use, _ = evening.ada.offers().offers
    evening.ada.move(use.move, **use.args)
    assert (rating(evening.brenna, "Damaged"), evening.brenna.plot_points, evening.gm.all(SfxChance)) == (8, 0, [])
    with pytest.raises(Refused, match="waits for its moment"):
        evening.ada.move(use.move, **use.args)


def test_a_chance_is_its_holders_to_pass_and_lapses_with_their_next_roll(evening):
    write(evening, evening.brenna, "Grit", trigger="hurt", costs=[PAY], effects=[{"do": "soften"}])
    hurt(evening, evening.brenna)
    with pytest.raises(Forbidden):
        evening.bo.move("sfx.pass", chance=evening.gm.find(SfxChance))
    evening.ada.move("sfx.pass", chance=evening.gm.find(SfxChance))
    hurt(evening, evening.brenna)
    assert "The chance to use Grit is withdrawn" in evening.act([3, 3, 3], [2, 2, 2])


def test_softening_a_hit_is_no_second_hit(evening):
    write(evening, evening.brenna, "Brass", trigger="hurt", effects=[{"do": "soften"}])
    hurt(evening, evening.brenna, 12)
    assert rating(evening.brenna, "Damaged") == 10


def test_the_hit_that_takes_you_out_can_be_ignored(evening):
    effects = [{"do": "ignore"}, {"do": "take", "what": "Berserk", "size": 10}]
    write(evening, evening.brenna, "Fury", trigger="taken_out", uses=1, effects=effects)
    take_out(evening, "Brenna Coalhand")
    evening.ada.move("sfx.use", actor=evening.brenna, use="Fury")
    brenna = evening.brenna
    assert (brenna.taken_out, rating(brenna, "Damaged"), rating(brenna, "Berserk")) == (False, 12, 10)
    hurt(evening, brenna)
    assert (evening.brenna.taken_out, evening.gm.all(SfxChance)) == (True, [])


def test_a_foes_sfx_changes_the_attackers_pool_and_the_odds_name_it(evening):
    goblins = evening.foe()
    plain = evening.ada.preview("act", actor=evening.brenna, pool=FIGHT, against=goblins, aim=HURT)
    write(evening, goblins, "Jinx", trigger="attacked", effects=[{"do": "step_down", "what": "largest", "on": "foe"}])
    jinxed = evening.ada.preview("act", actor=evening.brenna, pool=FIGHT, against=goblins, aim=HURT)
    assert [part.size for part in jinxed.pool] == [8, 8, 8]
    assert jinxed.odds["success"].value < plain.odds["success"].value
    assert jinxed.working[0].startswith("Jinx.")
    assert "Jinx applies to Brenna Coalhand’s roll" in evening.act([5, 5, 5], [2, 2, 2], against=goblins, aim=HURT)
    assert evening.brenna.lingering == ()


def test_a_chance_taken_during_an_attack_reaches_the_dice_that_wait(evening):
    goblins = evening.foe()
    write(evening, goblins, "Hide", trigger="attacked", costs=[PAY], effects=[{"do": "ward"}, {"do": "add_die"}])
    evening.roll([8, 8, 3], against=goblins, aim=HURT)
    evening.gm.move("sfx.use", actor=goblins, use="Hide")
    assert len(evening.pending("Goblins").dice) == 4
    evening.dice.load(2, 2, 2, 2)
    assert "Goblins ignore the effect, by Hide" in evening.settle()
    assert (evening.actor("Goblins").dice, evening.actor("Goblins").traits) == ((6, 6, 6), ())


def test_a_result_gives_its_foe_its_effect_die_and_its_purpose(evening):
    step = {"do": "take", "what": "Shaken", "like": "effect", "on": "foe"}
    write(evening, evening.brenna, "Dread", trigger="success", condition={"purpose": "stress"}, effects=[step])
    assert "Dread" not in evening.act([3, 3, 3], [2, 2])
    evening.act([5, 5, 2], [4, 4, 1], against=evening.foe("boss", size=10), aim=HURT)
    assert rating(evening.actor("Goblins"), "Shaken") == 10


def test_a_chain_stops_five_deep_and_is_undone_whole(evening):
    write(evening, evening.brenna, "Echo", trigger="asset", effects=[{"do": "create_asset", "what": "Echo"}, EARN])
    before = dict(evening.table.state.pieces)
    entry = evening.ada.move("asset.buy", actor=evening.brenna, name="Rope")
    assert (entry.text.count("Echo takes effect"), entry.text.count("5 deep, so the chain stops here")) == (5, 1)
    evening.gm.move("undo", entry=entry.seq)
    assert dict(evening.table.state.pieces) == before


def test_a_hidden_foes_sfx_neither_fires_nor_shows(evening):
    lurker = evening.foe(name="Lurker", hidden=True)
    for trigger in ("scene_start", "foe_hitch", "hurt"):
        write(
            evening, lurker, f"Dread {trigger}", trigger=trigger, effects=[{"do": "take", "what": "Fear", "on": "foes"}]
        )
    write(evening, evening.brenna, "Gloat", trigger="foe_out", effects=[EARN])
    evening.act([1, 3, 3], [2, 2])
    for _ in range(3):
        hurt(evening, evening.actor("Lurker"), 12)
    evening.gm.move("scene.next")
    seen = " ".join(line.text for entry in evening.table.journal for line in entry.lines if line.audience.public)
    assert ("Dread" in seen, "Lurker" in seen, "Gloat takes" in seen) == (False, False, False)


def test_a_session_starts_with_a_scene_and_its_end_starts_none(evening):
    write(evening, evening.brenna, "Luck", trigger="scene_start", effects=[EARN])
    assert "Luck" not in evening.gm.move("session.end").text
    evening.gm.move("session.start")
    assert evening.brenna.plot_points == 2


@pytest.mark.parametrize(
    ("sfx", "fault"),
    [
        ({"trigger": "hurt", "timing": "before"}, "no other timing"),
        ({"trigger": "scene_start", "condition": {"holds": "Brawn"}}, "asks about a roll"),
        ({"unasked": True}, "can apply unasked"),
        ({"lasts": "scene"}, "nothing in this SFX can last"),
        ({"condition": {"foe_has": "Damaged"}}, "no foe at that moment"),
        ({"effects": [{"do": "create_asset", "like": "effect"}]}, "only once there is one"),
        ({"effects": [{"do": "rest", "on": "foe"}]}, "cannot be turned on someone else"),
    ],
)
def test_what_could_never_work_is_refused(evening, sfx, fault):
    with pytest.raises(Malformed, match=f"(?i){fault}"):
        write(evening, evening.brenna, "Odd", **{"effects": [EARN]} | sfx)
