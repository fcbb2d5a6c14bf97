import pytest

from rushlight import Table
from rushlight.engine import Forbidden, Malformed, Refused
from rushlight.games.common.house_rules import Lasting
from rushlight.games.common.house_rules.running import MayUse
from rushlight.games.common.house_rules.showing import held_by
from rushlight.games.common.house_rules.writing import Proposal
from rushlight.packs.writing import written
from tests.support.brawl import BRAWL, ITEMS, Brawler, BrawlRule


class Brawl:
    def __init__(self, *rules, hidden=False):
        self.table = Table.new(BRAWL, seed=1)
        self.gm, self.ada = self.table.gm, self.table.join("Ada")
        self.gm.move("pack.put", pack="items", entry={"name": "Charm", "rules": list(rules)})
        self.ada.move("arrive", name="Wren", items=[] if hidden else ["Charm"])
        self.gm.move("arrive", name="Ogre", items=["Charm"] if hidden else [], hidden=hidden)

    wren = property(lambda self: self.gm.find(Brawler, name="Wren"))
    ogre = property(lambda self: self.gm.find(Brawler, name="Ogre"))

    def swing(self, face, *using):
        return self.ada.move("swing", who=self.wren, at=self.ogre, using=using, faces=[face]).text

    def odds(self, *using):
        return self.ada.preview("swing", who=self.wren, at=self.ogre, using=using).odds["success"].exact

    def use(self, **args):
        return self.ada.move("rule.use", holder=self.wren, rule="Charm", **args).text

    def items(self):
        return ITEMS.at(self.table.referee.reader("gm"))


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        ({"when": "swing", "do": "bonus"}, "When you swing, add +1 to your swing."),
        (
            {"when": "Hit", "if": {"holding": "Axe"}, "do": [{"heal": {"of": "margin", "per": 2}}]},
            "When you hit, if you hold Axe, regain 1 for each 2 of the margin Body.",
        ),
        (
            {"when": "use", "cost": [{"uses": "fight"}, "consume"], "do": {"heal": "1D6 + 1"}},
            "When you choose, once a fight, use it up to regain 1d6+1 Body.",
        ),
        (
            {"when": "hit", "cost": {"charges": 5}, "on": "other", "do": {"bonus": "−2"}, "lasts": "2 Rounds"},
            "When you hit, for 1 of its 5 charges, you may have your opponent add −2 to their swing, for 2 rounds.",
        ),
        (
            {"when": "hurt", "if": "chance", "by_hand": "Howl."},
            "When you are hurt, if a d6 shows 4 or more. By hand: Howl.",
        ),
    ],
)
def test_a_sentence_is_written_from_the_data_which_reads_back_equal(rule, sentence):
    read = BrawlRule.model_validate(rule)
    assert read.text == sentence
    assert BrawlRule.model_validate(read.model_dump(mode="json")) == read


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"when": "swnig", "do": "bonus"}, "Did you mean “swing”"),
        ({"when": "hit", "do": "bonus"}, "can never apply in a rule that starts “When you hit”, unless it has a dur"),
        ({"when": "swing", "if": "chance", "do": "bonus"}, "“a d6 shows 4 or more” can never apply"),
        ({"when": "use", "do": {"heal": {"of": "margin"}}}, "cannot count by “margin”"),
        ({"when": "use", "do": "heal", "lasts": "fight"}, "nothing in this rule can last"),
        ({"when": "swing", "if": "active", "do": "bonus"}, "no other rule here has a duration"),
        ({"when": "always", "cost": "consume", "do": "bonus"}, "has no cost"),
        ({"when": "hit", "if": {"chance": {"least": 7}}, "do": "heal"}, "a d6 never shows"),
        ({"when": "swing", "if": {"holding": "Chram"}, "do": "bonus"}, "no “Chram” among the items. Did you mean"),
        ({"when": "swing", "do": {"bonus": "lots"}}, "“lots” is not a whole number"),
        ({"when": "swing"}, "needs an effect"),
        ({"when": "use", "do": "bonus", "lasts": "3 fights"}, "takes no number"),
    ],
)
def test_a_rule_that_can_never_fire_is_refused_in_plain_words(rule, cause):
    with pytest.raises((Malformed, Refused), match=cause):
        Brawl(rule)


def test_a_rule_shows_in_the_odds_and_by_name_in_the_working():
    brawl = Brawl({"when": "swing", "do": {"bonus": {"of": "level", "per": 2}}})
    assert brawl.odds() == "2/3"
    assert brawl.ada.preview("swing", who=brawl.wren, at=brawl.ogre).working == ("Charm +1",)


def test_a_rule_with_a_cost_waits_to_be_chosen_and_its_uses_come_back():
    brawl = Brawl({"when": "swing", "cost": {"uses": "round"}, "do": {"bonus": 2}})
    assert (brawl.odds(), brawl.odds("Charm")) == ("1/2", "5/6")
    assert brawl.swing(1, "Charm") == "Wren uses Charm (0 of 1 left).\nWren swings: 3."
    with pytest.raises(Refused, match="Charm works only once a round"):
        brawl.swing(1, "Charm")
    brawl.gm.move("next_round")
    assert brawl.odds("Charm") == "5/6"
    with pytest.raises(Refused, match="no rule “Luck” that applies"):
        brawl.swing(1, "Luck")


def test_an_effect_lasts_its_time_does_not_add_to_itself_and_has_its_aftermath():
    brawl = Brawl(
        {"when": "use", "do": {"bonus": {"of": "level"}}, "lasts": "2 rounds"}, {"when": "ends", "do": {"harm": 4}}
    )
    assert brawl.odds() == "1/2"
    brawl.use()
    brawl.use()
    brawl.gm.move("next_round")
    assert (brawl.swing(1), brawl.wren.body) == ("Wren swings: 4.", 10)
    assert "Charm ends for Wren." in brawl.gm.move("next_round").text
    assert (brawl.odds(), brawl.wren.body) == ("1/2", 6)


