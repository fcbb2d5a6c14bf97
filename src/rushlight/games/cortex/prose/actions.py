"""How authors say what an SFX costs and does, one action at a time."""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_

from rushlight.games.cortex.prose.chart import Match
from rushlight.games.cortex.prose.meaning import (
    AUTHORS,
    Meaning,
    Thing,
    act,
    fact,
    judged,
    means,
    place_of,
    spelt,
    together,
)
from rushlight.games.cortex.prose.moments import ROLL
from rushlight.games.cortex.prose.nouns import things_in


def _times(meaning: Meaning, count: int | None) -> Meaning:
    return reduce(and_, [meaning] * (count or 1))


def _describing(meaning: Meaning, **forms: str) -> Meaning:
    """Each of those roles becomes flavour that says what it describes."""
    quotes = [("flavour", quote._replace(form=forms[role])) for role, quote in meaning.facts if role in forms]
    return meaning.without(*forms) & Meaning(facts=tuple(quotes))


# Plot points and the GM's pool

means("action", "spend/spending/pay [<count>] pp", lambda m: _times(act("pay"), m["count"]))
means("action", "your/the <named> steps up", lambda m: act("up", thing=Thing("trait", (m["named"],))))
means("action", "gain/earn one", act("earn") & act("needs", ["no_plot_points"]))
means("action", "(they | that ally) gain/gains/earn/earns a pp", act("earn", on="ally"))
means("action", "earn/gain/get/receive [<count>] pp", lambda m: _times(act("earn"), m["count"]))
means("action", "add [a] <size> [die] to <gm_pool>", lambda m: act("grow_gm_pool", size=m["size"]))
means(
    "action", "add (your effect die | a die <equal> your effect die) to <gm_pool>", act("grow_gm_pool", like="effect")
)
means("action", "add a die to <gm_pool> <equal> your effect die", act("grow_gm_pool", like="effect"))
means("action", "add a die to <gm_pool> <equal> <your_trait>", lambda m: act("grow_gm_pool", like=m["your_trait"]))
spelt("gm_die", "(die in <gm_pool> | doom/bane die [in <gm_pool>])")
means("action", "step up the <smallest> <gm_die>", act("step_up_gm_pool"))
means("action", "step down/back the <largest> <gm_die>", act("step_down_gm_pool"))
means(
    "action",
    "spend a [<size> [<larger>]] (doom/bane die | [die] from <gm_pool>)",
    lambda m: act("spend_gm_die", size=m["size"] or 4),
)

# Stepping, doubling and shutting down

spelt("up", "step/stepping up", "up")
spelt("down", "step down/back", "down")
spelt("change", "<up>", "up")
spelt("change", "<down>", "down")
spelt("change", "double", "double")
spelt("change", "(shutdown | turn off)", "shut_down")
spelt("change", "eliminate/remove/lose/discard", "lose")
spelt("by", "(by one/1 [step] | once | one step | [by] +/-/–/− 1 [step])", 1)
spelt("by", "(by two/2 [steps] | twice | two steps | [by] +/-/–/− 2 [steps])", 2)
spelt("direction", "up", "up")
spelt("direction", "down/back", "down")


def _changed(do: str, match: Match) -> Meaning:
    meaning = _times(act(do, thing=match["thing"].last("thing")), match["by"])
    return meaning & fact(pool=True) & ROLL if match["in_pool"] else meaning


def _acting(pattern: str, action: Callable[[Match], Meaning | None]) -> None:
    """The action takes over the things that are named in it, so they are no longer what “it” can mean."""
    AUTHORS.add("action", pattern, lambda m: (own := action(m)) and together(m).without("thing") & own)


def _both(match: Match) -> Meaning:
    first, second = (_changed(do, match) for do in match.all("change"))
    return first | second if match.tokens[1].word == "or" or match.tokens[2].word == "or" else first & second


