import pytest

from rushlight import Refused, Table
from rushlight.dice.sources import SeededDice
from rushlight.games.common import Adventurer, Playable
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.campaign.outline import outline
from rushlight.games.common.campaign.recaps import PastSession
from rushlight.games.common.campaign.stars import Star
from rushlight.games.common.table.notes import Note

GAMES = ("torchlite", "torchbearer", "torchlight", "torg")
FOES = {"torchlite": "Hired Blade", "torchbearer": "Toll Brigand", "torchlight": "Goblin", "torg": "Collaborator"}
HIDDEN = {"torchlite": "Weir Troll", "torchbearer": "Crag Bear", "torchlight": "Ogre", "torg": "Cinder Dragon"}


class Evening:
    def __init__(self, game, **more):
        self.game, self.table = game, Table.new(game, seed=1, **more)
        self.gm, self.ada, self.bo = self.table.gm, self.table.join("Ada"), self.table.join("Bo")
        file = self.table.state.game.random_character(SeededDice(1))
        self.ada.move("character.import", file=file | {"name": "Wren"})

    @property
    def wren(self):
        return self.gm.find(Adventurer, name="Wren")

    def set(self, **values):
        return self.gm.move("override", piece=self.wren, values=values)

    def end(self):
        self.gm.move("session.end")
        return self.gm.find(PastSession), self.gm.find(Note)

    def next(self):
        self.end()
        self.gm.move("session.start")


@pytest.fixture(params=GAMES)
def evening(request):
    return Evening(request.param)


@pytest.mark.parametrize("game", GAMES)
def test_a_recap_is_drafted_from_scenes_foes_and_stars_and_holds_no_secret(game):
    it = Evening(game, demo=True)
    first, second = it.gm.all(PreparedScene)[:2]
    it.gm.move("scene.play", scene=second)
    it.gm.move("foe.place", name=FOES[game], count=2)
    it.gm.move("foe.place", name=HIDDEN[game], hidden=True)
    said, unstarred = it.ada.move("say", text="We *never* run."), it.bo.move("say", text="Pass the crisps.")
    whispered = it.ada.move("whisper", to=it.bo.seat, text="I have the key.")
    taken_back = it.bo.move("say", text="A slip.")
    for seat, entry in ((it.bo, said), (it.ada, said), (it.ada, whispered), (it.gm, taken_back), (it.gm, unstarred)):
        seat.move("star", entry=entry.seq)
    it.gm.move("star", entry=unstarred.seq, starred=False)
    it.bo.move("undo", entry=taken_back.seq)

    record, recap = it.end()
    assert [title in each for title, each in zip((first.title, second.title), record.scenes, strict=True)] == [True] * 2
    assert f"2 × {FOES[game]}" in record.foes
    assert recap.text.count("Ada: “We \\*never\\* run.”") == 1
    assert "**Wren** joins the party." in recap.text
    seen = recap.text + "".join(each.model_dump_json() for each in it.bo.all(PastSession))
    assert [secret for secret in (HIDDEN[game], "the key", "crisps", "A slip") if secret in seen] == []
    assert (recap.session, it.ada.all(Note)) == (1, [])


def test_the_next_session_opens_with_the_recap_that_was_shared(evening):
    _, recap = evening.end()
    evening.gm.move("note.edit", note=recap, text="They **fled**.\n\n> [!gm]\n> Into the trap.")
    evening.gm.move("note.reveal", note=recap)
    (start,) = (each for each in evening.gm.offers(controls=True).others if each.move == "session.start")
    evening.gm.take(start)
    assert evening.ada.view().journal[-1].text.startswith("Session 2 begins.")
    assert (evening.ada.find(PastSession).followed, evening.ada.find(Note).text) == (True, "They **fled**.")
    with pytest.raises(Refused):
        evening.gm.take(start)


def test_a_recap_that_is_hidden_again_leaves_no_copy(evening):
    _, recap = evening.end()
    evening.gm.move("note.edit", note=recap, text="A slip of the pen.")
    for move, args in (("note.reveal", {"note": recap}), ("session.start", {}), ("note.hide", {"note": recap})):
        evening.gm.move(move, **args)
    assert "slip of the pen" not in evening.ada.view().model_dump_json()


def test_a_session_that_has_not_been_started_is_not_offered_an_end(evening):
    evening.end()
    assert "session.end" not in [each.move for each in evening.gm.offers(controls=True).others]


def test_a_fresh_draft_takes_in_late_stars_and_sharing_keeps_their_words(evening):
    evening.next()
    said = evening.ada.move("say", text="Run %%now%%!")
    _, recap = evening.end()
    evening.bo.move("star", entry=said.seq)
    evening.gm.move("recap.redraft", recap=recap)
    evening.gm.move("note.edit", note=recap, text=evening.gm.find(Note).text + "\n\n<!-- Mine. -->")
    evening.gm.move("note.reveal", note=recap)
    assert evening.ada.find(Note).text == "**Moments**\n\n- Ada: “Run %\\%now%\\%!”"
    with pytest.raises(Refused, match="Hide it first"):
        evening.gm.move("recap.redraft", recap=recap)


def test_a_rewind_leaves_private_notes_alone_and_does_not_count_them(evening):
    roll = evening.gm.move("roll", dice="d6")
    evening.ada.move("note.private", text="Mine.")
    assert "by 1 move." in evening.gm.move("rewind", entry=roll.seq - 1).text
    assert evening.ada.find(Note).text == "Mine."


