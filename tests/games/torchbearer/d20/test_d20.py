import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rushlight.errors import Malformed, TooLarge
from rushlight.games.torchbearer.characters.creatures import Monster
from rushlight.games.torchbearer.characters.monsters import Tactics
from rushlight.games.torchbearer.d20 import rates
from rushlight.games.torchbearer.d20.material import convert
from rushlight.games.torchbearer.d20.placing import RoomKey
from rushlight.games.torchbearer.d20.results import Attack
from rushlight.games.torchbearer.d20.treasure import coins_written
from tests.support.torchbearer import refused

SAMPLES = {path.stem: path.read_text("utf-8") for path in Path(__file__).with_name("samples").iterdir()}


def gist(monster):
    weapons = {weapon.name: weapon.bonus_dice for weapon in monster.weapons}
    return monster.name, weapons, [obstacle.ob for obstacle in monster.obstacles]


def only_monster(text):
    (monster,) = convert(text).monsters
    return monster


@pytest.mark.parametrize(("dc", "ob"), [(0, 1), (4, 1), (10, 2), (15, 3), (19, 3), (30, 6)])
def test_each_full_five_of_a_dc_is_an_ob(dc, ob):
    assert rates.ob_for_dc(dc) == ob


@pytest.mark.parametrize(
    ("bonus", "worth"),
    [(-2, "no bonus"), (4, "no bonus"), (14, "+2D"), (15, "+3D, or +1s"), (22, "+4D, or +1s +1D"), (30, "+6D, or +2s")],
)
def test_an_attack_bonus_gives_dice_or_successes(bonus, worth):
    assert Attack(name="Bite", attack_bonus=bonus).worth == worth


@pytest.mark.parametrize(
    ("text", "obs"),
    [
        ("It opens on a 1-in-6 chance.", [5]),
        ("There are two chances in six of a draught.", [4]),
        ("It is heard on a roll of 1–3 on 1d6.", [3]),
        ("DC15 to lift, or a Difficulty Class of 20 to bend.", [3, 4]),
        ("The runes give up more at DC 10/15/20.", [2, 3, 4]),
        ("A bell rings 1 in 6 rounds. Its rope is DC 5.", [1]),
    ],
)
def test_dcs_and_chances_are_found_in_prose(text, obs):
    assert [obstacle.ob for obstacle in convert(text).room.obstacles] == obs


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("1,000 cp", "1D copper"),
        ("1,001 cp", "2D copper"),
        ("10 pp", "2D gold"),
        ("1cp,101sp 11 GP", "1D copper, 2D silver, 2D gold"),
        ("5 gp and 5 gold pieces", "1D gold"),
        ("5 gp, 1 pp, 21 ep", "2D silver, 2D gold"),
    ],
)
def test_each_started_heap_of_coins_is_a_die(text, dice):
    assert str(coins_written(text)) == dice


@pytest.mark.parametrize("text", ["", "12", "-5 gp", "1.500 cp", "2d6 gp", "5 gp and a hat"])
def test_coins_that_are_not_plain_are_refused(text):
    with pytest.raises(Malformed, match="is not a list of coins"):
        coins_written(text)


@pytest.mark.parametrize(
    "priced",
    [
        "a comb worth 150 gp",
        "a comb worth at least 150 gp",
        "a ewer (150 gp)",
        "a 150 gp pearl",
        "word of a reward of 150 gp",
        "wine at 150 gp a cask",
    ],
)
def test_a_price_is_not_coins(priced):
    room = convert(f"The niche hides 10 gp, a purse (10 gp) and {priced}.").room
    assert (room.coins.gold, "worth 15D" in room.notes[0]) == (2, True)


def test_a_monster_file_gives_each_attack_and_each_dc_once():
    drake, moth, husk = convert(SAMPLES["monsters"]).monsters
    assert gist(drake) == ("Chimney Drake", {"Bite": 3}, [2, 3, 4, 4, 1])
    assert gist(moth) == ("Pantry Moth", {"Nibble": 0}, [])
    assert gist(husk) == ("Sexton’s Husk", {}, [])
    assert (husk.living, "This DC varies" in husk.notes[0]) == (False, True)


def test_size_and_challenge_suggest_the_rest():
    drake, moth, _ = (monster.suggested for monster in convert(SAMPLES["monsters"]).monsters)
    assert (drake.nature, drake.might, drake.dispositions["Kill"], drake.basis) == (11, 6, 18, "Huge, challenge 14")
    assert (moth.nature, moth.might, moth.dispositions["Kill"]) == (2, 1, 1)


@pytest.mark.parametrize("wrapping", ["```json\n%s\n```\n", '{"monsters": %s}'])
def test_a_wrapped_monster_file_reads_the_same(wrapping):
    assert convert(wrapping % SAMPLES["monsters"]) == convert(SAMPLES["monsters"])


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: " ".join(text.split()),
        lambda text: text.replace("Weapon ", "Weapon\n").replace("DC ", "DC\n"),
        lambda text: "> ## " + text.replace("\n", "\n> ").replace("Armor Class", "- **Armor Class**"),
    ],
    ids=["clean", "crlf", "hard spaces", "one line", "wrapped", "markdown"],
)
def test_a_fifth_edition_block_however_it_was_copied(change):
    monster = only_monster(change(SAMPLES["fifth"]))
    assert gist(monster) == ("Sump Lurker", {"Hooked Tongue": 1, "Spit": 0}, [1, 3])
    assert monster.suggested.basis == "Large, challenge 5"