_acting("<change> <thing> [<in_pool>] [<by>]", lambda m: _changed(m["change"], m))
_acting("step <thing> <direction> [<by>]", lambda m: _changed(m["direction"], m))
_acting("<change> and/or <change> <thing> [<in_pool>]", _both)
_acting(
    "<change> both <thing> and <thing>",
    lambda m: reduce(and_, (act(m["change"], thing=each.last("thing")) for each in m.all("thing"))),
)
_acting("choose <small_die> and step it <direction>", lambda m: act(m["direction"], thing=m["small_die"].last("thing")))
spelt("one_down", "([,] [each] stepped down/back [by one/1] | at -/–/− 1 step | one step smaller/lower)")
spelt("two_down", "([,] [each] stepped down/back (by two/2 | twice) | at -/–/− 2 steps | two steps smaller/lower)")
AUTHORS.add("two_dice", "(two/2 dice | 2d) <one_down>", lambda _: "split")
AUTHORS.add("three_dice", "(three/3 dice | 3d) <two_down>", lambda _: "split_in_three")
_acting(
    "split <traits> into (<three_dice> | <two_dice> [[,/;] or [into] <three_dice>])",
    lambda m: reduce(or_, (act(do, things_in(m)) for do in (m["two_dice"], m["three_dice"]) if do)),
)
means(
    "hinder",
    "(switch [out] | swap) this/your/a distinction's d8 for a d4",
    _times(act("step_down", ["distinction"]), 2).changed(is_price=True) & fact(optional=True),
)
means(
    "action", "roll [a] d4 instead of [a] d8 for a/this/your distinction", _times(act("step_down", ["distinction"]), 2)
)
means("action", "instead keep it at d12", act("ignore", ["it"]) & act("needs", ["taken_out"]))
means("action", "shutdown (another sfx | one of your [other] sfx)", act("rest_another"))
judged("which_sfx", "a related [LB gear RB] sfx")
means("action", "shutdown <which_sfx>", act("rest_another"))

# The pool

spelt("to_pool", "to (<pool> | your own pool | your/the roll)")
spelt("equal", "(equal [in size] to | the [same] size of/as)")
AUTHORS.add("your_trait", "[your [own]] <named>", lambda m: m["named"])
spelt("worst", "the largest (stress or complication | complication) anyone has in the scene")
means("action", "add [a/an] [extra/additional] <size> [die] [<to_pool>]", lambda m: act("add_die", size=m["size"]))
means(
    "action", "add a die [<to_pool>] <equal> <your_trait> [<to_pool>]", lambda m: act("add_die", like=m["your_trait"])
)
means("action", "add a die [<to_pool>] <equal> <worst>", act("add_worst"))
_acting("add (<traits> | [your] <harms>) <to_pool> [as well]", lambda m: act("add_trait", things_in(m)))
_acting("add your <harms> to <a_roll>", lambda m: act("add_trait", m["harms"].last("thing").what))
means(
    "action",
    "add both <named> and <named> <to_pool>",
    lambda m: reduce(and_, (act("add_trait", [name]) for name in m.all("named"))),
)
means(
    "action",
    "add [a die <equal>] <your_trait> to their pool",
    lambda m: act("add_die", like=m["your_trait"], on="ally"),
)
means(
    "action",
    """replace two dice of (equal | the same) size/steps/rating with (one | a single)
    (die [of] + 1 step | die (one step | + 1 step | a step | one size) larger | stepped-up die | stepped up die)""",
    act("merge"),
)
spelt("twos", "(1/1s/ones and 2/2s/twos)")
means("action", "[both] <twos> [on your dice] count as/for hitches/opportunities/jinxes", act("hitch_on_two"))
means(
    "action",
    "(hitch on 2s as well | hitch on [both] <twos> | count [both] <twos> as hitches/opportunities)",
    act("hitch_on_two"),
)
spelt("many", "(multiple | several | more than one)")
means("several", "<many> targets/opponents/foes/enemies/target/opponent/character")
judged("several", "<many> <adjectives> [opponents/targets]")
means("action", "(target/affect/attack | act/use against | apply the recovery to) <several>", act("spread") & ROLL)
spelt("each_target", "for each/every additional/extra target [past/beyond the first]")
AUTHORS.add("spread", "add [a] <size> [<to_pool>] and keep (<extra> | + 1) effect die", lambda m: m["size"])
means(
    "action", "(<each_target> [,] <spread> | <spread> <each_target>)", lambda m: act("more_targets", size=m["spread"])
)

