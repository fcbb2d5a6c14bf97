"""Class and level benefits, familiars and other gifts: rules that are written on an adventurer's sheet."""

from rushlight.engine import Bundle, Own, Play, Refused
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.packs import BENEFITS, BenefitName
from rushlight.wording import clipped

rules = Bundle(packs=[BENEFITS])


@rules.move("benefit.take")
def take_a_benefit(play: Play, hero: Own[Character], benefit: BenefitName) -> None:
    """Write one of this table's benefits on your sheet. The GM can give any, whatever its class and level."""
    entry = BENEFITS.entry(play, benefit)
    if entry.name in hero.level_benefits:
        raise Refused(f"{hero.name} has {entry.name} already.")
    if not play.seat.is_gm and (hero.level < entry.level or entry.calling not in (None, "", hero.calling)):
        raise Refused(f"{entry.name} is for a level {entry.level} {entry.calling or 'adventurer'}. Ask the GM for it.")
    play.put(hero.but(level_benefits=[*hero.level_benefits, entry.name]))
    play.tell(f"{hero.name} takes the benefit {entry.name}. {' '.join(rule.text for rule in entry.rules)}".strip())


@rules.move("benefit.drop")
def give_up_a_benefit(play: Play, hero: Own[Character], benefit: BenefitName) -> None:
    """Strike a benefit from your sheet."""
    if benefit not in hero.level_benefits:
        raise Refused(f"{hero.name} has no benefit called “{clipped(benefit)}”.")
    play.put(hero.but(level_benefits=[name for name in hero.level_benefits if name != benefit]))
    play.tell(f"{hero.name} gives up the benefit {benefit}.")
