"""`rushlight simulate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from rushlight.cli.shared import AsJson, Database, Seed
from rushlight.errors import Malformed

_COMPARING = "Compare with a second version"

Names = list[str] | None


def simulate(
    game: Annotated[str | None, typer.Argument(help="A game's id. Leave it out with --table.")] = None,
    party: Annotated[list[Path] | None, typer.Option(help="A file of one or more characters.")] = None,
    foe: Annotated[
        Names, typer.Option(metavar="NAME[:COUNT]", help="A foe from the bestiary. Repeat it for more.")
    ] = None,
    pack: Annotated[list[Path] | None, typer.Option(help="A file of your own foes, items or house rules.")] = None,
    option: Annotated[Names, typer.Option(help="The id of an option to switch on.")] = None,
    table: Annotated[str | None, typer.Option(help="A saved table's id, for its party, rules and foes.")] = None,
    scene: Annotated[str | None, typer.Option(help="The title of one of that table's prepared scenes.")] = None,
    way: Annotated[str, typer.Option(help="The kind of fight, such as Torchbearer's type of conflict.")] = "",
    fights: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1_000,
    balance: Annotated[
        int | None,
        typer.Option(min=1, max=99, metavar="PERCENT", help="Find the count of the last --foe that gives this chance."),
    ] = None,
    with_foe: Annotated[
        Names, typer.Option(metavar="NAME[:COUNT]", rich_help_panel=_COMPARING, help="Compare with these foes added.")
    ] = None,
    with_pack: Annotated[
        list[Path] | None, typer.Option(rich_help_panel=_COMPARING, help="Compare with this file added.")
    ] = None,
    with_option: Annotated[Names, typer.Option(rich_help_panel=_COMPARING, help="Compare with this option on.")] = None,
    without_option: Annotated[
        Names, typer.Option(rich_help_panel=_COMPARING, help="Compare with this option off.")
    ] = None,
    without_rule: Annotated[
        Names, typer.Option(rich_help_panel=_COMPARING, help="Compare without this house rule.")
    ] = None,
    with_item: Annotated[
        Names, typer.Option(metavar="WHO:ITEM", rich_help_panel=_COMPARING, help="Compare with this item given.")
    ] = None,
    without_item: Annotated[
        Names, typer.Option(metavar="WHO:ITEM", rich_help_panel=_COMPARING, help="Compare with this item taken.")
    ] = None,
    show: Annotated[
        Literal["typical", "bad", "unfinished"] | None,
        typer.Option(help="Add the journal of a typical, bad or unfinished fight."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=0, max=64, help="How many processes play. By default, one a core, up to 8.")
    ] = None,
    seed: Seed = None,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Play a fight many times, to see how hard it is. Nothing is saved."""
    from rushlight.cli.simulate import encounters, reports
    from rushlight.simulation import Balance, Plan, Study

    desk = encounters.table_for(game, table, db, pack or [], option or [], party or [])
    first = encounters.first_version(desk, foe or [], scene, way)
    second = encounters.Changes(
        foes=with_foe or [],
        packs=with_pack or [],
        options=dict.fromkeys(with_option or [], True) | dict.fromkeys(without_option or [], False),
        dropped_rules=without_rule or [],
        items=dict.fromkeys(with_item or [], True) | dict.fromkeys(without_item or [], False),
    ).made_to(desk, first)
    if balance and not foe:
        raise Malformed("--balance needs a --foe, whose count it finds.")
    if balance and second:
        raise Malformed("Use --balance or compare two versions, but not both at once.")
    wanted = Balance(foe=encounters.foes(desk, foe[-1]).name, chance=balance / 100) if balance and foe else None
    study = Study(desk.state, Plan(encounter=first, other=second, balance=wanted, fights=fights, seed=seed), workers)
    reports.answer(study, reports.run_with_a_bar(study), show).show(as_json)
