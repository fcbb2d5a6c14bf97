"""What the Cortex games tell the shared editor about their SFX."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rushlight.engine import Bundle, Game, Play, Refused
from rushlight.games.common import Playable
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.common.house_rules import Rule, Sample, Scribe, Source, bundle
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import AFFLICTIONS, ASSET
from rushlight.games.cortex.sfx.learning import learn, remove_an_sfx
from rushlight.games.cortex.sfx.samples import sample_of
from rushlight.games.cortex.sfx.verbs import EFFECT, GM_POOL
from rushlight.games.cortex.sfx.vocabulary import KEYWORDS, HouseSfx, Sfx
from rushlight.games.cortex.sfx.words import SfxRule, trait_names
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.packs import Pack, PackEntry, packs_of
from rushlight.wording import clipped, listed, suggestion

HOUSE_RULES = Pack("house rules", HouseSfx)

_following = Bundle()


@_following.hook
def follow_the_house_rules(play: Play, event: PackChanged) -> None:
    """They are kept beside the table's other rules, where every roll and every screen looks anyway."""
    if event.pack == HOUSE_RULES.id:
        play.put(play.one(CortexRules).but(house_sfx=list(HOUSE_RULES.at(play).values())))


class SfxScribe(Scribe):
    rule = SfxRule
    table_pack = HOUSE_RULES
    noun = "SFX"
    most_rules = 1
    acts_on_others = False
    worded_fields = tuple(Sfx.model_fields.keys() - {"source"})
    patterns = {
        "A d6 and a better effect": [{"when": "before", "do": ["add_die", "step_up_effect"]}],
        "Spend a PP to double a trait": [{"when": "before", "cost": "pay", "do": "double"}],
        "Hit several targets": [{"when": "before", "if": "purpose", "cost": "pay", "do": "more_targets"}],
        "Spend a PP for a d8 asset": [{"when": "use", "cost": "pay", "do": {"create_asset": {"size": 8}}}],
        "Reroll once a scene": [{"when": "after", "cost": {"uses": "scene"}, "do": "reroll"}],
        "Shrug off a hit": [{"when": "hurt", "cost": "pay", "do": "soften"}],
        "Help an ally’s next roll": [{"when": "use", "cost": "pay", "do": {"add_die": {"size": 8, "on": "ally"}}}],
        "Feed the GM’s pool for a d10": [{"when": "before", "cost": "grow_gm_pool", "do": {"add_die": {"size": 10}}}],
        "A limit": [{"when": "use", "cost": ["take", "limit"], "do": "earn"}],
    }

    def __init__(self, keywords: Sequence[str] = (), *, charges_for_failing: bool = False) -> None:
        """`keywords` are those that the game puts on dice, though no sheet has them."""
        super().__init__(packs=[HOUSE_RULES], parts=[bundle.rules, _following])
        self._keywords, self._charges_for_failing = keywords, charges_for_failing

    def packs_with_rules(self, game: Game) -> list[Pack[Any]]:
        return [pack for pack in packs_of(game).values() if issubclass(pack.model, Sfx)]

    def rules_of(self, entry: Sfx) -> Sequence[Rule]:
        return [SfxRule.of(entry)]

    def with_rules(self, pack: Pack[Any], fields: Mapping[str, Any], rules: Sequence[Rule]) -> PackEntry:
        return _only(rules).as_sfx(fields, pack.model)

    def rules_to_check(self, pack: Pack[Any], entry: Any) -> Sequence[Rule]:
        """The other packs are lists to choose from, and may name what nobody here has."""
        return self.rules_of(entry) if pack is HOUSE_RULES else ()

    def holders(self, play: Play) -> Sequence[Playable]:
        return play.all(Actor)

    def own(self, play: Play, holder: Playable) -> Mapping[str, Sequence[Rule]]:
        return {sfx.name: self.rules_of(sfx) for sfx in holder.sfx} if isinstance(holder, Actor) else {}

    def give(self, play: Play, holder: Playable, name: str, rules: Sequence[Rule], replacing: str) -> None:
        actor = play.get(Actor, holder.id)
        kept = {"source": actor.sfx_named(replacing).source} if replacing else {}
        learn(play, actor, _only(rules).as_sfx({"name": name, **kept}), replacing)

    def take(self, play: Play, holder: Playable, name: str) -> None:
        remove_an_sfx(play, play.get(Actor, holder.id), name)

    def text_of(self, rules: Sequence[Rule]) -> str:
        return " ".join(_sfx(rule).text for rule in rules)

    def together(self, rules: Sequence[Rule]) -> Sequence[Rule]:
        return rules

    def reach(self, play: Play, pack: Pack[Any], name: str) -> str:
        if pack is HOUSE_RULES or name in [sfx.name for sfx in play.one(CortexRules).common_sfx]:
            return "Everyone whom it binds plays by the change at once."
        return (
            "Whoever holds an unchanged copy plays by the change at once. A copy that was rewritten on a sheet stays."
        )

    def has_a_use_for(self, word: str) -> bool:
        return self._charges_for_failing or not word.startswith("fail_")

    def faults(self, play: Play, rules: Sequence[Rule], holder: Playable | None) -> Iterator[str]:
        for sfx in map(_sfx, rules):
            yield from self._unknown_names(play, sfx, holder)
            yield from self._dead_ends(play, sfx)

    def _unknown_names(self, play: Play, sfx: Sfx, holder: Playable | None) -> Iterator[str]:
        """A complication can have any name, and so can an asset that the SFX, or another on the sheet, makes."""
        kinds = play.one(CortexRules).stress_kinds
        holders = [holder] if holder else self.holders(play)
        known = [name for each in (*holders, *([] if holder else [None])) for name in trait_names(play, each)]
        making = [sfx, *(other for each in holders if isinstance(each, Actor) for other in each.sfx)]
        known += [name for each in making for step in each.steps if step.verb.what == "asset" for name in step.what]
        known += [*self._keywords, *KEYWORDS, EFFECT, GM_POOL, "", *kinds, *AFFLICTIONS, ASSET]
        own = [step for step in sfx.steps if step.on == "you" and step.verb.what in ("die", "trait")]
        needed = [*sfx.condition.holds, *sfx.condition.lacks, *(step.like for step in sfx.steps)]
        for name in (*needed, *(name for step in own for name in step.what)):
            if name.casefold() not in map(str.casefold, known):
                whose = f"{holder.name} has no" if holder else "Nobody at this table has a"
                yield f"{whose} trait “{clipped(name)}”.{suggestion(name, filter(None, known))}"
        of_stress = sfx.condition.stress if "complication" not in sfx.condition.purpose and not sfx.trigger else ()
        for name in (*of_stress, *(name for step in sfx.steps if step.verb.what == "stress" for name in step.what)):
            if kinds and name not in kinds:
                yield f"Stress is {listed(kinds, 'or')}, not “{clipped(name)}”."

    def _dead_ends(self, play: Play, sfx: Sfx) -> Iterator[str]:
        condition = sfx.condition
        for wanted, barred in ((condition.holds, condition.lacks), (condition.has, condition.has_no)):
            if wanted and set(wanted) <= set(barred):
                yield f"It needs {listed(wanted, 'or')} to be there, and also not to be."
        if condition.no_plot_points and any(step.do == "pay" and step.then == "now" for step in sfx.steps_of(0)):
            yield "It costs a plot point, and needs you to have none."
        purposes = set(condition.purpose)
        if purposes and "avoid" not in purposes and any(s.do in ("riposte", "punish_twos") for s in sfx.steps_of(0)):
            yield "It is for a reaction, and a reaction is a roll to avoid something."
        if purposes and sfx.trigger in ("attacked", "ally_attacked") and "avoid" not in purposes:
            yield "Whoever is attacked rolls to avoid something."
        asks_of_a_roll = purposes or condition.holds or condition.lacks
        if asks_of_a_roll and sfx.timing == "any" and not (sfx.trigger or sfx.lasts):
            yield "Its condition is about a roll, and it is used without one."
        if not all(self.has_a_use_for(step.do) for step in sfx.steps):
            yield f"In {play.game.name}, failing costs no stress."
        ways = {step.way for step in sfx.steps} - {0}
        if ways and (len(ways) < 2 or max(ways) > len(ways)):
            yield "Alternatives are numbered 1, 2 and so on, and there must be two at least."

    def sample(self, play: Play, holder: Playable, source: Source) -> Sample | None:
        return sample_of(play, holder, source.name, _sfx(source.rules[0])) if isinstance(holder, Actor) else None


def _only(rules: Sequence[Rule]) -> SfxRule:
    if len(rules) != 1 or not isinstance(rules[0], SfxRule):
        raise Refused("An SFX is one sentence.")
    return rules[0]


def _sfx(rule: Rule) -> Sfx:
    return _only([rule]).as_sfx({"name": "SFX"})
