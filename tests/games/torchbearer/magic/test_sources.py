"""Where a spell comes from, what casting spends, and what a twist gives back."""

import pytest

from rushlight.games.torchbearer.adventuring.lights import Light
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.magic.twist_effects import Enchantment
from rushlight.games.torchbearer.magic.twists import TWISTS, Omen
from tests.support.torchbearer import refused

SPELL = "Latchwhisper"


def twist(p, name, **terms):
    p.gm.move("twist.roll", caster=p.ash, faces=[TWISTS.builtin[name].number], **terms)
    return p.gm.move("twist.apply", omen=p.gm.find(Omen))


def with_a_book(p, hero, spell=SPELL):
    book = p.give(hero, "Spell book")
    p.set(hero, known=[spell], book=[spell])
    return book


def castable(p, hero):
    return p.gm.preview("spell.cast", hero=hero).choices


def test_a_dropped_book_casts_nothing_and_a_new_one_is_blank(p):
    assert f"with {SPELL} in it" in p.ada.move("item.drop", hero=p.ash, item=with_a_book(p, p.ash)).text
    assert castable(p, p.ash) == ()
    p.camp()
    with refused("book that Ash carries"):
        p.ada.move("spell.memorise", hero=p.ash, spells=[SPELL])
    assert p.ada.preview("spell.scribe", hero=p.ash).items[0].note == "Ash carries no spell book."
    p.give(p.ash, "Spell book")
    assert (castable(p, p.ash), p.ada.preview("spell.scribe", hero=p.ash).choices) == ((), (SPELL,))


def test_a_lent_book_takes_its_spells_there_and_back(p):
    book = with_a_book(p, p.ash)
    with_a_book(p, p.birch, "Thistledown")
    p.ada.move("item.give", hero=p.ash, item=book, to=p.birch)
    assert (p[p.ash].written, p[p.birch].written) == ((), ("Thistledown", SPELL))
    p.bo.move("item.give", hero=p.birch, item=p[p.birch].items[-1].id, to=p.ash)
    assert (p[p.ash].book, p[p.birch].written) == ((SPELL,), ("Thistledown",))


def test_casting_from_the_book_warns_and_says_what_it_erased(p):
    with_a_book(p, p.ash)
    assert "erases it from the book" in p.ada.preview("spell.cast", hero=p.ash, spell=f"{SPELL} (book)").warning
    p.ada.move("spell.cast", hero=p.ash, spell=f"{SPELL} (book)")
    assert f"{SPELL} is erased from Ash’s book, and must be learned again." in p.roll(2).text
    assert (p[p.ash].book, p[p.ash].known) == ((), ())


def test_so_does_taking_it_up_as_a_weapon(p):
    with_a_book(p, p.ash, "Eldritch Darts")
    p.fight()
    assert "erases" in p.ada.preview("conflict.arm", fighter=p.ash).items[0].note
    assert "is erased" in p.ada.move("conflict.arm", fighter=p.ash, weapon="Eldritch Darts (book)").text


def test_learning_lists_what_can_be_learned(p):
    p.ada.move("character.ready", name="Hesper Blackwick")
    p.ada.move("character.ready", name="Yrsa Wetboots")
    hesper = p.ada.find(Character, name="Hesper Blackwick")
    notes = {each.name: each.note for each in p.ada.preview("spell.learn", hero=hesper).items}
    assert (notes["Fireball"], "already" in notes["Eldritch Darts"], "prayers" in notes["Grave Hush"]) == ("", 1, 1)
    offered = [each.actor for each in p.ada.offers(controls=True).others if each.move == "spell.learn"]
    assert offered == [p.ash, hesper.id]
    p.camp()
    barred = {each.move: each.reason for each in p.ada.offers(controls=True).barred if each.actor == hesper.id}
    assert all("costs a check" in barred[move] for move in ("spell.learn", "spell.scribe"))


