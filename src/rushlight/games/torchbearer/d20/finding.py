"""Finding d20 stat blocks in what the GM pastes, as entries for the bestiary."""

from collections.abc import Iterator, Sequence

from rushlight.engine import Play
from rushlight.games.common.d20.blocks import blocks_among_prose
from rushlight.games.common.d20.stats import Stats
from rushlight.games.common.d20.text import Tally
from rushlight.games.common.pasting import Find, Finder, Paper
from rushlight.games.torchbearer.characters.monsters import MONSTERS
from rushlight.games.torchbearer.d20.guide import Guide
from rushlight.games.torchbearer.d20.pasted import monster_of
from rushlight.games.torchbearer.d20.placing import stat_block_of


def _monsters(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    blocks = list(blocks_among_prose(paper.source))
    if not blocks:
        return
    guide = Guide(play)
    for block in blocks:
        stats = Stats(Tally(), block)
        if stats.fault:
            yield Find("monster", block.name, block.start, block.end, remarks=[stats.fault])
            continue
        monster = monster_of(guide, stats)
        guessed = f"Its Nature, Might and dispositions are our guess ({monster.suggested.basis})."
        yield Find(
            "monster",
            block.name,
            block.start,
            block.end,
            entries=[(MONSTERS, stat_block_of(monster))],
            unread=stats.unread(
                {"attacks", "thac0", "bonus", "size", "dice" if stats.challenge is None else "challenge"}
            ),
            remarks=[guessed, *monster.notes],
            holds_others=block.is_run_in,
        )


rules = Finder(_monsters, turn=30)