def test_an_event_with_a_price_asks_and_remembers_its_margin():
    brawl = Brawl({"when": "hit", "cost": {"uses": "fight"}, "on": "other", "do": {"harm": {"of": "margin"}}})
    brawl.swing(6)
    offers = brawl.ada.offers()
    assert (offers.waiting, offers.optional[0].text) == (
        (),
        "A chance for you (Wren) to use Charm: have your opponent lose 1 for each point of the margin Body.",
    )
    brawl.ada.take(offers.offers[0])
    assert brawl.ogre.body == 7
    brawl.gm.move("end_fight")
    brawl.swing(6)
    brawl.gm.move("next_round")
    assert not brawl.gm.all(MayUse)


def test_using_is_an_offer_that_refuses_a_second_tap_and_is_undone_exactly():
    brawl = Brawl({"when": "use", "cost": {"charges": 3}, "on": "other", "do": "harm"})
    before = dict(brawl.table.state.pieces)
    offer = next(each for each in brawl.ada.offers(controls=True).others if each.label == "Use Charm on Ogre")
    entry = brawl.ada.take(offer)
    assert entry.text.startswith("Wren uses Charm on Ogre (2 of 3 left).")
    with pytest.raises(Refused, match="has just been used"):
        brawl.ada.take(offer)
    brawl.ada.move("undo", entry=entry.seq)
    assert brawl.table.state.pieces == before


def test_a_use_that_would_do_nothing_costs_nothing():
    brawl = Brawl({"when": "use", "cost": "consume", "do": {"heal": "1d6+1"}})
    with pytest.raises(Refused, match="Wren is unhurt"):
        brawl.use()
    brawl.gm.move("swing", who=brawl.ogre, at=brawl.wren, faces=[6])
    assert brawl.use(faces=[2]) == "Wren uses Charm.\nCharm: Wren regains 3."
    assert brawl.wren.items == ()


def test_rules_that_set_each_other_off_stop_with_a_line():
    brawl = Brawl()
    brawl.gm.move("rule.write", name="Thorns", rules=[{"when": "hurt", "on": "other", "do": "harm"}])
    assert "Thorns: rules have set each other off 5 deep, so the chain stops here." in brawl.swing(6)
    assert brawl.wren.body + brawl.ogre.body == 20 - 1 - 5


def test_a_hidden_foes_rule_gives_nothing_away():
    brawl = Brawl({"when": "hit", "on": "other", "do": {"bonus": -1}, "lasts": "fight"}, hidden=True)
    before = len(brawl.ada.view().journal)
    brawl.gm.move("swing", who=brawl.ogre, at=brawl.wren, faces=[6])
    seen = brawl.ada.view()
    seen = seen.but(
        pieces=[piece for piece in seen.pieces if piece.kind != "house-entries"], journal=seen.journal[before:]
    )
    assert brawl.ada.find(Lasting).name == "Something unseen"
    assert not any(secret in seen.model_dump_json() for secret in ("Ogre", "Charm", brawl.ogre.id))


def test_a_player_proposes_and_the_gm_decides():
    brawl, rules = Brawl(), [{"when": "always", "do": "bonus"}]
    with pytest.raises(Forbidden):
        brawl.ada.move("rule.write", holder=brawl.wren, name="Keen", rules=rules)
    for accept, odds in ((False, "1/2"), (True, "2/3")):
        brawl.ada.move("rule.propose", holder=brawl.wren, name="Keen", rules=rules)
        assert [each.label for each in brawl.gm.offers().offers] == ["Accept", "Decline"]
        brawl.gm.move("rule.decide", proposal=brawl.gm.find(Proposal), accept=accept)
        assert brawl.odds() == odds
    brawl.gm.move("rule.drop", holder=brawl.wren, name="Keen")
    assert brawl.odds() == "1/2"


@pytest.mark.parametrize("kind", ["csv", "yaml", "json"])
def test_a_download_reads_back_with_its_rules(kind):
    rule = {
        "when": "hit",
        "if": ["chance", {"fiction": "it rains"}],
        "on": "other",
        "do": {"bonus": -1},
        "lasts": "fight",
    }
    brawl, other = Brawl(rule), Brawl()
    text = written(BRAWL, ITEMS, brawl.items().values(), kind)
    other.gm.move("pack.upload", file={"name": f"items.{kind}", "text": text}, pack="items")
    assert other.items()["Charm"] == brawl.items()["Charm"]


def test_a_spreadsheet_or_a_program_that_leaves_rules_out_keeps_them():
    brawl = Brawl({"when": "swing", "do": "bonus"})
    brawl.gm.move("pack.upload", file={"name": "items.csv", "text": "name,weight\ncharm,4\n"}, pack="items")
    assert (brawl.items()["Charm"].weight, brawl.odds()) == (4, "2/3")
    brawl.gm.move("pack.put", pack="items", entry={"name": "Charm", "weight": 2})
    assert brawl.odds() == "2/3"
    brawl.gm.move("pack.put", pack="items", entry={"name": "Charm", "rules": []})
    assert brawl.odds() == "1/2"


def test_rules_that_are_counted_apart_show_apart_and_a_group_is_told_once():
    once = {"when": "use", "cost": {"uses": "fight"}, "on": "everyone", "do": {"tell": "Ho!"}}
    brawl = Brawl(once, once | {"do": "harm"})
    assert brawl.use().count("Ho!") == 1
    (held,) = held_by(brawl.table.referee.reader("gm"), brawl.wren).rules
    assert held.left == "rule 1: 0 of 1 left; rule 2: 1 of 1 left"