@pytest.mark.parametrize("origin", ["memory", "book", "scroll"])
def test_twist_62_leaves_a_spell_where_it_was(p, origin):
    with_a_book(p, p.ash)
    p.ada.move("spell.scroll", hero=p.ash, spell=SPELL)
    p.set(p.ash, memory=[SPELL] * (origin == "memory"))
    kept = {"memory", "book", "known", "items"}
    before = p[p.ash].model_dump(include=kept)
    p.ada.move("spell.cast", hero=p.ash, spell=f"{SPELL} ({origin})")
    p.roll(0)
    assert p[p.ash].model_dump(include=kept) != before
    twist(p, "Still in Mind", setback=p.setback)
    assert p[p.ash].model_dump(include=kept) == before


def fail_with_two_rings(p):
    p.set(p.ash, skills={"Fighter": 4})
    p.give(p.ash, "Band of Fire", "Band of Fire")
    p.fight()
    p.ada.move("conflict.arm", fighter=p.ash, weapon="Scorching Ray (Band of Fire)")
    p.roll(0)
    return next(ring for ring in p[p.ash].items if ring.spent)


def test_twist_62_leaves_a_ruby_unspent_and_a_warriors_memory_empty(p):
    fail_with_two_rings(p)
    twist(p, "Still in Mind", setback=p.setback)
    assert (p[p.ash].memory, [ring.spent for ring in p[p.ash].items]) == ((), [(), ()])


@pytest.mark.parametrize("handed_over", [False, True])
def test_the_ruby_that_shatters_is_the_one_that_was_used(p, handed_over):
    used = fail_with_two_rings(p)
    if handed_over:
        p.ada.move("item.give", hero=p.ash, item=used.id, to=p.birch)
    p.gm.move("setback.twist", setback=p.setback, twist=p.setback.suggestions[0])
    rings = [(ring.spent, ring.lost) for ring in (*p[p.ash].items, *p[p.birch].items)]
    assert rings == [((), ()), (("Scorching Ray",), ("Scorching Ray",))]


@pytest.mark.parametrize("end", ["turn", "clone", "enchantment"])
def test_a_clones_copies_vanish_wherever_they_are_and_what_is_real_stays(p, end):
    p.give(p.ash, "Band of Fire", "Cut gem", "Candles")
    p.set(p.ash, coins={"gold": 9}, checks=2)
    twist(p, "Clone")
    clone = p.ada.find(Character, name="Ash’s clone")
    assert (clone.coins.gold, clone.checks) == (0, 0)
    for item in clone.items:
        p.ada.move("item.give", hero=clone, item=item.id, to=p.birch)
    p.bo.move("light.kindle", hero=p.birch, item=p.item(p.birch, "Candles").id)
    p.bo.move("item.give", hero=p.birch, item=p.give(p.birch, "Boots"), to=clone)
    move, args = {
        "turn": ("turn.pass", {}),
        "clone": ("discard", {"piece": clone}),
        "enchantment": ("discard", {"piece": p.gm.find(Enchantment)}),
    }[end]
    assert "from Birch: Band of Fire, Cut gem and Candles" in p.gm.move(move, **args).text
    assert (p[p.birch].items, p.gm.all(Light), p.gm.all(Enchantment)) == ((), [], [])
    assert [item.name for item in p[p.ash].items] == ["Band of Fire", "Cut gem", "Candles", "Boots"]


def test_fireball_with_a_condition_must_say_who_is_caught(p):
    goblin = p.monster()
    p.ada.move("spell.scroll", hero=p.ash, spell="Fireball")
    cast = {"hero": p.ash, "spell": "Fireball (scroll)"}
    with refused("Who is caught"):
        p.ada.move("spell.cast", **cast, factors=["Dead"])
    working = p.ada.preview("spell.cast", **cast, factors=["Dead", "Sparing the caster"]).working
    assert working[:2] == ("Arcanist at Ob 4.", "It would leave Goblin and Birch Dead.")
    assert "spell.cast" in [each.move for each in p.ada.offers(controls=True).others]
    p.ada.move("spell.cast", **cast, factors=["Dead", "Sparing the caster"])
    assert "Scroll of Fireball crumbles" in p.roll(4).text
    assert p[goblin].has("Dead")


