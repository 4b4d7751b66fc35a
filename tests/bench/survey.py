#!/usr/bin/python3
"""Every tool and every table, on a small input, a usual one and one ten times that. The parts are the tools.

The tables come from each tool's help, and a tool or a table with no job here is an error.
"""
import functools
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence, Union

from inputs import FOLDER, words
from measure import REPEATS, Table, Targets, output, run_parts

SIZES = 1, 10, 100
# Caches and sorting make honest work grow a little faster than its size, and little costs are mostly noise.
SLACK, LEAST_SECONDS, LEAST_MB = 2, 0.03, 10

SCRIPTS = os.environ.get("BUILD", "build") + "/share/scripts"
LEVEL = "-L samples/levels/1-brook.level"
FIGURE = "samples/motion/figure.motion"
ANALYSES = "envelope displacements reactions forces buckling modes shapes"

# For each tool: what grows, the tables that the job is for, and its arguments, with inputs.py's in braces.
# "*" is every table that no other job of the tool names; "*" and names together are both.
JOBS: dict[str, list[tuple[str, str, str]]] = {
    "plan2grid": [("drawing", "*", "{drawing}"), ("plain", "*", "-k plain -s 0.04 -r 0.25 {plan}")],
    "grid2graph": [("plan", "*", "{grid}")],
    "astar": [("queries", "*", "-g {graph@10} -q {queries}"), ("plan", "*", "-g {graph} -q {few_queries}"),
              ("points", "matrix", "-g {graph@10} -q {points}")],
    "egress": [("plan", "*", "{graph}")],
    "wayguide": [("routes", "* poses", "-g {graph@10} {routes}"), ("plan", "* scene", "-g {graph} {route}")],
    "plandraw": [("routes", "*", "-b {plan@10} {routes}"), ("plan", "*", "-b {plan} {route}"),
                 ("graph", "*", "{graph}"), ("field", "*", "{field}")],
    "bridgegen": [("spans", "*", "-k pratt -s {spans}")],
    "bridgetest": [("spans", f"* {ANALYSES}", "{bridge}"), ("spans", "influence", "-g R0:fz {bridge}"),
                   ("frame", ANALYSES, "{frame}")],
    "bridgecross": [("spans", "*", "{bridge}"), ("designs", "ranking", LEVEL + " {designs}"),
                    ("-", "levels", "-L samples/levels/five.scenario"),
                    ("-", "built", LEVEL + " {designs@1}")],
    "bridgedraw": [("spans", "*", "{bridge}"), ("spans", "influence", "-g R0:fz {bridge}")],
    "rigidsim": [("bodies", "*", "-d 2 {world}")],
    "weathercat": [("years", "*", "-l 35 {station}"), ("generated", "*", "-g {years}")],
    "cropsim": [("years", "*", "-c maize -p 05-01 {weather}"),
                ("scenarios", "*", "-q {scenarios} {weather@10}"),
                ("-", "crops soils", ""), ("-", "crop soil", "-c maize -s ec3")],
    "cropdraw": [("years", "*", "{yields}"), ("years", "sowing", "{sweep}"), ("-", "season", "{season@1}")],
    "plantsim": [("plants", "*", "-c tomato -p 05-01 -d 120 -n {plants} {weather@1}"),
                 ("-", "species", "-c tomato")],
    "farmsim": [("days", "*", f"-w {{weather@10}} -d {{days}} -x {SCRIPTS}/Grower.class "
                              "samples/farms/bare.farm"),
                ("farms", "ranking", "{farms}"), ("-", "rules encyclopedia", "samples/farms/starter.farm")],
    "motionsim": [("frames", "*", "-s 1cm {capture}"),
                  ("chain", "* chain trail events hitboxes", FIGURE + " {whirl}")],
    "scene2png": [("triangles", "*", "{terrain}"), ("bodies", "*", "-f last {animation}")],
    "scene2glb": [("triangles", "*", "{terrain}"), ("bodies", "*", "{animation}")],
    "runclass": [("sieve", "*", f"-p {SCRIPTS} Primes {{limit}}")],
    "voicecmd": [("services", "*", "-n -k /dev/null -f {services} {utterances}")],
}


