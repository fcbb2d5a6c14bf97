"""A simulation's progress and its result, in the terminal."""

import signal
from collections.abc import Iterator

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from rushlight.cli.answers import Answer
from rushlight.cli.charts import bar
from rushlight.cli.shared import printable
from rushlight.printing.journal import faces_after
from rushlight.simulation import Report, Study
from rushlight.simulation.tallies import Estimate, percent
from rushlight.simulation.verdicts import tried
from rushlight.wording import capitalised, counted, listed


def run_with_a_bar(study: Study) -> Report:
    """Ctrl+C stops it, and keeps what has been played."""
    console, usual = Console(stderr=True), signal.signal(signal.SIGINT, lambda *_: study.stop())
    columns = ("Fights", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("", total=study.planned)
            return study.run(lambda _: progress.update(task, completed=study.played, total=study.planned))
    finally:
        signal.signal(signal.SIGINT, usual)


def answer(study: Study, report: Report, example: str | None) -> Answer:
    data, lines = report.estimate.model_dump(mode="json") | report.model_dump(mode="json"), list(_lines(report))
    if example:
        number = report.estimate.examples.get(example)
        entries = () if number is None else study.journal(number, report.main)
        data["journal"] = story = [line.text + faces_after(line) for entry in entries for line in entry.lines]
        lines += ["", f"One {example} fight:" if story else f"There was no {example} fight.", *story]
    return Answer(data, "\n".join(map(printable, lines)))


def _lines(report: Report) -> Iterator[str]:
    yield from [report.warning, ""] if report.warning else []
    if report.played < report.planned:
        yield f"Stopped after {counted(report.played, 'fight')}."
    if report.count:
        for each in report.versions:
            yield f"{each.name}: wins {percent(each.wins)} of {counted(each.fights - each.unfinished, 'fight')}"
        yield ""
    for place, each in enumerate(report.versions):
        if report.difference:
            yield f"The second version, {each.name}" if place else "The first version"
        if report.difference or place == report.main:
            yield from _version(each, report.going_down)
    if report.difference or report.count:
        yield from [report.verdict, ""]
    yield from ["How it plays:", *(f"- {each}" for each in report.does)]
    yield from ["What it leaves out:", *(f"- {each}" for each in report.leaves_out)]
    yield f"Repeat it with --seed {report.seed}."


def _version(estimate: Estimate, going_down: str) -> Iterator[str]:
    yield f"{listed(each.name for each in estimate.characters)} against {listed(estimate.foes)}."
    yield tried(estimate)
    if estimate.unfinished:
        yield f"Counted apart: {counted(estimate.unfinished, 'fight')} that never ended."
    if ended := estimate.fights - estimate.unfinished:
        yield from ["", f"It lasts {estimate.rounds:.1f} rounds on average.", "rounds   won  lost"]
        most = max(each.won + each.lost for each in estimate.lengths)
        for each in estimate.lengths:
            shares = f"{percent(each.won / ended):>4}  {percent(each.lost / ended):>4}"
            yield f"{each.rounds:>6}  {shares}  {bar((each.won + each.lost) / most)}".rstrip()
        yield from ["", *_fates(estimate, going_down)]
        yield from [""] if estimate.endings else []
        yield from (f"{percent(share):>4}  {name}" for name, share in estimate.endings.items())
    yield ""


def _fates(estimate: Estimate, going_down: str) -> Iterator[str]:
    costs = list(dict.fromkeys(name for each in estimate.characters for name in each.costs))
    rows = [["", capitalised(going_down), *costs]]
    for each in estimate.characters:
        rows.append([each.name, percent(each.down), *(f"{each.costs.get(name, 0):.1f}" for name in costs)])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *figures in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, figures, widths)])