def test_a_second_tap_ends_no_second_session_and_an_undo_takes_the_record_back(evening):
    (end,) = (each for each in evening.gm.offers(controls=True).others if each.move == "session.end")
    entry = evening.gm.take(end)
    with pytest.raises(Refused):
        evening.gm.take(end)
    evening.gm.move("undo", entry=entry.seq)
    assert (evening.gm.all(PastSession), evening.gm.all(Note)) == ([], [])
    assert evening.end()[0].number == 1
    assert [each.has_ended for each in outline(evening.table.state.game, evening.table.journal)] == [True]


def test_what_was_undone_is_no_part_of_a_history(evening):
    evening.next()
    evening.set(coins={"gold": evening.wren.coins.gold + 12} | {k: v for k, v in evening.wren.coins if k != "gold"})
    slip = evening.set(coins={"gold": 9_999})
    evening.gm.move("undo", entry=slip.seq)
    (deeds,) = evening.end()[0].deeds
    assert (deeds.joined, deeds.gained) == (False, ("12 gold",))


def test_a_session_in_which_nothing_changed_has_no_deeds(evening):
    evening.next()
    record, recap = evening.end()
    assert (record.number, record.deeds, recap.title) == (2, (), "Session 2")


def test_sessions_that_ended_before_there_were_records_get_theirs():
    it = Evening("torchbearer")
    it.next()
    it.set(will=it.wren.will + 1)
    it.end()
    for piece in (*it.gm.all(PastSession), *it.gm.all(Note)):
        it.gm.move("discard", piece=piece)
    it.end()
    assert [(each.number, [len(some.grew) for some in each.deeds]) for each in it.gm.all(PastSession)] == [
        (1, [0]),
        (2, [1]),
        (3, []),
    ]


def test_torchbearer_remembers_rewards_skills_loot_conditions_and_death():
    it = Evening("torchbearer")
    it.next()
    was = it.wren
    it.set(will=was.will + 1, skills=was.skills | {"Weaver": 2}, conditions=["Injured"])
    it.set(items=[*(each.model_dump() for each in was.items), {"name": "Silver Bell", "id": "x"}])
    it.gm.move("session.end", rewards=[{"hero": was.id, "belief": True, "goal": "achieved"}])
    (deeds,) = it.gm.find(PastSession).deeds
    assert deeds.earned == ("1 Fate", "1 Persona")
    assert deeds.grew == (f"Will from {was.will} to {was.will + 1}", "Weaver 2 (new)")
    assert (deeds.gained, deeds.harm) == (("Silver Bell",), ("Injured",))
    it.set(conditions=[])
    assert it.end()[0].deeds[0].healed == ("Injured",)
    it.set(conditions=["Dead"])
    it.gm.move("discard", piece=it.wren)
    assert "**Wren** dies." in it.end()[1].text


def test_torchlight_remembers_xp_and_wounds():
    it = Evening("torchlight")
    it.next()
    it.set(xp=it.wren.xp + 40, body=1)
    (deeds,) = it.end()[0].deeds
    assert (deeds.earned, deeds.harm) == (("40 XP",), (f"wounds (1 of {it.wren.max_body} Body)",))


@pytest.mark.parametrize("game", ["torchlite", "torg"])
def test_cortex_remembers_xp_steps_and_treasure_but_not_what_lasts_a_scene(game):
    it = Evening(game)
    it.next()
    small = min(it.wren.traits, key=lambda each: each.size)
    passing = [{"name": "Rope", "set": "asset", "size": 6}, {"name": "Dazed", "set": "complication", "size": 6}]
    treasure = {"name": "Idol", "set": "asset", "size": 8, "treasure": True}
    traits = [(each.stepped(1) if each is small else each).model_dump() for each in it.wren.traits]
    it.set(xp_earned=it.wren.xp_earned + 3, traits=[*traits, *passing, treasure])
    (deeds,) = it.end()[0].deeds
    assert (deeds.earned, deeds.gained, deeds.harm) == (("3 XP",), ("Idol d8",), ())
    assert deeds.grew == (f"{small.name} from d{small.size} to d{small.size + 2}",)


def test_a_foe_counts_once_it_is_seen():
    it = Evening("torchlight")
    it.gm.move("foe.place", name="Ogre", hidden=True)
    assert it.end()[0].foes == ()
    it.gm.move("foe.reveal", foe=it.gm.find(Playable, name="Ogre"))
    assert it.end()[0].foes == ("Ogre",)
    assert it.end()[0].foes == ()
    it.gm.move("fight.start")
    assert it.end()[0].foes == ("Ogre",)


def test_a_star_on_a_secret_is_secret_and_a_hidden_entry_is_as_a_missing_one(evening):
    whispered = evening.ada.move("whisper", to="gm", text="Psst.")
    evening.ada.move("star", entry=whispered.seq)
    assert [len(each.all(Star)) for each in (evening.ada, evening.bo, evening.gm)] == [1, 0, 0]
    for seq in (whispered.seq, 999):
        with pytest.raises(Refused, match=f"^There is no entry {seq} in the journal.$"):
            evening.bo.move("star", entry=seq)
    assert not evening.ada.move("star", entry=whispered.seq).put


def test_a_private_note_is_its_authors_alone_until_it_is_revealed(evening):
    ada, gm = evening.ada, evening.gm
    ada.move("note.private", text="I do not trust the GM.")
    ada.move("note.edit", note=ada.find(Note), text="I really do not trust the GM.")
    with pytest.raises(Refused, match="already secret"):
        ada.move("note.hide", note=ada.find(Note))
    assert ["trust" in each.view().model_dump_json() for each in (ada, evening.bo, gm)] == [True, False, False]
    ada.move("note.reveal", note=ada.find(Note))
    with pytest.raises(Refused, match="Only its author"):
        gm.move("note.hide", note=gm.find(Note), private=True)
    ada.move("note.hide", note=ada.find(Note), private=True)
    assert gm.all(Note) == []