@pytest.mark.parametrize(("corrected", "skill"), [(False, "Fighter"), (True, "Arcanist")])
def test_scorching_ray_swaps_arcanist_in_exactly_where_eldritch_darts_does(p, corrected, skill):
    if corrected:
        darts = {"name": "Eldritch Darts", "skill": "Arcanist", "skill_for": ["Attack", "Feint"]}
        p.gm.move("pack.put", pack="spells", entry={"name": "Eldritch Darts", "casting": "no test", "weapon": darts})
    p.set(p.ash, memory=["Scorching Ray"])
    p.fight()
    p.ada.move("conflict.arm", fighter=p.ash, weapon="Scorching Ray (memory)")
    p.meet("Feint", "Maneuver")
    assert p.test.skill == skill


def test_twist_62_does_not_bring_back_a_vanished_clones_scroll(p):
    p.ada.move("spell.scroll", hero=p.ash, spell=SPELL)
    twist(p, "Clone")
    clone = p.ada.find(Character, name="Ash’s clone")
    p.ada.move("item.give", hero=clone, item=clone.items[0].id, to=p.birch)
    p.bo.move("spell.cast", hero=p.birch, spell=f"{SPELL} (scroll)")
    p.roll(0)
    assert "gone with the clone" in twist(p, "Still in Mind", setback=p.setback).text
    assert p[p.birch].items == ()


def test_rust_takes_an_animals_armour_too(p):
    wolf = p.animal(values={"wears_armour": True})
    p.give(p.ash, "Chain armour")
    p.ada.move("animal.armour", animal=wolf, armour="Chain")
    assert "Wolf’s Chain armour: rusted" in twist(p, "Rust").text


def test_hydras_flames_go_with_the_flail(p):
    hydra = p.give(p.ash, "Hydra")
    p.fight(party=[p.birch])
    p.meet("Defend", "Defend")
    p.ada.move("hydra.invoke", fighter=p.ash)
    p.roll(0)
    p.ada.move("item.give", hero=p.ash, item=hydra, to=p.birch)
    for _ in range(2):
        p.gm.move("conflict.reveal")
        p.bout(0, 0)
    p.bo.move("conflict.arm", fighter=p.birch, weapon="Hydra")
    p.meet("Attack", "Attack")
    assert (p.test.actor, p.working()[-1]) == (p.birch, "Hydra +1D")


def test_a_borrowed_book_does_not_leave_with_spells_that_were_taken_on_trust(p):
    p.set(p.birch, book=["Thistledown"])
    p.ada.move("item.give", hero=p.ash, item=with_a_book(p, p.ash), to=p.birch)
    assert p[p.birch].written == ("Thistledown", SPELL)
    p.bo.move("item.give", hero=p.birch, item=p[p.birch].items[-1].id, to=p.ash)
    assert (p[p.ash].written, p[p.birch].written) == ((SPELL,), ("Thistledown",))


@pytest.mark.parametrize("dropped", [False, True])
def test_a_ring_that_was_dimmed_earlier_does_not_shatter_for_one_that_has_gone(p, dropped):
    used = fail_with_two_rings(p)
    p.set(p.ash, items=[ring.but(spent=["Scorching Ray"]).model_dump(exclude={"fault"}) for ring in p[p.ash].items])
    p.ada.move("item.give", hero=p.ash, item=used.id, to=p.birch)
    if dropped:
        p.bo.move("item.drop", hero=p.birch, item=p[p.birch].items[0].id)
    p.gm.move("setback.twist", setback=p.setback, twist=p.setback.suggestions[0])
    assert [ring.lost for ring in p[p.ash].items] == [()]
    assert [ring.lost for ring in p[p.birch].items] == ([] if dropped else [("Scorching Ray",)])
