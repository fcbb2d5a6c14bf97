"""After the dice: Fate, wises, and ties."""

from rushlight.dice.distribution import Distribution
from rushlight.engine import Bundle, Chance, Play, Preview, Refused
from rushlight.games.common.house_rules import fire
from rushlight.games.torchbearer.characters.advancement import require_points, spend
from rushlight.games.torchbearer.characters.creatures import Character, Creature
from rushlight.games.torchbearer.house_rules.facing import in_the_test
from rushlight.games.torchbearer.house_rules.moments import Rolled
from rushlight.games.torchbearer.packs import number
from rushlight.games.torchbearer.rolls.building import require_roller, require_wise
from rushlight.games.torchbearer.rolls.flow import proceed, rules_to_try
from rushlight.games.torchbearer.rolls.forecast import FAR_TAIL, d6s, margins_over, outcome_chances
from rushlight.games.torchbearer.rolls.pools import trait_of
from rushlight.games.torchbearer.rolls.successes import open_ended, pass_chance, spread, versus_chances
from rushlight.games.torchbearer.rolls.test import Face, Offer, Test
from rushlight.limits import limits
from rushlight.wording import counted

rules = Bundle()

_LIMITS = "The Angry cannot use wises, and no die is rerolled twice."
_NEEDS: dict[Offer, str] = {
    "luck": "Adding dice takes a Fate point, and a 6 that has not yet had one added.",
    "reroll one": "Once a test, a wise and a Fate point reroll a failed die. " + _LIMITS,
    "reroll all": "Once a test, a wise and a Persona point reroll the failed dice. " + _LIMITS,
    "give up tie": "Giving up takes a tied versus test, and a roll in which no trait was used.",
}


def _taking(play: Play, test: Test, offer: Offer) -> Character:
    require_roller(play, test)
    if offer not in test.offers:
        raise Refused(_NEEDS[offer])
    hero = play.get(Character, test.actor)
    require_points(hero, fate=int(offer in ("luck", "reroll one")), persona=int(offer == "reroll all"))
    return hero


def declare_more_dice(play: Play, test: Test, dice: int, *, sixes_add: bool = False) -> None:
    rival = play.maybe(Test, test.partner) if test.versus else None
    to_beat = rival.rolled + abs(rival.plus) + abs(rival.minus) if rival else test.ob or 0
    enough = min(to_beat + abs(test.minus) + 1, limits().pool) + dice + FAR_TAIL

    def preview() -> Preview:
        rolls = (open_ended(dice, enough, test.needs) if sixes_add else spread(dice, test.needs)).map(
            lambda more: test.rolled + more
        )
        odds = {"success": pass_chance(test.hand, rolls, test.ob)} if test.ob else {}
        odds |= outcome_chances(test.intent, test.hand, rolls, test.ob or 0)
        if rival:
            odds = versus_chances(test.hand, rolls, rival.hand, Distribution({rival.rolled: 1}))
        return Preview(
            pool=d6s(dice),
            working=(f"{counted(dice, 'die', 'dice')} to roll{', and one more for each new 6' * sixes_add}.",),
            odds={name: Chance.of(chance) for name, chance in odds.items()},
            totals={} if odds else Chance.each(margins_over(test.hand, rolls, 0)),
            unit="successes",
        )

    play.declare(preview)


def add_for_sixes(play: Play, test: Test, *, own: bool = True) -> list[Face]:
    faces, again = list(test.faces), bool(number(play, "Fate adds dice for new sixes"))
    sixes = sum(each.face == 6 and not each.opened for each in faces)
    declare_more_dice(play, test, sixes, sixes_add=again)
    while sixes:
        added = [play.draw(6, own=own) for _ in range(sixes)]
        faces += map(test.face, added)
        sixes = added.count(6) if again else 0
    return [each.but(opened=each.face == 6) for each in faces]


def failed_places(test: Test) -> list[int]:
    return [place for place, each in enumerate(test.faces) if not (each.success or each.rerolled)]


def rerolled(play: Play, test: Test, places: list[int], *, own: bool = True) -> list[Face]:
    return [
        test.face(play.draw(6, own=own), rerolled=True) if at in places else each for at, each in enumerate(test.faces)
    ]


@rules.move("test.luck")
def spend_fate_on_sixes(play: Play, test: Test) -> None:
    """Spend a Fate point to add a die for each 6, and again for each new 6."""
    hero = _taking(play, test, "luck")
    test = play.put(test.but(faces=add_for_sixes(play, test)))
    play.tell(f"{hero.name} spends Fate on the sixes.", dice=test.shown)
    spend(play, hero, fate=1)
    proceed(play)


@rules.move("test.reroll")
def reroll_with_a_wise(play: Play, test: Test, wise: str, every: bool = False) -> None:
    """With a wise, a Fate point rerolls one failed die and a Persona point rerolls every one."""
    offer: Offer = "reroll all" if every else "reroll one"
    hero = _taking(play, test, offer)
    require_wise(hero, wise)
    chosen = failed_places(test)[: None if every else 1]
    declare_more_dice(play, test, len(chosen))
    faces = rerolled(play, test, chosen)
    test = play.put(test.but(faces=faces, taken=[*test.taken, offer]))
    point = "Persona" if every else "Fate"
    play.tell(f"{hero.name} is {wise}: {point} rerolls {counted(len(chosen), 'die', 'dice')}.", dice=test.shown)
    spend(play, hero, fate=int(not every), persona=int(every))
    proceed(play)


@rules.move("test.rule")
def use_a_rule_on_the_dice(play: Play, test: Test, rule: str) -> None:
    """Now that you have seen the dice, use a rule such as a reroll."""
    require_roller(play, test)
    if test.stage != "rolled" or all(each.key != rule for each in rules_to_try(play, test)):
        raise Refused(f"{test.roller} has no such rule to use on these dice. Each works once on a test.")
    test = play.put(test.but(plan=test.plan.but(using=[*test.plan.using, rule])))
    at = Rolled(play.get(Creature, test.actor), test, chosen=[rule], **in_the_test(play, test))
    fire(play, at, only_chosen=True)
    proceed(play)


@rules.move("test.give_up")
def give_up_a_tie(play: Play, test: Test, trait: str) -> None:
    """Let a trait lose you a tie by 1, and earn two checks."""
    hero = _taking(play, test, "give up tie")
    play.tell(f"{trait_of(hero, trait).name} costs {hero.name} the tie, and earns 2 checks.")
    play.put(hero.but(checks=hero.checks + 2), test.but(gave_up=True, stage="fixed"))
    if rival := play.maybe(Test, test.partner):
        play.put(rival.but(stage="fixed"))
    proceed(play)


@rules.move("test.accept")
def let_it_stand(play: Play, test: Test) -> None:
    """Take the roll as it lies."""
    require_roller(play, test)
    if test.stage == "building":
        raise Refused(f"{test.label} has not been rolled yet.")
    play.put(test.but(stage="fixed", offers=()))
    proceed(play)
