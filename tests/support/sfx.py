"""SFX to test with: all that ship, and random ones."""

import random
from contextlib import suppress
from typing import get_args

from pydantic import ValidationError

from rushlight.games.cortex.sfx.triggers import DURATIONS, TRIGGERS
from rushlight.games.cortex.sfx.verbs import VERBS
from rushlight.games.cortex.sfx.vocabulary import Purpose, Sfx, Then, Whom
from rushlight.games.cortex.sfx.words import SfxRule
from rushlight.games.torchlite.opposition import bestiary
from rushlight.games.torchlite.packs import LIMITS, SFX
from rushlight.games.torg import packs as torg

HOLDERS = [*torg.ABILITY_SETS.builtin.values(), *torg.FOES.builtin.values(), *bestiary.FOES.builtin.values()]
BUILT_IN = [
    *(sfx for pack in (SFX, LIMITS, torg.ITEM_SFX, torg.COMMON_SFX) for sfx in pack.builtin.values()),
    *(sfx for holder in HOLDERS for sfx in holder.sfx),
    *(law for cosm in torg.COSMS.builtin.values() for law in cosm.laws),
]
NAMES = {
    "die": [["Brawn"], ["largest"], ["role"], ["Brawn", "Soldier"], ["chosen"], ["d8 or smaller"]],
    "any": [["Scout"], ["stress"]],
    "trait": [["Greathelm"], ["signature"], ["every", "signature"]],
    "ailment": [["Damaged"], ["stress"], ["Damaged", "Exhausted"], ["Dazed"], ["every", "stress"]],
    "complication": [[], ["Damaged"], ["Dazed"]],
    "asset": [[], ["Cover"]],
    "hit": [[], ["Damaged"], ["stress"]],
    "stress": [["Enthralled"]],
    "milestone": [["Revenge"]],
    "sfx": [["Opportune Attack"]],
}


def random_sfx(seed, count):
    """Each is one that the editor would accept."""
    rng, found = random.Random(seed), []

    def seldom(**fields):
        return {name: rng.choice(list(values)) for name, values in fields.items() if rng.random() < 0.15}

    def step(verbs):
        verb = rng.choice(verbs)
        more = seldom(then=get_args(Then), on=get_args(Whom), like=["Composure", "effect", "largest"])
        size = {"size": rng.choice([4, 6, 8])} if verb.sized and "like" not in more else {}
        return {"do": verb.id, "what": rng.choice(NAMES.get(verb.what, [[]]))} | size | more

    while len(found) < count:
        data = {"name": f"Trick {len(found)}", "timing": rng.choice(["before", "after", "any", "any"])}
        data |= {"trigger": rng.choice([*TRIGGERS])} if data["timing"] == "any" and rng.random() < 0.7 else {}
        data |= seldom(limit=[True], unasked=[True], lasts=DURATIONS, by_hand=["Fly."], uses=[1, 3])
        data |= {"unasked": rng.random() < 0.5} if "trigger" in data else {}
        data |= seldom(per=["turn", "session"]) if "uses" in data else {}
        data["condition"] = seldom(holds=["Brawn"], lacks=["Scout"], purpose=get_args(Purpose), phrase=["at night"])
        data["condition"] |= seldom(has=["Greathelm"], has_no=["Dazed"], foe_has=["stress"], at_least=[8], hitches=[1])
        data["costs"] = [step([each for each in VERBS.values() if each.costs]) for _ in range(rng.randrange(2))]
        data["effects"] = [step([*VERBS.values()]) for _ in range(rng.randint(1, 2))]
        if len(data["effects"]) == 2 and rng.random() < 0.3:
            data["effects"] = [each | {"way": way} for way, each in enumerate(data["effects"], 1)]
        with suppress(ValidationError):
            sfx = Sfx.model_validate(data)
            SfxRule.model_validate(SfxRule.of(sfx).model_dump())
            found.append(sfx)
    return found
