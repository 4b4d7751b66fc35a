"""What every benchmark shares: settings, timing whole processes, running peers, and the report."""
import csv
import os
import shlex
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Mapping, Optional, Sequence, Union

Command = Sequence[Union[str, Path]]
Row = dict[str, str]

DATA = Path(os.environ["DATA"]) if os.environ.get("DATA") else None
WORK = Path(os.environ.get("BUILD", "build"), "bench")
REPEATS = int(os.environ.get("REPEATS", 3))
MEBIBYTE = 2**20

signal.signal(signal.SIGPIPE, signal.SIG_DFL)


@dataclass
class Cost:
    """Seconds on the clock, and of processor time (user and system, over all threads and stages)."""
    wall: float
    cpu: float


def run(*pipeline: Command) -> Cost:
    """Runs a pipeline once, with its output thrown away. Every stage must answer yes or no."""
    stages: list[subprocess.Popen[bytes]] = []
    start = time.perf_counter()
    for position, command in enumerate(pipeline, 1):
        source = stages[-1].stdout if stages else None
        sink = subprocess.PIPE if position < len(pipeline) else subprocess.DEVNULL
        stages.append(subprocess.Popen(command, stdin=source or subprocess.DEVNULL, stdout=sink))
        if source:
            source.close()
    cpu = 0.0
    for stage, command in zip(stages, pipeline):
        _, status, usage = os.wait4(stage.pid, 0)
        stage.returncode = os.waitstatus_to_exitcode(status)
        if stage.returncode not in (0, 1):
            sys.exit(f"failed: {shlex.join(map(str, command))}")
        cpu += usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - start, cpu)


def best(*pipeline: Command) -> Cost:
    """The least of several runs, since a busy machine only ever adds time."""
    costs = [run(*pipeline) for _ in range(REPEATS)]
    return Cost(min(cost.wall for cost in costs), min(cost.cpu for cost in costs))


def peak_mb(*pipeline: Command) -> float:
    """The sum of the stages' peak resident sizes. GNU time starts each, or it would inherit Python's."""
    reports = [WORK / f"peak{position}" for position in range(len(pipeline))]
    run(*(["time", "-qf%M", f"-o{report}", *map(str, command)] for report, command in zip(reports, pipeline)))
    return sum(int(report.read_text()) for report in reports) * 1024 / 1e6


def read_table(text: str) -> list[Row]:
    return list(csv.DictReader(text.splitlines(), delimiter="\t"))


def output(*command: Union[str, Path]) -> str:
    """What a tool prints when it answers yes or no."""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    if done.returncode not in (0, 1):
        sys.exit(f"failed: {shlex.join(map(str, command))}")
    return done.stdout


def summary(*command: Union[str, Path]) -> Row:
    return {row["quantity"]: row["value"] for row in read_table(output(*command, "-t", "summary"))}


def peer(variable: str, *arguments: Union[str, Path]) -> dict[str, float]:
    """The figures, a header and one row, of the program that the variable names. Empty if it names none."""
    if not os.environ.get(variable):
        return {}
    lines = subprocess.check_output([os.environ[variable], *map(str, arguments)], text=True).splitlines()
    return dict(zip(lines[0].split(), map(float, lines[1].split())))


def ratio(above: Optional[float], below: Optional[float]) -> Optional[float]:
    return above / below if above is not None and below else None


def figure(value: Union[str, float, None]) -> str:
    if value is None:
        return "-"
    if isinstance(value, str):
        return value
    return f"{value:.0f}" if isinstance(value, int) or abs(value) >= 100 else f"{value:.3g}"


class Table:
    """Aligned columns, printed as they are measured."""

    def __init__(self, title: str, columns: str) -> None:
        self.widths = [max(len(name), 8) for name in columns.split()]
        print(f"\n{title}")
        self.row(*columns.split())

    def row(self, name: str, *values: Union[str, float, None]) -> None:
        cells = (figure(value).rjust(width) for value, width in zip(values, self.widths[1:]))
        print(name.ljust(24), *cells, flush=True)


class Targets:
    """The closing table: each figure beside its target."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def add(self, what: str, value: Optional[float], sign: str, target: float) -> None:
        if value is None:
            verdict = "not measured"
        else:
            verdict = "met" if (value >= target if sign == ">=" else value <= target) else "MISSED"
        self.lines.append(f"{what:72} {figure(value):>8} {sign} {target:<5g} {verdict}")


def run_parts(parts: Mapping[str, Callable[[Targets], None]]) -> None:
    """Runs the parts named on the command line, or all. A missed target is reported, and is no error."""
    names = sys.argv[1:] or list(parts)
    if not set(names) <= set(parts):
        sys.exit(f"the parts are: {' '.join(parts)}")
    WORK.mkdir(parents=True, exist_ok=True)
    targets = Targets()
    for name in names:
        parts[name](targets)
    print("\nTargets", *targets.lines, sep="\n")
