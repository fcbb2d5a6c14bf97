"""The odds of a roll in any game, with no table. The command line and the odds page both ask here."""

from importlib import import_module

from rushlight.errors import Malformed
from rushlight.odds.queries import GAMES, Odds, Query, require_dice_rules

__all__ = ["Odds", "Query", "odds_of"]


def odds_of(query: Query) -> Odds:
    if query.game:
        require_dice_rules(query.game)
    rules = GAMES[query.game]
    for name, value in vars(query).items():
        if value != getattr(Query(""), name) and name not in ("dice", "game", *rules.takes):
            raise Malformed(f"--{name} does not apply to {rules.what}. Check --game.")
    # Imported late, so that a plain sum does not wait for four games to load.
    odds: Odds = import_module(f"rushlight.odds.{rules.module}").odds(query)
    return odds
