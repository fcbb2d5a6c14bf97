"""Routes for trying a fight. They are the GM's, and make no entry."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query

from rushlight.engine.models import Model, check_input
from rushlight.engine.views import EntryView
from rushlight.server.bodies import Body, LimitedRoute
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.simulations import Job
from rushlight.simulation import Plan, Report, Study
from rushlight.simulation.choices import Choices, choices_at

router = APIRouter(prefix="/api/tables/{table}/simulations", route_class=LimitedRoute, responses=RESPONSES)


class PlanRequest(Plan, Body, defer_build=False):
    pass


class Simulation(Model):
    id: str
    running: bool
    problem: str
    """Why it ended early, if it was not stopped."""
    plan: Plan
    report: Report


class SimulationDesk(Model):
    choices: Choices
    latest: Simulation | None


class TriedFight(Model):
    entries: tuple[EntryView, ...]


@router.get("")
async def desk(caller: Caller, host: TheHost) -> SimulationDesk:
    """What a fight can be made of, and this table's latest simulation."""
    caller.require_gm()
    choices = await caller.table.sums.run(partial(choices_at, (await caller.sight()).play()))
    job = host.simulations.latest(caller.table)
    return SimulationDesk(choices=choices, latest=_shown(job) if job else None)


@router.post("")
async def start(caller: Caller, host: TheHost, body: PlanRequest) -> Simulation:
    """Start playing a fight many times, on a copy of what the GM can see. It stops the table's last simulation."""
    caller.require_gm()
    check_input(body.model_dump())
    sight = await caller.sight()
    study = await caller.table.sums.run(lambda: Study(sight.table(), body, polite=True))
    return _shown(await host.simulations.start(caller.table, study))


@router.get("/{simulation}")
async def progress(caller: Caller, host: TheHost, simulation: str) -> Simulation:
    """Its result so far."""
    caller.require_gm()
    return _shown(host.simulations.named(caller.table, simulation))


@router.post("/{simulation}/stop")
async def stop(caller: Caller, host: TheHost, simulation: str) -> Simulation:
    """End its workers, and keep what they have played."""
    caller.require_gm()
    job = host.simulations.named(caller.table, simulation)
    await job.stop()
    return _shown(job)


@router.get("/{simulation}/fights/{number}")
async def fight(
    caller: Caller, host: TheHost, simulation: str, number: int, version: Annotated[int, Query(ge=0)] = 0
) -> TriedFight:
    """The journal of one of its fights. `version` is a place in the report's `versions`."""
    caller.require_gm()
    study = host.simulations.named(caller.table, simulation).study
    return TriedFight(entries=await host.files.run(partial(study.journal, number, version)))


def _shown(job: Job) -> Simulation:
    # Asked first, so that a reply which says that it has ended has the whole result.
    running = job.is_running
    return Simulation(id=job.id, running=running, problem=job.problem, plan=job.study.plan, report=job.study.report())