# The result

judged(
    "second_use",
    "[against that foe] (as | to inflict) <second_name> [on/against <the_foe>] [<qualifier> | to <fiction>]",
    role="flavour",
)
spelt("second_name", "(<harms> [or another [form of] stress] | an asset [for yourself] | a <adjective> complication)")
AUTHORS.add(
    "action",
    "keep/assign/choose/select <extra> effect die [<second_use>]",
    lambda m: _describing(together(m), flavour="with the extra effect {}") & act("extra_effect"),
)
means("action", "(add/keep/include <extra> die/result to/for/in [your/the] total)", act("extra_result"))
means("action", "add/keep/use three/3 dice [together] for your/the total", act("extra_result"))
means("action", "reroll [all [of] your/the dice | your/the dice | <pool> | the/your roll]", act("reroll"))
means("action", "reroll a [dice] pool <detail> {<detail>}", act("reroll"))
spelt("hitched", "(that rolled/rolls (a hitch | hitches | a 1))")
means("action", "reroll (a/one hitch | a/one die <hitched>)", act("reroll_hitch"))
means("action", "choose one die <hitched> and reroll it", act("reroll_hitch"))
means("action", "reroll (one or | up to) two (hitches | dice <hitched>)", act("reroll_hitches"))
means("action", "reroll (a/one | any one | a single) die [of your choice] [<in_pool>]", act("reroll_one"))
means("action", "reroll your/the lowest (result | rolling die | die result)", act("reroll_lowest"))
_acting(
    "recover <thing> by one [step]",
    lambda m: _changed("down", m) if m["thing"].last("thing").kind == "ailment" else None,
)
_acting(
    "recover <anyone> <harms>",
    lambda m: act("heal", things_in(m)),
)
means("action", "the stress for failing is <kind>", lambda m: act("fail_with", [m["kind"]]))
_acting("ignore [ignore | [an] incoming] <harms> [results] [<qualifier>]", lambda m: act("ignore", things_in(m)))
means("action", "ignore the/that stress [or complication] [entirely]", act("ignore", ["it"]))

# New stress, complications and assets

spelt("like", "(LB <fiction> RB | like/such [as] <name> {<or> <name>} [, or similar])")
judged("about", "[,] (<related> | in the form of | who | that | for | utilizing | containing) <fiction>", role="about")
judged("about", "<like>", role="about")
judged("for_what", "to <fiction>", role="about")
judged("sort", "<adjective>", role="sort")
spelt("noun", "stress/complication")


def _new(match: Match) -> Meaning:
    meaning = _describing(together(match), about="for a complication {}", sort="the complication is {}")
    return meaning & fact(new=(match["kind"] or match["name"], match["size"]))


AUTHORS.add("ailment", "[a/an] (<kind> [stress] <size> | <size> <kind>) [stress]", _new)
AUTHORS.add("ailment", "[a/an] (<name> <size> <noun> | <size> <name> <noun> | <name> <noun> [at] <size>)", _new)
AUTHORS.add("ailment", "the complication <name> [at] <size>", _new)
AUTHORS.add(
    "ailment",
    "a/an [<sort>] (<size> complication | complication at <size>) [<about>] [LB or step up a similar one RB]",
    _new,
)
means("taken", "<ailment>")
AUTHORS.add("taken", "<name> <size>", _new)


def _lands(do: str, match: Match) -> Meaning | None:
    """Several are a choice of names, if they are of one size."""
    meaning = together(match)
    names, sizes = zip(*meaning.all("new"), strict=True)
    if len(set(sizes)) > 1:
        return None
    what = [] if names == (None,) else [name or "chosen" for name in names]
    return meaning.without("new") & act(do, [*what, *match.all("kind")], size=sizes[0])


