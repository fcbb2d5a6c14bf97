"""Torg as one declared value."""

from pathlib import Path

from rushlight.engine import Bundle, Game
from rushlight.games import common
from rushlight.games.common.adventures.demos import demo_in
from rushlight.games.cortex import bundle as cortex
from rushlight.games.cortex.characters.files import character_files
from rushlight.games.cortex.sfx.scribe import SfxScribe
from rushlight.games.torg import chronicler, finding, policy, setup, staging
from rushlight.games.torg.characters import advancement, creation, hero_offers, spends, stress, tools
from rushlight.games.torg.characters.character_file import CharacterFile
from rushlight.games.torg.cosms import contradictions, reality, travellers
from rushlight.games.torg.dice import doom, doom_offers, pools, usual_pools
from rushlight.games.torg.opposition import bestiary, mobs

_MODULES = (
    chronicler,
    staging,
    setup,
    creation,
    advancement,
    policy,
    pools,
    reality,
    doom,
    spends,
    stress,
    mobs,
    bestiary,
    tools,
    travellers,
    usual_pools,
    hero_offers,
    doom_offers,
    finding,
)
_SCRIBE = SfxScribe(keywords=[*pools.RANKS.values()])

game = Game(
    id="torg",
    name="Torg",
    help="Storm Knights fight across clashing realities, on the Marvel Heroic rules, against a growing doom pool.",
    rules=Bundle(parts=[common.rules, pools.before_sfx, cortex.rules, _SCRIBE, *(module.rules for module in _MODULES)]),
    options=[contradictions.reality_stress, contradictions.as_a_limit, contradictions.original],
    demo=demo_in(Path(__file__).parent / "data" / "demo"),
    random_character=lambda dice: creation.random_sheet(None, dice.draw).data(),
    character_files=character_files(CharacterFile),
)