@dataclass
class Use:
    seconds: float
    megabytes: float
    job_bytes: int


def use_of(command: Sequence[Union[str, Path]]) -> Use:
    """Of one run. GNU time starts the tool, or it would inherit Python's peak."""
    report, messages = FOLDER / "peak", FOLDER / "messages"
    with messages.open("w") as errors:
        tool = subprocess.Popen(["time", "-qf%M", f"-o{report}", *command], stdin=subprocess.DEVNULL,
                                stdout=subprocess.PIPE, stderr=errors)
    assert tool.stdout
    printed = sum(map(len, iter(functools.partial(tool.stdout.read, 1 << 20), b"")))
    _, status, usage = os.wait4(tool.pid, 0)
    tool.returncode = os.waitstatus_to_exitcode(status)
    if tool.returncode not in (0, 1):
        sys.exit(f"failed: {' '.join(map(str, command))}\n{messages.read_text()}")
    read = sum(word.stat().st_size for word in command if isinstance(word, Path))
    return Use(usage.ru_utime + usage.ru_stime, int(report.read_text()) * 1024 / 1e6, read + printed)


def least_use(command: Sequence[Union[str, Path]]) -> Use:
    uses = [use_of(command)]
    while len(uses) < REPEATS and sum(use.seconds for use in uses) < 0.1:
        uses.append(use_of(command))
    return min(uses, key=lambda use: use.seconds)


def tables_in(help_text: str) -> list[str]:
    """One with no name if the tool has no -t."""
    option = re.search(r"^  -t \w+ +what to \w+:(.*?)^  -", help_text, re.MULTILINE | re.DOTALL)
    return option[1].replace("(default)", "").replace(",", " ").split() if option else [""]


def jobs_for(tool: str, table: str) -> list[tuple[str, str]]:
    is_named = any(table in tables.split() for _, tables, _ in JOBS.get(tool, []))
    jobs = [(grows, template) for grows, tables, template in JOBS.get(tool, [])
            if (table if is_named else "*") in tables.split()]
    return jobs or sys.exit(f"{__file__} has no job for {tool} {table}")


def excess(start: Use, usual: Use, large: Use) -> tuple[Optional[float], Optional[float]]:
    """How many times faster than the job the time and the memory grow, beyond those of starting the tool."""
    job = max(SIZES[2] / SIZES[1], large.job_bytes / max(usual.job_bytes, 1))
    seconds, megabytes = large.seconds - start.seconds, large.megabytes - start.megabytes
    return (seconds / max(usual.seconds - start.seconds, 1e-3) / job if seconds > LEAST_SECONDS else None,
            megabytes / max(usual.megabytes - start.megabytes, 1) / job if megabytes > LEAST_MB else None)


def survey(tool: str, targets: Targets) -> None:
    help_text = output(tool, "-h")
    start = least_use([tool, "--version"])
    report = Table(f"{tool}: processor time on one thread, and peak memory",
                   "table grows small_ms usual_ms large_ms small_mb usual_mb large_mb time/job memory/job")
    worst = 0.0
    for table in tables_in(help_text):
        for grows, template in jobs_for(tool, table):
            command = [tool, *(["-j1"] if "\n  -j N" in help_text else []), *(["-t", table] if table else [])]
            uses = [least_use([*command, *words(template, size)]) for size in SIZES]
            ratios = excess(start, uses[1], uses[2])
            most = max(value or 0 for value in ratios)
            report.row(("! " if most > SLACK else "") + (table or "-"), grows,
                       *(1000 * use.seconds for use in uses), *(use.megabytes for use in uses), *ratios)
            worst = max(worst, most)
    targets.add(f"{tool}: growth of time or memory over that of the job: worst table", worst, "<=", SLACK)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    run_parts({source.stem: functools.partial(survey, source.stem)
               for source in sorted(Path("cmd").glob("*.c"))})
