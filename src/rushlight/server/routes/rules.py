"""Routes for reading house rules, and for the editor that writes them."""

from fastapi import APIRouter

from rushlight.engine.models import check_input
from rushlight.games.common.house_rules.showing import HeldRules, held_by, table_rules
from rushlight.games.common.house_rules.workbench import RuleDraft, RuleLayout, RuleStart, RuleSubject, lay_out, start
from rushlight.games.common.table.seats import Playable
from rushlight.server.bodies import Body, LimitedRoute
from rushlight.server.dependencies import Caller
from rushlight.server.errors import RESPONSES

router = APIRouter(prefix="/api/tables/{table}/rules", route_class=LimitedRoute, responses=RESPONSES)


class DraftRequest(RuleDraft, Body, defer_build=False):
    pass


@router.get("")
async def rules(caller: Caller, holder: str | None = None) -> HeldRules:
    """The table's own rules in words, or one `holder`'s, with their uses left and the effects that they are under."""
    if holder is None:
        return await caller.read(table_rules)
    return await caller.read(lambda play: held_by(play, play.named(Playable, holder)))


@router.get("/start")
async def start_a_rule(caller: Caller, holder: str | None = None, pack: str = "", name: str = "") -> RuleStart:
    """What an editor opens with: the present rules, common patterns, and entries to copy."""
    return await caller.read(lambda play: start(play, RuleSubject(holder=holder, pack=pack, name=name)))


@router.post("/drafts")
async def lay_out_a_draft(caller: Caller, body: DraftRequest) -> RuleLayout:
    """A draft as sentences with blanks, with what can be added, its faults, and what it does to a sample roll."""
    check_input(body.rules, "rules")
    return await caller.table.sums.run(await caller.read(lambda play: lay_out(play, body)))