@pytest.mark.parametrize(
    ("text", "expected", "basis"),
    [
        (SAMPLES["third"], ("Kiln Warden", {"Slam": 4, "Cinder": 1}, [3]), "Huge, challenge 11"),
        (
            "Wick Thief CR 1/2\nXP 200\nImp rogue 1\nNE Small fey\nAC 15\nhp 6\nMelee snuffer +5 (1d4)",
            ("Wick Thief", {"Snuffer": 1}, []),
            "Small, challenge 0.5",
        ),
        (
            "Bog Ox: AC 5 [14], HD 6+1 (28hp), Att 1 × horn (1d10), THAC0 14 [+5], ML 9",
            ("Bog Ox", {"Horn": 1}, []),
            "no size, Hit Dice 6",
        ),
        (
            "Eel\nArmor Class 12\nChallenge 0.25\nNip +9 to hit, DC 14 save",
            ("Eel", {"Nip": 1}, [2]),
            "no size, challenge 0.25",
        ),
    ],
    ids=["3.5", "pathfinder", "old school", "a scrap"],
)
def test_other_shapes_of_stat_block(text, expected, basis):
    monster = only_monster(text)
    assert (gist(monster), monster.suggested.basis) == (expected, basis)


def test_blocks_in_a_row_keep_their_own_numbers():
    both = convert(f"{SAMPLES['fifth']}\n{SAMPLES['third']}")
    assert both.monsters == (only_monster(SAMPLES["fifth"]), only_monster(SAMPLES["third"]))


def test_a_room_gives_obstacles_traps_coins_and_its_monsters():
    conversion = convert(SAMPLES["room"])
    room = conversion.room
    assert [gist(monster) for monster in conversion.monsters] == [("Brine Rats", {"Bite": 1}, [])]
    assert [(each.ob, each.factors) for each in room.obstacles] == [(3, ()), (2, ("Water",)), (4, ())]
    assert [(trap.name, trap.bonus_dice) for trap in room.traps] == [("Dart Trap", 2)]
    assert (room.name, str(room.coins)) == ("7. The Salt Cistern", "2D copper, 3D silver, 2D gold")
    assert room.notes == ("“2d6 gp” is not one whole number of coins, so it is not counted.",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A quiet room.", "nothing to convert"),
        ("%PDF-1.7 DC 10", "a PDF"),
        ("[]", "holds no monsters"),
        ('// saved today\n[{"name": "Eel", "desc": "DC 10"}]', "not JSON.* line 1"),
        ('[{"name": "Eel", "size": "Tiny"}, 7]', "Monster 2 must be a JSON object"),
        ('{"name": "Rope", "cost": 1}', "not a 5e-bits monster"),
        ('{"name": "Eel", "actions": "bites"}', "Eel: “actions” must be a list"),
        ('{"name": "Eel", "actions": [{"attack_bonus": "lots"}]}', "“attack_bonus” must be a whole number"),
        ('{"name": "Eel", "challenge_rating": "hard"}', "“challenge_rating” must be a number"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        convert(text)


def test_an_enormous_text_is_refused():
    with pytest.raises(TooLarge, match="Convert it in parts"):
        convert("DC 10. " * 200_000)


SCRAPS = [line for name in ("fifth", "third", "room") for line in SAMPLES[name].splitlines()]


@given(st.lists(st.sampled_from([*SCRAPS, *" ".join(SCRAPS).split(), "\n"]) | st.text(max_size=4), max_size=30))
def test_any_text_gives_a_result_or_our_own_error(scraps):
    with suppress(Malformed):
        conversion = convert(" ".join(scraps))
        assert type(conversion)(**json.loads(conversion.model_dump_json())) == conversion


@pytest.mark.parametrize(("successes", "bonus"), [(False, (4, 0)), (True, (1, 1))])
def test_a_placed_monster_is_hidden_and_armed(p, successes, bonus):
    p.gm.move("d20.monster", monster=only_monster(SAMPLES["third"]).model_dump(), count=2, successes=successes)
    monster = p.gm.find(Monster)
    (slam,) = p.gm.find(Tactics).weapons[0].bonuses
    assert (slam.action, slam.dice, slam.successes) == ("Attack", *bonus)
    assert (monster.count, monster.might, monster.living, monster.stand_in) == (2, 5, False, True)
    assert not p.ada.all(Monster)


def test_a_monsters_key_stays_secret_and_leaves_with_it(p):
    p.monster("Bystander")
    p.gm.move("d20.monster", monster=only_monster(SAMPLES["fifth"]).model_dump())
    lurker = p.gm.find(Monster, name="Sump Lurker")
    p.gm.move("monster.reveal", monster=lurker)
    assert ([each.ob for each in p.gm.find(RoomKey).room.obstacles], list(p.ada.all(RoomKey))) == ([1, 3], [])
    p.gm.move("discard", piece=lurker)
    assert not p.gm.all(RoomKey)


def test_a_rooms_coins_are_handed_out_once(p):
    p.gm.move("d20.room", name="Cistern", room=convert(SAMPLES["room"]).room.model_dump())
    loot = {"key": p.gm.find(RoomKey).id, "metal": "silver", "hero": p.ash, "dice": 2}
    p.gm.move("d20.loot", **loot)
    assert p.item(p.ash, "Silver coins").cash == 2
    with refused("Cistern has 1D of silver left"):
        p.gm.move("d20.loot", **loot)