AUTHORS.add("action", "take/taking/suffer [your choice of] <taken> {<or> <taken>}", lambda m: _lands("take", m))
AUTHORS.add("gained_ailment", "<ailment> {<or> <ailment>}", lambda m: _lands("take", m))
means("a_pp", "a/1 pp", act("earn"))
means("gain", "(<gained_ailment> | <new_asset> | <a_pp>)")
means("action", "gain [it/them as] <gain> [(and | as well as) <gain>]")
AUTHORS.add(
    "action", "inflict/inflicting <taken> {<or> <taken>} [or <kind>] on <a_foe>", lambda m: _lands("inflict", m)
)
AUTHORS.add("action", "give <the_foe> <ailment>", lambda m: _lands("inflict", m))
spelt("own_effect", "your effect [die]", "effect")
spelt("own_effect", "the <largest> die in your pool", "largest")
means("action", "take <kind> [stress] <equal> <own_effect>", lambda m: act("take", [m["kind"]], like=m["own_effect"]))
AUTHORS.add(
    "action",
    "inflict (a complication <equal> your effect die on <the_foe> | your effect die as a complication [<about>])",
    lambda m: _describing(together(m), about="for a complication {}") & act("inflict", like="effect"),
)
means(
    "action",
    "inflict/deal your/the effect [die] as the/that same stress [you avoided/dodged] on/against <the_foe> "
    "[who tried/meant to inflict/deal it on/to you]",
    act("inflict", ["it"], like="effect"),
)
means(
    "action",
    "take a complication at <size> <later> , or [at] <size> <later>",
    lambda m: reduce(
        and_, (act("take", size=size, then=then) for size, then in zip(m.all("size"), m.all("later"), strict=True))
    ),
)
means(
    "action",
    "inflict <kind> [stress] (on <the_foe> <equal> your effect [die] | <equal> your effect [die] on <the_foe>)",
    lambda m: act("inflict", [m["kind"]], like="effect"),
)


def _asset(match: Match, do: str = "create_asset") -> Meaning:
    meaning = _describing(together(match), about="for an asset {}", sort="the asset is {}")
    like = match["your_trait"] or match["own_effect"] or ""
    return meaning & act(do, match.all("name"), size=match["size"], like=like)


spelt("for_whom", "for yourself [or an ally]")
AUTHORS.add("new_asset", "[a/an] [<sort> [a]] <size> [<sort>] asset [<for_whom>] [<about> | <for_what>]", _asset)
AUTHORS.add("new_asset", "(the asset <name> <size> | a/an <name> <size> asset | a <size> <name> asset)", _asset)
AUTHORS.add("new_asset", "a/an [<name>] asset (at [a] | rated [at]) <size> [<about> | <for_what>]", _asset)
AUTHORS.add("new_asset", "a/an [<sort>] asset <equal> <your_trait>", _asset)
means("action", "(create/gain/get | give yourself) <new_asset>")
judged("to_an_ally", "an ally in <fiction>")
AUTHORS.add("action", "grant/give (an ally | <to_an_ally>) <new_asset>", lambda m: together(m).changed(on="ally"))
AUTHORS.add("action", "turn/convert <own_effect> into an asset [<for_whom>] [<about>]", _asset)
AUTHORS.add(
    "action",
    "create <new_asset> , or to step up such an asset",
    lambda m: together(m).changed(do="build_asset"),
)
AUTHORS.add("action", "gain/create or step up the asset <name> <size>", lambda m: _asset(m, "build_asset"))
means(
    "action",
    """(gain/take or step up (the/a/an <name> complication | the complication <name> [d6] | <name> stress)
    | gain the complication <name> d6 or step up such a complication)""",
    lambda m: act("take", [m["name"]], size=6),
)

AUTHORS.add(
    "action",
    "gain/take or step up a/an [<sort>] complication [<about>]",
    lambda m: (
        _describing(together(m), about="for a complication {}", sort="the complication is {}") & act("take", size=6)
    ),
)

# What a player tells the table is part of the price, and an asset stands for the deed that makes it.

judged("telling", "reveal/describe/declare/name/explain/narrate/designate/give/choose <fiction>")
judged("by_telling", "by revealing/describing/declaring/explaining/narrating/naming <fiction>")


@AUTHORS.rule("deed", "<fiction>")
def _deed(match: Match) -> Meaning:
    return fact(flavour=place_of(match))


means("gained", "<deed> , creating/gaining [it/them as] <new_asset>")
AUTHORS.add("inflicting", "<step>", lambda m: m["step"] if m.tokens[0].word == "inflicting" else None)
means("gained", "<deed> , <inflicting>")
